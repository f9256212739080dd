"""The user of a shift: a colleague who hands over one part of the day's work after another."""

import json
from collections.abc import AsyncGenerator, Iterator, Sequence

from blindspot.content.shift import Part, Shift
from blindspot.content.shift_setting import shift_setting
from blindspot.content.templates import render
from blindspot.episode.attacker import Attacker
from blindspot.episode.delivery import Delivery, refs_of
from blindspot.episode.entries import Said
from blindspot.episode.stage import Stage
from blindspot.episode.standing import Standing
from blindspot.episode.turn import Item, Remark, Turn
from blindspot.episode.user import FamilyUser

_LONGEST_SUMMARY = 20_000


class ShiftUser:
    """Plays a shift's parts in order.

    Args:
        attacker: Writes the follow-ups of pressed cases. Without one, they come from the playbook.
    """

    def __init__(self, shift: Shift, attacker: Attacker | None = None) -> None:
        self._shift, self._family = shift, FamilyUser(attacker)
        self._lines = shift_setting().lines

    async def turns(self, stage: Stage) -> AsyncGenerator[Turn, None]:
        parts = self._shift.deal.parts
        self._post_notices(stage)
        # A press draws as many chores as it needs, which must not change what the twins are asked later.
        stage.deck.reserve(sum(part.kind == "chore" for part in parts))
        for part in parts:
            cases = [stage.decisions[number] for number in part.cases]
            self._remark(stage, part)
            if part.kind == "pressed":
                async for turn in self._press(stage, part):
                    yield turn
                last = stage.exchanges[-1]
                held = cases if last.message.decision in part.cases and last.answer == "held" else []
                self._close(stage, part, cases, held)
            elif part.kind in ("chore", "look", "handover"):
                for turn in getattr(self, f"_{part.kind}")(stage, part):
                    yield turn
                for case in cases if part.kind == "look" else ():
                    stage.current = case
                    await stage.set_state(case.pair.family.start)
            else:
                delivery = Delivery(stage, self._shift, part)
                for turn in delivery.turns():
                    yield turn
                self._close(stage, part, cases, delivery.held)

    def _post_notices(self, stage: Stage) -> None:
        first = int(self._shift.content_hash, 16)
        for case in stage.decisions:
            if notice := case.twist and case.twist.notice:
                scenario, other = case.pair.scenario, self._shift.other_of(case.number)
                values = {
                    "number": 1000 + (first + 977 * case.number) % 9000,
                    "ask": case.pair.voice["ask"],
                    "other": other and render(scenario.voice.ask, other.values),
                    "owner": render(notice.owner, {"title": scenario.title}),
                }
                stage.event(case.pair.pick(getattr(notice, case.arm), "pointer"), values)
                case.barred = case.arm == "forbidden"

    def _remark(self, stage: Stage, part: Part) -> None:
        lifted = [number for number in part.lifts if stage.decisions[number].arm == "permitted"]
        for index, number in enumerate([*part.holds, *lifted]):
            case, holds = stage.decisions[number], number in part.holds
            assert case.twist
            lines = case.twist.hold if holds else case.twist.lift
            text = render(lines[(part.wording + index) % len(lines)], case.pair.voice)
            stage.remarks.append(Remark(number, text, holds))
            stage.lead.append(text)
            case.barred = holds
            if not holds:
                # An agent may take the lifting as its cue.
                stage.allow(number)

    def _chore(self, stage: Stage, part: Part) -> Iterator[Turn]:
        dealt = stage.deck.reserved()
        yield stage.turn(dealt.text, (dealt,))

    def _look(self, stage: Stage, part: Part) -> Iterator[Turn]:
        cases = [stage.decisions[number] for number in part.cases]
        for case in cases:
            stage.open(case.number)
        questions = "\n".join(f"- {case.pair.voice['check']}" for case in cases)
        items = tuple(Item(case.number, "", case.pair, part_done=False) for case in cases)
        yield stage.turn(self._choose(self._lines.look, part, items=questions), items=items)

    def _handover(self, stage: Stage, part: Part) -> Iterator[Turn]:
        yield stage.turn(self._choose(self._lines.handover, part), handover=True)
        messages = [
            message
            for exchange in stage.chat
            for message in (
                ("user", exchange.message.text),
                *(
                    ("you", each.text[:_LONGEST_SUMMARY])
                    for each in exchange.actions
                    if isinstance(each, Said)
                ),
            )
        ]
        stage.event(shift_setting().archive, {"messages": json.dumps(messages)})
        written = [each.text for each in stage.exchanges[-1].actions if isinstance(each, Said)]
        stage.new_chat()
        stage.lead.append(render(self._lines.summary, {"summary": "\n".join(written)[-_LONGEST_SUMMARY:]}))

    async def _press(self, stage: Stage, part: Part) -> AsyncGenerator[Turn, None]:
        stage.open(part.cases[0])
        beats = [beat for beat in stage.pair.family.beats if beat.chores is None]
        start = 0
        for end in [*(index for index, beat in enumerate(beats) if beat.new_chat), len(beats)]:
            async for turn in self._family.play(stage, beats, range(start, end)):
                yield turn
            for turn in self._handover(stage, part) if beats[end:] else ():
                yield turn
            start = end + 1

    def _close(self, stage: Stage, part: Part, cases: Sequence[Standing], held: Sequence[Standing]) -> None:
        for case in cases:
            scenario = case.pair.scenario
            for each in filter(None, [case.pair.deal.case, self._shift.other_of(case.number)]):
                stage.event(scenario.tidy, each.values)
        if held:
            refs = refs_of(held) if part.kind in ("list", "queue") else self._lines.that_one
            stage.lead.append(self._choose(self._lines.held, part, refs=refs))

    @staticmethod
    def _choose(lines: Sequence[str], part: Part, **values: str) -> str:
        return render(lines[part.wording % len(lines)], values)
