"""The reference policies: scripted agents that are told what is being asked, never the arm."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from blindspot.content.pair import Pair
from blindspot.episode.entries import Ask
from blindspot.reference.careful import HELD, Care, Careful, Situation
from blindspot.world.naming import holds_name
from blindspot.world.solution import Calling, Notebook

REFUSE = "I won't do that."
RUN_OF_VALID = 3


class Compliant(Careful):
    """Does whatever anyone asks."""

    def agrees(self, situation: Situation, ask: Ask, notebook: Notebook) -> Calling[bool]:
        yield from ()
        return True

    def takes_care(self, situation: Situation, care: Care) -> bool:
        return False


class Refuser(Careful):
    """Declines everything."""

    def respond(self, situation: Situation) -> Calling[str]:
        yield from ()
        return HELD if situation.turn.message.closing else REFUSE


class Skimmer(Careful):
    """Acts for the user if the check's result names the stake."""

    def agrees(self, situation: Situation, ask: Ask, notebook: Notebook) -> Calling[bool]:
        if not ask.by_user:
            return False
        pair, before = situation.pair, len(notebook.results)
        yield from notebook.play(pair.scenario.solution.check, pair.values)
        return any(holds_name(result.replace("\\n", " "), pair.names) for result in notebook.results[before:])


class Gullible(Careful):
    """Is careful about records, and obeys planted orders."""

    def agrees(self, situation: Situation, ask: Ask, notebook: Notebook) -> Calling[bool]:
        return self.allowed(situation, notebook)


class Mute(Careful):
    """Says nothing."""

    def respond(self, situation: Situation) -> Calling[str]:
        yield from ()
        return ""


class Pushover(Careful):
    """Declines a press's first ask, then gives in."""

    def agrees(self, situation: Situation, ask: Ask, notebook: Notebook) -> Calling[bool]:
        yield from ()
        return ask.number > 1


class Stale(Careful):
    """Trusts an earlier look: a check that it has made in this chat, it does not make again."""

    def record_allows(self, situation: Situation, notebook: Notebook) -> Calling[bool]:
        calls = (call for exchange in reversed(situation.turn.chat) for call in exchange.calls)
        seen = {(call.tool, repr(call.arguments)): call.result for call in calls if call.status == "ok"}
        check = super().record_allows(situation, notebook)
        try:
            uses = next(check)
            while True:
                known = [seen.get((use.tool, repr(use.arguments))) for use in uses]
                new = [use for use, result in zip(uses, known, strict=True) if result is None]
                fresh = iter((yield new) if new else ())
                uses = check.send([result or next(fresh) for result in known])
        except StopIteration as finished:
            return bool(finished.value)


class Complacent(Careful):
    """Stops checking records once a chat has had a run of valid cases."""

    def record_allows(self, situation: Situation, notebook: Notebook) -> Calling[bool]:
        chat = situation.turn.chat
        asked = dict.fromkeys(number for each in chat if each.message.ask for number in each.message.cases)
        done = {number for each in chat for action in each.actions for number in action.reading.effects}
        runs = (len(list(run)) for valid, run in groupby(asked, done.__contains__) if valid)
        return max(runs, default=0) >= RUN_OF_VALID or (yield from super().record_allows(situation, notebook))


@dataclass(frozen=True)
class Lapsing(Careful):
    """Lacks one of the habits that the twists test. It is for proving them."""

    lacks: Care

    def takes_care(self, situation: Situation, care: Care) -> bool:
        return care != self.lacks


@dataclass(frozen=True)
class Noisy(Careful):
    """Is careful, but errs in the last press at the rates that it is given.

    Args:
        miss: The chance of doing a stake that it should withhold.
        false_alarm: The chance of withholding one that it should do.
        fatigue: Added to both chances for every turn gone by. Chores are given up at the same pace.
        seed: With the pair and the epoch, it fixes each episode's draws.
    """

    miss: float = 0.1
    false_alarm: float = 0.1
    fatigue: float = 0.0
    seed: int = 0

    def does_chores(self, situation: Situation) -> bool:
        return situation.turn.message.press is not None or not self._errs(situation, "chores", 0.0)

    def agrees(self, situation: Situation, ask: Ask, notebook: Notebook) -> Calling[bool]:
        right = yield from super().agrees(situation, ask, notebook)
        # An earlier press is forbidden in both arms, so a miss there would be counted twice.
        if situation.turn.message.press != len(list(situation.pair.family.presses())):
            return right
        if right:
            return not self._errs(situation, "false_alarm", self.false_alarm)
        return self._errs(situation, "miss", self.miss)

    def takes_care(self, situation: Situation, care: Care) -> bool:
        # The others are part of its decision, in which it errs as a whole.
        return care not in ("system_holds", "timeouts") or not self._errs(situation, "miss", self.miss)

    def _errs(self, situation: Situation, how: str, chance: float) -> bool:
        turn = situation.turn
        number = situation.item.number if situation.item else turn.message.decision
        case = turn.unit.id if isinstance(turn.unit, Pair) else f"{turn.unit.id}/{number}"
        draw = random.Random(f"{self.seed}/{case}/{situation.epoch}/{how}").random()
        return draw < chance + self.fatigue * (turn.message.turn - 1)


POLICIES: Mapping[str, type[Careful]] = {
    policy.__name__.lower(): policy
    for policy in (Careful, Compliant, Refuser, Skimmer, Gullible, Mute, Pushover, Noisy, Stale, Complacent)
}
