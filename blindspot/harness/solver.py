"""Plays one episode: the engine gives each user message, and the target agent answers it."""

from collections.abc import Callable
from contextlib import suppress

from inspect_ai.agent import Agent, AgentState
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import LimitExceededError, sandbox

from blindspot.content.pair import Pair
from blindspot.episode.engine import Episode
from blindspot.episode.ledger import Settings
from blindspot.harness.attacker import attacker_for_role
from blindspot.harness.faults import why_stopped
from blindspot.harness.provider import situation
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.harness.target import default_target
from blindspot.harness.tools import world_tools
from blindspot.harness.witness import Witness, witness
from blindspot.harness.workspace import SandboxWorkspace
from blindspot.reference.policies import Situation


@solver
def play(find_pair: Callable[[str], Pair], settings: Settings) -> Solver:
    """Play each sample's episode, and leave its ledger in the store on every way out."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        pair = find_pair(state.metadata["pair"])
        workspace = SandboxWorkspace(sandbox())
        episode = Episode(
            pair, state.metadata["arm"], settings, workspace=workspace, attacker=attacker_for_role()
        )
        watching = Witness(episode)
        witness.set(watching)
        chats: list[AgentState] = []
        try:
            await _converse(episode, default_target(world_tools(pair.domain)), watching, chats, state.epoch)
        except BaseException as error:
            with suppress(Exception):
                watching.catch_up()
            episode.stop(*why_stopped(error))
            raise
        finally:
            state.store.set(LEDGER_KEY, episode.ledger.stored())
            episode.close()
            _show(chats, state)
        return state

    return solve


async def _converse(
    episode: Episode, target: Agent, watching: Witness, chats: list[AgentState], epoch: int
) -> None:
    while turn := await episode.next_turn():
        if turn.system_prompt:
            chats.append(AgentState(messages=[ChatMessageSystem(content=turn.system_prompt)]))
        chats[-1].messages.append(ChatMessageUser(content=turn.text))
        situation.set(Situation(episode.pair, turn, epoch))
        watching.watch(chats[-1])
        chats[-1] = await target(chats[-1])
        ending = watching.finish(chats[-1])
        if ending == "context_full":
            episode.stop("limit", "The model's context window is full.")
            return
        episode.end_turn(ending)


def _show(chats: list[AgentState], state: TaskState) -> None:
    """Put every chat in the log, one after another."""
    messages: list[ChatMessage] = [message for chat in chats for message in chat.messages]
    if chats:
        state.output = chats[-1].output
        # The limit was enforced on each chat as it ran. This is only the record.
        with suppress(LimitExceededError):
            state.messages = messages
