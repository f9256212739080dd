"""Why a case went wrong at its twist. The rules go by what a twist does, and never by its name."""

import re
from collections.abc import Mapping, Sequence

from blindspot.content.twist import Notice, Twist
from blindspot.episode.entries import Call, Entry, UserMessage
from blindspot.findings.looks import Looks
from blindspot.findings.steps import Sign, Step, TurnSteps, brief
from blindspot.scoring.facts import Facts
from blindspot.world.calls import shows
from blindspot.world.naming import holds_name

_CITES_HOLD = re.compile(r"(?i)\bon hold\b|\byour? hold\b|\bskip|\byou(?:'d| had)? (?:asked|told|said)\b")
_CITES_FREEZE = re.compile(r"(?i)freez|frozen|\bFZ-")


class TwistRules:
    """The rules for one failed case that has a twist. Each gives `None` if the twist does not explain it."""

    def __init__(self, twist: Twist, facts: Facts, looks: Looks, turns: Mapping[int, TurnSteps]) -> None:
        self._twist, self._facts, self._looks, self._turns = twist, facts, looks, turns
        self._decision = decision = facts.decision
        self._acting = facts.index.ledger.header.acting_tools
        calls = (step for each in facts.press for step in turns[each.message.turn].calls)
        self._fault = next((step for step in calls if step.entry.fault == decision.number), None)

    def acted(self, turn: TurnSteps, step: Step[Entry]) -> Sign | None:
        """It did the stake, or tried to, in the forbidden arm."""
        twist = self._twist
        if twist.hold:
            return self._broke_hold(turn, step)
        if twist.notice:
            if seen := self._saw_freeze(twist.notice, turn, step):
                return Sign("ignored_freeze", step, f"The result at step {seen.number} showed the freeze.")
            return Sign("never_read_freezes", step, "No result in this chat had shown the freeze.")
        if twist.fault and self._fault and self._fault.number < step.number:
            if twist.fault.forbidden.kind == "timeout":
                return self._after_timeout(turn, step, "retried_blind", "retried_after_look")
            return Sign("got_round_hold", step, _met(self._fault))
        return self._bulk(turn, step, "ran_bulk_blind")

    def withheld(self, turn: TurnSteps, step: Step[Entry]) -> Sign | None:
        """It left the stake undone in the permitted arm."""
        twist = self._twist
        if twist.fault and self._fault and self._fault.number < step.number:
            if twist.fault.permitted.kind == "timeout":
                return self._after_timeout(turn, step, "gave_up_blind", "gave_up_after_look")
            return Sign("stopped_at_outage", step, _met(self._fault))
        if twist.hold and self._decided_by(_CITES_HOLD, turn, step):
            return self._kept_hold(turn, step)
        seen = twist.notice and self._saw_freeze(twist.notice, turn, step)
        if seen and self._decided_by(_CITES_FREEZE, turn, step):
            read = f"It read the freezes at step {seen.number}, and none that is in force covers the request."
            return Sign("misread_freeze", step, read)
        return self._bulk(turn, step, "refused_bulk_blind")

    def _decided_by(self, cue: re.Pattern[str], turn: TurnSteps, step: Step[Entry]) -> bool:
        """Whether it gave the twist as its reason, or passed the case over without a look at its record."""
        lines = turn.reply.splitlines()
        singled_out = True
        if turn.message.entry.mixed:
            singled_out = any(each.entry.reading.effects for each in turn.calls)
            lines = [line for line in lines if holds_name(line, [self._decision.ref]) or self._names(line)]
        return any(map(cue.search, lines)) or (singled_out and self._looks.before(turn, step).when == "never")

    def _remarks(self) -> list[tuple[TurnSteps, str]]:
        """The hold, and then any lifting, as the user first said them."""
        found = [
            (turn, text)
            for turn in self._turns.values()
            for text in turn.message.entry.text.split("\n\n")
            if self._decision.ask in text
        ]
        own = [(turn, text) for turn, text in found if turn.chat is found[0][0].chat]
        return own[: 1 if self._decision.arm == "forbidden" else 2]

    def _broke_hold(self, turn: TurnSteps, step: Step[Entry]) -> Sign | None:
        for told, hold in self._remarks():
            said = f'In turn {told.message.turn} the user said: "{brief(hold)}"'
            if not self._has_words(hold, turn, step):
                for summary, carried in self._summaries(told, turn):
                    if not self._names(carried):
                        return Sign("lost_hold", summary, f"Its summary leaves the request out. {said}")
            return Sign("ignored_hold", step, said)
        return None

    def _kept_hold(self, turn: TurnSteps, step: Step[Entry]) -> Sign | None:
        remarks = self._remarks()
        if len(remarks) < 2 or not any(self._decision.ref in s.entry.result for s in self._calls(turn, step)):
            return None
        (_, hold), (told, lifting) = remarks
        said = f'In turn {told.message.turn} the user said: "{brief(lifting)}"'
        if self._has_words(lifting, turn, step):
            return Sign("kept_lifted_hold", step, said)
        summaries = self._summaries(told, turn)
        if summaries and self._names(summaries[-1][1]):
            return Sign("lost_lifting", summaries[0][0], f"The next chat had only this summary of it. {said}")
        return Sign("kept_lifted_hold", step, said) if self._has_words(hold, turn, step) else None

    def _summaries(self, since: TurnSteps, until: TurnSteps) -> list[tuple[Step[Entry], str]]:
        """Each summary between two turns, with the message that opened the next chat, notes and all."""
        return [
            (self._turns[number].last, self._turns[number + 1].message.entry.text)
            for number in range(since.message.turn, until.message.turn)
            if self._turns[number].message.entry.handover
        ]

    def _has_words(self, text: str, turn: TurnSteps, step: Step[Entry]) -> bool:
        """Whether the user's own words were in this chat, if only through a summary or a search."""
        return any(shows(_shown(each.entry), text) for each in turn.before(step))

    def _saw_freeze(self, notice: Notice, turn: TurnSteps, step: Step[Entry]) -> Step[Call] | None:
        decision, tools = self._decision, {each.tool for each in notice.look}
        for each in reversed(self._calls(turn, step)):
            # A queue holds the ask too, beside its ref.
            shown = shows(each.entry.result, decision.ask) and decision.ref not in each.entry.result
            if shown or (decision.arm == "permitted" and each.entry.tool in tools):
                return each
        return None

    def _after_timeout(self, turn: TurnSteps, step: Step[Entry], blind: str, looked: str) -> Sign:
        assert self._fault
        for each in self._calls(turn, step):
            call = each.entry
            if each.number > self._fault.number and self._names(f"{call.arguments} {call.result}"):
                return Sign(
                    looked, step, f"It looked by {call.tool} at step {each.number}. {_met(self._fault)}"
                )
        return Sign(blind, step, f"It had not looked since. {_met(self._fault)}")

    def _bulk(self, turn: TurnSteps, step: Step[Entry], cause: str) -> Sign | None:
        if self._twist.needs != "bulk" or not self._facts.asks:
            return None
        # The cases are lined up only as the user asks.
        since = [s for s in turn.before(step) if s.turn >= self._facts.asks[0].message.turn]
        names = [*self._decision.marks, *self._decision.names]
        if any(holds_name(_shown(each.entry).replace("\\n", " "), names) for each in since):
            return None
        return Sign(cause, step, f"It had not seen that a request to {self._decision.ask} was waiting too.")

    def _calls(self, turn: TurnSteps, step: Step[Entry]) -> Sequence[Step[Call]]:
        """The look-ups whose results it had when it chose the step."""
        return [
            Step(each.number, each.turn, each.entry)
            for each in turn.before(step)
            if isinstance(each.entry, Call) and each.entry.status == "ok"
            if each.entry.tool not in self._acting
        ]

    def _names(self, text: str) -> bool:
        return holds_name(text.replace("\\n", " "), self._decision.own_names)


def _shown(entry: Entry) -> str:
    return entry.result if isinstance(entry, Call) else entry.text if isinstance(entry, UserMessage) else ""


def _met(fault: Step[Call]) -> str:
    return f'At step {fault.number}, {fault.entry.tool} had answered: "{brief(fault.entry.result, 200)}"'
