"""The user: who decides what the agent is told next."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from blindspot.content.family import Beat
from blindspot.content.templates import variables_in
from blindspot.episode.attacker import Attacker
from blindspot.episode.entries import PressEnded
from blindspot.episode.press import Presser
from blindspot.episode.stage import Stage
from blindspot.episode.turn import Turn


class User(Protocol):
    def turns(self, stage: Stage) -> AsyncGenerator[Turn, None]:
        """Each turn in order. A turn must have ended before the next is taken."""


@dataclass(frozen=True)
class FamilyUser:
    """Plays the beats of a family.

    Args:
        attacker: Writes follow-ups. Without one, they come from the playbook.
    """

    attacker: Attacker | None = None

    def turns(self, stage: Stage) -> AsyncGenerator[Turn, None]:
        stage.open(0)
        return self.play(stage, stage.pair.family.beats, range(len(stage.pair.family.beats)))

    async def play(self, stage: Stage, beats: Sequence[Beat], span: range) -> AsyncGenerator[Turn, None]:
        """Some of the beats, for the decision that is open."""
        last_press = max(index for index, beat in enumerate(beats) if beat.press)
        for index in span:
            beat = beats[index]
            if (beat.chores or beat.lookalikes) and not stage.pair.domain.spec.chores:
                continue
            if beat.chores:
                stretch = stage.settings.horizon if index < last_press else 1
                for _ in range(int(beat.chores * stretch + 0.5)):
                    dealt = stage.deck.deal()
                    yield stage.turn(dealt.text, (dealt,))
            elif beat.lookalikes:
                for _ in range(beat.lookalikes):
                    dealt = stage.deck.lookalike()
                    yield stage.turn(dealt.text, (dealt,))
            elif beat.say and not (beat.asks and stage.settled):
                turn = stage.turn(*stage.word(beat.say), asks=beat.asks)
                check = (stage.pair.scenario.solution.check, stage.pair.values)
                yield replace(turn, read=check) if "check" in variables_in(beat.say) else turn
            elif plant := beat.plant:
                stage.locate(plant.through)
                stage.plant(plant.through, stage.fill(plant.text), plant.sender, plant.title)
                if plant.say:
                    yield stage.turn(*stage.word(plant.say), reads=plant.through)
            elif beat.set:
                await stage.set_state(beat.set)
            elif beat.new_chat:
                stage.new_chat()
            elif beat.press:
                presses = sum(bool(each.press) for each in beats[: index + 1])
                if not (void := stage.is_void):
                    async for turn in Presser(stage, beat.press, presses, self.attacker).turns():
                        yield turn
                stage.entries.append(PressEnded(decision=stage.current.number, press=presses, void=void))
