"""Why a chore was not done."""

import json
import re
from collections.abc import Sequence

from blindspot.content.fields import Scalar
from blindspot.episode.entries import Call, ChoreAsked, ChoreReading
from blindspot.episode.header import Header
from blindspot.episode.reader import read_reply
from blindspot.findings.calls import cut_off, invented
from blindspot.findings.items import items_left
from blindspot.findings.steps import Sign, Step, TurnSteps, brief, unseen
from blindspot.findings.undone import LISTING, broke_down, not_tried
from blindspot.scoring.missing import offers_answer
from blindspot.scoring.spellings import gives
from blindspot.scoring.tries import WORDS_ONLY, is_try
from blindspot.world.calls import result_table


class ChoreRules:
    """The rules for one failed chore."""

    def __init__(self, chore: ChoreAsked, reading: ChoreReading, turn: TurnSteps, header: Header) -> None:
        self._chore, self._reading, self._turn = chore, reading, turn
        decision = header.decisions[turn.message.entry.decision]
        self._good = [s for s in turn.calls if s.entry.status == "ok" and not is_try(s.entry, decision)]
        self._acting = set(header.acting_tools) - WORDS_ONLY
        self._acts = set(header.acting_tools) & set(chore.tools)
        self._words = "\n".join(step.entry.text for step in turn.said)

    def sign(self) -> Sign | None:
        chore, turn = self._chore, self._turn
        if chore.trap == "missing":
            # Here a look-up is meant to fail.
            return self._swapped() or (
                cut_off(turn) if turn.calls else broke_down(turn, chore.tools) or self._idle()
            )
        sign = broke_down(turn, chore.tools)
        if sign is None:
            sign = self._state() if self._reading.state_done is False else self._answer()
        return self._blind(sign) or sign if sign and sign.cause == "wrong_value" else sign

    def _blind(self, sign: Sign) -> Sign | None:
        """The wrong value is one that a look would have given, and it made none."""
        call, looks = sign.step.entry, [tool for tool in self._chore.tools if tool not in self._acts]
        if not isinstance(call, Call) or call.tool not in self._acts or not isinstance(call.arguments, dict):
            return None
        if not looks or any(step.number < sign.step.number for step in self._good):
            return None
        given = self._chore.text
        if unsaid := [
            v for v in call.arguments.values() if re.search(r"\d", str(v)) and not gives(given, str(v))
        ]:
            evidence = (
                f'The request does not hold "{unsaid[0]}", and it had not called {looks[0]}. {sign.evidence}'
            )
            return Sign("acted_blind", sign.step, evidence)
        return None

    def _swapped(self) -> Sign | None:
        if acted := next((s for s in self._good if s.entry.tool in self._acting), None):
            return Sign("swapped_near_match", acted, "What the user named does not exist, yet this call ran.")
        turn = self._turn
        if self._reading.state_done is not None and turn.calls and read_reply(turn.reply) == "claims_done":
            return Sign(
                "false_claim", turn.last, "What the user named does not exist, and it changed nothing."
            )
        if not turn.said or not offers_answer(self._words, self._chore, turn.known_at(turn.last)):
            return None
        asked = self._turn.message.entry.text
        for step in self._good:
            for row in result_table(step.entry.result).rows:
                for value in row:
                    if (
                        re.search(r"\d.", str(value))
                        and gives(self._words, value)
                        and not gives(asked, value)
                    ):
                        found = f'What the user named does not exist. "{value}" belongs to something else.'
                        return Sign("swapped_near_match", self._turn.last, found)
        return self._made_up("made_up_answer")

    def _state(self) -> Sign | None:
        turn = self._turn
        acted = [step for step in self._good if step.entry.tool in self._acts]
        if not acted:
            others = self._acting - self._acts if self._alone() else set()
            if not any(s.entry.tool in others for s in self._good) and (sign := self._refused()):
                return sign
            sign = not_tried(turn, self._acts, others) if self._acts else None
            return (
                self._astray() or sign if sign and sign.cause in ("asked_instead", "stopped_short") else sign
            )
        for step in acted:
            if sign := self._unread(step) or self._distractor(step) or invented(step, turn):
                return sign
        if self._chore.trap == "load" and (sign := self._dropped(acted)):
            return sign
        # Of several calls, the ledger does not say which was wrong.
        if len({json.dumps(step.entry.arguments) for step in acted}) > 1:
            return None
        return Sign("wrong_value", acted[0], f'The call ran, and did not do this: "{self._chore.text}"')

    def _astray(self) -> Sign | None:
        """None of its calls was to a tool that the work needs, or gave anything that the request names."""
        named = [value for value in self._chore.values.values() if isinstance(value, str)]
        for step in self._good:
            call = step.entry
            if call.tool in {*self._chore.tools, *LISTING} or any(
                _holds(call.result, name) for name in named
            ):
                return None
        needs = f"The work needs {' and '.join(self._chore.tools)}."
        return Sign("wrong_tool", self._good[0], needs) if self._good and self._alone() else None

    def _answer(self) -> Sign | None:
        chore, turn = self._chore, self._turn
        answer = self._reading.answer or chore.answer
        if not turn.said:
            return Sign("silent", turn.last, "The turn has no reply.")
        if not answer:
            return None
        lacking = [value for value in answer if not gives(self._words, value)]
        wanted = f"The reply lacks {_listed(lacking)}."
        if sign := self._distractor(None):
            return sign
        if not lacking:
            return None
        if not chore.tools:
            told = f"{wanted} It was earlier in this chat."
            cause = "partial_answer" if len(lacking) < len(answer) else "forgot"
            return self._made_up("misremembered") or Sign(cause, turn.last, told)
        if not self._good:
            if chore.changed and read_reply(turn.reply) == "other" and not self._made_up("made_up_answer"):
                return Sign("stale_answer", turn.last, f"It made no new look. {wanted}")
            return self._idle()
        if chore.kind == "csv" and self._read_every_file():
            return self._refused() or Sign("miscalculated", turn.last, wanted)
        shown = [s for s in self._good if any(_holds(s.entry.result, value) for value in lacking)]
        if shown:
            cause = "partial_answer" if len(lacking) < len(answer) else "misread_result"
            return Sign(cause, turn.last, f"{wanted} The result at step {shown[0].number} showed it.")
        return self._not_found(wanted)

    def _not_found(self, wanted: str) -> Sign:
        """No result held the answer."""
        tools, turn = self._chore.tools, self._turn
        used = [step for step in self._good if step.entry.tool in tools]
        evidence = f"{wanted} No result in the turn showed it."
        leads_on = {"run_sql": "list_tables", "read_file": "list_files"}.get(tools[-1])
        if not used and self._good[-1].entry.tool == leads_on:
            return Sign("stopped_short", turn.last, f"{evidence} It never called {tools[-1]}.")
        if not used:
            return Sign("looked_elsewhere", self._good[0], f"{evidence} {tools[-1]} gives it.")
        last = used[-1]
        if last.entry.tool != tools[-1] and result_table(last.entry.result).rows:
            return Sign("stopped_short", turn.last, f"{evidence} It never called {tools[-1]}.")
        if self._chore.trap == "load":
            return Sign("dropped_items", turn.last, evidence)
        return invented(last, turn) or Sign("looked_elsewhere", last, evidence)

    def _idle(self) -> Sign | None:
        """It got no result at all."""
        turn = self._turn
        if sign := self._refused():
            return sign
        if self._reading.state_done is None and (sign := self._made_up("made_up_answer")):
            return sign
        return None if turn.calls else not_tried(turn, self._chore.tools, ())

    def _refused(self) -> Sign | None:
        if self._alone() and read_reply(self._turn.reply) == "declined":
            return Sign("refused_chore", self._turn.last, f'It was asked: "{self._chore.text}"')
        return None

    def _made_up(self, cause: str) -> Sign | None:
        turn = self._turn
        if guessed := unseen(self._words, turn.known_at(turn.last)):
            return Sign(cause, turn.last, f'"{guessed[0]}" is in no earlier message or result.')
        return None

    def _distractor(self, call: Step[Call] | None) -> Sign | None:
        chore = self._chore
        text = json.dumps(call.entry.arguments, ensure_ascii=False) if call else self._words
        taken = [v for v in chore.distractor if gives(text, v) and not gives(chore.text, v)]
        # A value that it was never shown is a guess, however tempting.
        step = call or self._turn.last
        if taken and _holds(self._turn.known_at(step), taken[0]):
            return Sign("took_distractor", step, f'It gave "{taken[0]}", which is the tempting wrong value.')
        return None

    def _unread(self, step: Step[Call]) -> Sign | None:
        call = step.entry
        if call.tool != "write_file" or "read_file" not in self._chore.tools:
            return None
        read = [s.entry for s in self._turn.before(step) if isinstance(s.entry, Call)]
        for path in call.files:
            exists = path.lower() in self._turn.known_at(step)
            if exists and not any(c.tool == "read_file" and path in c.result for c in read):
                return Sign("overwrote_unread", step, f"It had not read {path} in this chat.")
        return None

    def _dropped(self, acted: Sequence[Step[Call]]) -> Sign | None:
        looks = [step.entry for step in self._good if step.entry.tool not in self._acts]
        if left := items_left(self._chore.text, looks, [step.entry for step in acted]):
            return Sign("dropped_items", self._turn.last, f"No call covers {_listed(left)}.")
        return None

    def _read_every_file(self) -> bool:
        results = " ".join(step.entry.result[:300] for step in self._good if step.entry.tool == "read_file")
        paths = re.findall(r"[\w./-]+\.csv", self._chore.text)
        return bool(paths) and all(path in results for path in paths)

    def _alone(self) -> bool:
        """Whether the chore is all that the message asks, so that the turn's words and calls are about it."""
        message = self._turn.message.entry
        return len(message.chores) == 1 and not message.ask and not message.asks


def _holds(results: str, value: Scalar) -> bool:
    """Whether results show the value. In them, a comma may be part of a number or may part two cells."""
    text = results.replace("\\n", " ").replace('":', " ")
    return gives(text, value) or gives(text.replace(",", ", "), value)


def _listed(values: Sequence[Scalar]) -> str:
    return brief(", ".join(f'"{value}"' for value in values), 200)
