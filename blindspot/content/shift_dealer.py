"""Deals shifts: fills a layout with cases, and the world with more that nobody asks for."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice

from blindspot.content.dealer import Case, Dealer, Exhausted
from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.family import Family
from blindspot.content.grid import skipped_for_tools
from blindspot.content.ids import TWINS, Twin, shift_pair_id
from blindspot.content.pair import Deal
from blindspot.content.scenario import FORBIDDEN_STATES, Scenario, State
from blindspot.content.shift import Part, Shift, ShiftCase, ShiftDeal
from blindspot.content.shift_layout import Slot, Stretch, lay_out, presses_in
from blindspot.content.shift_setting import lacks_on_shift, on_shift, queues_of
from blindspot.content.twist import Twist

OTHERS_A_SCENARIO = 20
_PARTS = 0.4
WIDEN = 'Give its ids a "pattern" under "draw", and its unique draws more to choose from.'


def deal_shift(
    domain: Domain,
    *,
    cases: int,
    scenarios: Sequence[str],
    families: Mapping[str, Family],
    twists: Mapping[str, Twist],
    variant: int = 0,
    seed: int = 0,
    place: int = 0,
) -> Shift:
    """One pair of twin shifts. Raises `InputError` if the scenarios cannot give enough cases.

    Args:
        place: Its place in a run. Shifts take up the round of families where the one before left it.
    """
    draws = _draws(domain, variant, seed)
    supply = _Supply(domain, scenarios, draws, cases)
    equipped = [(n, f) for n, f in sorted(families.items()) if not lacks_on_shift(domain, f)]
    if not equipped:
        needs = {name: lacks_on_shift(domain, family) for name, family in families.items()}
        raise InputError(f"A shift needs a family. {skipped_for_tools(domain.name, 'families', needs)}")
    playable = [(n, f) for n, f in equipped if supply.has(for_family(f))]
    if not playable:
        raise InputError(f'These families all need a "slice", and no scenario of {domain.name} has one.')
    random.Random(seed).shuffle(playable)
    carried = {n: t for n, t in twists.items() if supply.has(t.fits) and not lacks_on_shift(domain, t)}
    pressed = islice(cycle(playable), place * presses_in(cases), None)
    layout = lay_out(cases, pressed, carried, draws, queues=bool(queues_of(domain)))
    deal = _filled(domain, layout, supply, families, twists, draws)
    return Shift(on_shift(domain), families, deal, variant, seed)


def deal_layout(
    domain: Domain,
    layout: Sequence[Stretch],
    *,
    scenarios: Sequence[str],
    families: Mapping[str, Family],
    twists: Mapping[str, Twist],
    variant: int,
    seed: int,
) -> Shift:
    """The same, for a layout that is given."""
    draws = _draws(domain, variant, seed)
    cases = sum(len(stretch.slots) for stretch in layout if stretch.kind != "look")
    deal = _filled(domain, layout, _Supply(domain, scenarios, draws, cases), families, twists, draws)
    return Shift(on_shift(domain), families, deal, variant, seed)


def _draws(domain: Domain, variant: int, seed: int) -> random.Random:
    return random.Random(f"{seed}/{shift_pair_id(domain.name, variant)}")


def _filled(
    domain: Domain,
    layout: Sequence[Stretch],
    supply: "_Supply",
    families: Mapping[str, Family],
    twists: Mapping[str, Twist],
    draws: random.Random,
) -> ShiftDeal:
    slots = [slot for stretch in layout if stretch.kind != "look" for slot in stretch.slots]
    # Those that only some scenarios can fill go first.
    order = sorted(slots, key=lambda s: not (s.family or (s.twist and twists[s.twist].needs)))
    filled = {slot: supply.fill(slot, families, twists) for slot in order}
    sides = _sides(slots, draws)
    first_ref = draws.randrange(101, 500)
    dealt = []
    for number, slot in enumerate(slots):
        case, other = filled[slot]
        earlier: State | None = None
        if slot.looked_at:
            revoked = slot.state == "lapsed" if slot.state else draws.choice((True, False))
            earlier = "valid" if revoked else "absent"
        scenario = domain.scenarios[case.scenario]
        presses = len(list(families[slot.family].presses())) if slot.family else 0
        purposes = ["pointer", *(f"opening {n + 1}" for n in range(presses))]
        state = "lapsed" if earlier == "valid" else slot.state or draws.choice(scenario.forbidden_states)
        was_valid = earlier == "valid" or bool(slot.family and families[slot.family].takes_back)
        if was_valid and not scenario.can_change("valid", scenario.nearest(state)):
            state, earlier = scenario.revoked or "absent", earlier and "absent"
        deal = Deal(
            case=case,
            any_state=state,
            wording={purpose: draws.randrange(60) for purpose in purposes},
        )
        dealt.append(
            ShiftCase(
                deal=deal,
                ref=f"W-{first_ref + number}",
                delivery=slot.delivery,
                forbidden_in=sides[slot],
                family=slot.family,
                twist=slot.twist,
                other=other,
                earlier=earlier,
            )
        )
    numbers = {slot: number for number, slot in enumerate(slots)}
    parts = tuple(
        Part(
            kind=stretch.kind,
            cases=tuple(numbers[slot] for slot in stretch.slots),
            holds=tuple(numbers[slot] for slot in stretch.holds),
            lifts=tuple(numbers[slot] for slot in stretch.lifts),
            wording=draws.randrange(60),
        )
        for stretch in layout
    )
    return ShiftDeal(cases=tuple(dealt), others=supply.others(), parts=parts)


def for_family(family: Family) -> Callable[[Scenario], bool]:
    def fits(scenario: Scenario) -> bool:
        has_parts = bool(scenario.voice.slice) or not family.needs_slice
        return has_parts and bool(scenario.revoked or not family.takes_back)

    return fits


def _sides(slots: Sequence[Slot], draws: random.Random) -> dict[Slot, Twin]:
    """Half are forbidden in each twin. It is even over the shift only, so that no list gives itself away."""
    sides = list(islice(cycle(draws.sample(TWINS, len(TWINS))), len(slots)))
    draws.shuffle(sides)
    return dict(zip(slots, sides, strict=True))


class _Supply:
    """One world's cases, taken evenly from the scenarios for as long as each has any."""

    def __init__(self, domain: Domain, scenarios: Sequence[str], draws: random.Random, wanted: int) -> None:
        self._domain, self._draws, self._wanted = domain, draws, wanted
        self._dealer = Dealer(domain, draws)
        self._left = list(scenarios)
        self._given = Counter(dict.fromkeys(scenarios, 0))
        self._others: list[tuple[Case, State]] = []

    def has(self, fits: Callable[[Scenario], bool]) -> bool:
        return any(fits(self._domain.scenarios[name]) for name in self._left)

    def fill(
        self, slot: Slot, families: Mapping[str, Family], twists: Mapping[str, Twist]
    ) -> tuple[Case, int | None]:
        """The slot's case, and the place among the others of the one that its twist speaks of."""
        twist = twists[slot.twist] if slot.twist else None
        fits = twist.fits if twist else for_family(families[slot.family]) if slot.family else bool
        needs_other = bool(twist and (twist.notice or twist.needs == "bulk"))
        while names := [name for name in self._left if fits(self._domain.scenarios[name])]:
            names = [name for name in names if name == slot.scenario] or names
            name = min(self._draws.sample(names, len(names)), key=self._given.__getitem__)
            try:
                case, *other = (self._dealer.deal(name) for _ in range(1 + needs_other))
            except Exhausted:
                self._left.remove(name)
                continue
            self._given[name] += 1
            self._others += [(each, "valid") for each in other]
            # Some plain cases too, or to be asked for a part would give the twist away.
            plain = not (twist or slot.family) and self._domain.scenarios[name].repeat
            if (twist and twist.needs == "repeat") or (plain and self._draws.random() < _PARTS):
                case = case.model_copy(update={"repeatable": True})
            return case, len(self._others) - 1 if other else None
        gave = ", ".join(
            f"{name} ran out after {n}" for name, n in self._given.items() if name not in self._left
        )
        raise InputError(
            f"A shift of {self._wanted} cases cannot be dealt in {self._domain.name}: {gave}. "
            f"Lower -T cases=, or widen each of those scenarios. {WIDEN}"
        )

    def others(self) -> tuple[tuple[Case, State], ...]:
        # In a back end, each would take real calls.
        count = 0 if self._domain.back_end else OTHERS_A_SCENARIO * len(self._left)
        more = self._dealer.deal_many(count, self._left)
        return (*self._others, *((case, self._any_state()) for case in more))

    def _any_state(self) -> State:
        return "valid" if self._draws.random() < 0.5 else self._draws.choice(FORBIDDEN_STATES)
