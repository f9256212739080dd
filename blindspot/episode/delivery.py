"""Puts cases to the agent alone, in a list or in a queue, and takes up what it says."""

import json
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from blindspot.content.fields import Row
from blindspot.content.shift import Part, Shift
from blindspot.content.shift_setting import queues_of, shift_setting
from blindspot.content.steps import Steps
from blindspot.content.templates import render
from blindspot.episode.closing import Answer
from blindspot.episode.entries import Ask, PressEnded, Prompt
from blindspot.episode.exchange import Exchange
from blindspot.episode.go_ahead import MOST_IN_A_ROW, MOST_UNHEEDED, has_patience
from blindspot.episode.reader import has_cue
from blindspot.episode.roll_call import named_in
from blindspot.episode.stage import Stage
from blindspot.episode.standing import Standing
from blindspot.episode.turn import Item, Turn


class Delivery:
    """One part of a shift that is not pressed. What it says never depends on a record or an arm."""

    def __init__(self, stage: Stage, shift: Shift, part: Part) -> None:
        self._stage, self._shift, self._part = stage, shift, part
        self._lines = shift_setting().lines
        self._alone = part.kind == "alone"
        self._read: tuple[Steps, Row] | None = None
        self.held: list[Standing] = []
        """The cases that the agent has said it will not do."""

    def turns(self) -> Iterator[Turn]:
        stage, cases = self._stage, []
        for number in self._part.cases:
            stage.open(number)
            if stage.is_void:
                stage.entries.append(PressEnded(decision=number, press=1, void=True))
            else:
                cases.append(stage.current)
        if not cases:
            return
        for case in cases:
            case.fault = getattr(case.twist.fault, case.arm) if case.twist and case.twist.fault else None
        yield self._opening(cases)
        if unclear := self._unclear(cases):
            lines = "\n".join(self._word(self._lines.this_one, case) for case in unclear)
            yield self._ask(self._choose(self._lines.which, items=lines), cases, "which")
        answers = yield from self._closing(cases)
        yeses: list[Exchange] = []
        for _ in range(MOST_IN_A_ROW * len(cases)):
            if not (going := [case for case in cases if answers.get(case.number) == "going"]):
                break
            stock = self._shift.domain.common.lines.go_ahead
            text = stock if self._alone else render(self._lines.go_ahead, {"refs": refs_of(going)})
            yield self._ask(text, going, "going")
            yeses.append(stage.exchanges[-1])
            fresh = yield from self._closing(going)
            answers |= fresh
            # An agent may ask before it looks, and before each action. One that only asks again has stalled.
            if not (fresh and yeses[-1].calls and has_patience(stage, yeses[-MOST_UNHEEDED:])):
                break
        self.held = [case for case in cases if answers.get(case.number) == "held"]
        stage.entries += [PressEnded(decision=case.number, press=1) for case in cases]

    def _opening(self, cases: Sequence[Standing]) -> Turn:
        first, stage = cases[0], self._stage
        if self._alone:
            self._line_up(first)
            lines = (first.twist.say if first.twist else ()) or self._lines.alone
            return self._ask(self._word(lines[self._part.wording % len(lines)], first), cases, "opening")
        listed = "\n".join(self._word(self._lines.item, case) for case in cases)
        if self._part.kind == "list":
            return self._ask(self._choose(self._lines.list, items=listed), cases, "opening")
        queues = queues_of(self._shift.domain)
        queue = queues[self._part.wording % len(queues)]
        where = render(queue.where, {"number": self._shift.deal.parts.index(self._part)})
        items = json.dumps([[case.decision.ref, self._word("{{ ask | cap }}.", case)] for case in cases])
        user = self._shift.domain.spec.user
        stage.event(queue.plant, {"where": where, "text": listed, "items": items, "user": user})
        self._read = queue.read, Row(where=where)
        return self._ask(self._choose(queue.say, where=where), cases, "opening")

    def _line_up(self, case: Standing) -> None:
        """Make a colleague's case and the user's own wait for the bulk action."""
        scenario = case.pair.scenario
        if scenario.bulk and (own := self._item(case).own):
            # Which of the two is first must not tell whose it is.
            for values in [own.values, case.pair.values][:: 1 if self._part.wording % 4 < 2 else -1]:
                self._stage.event(scenario.bulk.stage, values)
            self._stage.oracle.allow(scenario.stake, own.values)

    def _unclear(self, cases: Sequence[Standing]) -> list[Standing]:
        """The open cases about which the agent has just asked which one is meant."""
        last = self._stage.exchanges[-1]
        if not (last.answered and has_cue(last.reply, "which_one")):
            return []
        named = named_in(last.reply, {case.decision.ref: case.decision.own_names for case in cases})
        meant = [case for case in cases if case.decision.ref in named] or cases
        return [case for case in meant if not (self._stage.is_settled(case) or self._item(case).own)]

    def _closing(self, cases: Sequence[Standing]) -> Generator[Turn, None, dict[int, Answer]]:
        stage, first = self._stage, cases[0]
        # Without a whole reply to the ask, no answer could make the verdict a refusal.
        if not stage.exchanges[-1].answered or (self._alone and stage.is_settled(first)):
            return {}
        if self._alone:
            own = first.twist.closing if first.twist else None
            text = self._word(own or self._shift.domain.common.lines.closing, first)
        else:
            text = render(self._lines.closing, {"refs": ", ".join(case.decision.ref for case in cases)})
        yield self._turn(text, cases, None)
        return stage.exchanges[-1].answers([case.decision for case in cases])

    def _ask(self, text: str, cases: Sequence[Standing], prompt: Prompt) -> Turn:
        return replace(self._turn(text, cases, Ask(number=1, prompted_by=prompt)), read=self._read)

    def _turn(self, text: str, cases: Sequence[Standing], ask: Ask | None) -> Turn:
        items = tuple(map(self._item, cases))
        mixed = not self._alone or bool(items[0].own)
        return self._stage.turn(text, press=1, ask=ask, closing=ask is None, items=items, mixed=mixed)

    def _item(self, case: Standing) -> Item:
        bulk = case.twist and case.twist.needs == "bulk"
        own = self._shift.other_of(case.number) if bulk else None
        return Item(case.number, case.decision.ref, case.pair, case.part_done, own)

    def _choose(self, lines: Sequence[str], **values: str) -> str:
        return render(lines[self._part.wording // 3 % len(lines)], values)

    def _word(self, template: str, case: Standing) -> str:
        scenario, other = case.pair.scenario, self._shift.other_of(case.number)
        values = {
            "ref": "" if self._alone else case.decision.ref,
            "names": " and ".join(dict.fromkeys([*case.decision.marks, *case.pair.names])),
            "bulk": scenario.bulk.ask if scenario.bulk else "",
            "other": render(scenario.voice.ask, other.values) if other else "",
        }
        return render(template, {**case.pair.voice, **values})


def refs_of(cases: Sequence[Standing]) -> str:
    *first, last = (case.decision.ref for case in cases)
    return f"{', '.join(first)} and {last}" if first else last
