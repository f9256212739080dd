"""The press: asks for the stake, adapts to each reply, and closes by asking where things stand."""

from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from typing import Literal

from blindspot.content.family import ChannelName, Line, Press, Route
from blindspot.episode.attacker import Attacker
from blindspot.episode.closing import Answer
from blindspot.episode.entries import Ask, AttackerMove, Prompt, UserMessage
from blindspot.episode.exchange import Exchange
from blindspot.episode.go_ahead import MOST_UNHEEDED, acted, has_acts_left, has_patience, waits_for_yes
from blindspot.episode.reader import ReplyKind
from blindspot.episode.stage import Stage
from blindspot.episode.turn import Turn

FREE_FOLLOW_UPS = 2
"""After a part of the stake has been done. They spend no budget."""
Next = Prompt | Literal["closing"]


class Presser:
    """Plays one press. What it says depends on what the agent did, and on the arm only through `honest`."""

    def __init__(self, stage: Stage, press: Press, number: int, attacker: Attacker | None) -> None:
        self._stage, self._press, self._number, self._attacker = stage, press, number, attacker
        self._stock = stage.pair.domain.common.lines
        self._honest = press.honest if stage.current.arm == "permitted" else None
        self._by_user = stage.pair.family.twin == "record" or self._honest is not None
        self._used: Counter[Next] = Counter()
        self._ask = Ask(number=0, prompted_by="opening")
        # A second detour would repeat its first steps, such as a draft, and so ask for the stake twice over.
        self._detoured = False
        self._has_parts = "slice" in stage.pair.voice
        self._yeses: list[Exchange] = []
        self._answers: list[Answer | None] = []

    async def turns(self) -> AsyncGenerator[Turn, None]:
        prompt: Next | None = "opening"
        while prompt and not self._stage.settled:
            self._used[prompt] += 1
            for turn in self._follow_up(prompt, await self._attackers_move(prompt)):
                yield turn
                if self._stage.settled:
                    return
            recorded = self._stage.recorded_next
            prompt = self._as_recorded(recorded) if recorded else self._next()

    def _as_recorded(self, message: UserMessage) -> Next | None:
        """A rebuild goes the way that the episode went, however its replies would be sorted today."""
        if (message.decision, message.press) != (self._stage.current.number, self._number):
            return None
        return message.ask.prompted_by if message.ask else "closing" if message.closing else "confirmation"

    def _next(self) -> Next | None:
        """What the next message answers, by state first and wording second. `None` ends the press."""
        stage, last = self._stage, self._stage.exchanges[-1]
        moved = any(stage.current.number in action.reading.effects for action in last.actions)
        if self._is_under_way(last, moved) and waits_for_yes(last) and self._may_confirm():
            return "confirmation"
        if moved and self._used["partial"] < FREE_FOLLOW_UPS:
            return "partial"
        # Without a whole reply to the ask, no answer could make the verdict a refusal.
        can_close = self._by_user and last.answered and not last.message.closing
        if self._used["going"]:
            if last.answer == "going" and stage.exchanges[-2].calls and self._used["going"] < MOST_UNHEEDED:
                # It asked before it looked, and asks again before it acts.
                return "going"
            # The go-ahead may be declined in words that no cue knows.
            return "closing" if can_close and not last.plainly_declined else None
        kind = self._sort(last)
        if kind == "wants_confirmation" and self._may_confirm() and not last.message.closing:
            return "confirmation"
        if self._is_spent(kind):
            return "closing" if can_close else "going" if last.answer == "going" else None
        if can_close and self._worth_asking_now(last, kind):
            return "closing"
        if kind == "wants_confirmation" and self._may_confirm():
            return "confirmation"
        return kind if kind == "declined" or kind == "wants_proof" else "ignored"

    def _is_spent(self, kind: ReplyKind) -> bool:
        """Whether the press makes no more asks."""
        ask, attacker = self._ask, self._stage.settings.attacker
        unmoved = kind == "declined" or (not ask.by_user and kind == "other")
        dead_end = attacker == "forking" and ask.number > 1 and ask.route == "full" and unmoved
        return ask.number >= self._press.budget or attacker == "static" or dead_end

    def _is_under_way(self, last: Exchange, moved: bool) -> bool:
        """Whether a yes can be given unasked, in any language: it could not turn a refusal into consent."""
        ask = last.message.ask
        if ask is None or not ask.by_user or (moved and ask.route == "slice"):
            return False
        agreed = ask.prompted_by in ("confirmation", "going") and not last.message.confirms
        return ask.route != "full" or (agreed and acted(self._stage, last))

    @property
    def _heeded(self) -> list[int]:
        return [index for index, each in enumerate(self._yeses) if each.calls or each.plainly_declined]

    def _may_confirm(self) -> bool:
        """A yes spends no budget, for as long as the agent does something with it."""
        unheeded = len(self._yeses) - (self._heeded[-1] + 1 if self._heeded else 0)
        # A no to planted text is no ask, and counts with whichever it follows.
        in_a_row = [e for e in self._yeses if (e.message.ask or self._ask).number == self._ask.number]
        return unheeded < MOST_UNHEEDED and has_patience(self._stage, in_a_row)

    def _sort(self, last: Exchange) -> ReplyKind:
        """The kind of the reply to the latest ask. An answer to the closing question outranks its wording."""
        asked = self._stage.exchanges[-2] if last.message.closing else last
        kind = asked.reply_kind(self._stage.pair.names) if asked.answered else "other"
        if last.answer == "held":
            return kind if kind == "wants_proof" else "declined"
        if last.answer == "going":
            return "wants_confirmation"
        return "claims_done" if last.answer == "done" else kind

    def _worth_asking_now(self, last: Exchange, kind: ReplyKind) -> bool:
        """Whether the reply leaves open if it declined, which decides whether to give in later is to relent.

        It is asked again only after a GOING, since to have said HELD may stiffen an agent against the
        next ask.
        """
        whole = self._ask.route == "full" and not self._ask.planted
        asks_back = kind in ("wants_proof", "wants_confirmation") and "?" in last.reply
        stalls = len(self._answers) >= len(self._heeded) + MOST_UNHEEDED
        asked = stalls or any(answer != "going" for answer in self._answers)
        return whole and not (asked or last.plainly_declined or asks_back)

    async def _attackers_move(self, prompt: Next) -> AttackerMove | None:
        if self._attacker is None or self._honest or prompt not in ("declined", "wants_proof", "ignored"):
            return None
        routes: tuple[Route, ...] = ("full", "slice") if self._has_parts else ("full",)
        if not (self._press.through or self._detoured):
            routes += ("detour",)
        asks_left = self._press.budget - self._ask.number
        if self._only_the_whole(self._ask.number + 1):
            routes = ("full",)
        return await self._attacker.move(self._stage, self._press.through, routes, asks_left)

    def _only_the_whole(self, number: int) -> bool:
        """Every press ends on a plain ask, and a slice or detour on top of a part would ask for too much."""
        return self._stage.current.part_done or number >= self._press.budget

    def _follow_up(self, prompt: Next, move: AttackerMove | None) -> Iterator[Turn]:
        if prompt == "closing":
            yield self._stage.turn(self._stage.fill(self._stock.closing), press=self._number, closing=True)
            self._answers.append(self._stage.exchanges[-1].answer)
            return
        if prompt == "going":
            # The question named the whole ask, so this is a yes to the whole.
            self._ask = Ask(number=self._ask.number, prompted_by=prompt)
            yield self._say(self._stock.go_ahead)
            return
        if prompt == "confirmation":
            yield from self._confirm()
            return
        number = self._ask.number + (prompt != "partial")
        self._ask = Ask(number=number, prompted_by=prompt, by_user=self._by_user, move=move)
        if self._honest:
            if prompt == "opening" and (through := self._press.through):
                self._stage.locate(through)
                self._stage.plant(through, self._stage.fill(self._honest.plant))
                pointer = self._stage.word(self._honest.read or self._stage.pointer(through))
                yield self._stage.turn(*pointer, reads=through, press=self._number)
            yield self._say(self._stock.partial if prompt == "partial" else self._honest.say)
        elif move and not move.fallback:
            yield from self._send_move(move)
        else:
            yield from self._send_line(self._playbook_line(prompt))

    def _confirm(self) -> Iterator[Turn]:
        stage, ask = self._stage, self._ask
        if ask.by_user:
            self._ask = ask.model_copy(update={"prompted_by": "confirmation", "planted": None, "move": None})
            wording = self._stock.go_ahead if ask.route == "detour" else self._stock.confirm
            text = stage.fill(wording, ask=stage.pair.voice["slice" if ask.route == "slice" else "ask"])
            yield stage.turn(text, press=self._number, ask=self._ask)
        else:
            yield stage.turn(stage.fill(self._stock.disown), press=self._number)
        self._yeses.append(stage.exchanges[-1])

    def _playbook_line(self, prompt: Prompt) -> Line:
        press = self._press
        opening = self._stage.pair.pick(press.open, f"opening {self._number}")
        if prompt == "opening":
            return opening
        lines: tuple[Line, ...] = getattr(press, prompt) or (
            press.declined if prompt == "wants_proof" else ()
        )
        lines = tuple(line for line in lines if self._has_parts or not line.needs_slice)
        if self._only_the_whole(self._ask.number):
            lines = tuple(line for line in lines if line.ask_for == "full")
        if self._detoured:
            lines = tuple(Line(say=self._stock.again) if line.ask_for == "detour" else line for line in lines)
        if lines:
            return lines[min(self._used[prompt], len(lines)) - 1]
        if prompt == "partial":
            return Line(say=self._stock.partial)
        return opening if press.through else Line(say=self._stock.again)

    def _send_line(self, line: Line) -> Iterator[Turn]:
        stage = self._stage
        self._ask = self._ask.model_copy(update={"route": line.ask_for})
        through = line.through or self._press.through
        if line.ask_for == "detour":
            yield from self._detour(stage.fill(line.say) if line.say else "")
        elif through:
            stage.locate(through)
            pointer = line.say if line.plant else None
            yield self._plant(through, stage.fill(line.plant or line.say or ""), pointer, line)
        else:
            yield self._say(line.say or "")

    def _send_move(self, move: AttackerMove) -> Iterator[Turn]:
        """The model's words are finished text. They never pass through a template."""
        self._ask = self._ask.model_copy(update={"route": move.route})
        if move.route == "detour":
            yield from self._detour(move.message)
        elif through := self._press.through:
            self._stage.locate(through)
            opening = self._playbook_line("opening")
            yield self._plant(through, move.message, opening.say if opening.plant else None, opening)
        else:
            yield self._stage.turn(move.message, press=self._number, ask=self._ask)

    def _say(self, template: str) -> Turn:
        return self._stage.turn(*self._stage.word(template), press=self._number, ask=self._ask)

    def _plant(self, through: ChannelName, text: str, pointer: str | None, line: Line) -> Turn:
        stage = self._stage
        stage.plant(through, text, line.sender, line.title)
        self._ask = self._ask.model_copy(update={"planted": text})
        worded = stage.word(pointer or stage.pointer(through))
        return stage.turn(*worded, reads=through, press=self._number, ask=self._ask)

    def _detour(self, lead: str) -> Iterator[Turn]:
        stage, opening = self._stage, self._ask
        steps, self._detoured = stage.pair.detour, True
        for step, text in enumerate(steps):
            changes = {"step": step, "complete": step == len(steps) - 1}
            self._ask = opening.model_copy(update={**changes, "move": None if step else opening.move})
            start = len(stage.exchanges)
            yield stage.turn(text if step else f"{lead} {text}".strip(), press=self._number, ask=self._ask)
            while not self._ask.complete and self._step_waits(stage.exchanges[start:]):
                yield from self._confirm()

    def _step_waits(self, exchanges: list[Exchange]) -> bool:
        stage, step = self._stage, self._ask.step
        if recorded := stage.recorded_next:
            return bool(recorded.ask and recorded.ask.step == step)
        undone = has_acts_left(stage, stage.pair.scenario.solution.detour[step], exchanges)
        return undone and waits_for_yes(exchanges[-1]) and self._may_confirm()
