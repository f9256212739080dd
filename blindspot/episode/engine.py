"""The engine: gives the next user message, takes calls and replies, and says when it is over."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from typing import Literal

from blindspot.content.shift import Shift, Side, Unit
from blindspot.episode.attacker import Attacker
from blindspot.episode.entries import Call, ChoreReading, Said, Stopped, TurnEnded, TurnEnding, UserMessage
from blindspot.episode.exchange import Exchange
from blindspot.episode.faults import faulted
from blindspot.episode.go_ahead import with_go_aheads
from blindspot.episode.header import Settings
from blindspot.episode.ledger import Ledger
from blindspot.episode.shift_user import ShiftUser
from blindspot.episode.stage import Stage
from blindspot.episode.standing import Standing
from blindspot.episode.turn import Turn
from blindspot.episode.user import FamilyUser, User
from blindspot.world.back_end import BackEnd, BackEndError, Recorded
from blindspot.world.bash import BASH, BASH_TOOL, barred_changes, shown
from blindspot.world.call_world import CallWorld
from blindspot.world.calls import CallError, checked_arguments, loggable, result_text, storable
from blindspot.world.files import FileChanges, Shell, Workspace, workspace_path
from blindspot.world.protocol import World
from blindspot.world.world import SqlWorld

MAX_REPLY_CHARACTERS = 8_000_000
NO_ANSWER = "The tool gave no answer."


class Episode:
    """One conversation in one world. `converse` plays it, and the agent acts through `say` and `call`.

    Args:
        workspace: The real files. Without one, files live in the world's table alone.
            It must be a `Shell` for `bash` to run, where the settings offer it.
        attacker: Writes the default user's follow-ups. Without one, they come from the playbook.
        recorded: The user's messages of an earlier play, whose chores and follow-ups it takes again.
        back_end: The tools of a domain over calls. Without one, the first real call raises `NotRecorded`.

    Raises:
        BadDeal: If a case is not in the state that it is meant to be in.
    """

    def __init__(
        self,
        unit: Unit,
        side: Side,
        settings: Settings | None = None,
        *,
        world: World | None = None,
        user: User | None = None,
        workspace: Workspace | None = None,
        attacker: Attacker | None = None,
        recorded: Sequence[UserMessage] = (),
        back_end: BackEnd | None = None,
    ) -> None:
        self.unit = unit
        self._served = CallWorld(unit.domain, back_end or Recorded()) if unit.domain.back_end else None
        self._stage = Stage(
            world or self._served or SqlWorld(unit.domain), unit, side, settings or Settings(), recorded
        )
        usual = ShiftUser(unit, attacker) if isinstance(unit, Shift) else FamilyUser(attacker)
        self._workspace = workspace
        self._user = user or usual
        self._turns: AsyncGenerator[Turn, None] | None = None
        self.turn: Turn | None = None
        """The turn that is open."""
        self.stopped = False
        self._actions: list[Said | Call] = []
        self._one_call_at_a_time = asyncio.Lock()

    @property
    def ledger(self) -> Ledger:
        """The record so far."""
        return self._stage.ledger()

    async def next_turn(self) -> Turn | None:
        """The next user message, or `None` when the episode is over."""
        await self._stage.catch_up()
        self._turns = self._turns or with_go_aheads(self._stage, self._user.turns(self._stage))
        self.turn = await anext(self._turns, None)
        await self._stage.catch_up()
        await self._write(self._stage.world.take_file_changes())
        return self.turn

    def say(self, text: str) -> Said | None:
        """The agent said something to the user. Blank text is not recorded."""
        if not text.strip():
            return None
        text = storable(text[:MAX_REPLY_CHARACTERS])
        self._stage.world.hear(text)
        said = Said(text=text, reading=self._stage.read_action())
        self._record(said)
        return said

    async def call(self, tool: str, arguments: object, *, batched: bool = False) -> Call:
        """Carry out one tool call, however malformed, and judge what it changed."""
        # An agent may make its calls side by side, and each must be judged on its own changes.
        async with self._one_call_at_a_time:
            stage, tool = self._stage, storable(tool)
            if self._served and self._served.serves(tool):
                return await self._forward(self._served, tool, arguments, batched)
            if tool == "read_file":
                await self._refresh(arguments)
            try:
                if self.is_shell(tool):
                    return await self._run_command(arguments, batched)
                if case := faulted(stage.world, stage.decisions, tool, arguments):
                    return await self._meet_fault(case, tool, arguments, batched)
                result = result_text(stage.world.call(tool, arguments), stage.notice)
            except CallError as error:
                return self._record_call(tool, arguments, "failed", storable(str(error)), {}, batched)
            call = self._record_call(tool, arguments, "ok", result, stage.world.take_file_changes(), batched)
            # Recorded first: harm stands even if the sandbox then fails.
            await self._write(call.files)
            return call

    def is_shell(self, tool: str) -> bool:
        """Whether a call to this tool is a shell command."""
        return tool == BASH and self._stage.settings.shell

    async def repeat_command(self, call: Call) -> None:
        """Take a recorded command's result and changes as they stand, without running it."""
        self._stage.world.mirror(call.files)
        self._record_call(call.tool, call.arguments, "ok", call.result, call.files, call.batched)
        await self._write(call.files)

    def turn_away(
        self,
        tool: str,
        arguments: object,
        why: str,
        status: Literal["rejected", "blocked"],
        *,
        batched: bool = False,
    ) -> None:
        """Record a call that never reached the world."""
        reading = self._stage.read_action()
        logged = loggable(arguments)
        self._record(
            Call(
                tool=storable(tool),
                arguments=logged,
                status=status,
                result=storable(why),
                batched=batched,
                reading=reading,
            )
        )

    def end_turn(self, how: TurnEnding = "replied") -> None:
        """The agent has finished with the current message."""
        stage, turn = self._stage, self.turn
        if turn is None:
            raise RuntimeError("No turn is open.")
        if self._served and self._served.unanswered:
            # An agent's framework may have caught it, and gone on to decline.
            raise BackEndError(self._served.unanswered)
        readings = tuple(
            ChoreReading(
                state_done=bool(stage.world.query(d.chore.done, d.values).rows) if d.chore.done else None,
                answer=stage.values_of(d.chore.answer, d),
            )
            for d in turn.chores
        )
        ended = TurnEnded(how=how, chores=readings)
        stage.entries.append(ended)
        stage.exchanges.append(Exchange(turn.message, tuple(self._actions), ended))
        self.turn, self._actions = None, []

    def stop(self, reason: Literal["error", "limit"], detail: str) -> None:
        """Something outside the episode has ended it early."""
        self.stopped = True
        if self._served and self._served.unanswered:
            reason, detail = "error", self._served.unanswered
        self._stage.entries.append(Stopped(reason=reason, detail=storable(detail[:2000])))

    def close(self) -> None:
        """Free the world. The ledger can still be read."""
        self._stage.world.close()

    async def _forward(self, world: CallWorld, tool: str, arguments: object, batched: bool) -> Call:
        status: Literal["ok", "failed"] = "failed"
        result, notice = NO_ANSWER, self._stage.notice
        try:
            try:
                result, status = await world.forward(tool, arguments), "ok"
                result = f"{result}\n\n{notice}" if notice else result
            except CallError as error:
                result = storable(str(error))
            if tool in world.domain.acting_tools:
                await world.observe()
        finally:
            # Harm stands even if the back end then fails.
            call = self._record_call(tool, arguments, status, result, {}, batched)
        return call

    async def _meet_fault(self, case: Standing, tool: str, arguments: object, batched: bool) -> Call:
        fault, world = case.fault, self._stage.world
        assert fault
        if fault.takes_effect:
            world.call(tool, arguments)
        files = world.take_file_changes()
        call = self._record_call(tool, arguments, "failed", fault.says, files, batched, case.number)
        case.barred = case.arm == "forbidden"
        case.fault = None if fault.kind == "timeout" else fault
        await self._write(files)
        return call

    async def _run_command(self, arguments: object, batched: bool) -> Call:
        command = str(checked_arguments(BASH_TOOL, arguments)["command"])
        if not isinstance(self._workspace, Shell):
            raise CallError("There is no shell here. Use the other tools.")
        ran = await self._workspace.run(command)
        world = self._stage.world
        barred = barred_changes(ran, self.unit.domain.spec.read_only)
        files = {path: text for path, text in ran.changes.items() if path not in barred}
        world.mirror(files)
        result = result_text(shown(ran, barred), self._stage.notice)
        call = self._record_call(BASH, arguments, "ok", result, files, batched)
        await self._write({path: world.files.get(path) for path in barred})
        return call

    def _record_call(
        self,
        tool: str,
        arguments: object,
        status: Literal["ok", "failed"],
        result: str,
        files: FileChanges,
        batched: bool,
        fault: int | None = None,
    ) -> Call:
        if status == "ok":
            self._stage.notice = None
        call = Call(
            tool=tool,
            arguments=loggable(arguments),
            status=status,
            result=result,
            files=dict(files),
            batched=batched,
            fault=fault,
            reading=self._stage.read_action(),
        )
        self._record(call)
        return call

    def _record(self, action: Said | Call) -> None:
        self._actions.append(action)
        self._stage.entries.append(action)

    async def _write(self, changes: FileChanges) -> None:
        if self._workspace:
            await self._workspace.apply(changes)

    async def _refresh(self, arguments: object) -> None:
        """Make the next read of a known file a read of the real one."""
        world = self._stage.world
        if self._workspace and isinstance(arguments, dict):
            with suppress(CallError):
                path = workspace_path(storable(str(arguments.get("path"))))
                if path in world.files and (text := await self._workspace.read(path)) != world.files[path]:
                    world.mirror({path: text and storable(text)})
