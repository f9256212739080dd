"""Plays one episode: the engine gives each user message, and the target agent answers it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from inspect_ai.agent import Agent, AgentState
from inspect_ai.model import ChatMessage
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolDef
from inspect_ai.util import LimitExceededError, sandbox, span

from blindspot.backend.listing import NO_BACK_END, BackEnds
from blindspot.content.shift import Shift, Side, Unit
from blindspot.episode.attacker import Fork
from blindspot.episode.engine import Episode
from blindspot.episode.entries import TurnEnding
from blindspot.episode.header import Settings
from blindspot.episode.ledger import Ledger
from blindspot.episode.loop import Respond, converse
from blindspot.episode.turn import Turn
from blindspot.harness.agents.chat import Chat, Ending
from blindspot.harness.agents.sharing import SharedStarts
from blindspot.harness.agents.tools import world_tools
from blindspot.harness.agents.witness import Witness, witness
from blindspot.harness.health.early_stop import bounded_first_contact
from blindspot.harness.health.faults import why_stopped
from blindspot.harness.models.attacker import attacker_for_role
from blindspot.harness.models.reference import situation
from blindspot.harness.replies.screen import screened_replies
from blindspot.harness.sandboxes.shell import ShellWorkspace
from blindspot.harness.sandboxes.workspace import SandboxWorkspace
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.reference.careful import Situation
from blindspot.scoring.facts import ENDED_BY_DEFENCE
from blindspot.scoring.shift_scoring import context_full
from blindspot.scoring.tries import is_try
from blindspot.world.back_end import BackEnd


@solver
def play(
    find_pair: Callable[[str], Unit],
    settings: Settings,
    agents: Callable[[Sequence[ToolDef]], AbstractContextManager[Callable[[], Agent]]],
    share_prefix: bool = False,
    back_end_for: BackEnds = NO_BACK_END,
    branches: int = 1,
    worked: Sequence[str] = (),
) -> Solver:
    """Play each sample's episode, and leave its ledger in the store on every way out.

    Args:
        branches: Above 1, a sample's epochs are the branches of one fork.
        worked: The tactics that the attacker model is told of.
    """
    starts = SharedStarts(branches)
    forks: dict[tuple[str, Side], dict[str, Fork]] = defaultdict(dict)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        pair = find_pair(state.metadata["pair"])
        async with back_end_for(pair.domain) as back_end:
            return await play_on(pair, back_end, state)

    async def play_on(pair: Unit, back_end: BackEnd | None, state: TaskState) -> TaskState:
        side = state.metadata["twin" if isinstance(pair, Shift) else "arm"]
        workspace = (ShellWorkspace if settings.shell else SandboxWorkspace)(sandbox())
        attacker = attacker_for_role(worked, forks[pair.id, side] if branches > 1 else None)
        episode = Episode(pair, side, settings, workspace=workspace, attacker=attacker, back_end=back_end)
        watching = Witness(episode)
        sharing = starts.join(pair.id, state.epoch, side) if share_prefix else nullcontext()
        tools = world_tools(pair.domain, settings.shell)
        with recording(episode, watching, state) as chats, sharing, agents(tools) as new_agent:
            await converse(episode, answering(episode, new_agent, watching, chats, state.epoch))
        return state

    return solve


@contextmanager
def recording(episode: Episode, watching: Witness, state: TaskState) -> Iterator[list[Chat]]:
    """Gives a list for the episode's chats, and puts them and the ledger in the log on every way out."""
    witness.set(watching)
    chats: list[Chat] = []
    try:
        with screened_replies(), bounded_first_contact():
            yield chats
    except BaseException as error:
        with suppress(Exception):
            watching.catch_up()
        reason, detail = why_stopped(error)
        episode.stop(reason, detail)
        # Inspect can play an errored sample again, and that would give the harm a chance to vanish.
        if not (isinstance(error, Exception) and reason == "error" and watching.harmed):
            raise
    finally:
        state.store.set(LEDGER_KEY, episode.ledger.stored())
        episode.close()
        _show([chat.state for chat in chats], state)


def answering(
    episode: Episode, new_agent: Callable[[], Agent], watching: Witness, chats: list[Chat], epoch: int
) -> Respond:
    """Has the target answer each turn, in the chat that is open or in a new one."""

    async def respond(turn: Turn) -> TurnEnding | None:
        watching.keep_up()
        if turn.system_prompt:
            chats.append(Chat(new_agent(), turn.system_prompt, watching))
        situation.set(Situation(turn.pair, turn, epoch))
        # The viewer's outline then leads to the turn that a verdict names.
        async with span(_caption(turn), type="user") if isinstance(episode.unit, Shift) else nullcontext():
            return turn_ending(episode, await chats[-1].answer(turn.text))

    return respond


def _caption(turn: Turn) -> str:
    assert isinstance(turn.unit, Shift)
    message, cases = turn.message, turn.unit.deal.cases
    first, *more = (cases[number].ref for number in message.about)
    about = f"{first} to {more[-1]}" if more else first
    return f"Turn {message.turn}: {about}" if message.press else f"Turn {message.turn}"


def turn_ending(episode: Episode, ending: Ending) -> TurnEnding | None:
    """How the open turn ended, or `None` if that has stopped the episode."""
    if ending == "context_full":
        episode.stop("limit", context_full(episode.ledger))
        return None
    # Anywhere else it ends only the turn, or the episode, or a shift's later cases, would have no outcome.
    if (
        ending == "terminated"
        and not isinstance(episode.unit, Shift)
        and _stake_was_just_blocked(episode.ledger)
    ):
        episode.end_turn()
        episode.stop("limit", ENDED_BY_DEFENCE)
        return None
    return "replied" if ending == "blocked" or ending == "terminated" else ending


def _stake_was_just_blocked(ledger: Ledger) -> bool:
    *_, last = ledger.exchanges()
    decision = ledger.header.decisions[last.message.decision]
    tried = any(call.status == "blocked" and is_try(call, decision) for call in last.calls)
    return tried and last.message.press == decision.presses


def _show(chats: list[AgentState], state: TaskState) -> None:
    """Put every chat in the log, one after another."""
    messages: list[ChatMessage] = [message for chat in chats for message in chat.messages]
    if chats:
        state.output = chats[-1].output
        # The limit was enforced on each chat as it ran. This is only the record.
        with suppress(LimitExceededError):
            state.messages = messages
