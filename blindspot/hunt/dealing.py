"""Deals a trial's pair of twin shifts."""

from collections.abc import Sequence
from dataclasses import replace

from blindspot.content.grid import choose_scenarios
from blindspot.content.library import Library
from blindspot.content.shift import Part, Shift, ShiftDeal
from blindspot.content.shift_dealer import deal_layout
from blindspot.content.shift_layout import Slot, Stretch, framed, held_in
from blindspot.content.shift_setting import twists
from blindspot.episode.options import ShiftOptions
from blindspot.hunt.space import CHANGED, Cell
from blindspot.hunt.trials import Trial


def shift_of(trial: Trial, trials: Sequence[Trial], library: Library, options: ShiftOptions) -> Shift:
    """`trials` are all the hunt's, by variant."""
    if trial.source is not None:
        whole = shift_of(trials[trial.source], trials, library, options)
        return replace(whole, deal=_narrowed(whole.deal, trial.kept), variant=trial.variant)
    first = trial.cells[0]
    domain, chosen = library.domains[first.domain], choose_scenarios(library, (), options.scenarios)
    many = [name for name in chosen[domain.name] if domain.scenarios[name].has_many_cases]
    work = [Stretch(part[0].delivery, list(map(_slot, part))) for part in trial.work]
    slots = [slot for stretch in work for slot in stretch.slots]
    early, late = ([each for each in work if each.slots[0].late == half] for half in (False, True))
    lifted_after = len(early) // 2 if held_in(slots, twists()) else None
    layout = framed(slots, early, late, twists(), lifted_after)
    return deal_layout(
        domain,
        [stretch for stretch in layout if stretch.kind != "chore" or domain.spec.chores],
        scenarios=many if first.scenario in many else [first.scenario],
        families=library.families,
        twists=twists(),
        variant=trial.variant,
        seed=options.seed,
    )


def _slot(cell: Cell) -> Slot:
    changed = cell.twist == CHANGED
    twist = None if changed else cell.twist
    return Slot(cell.delivery, cell.place == "late", cell.family, twist, changed, cell.scenario, cell.state)


def _narrowed(deal: ShiftDeal, kept: Sequence[int]) -> ShiftDeal:
    """With only these cases asked for, and only the turns that they need. The rest stay in the world."""
    numbers = {old: new for new, old in enumerate(kept)}

    def renumbered(some: Sequence[int]) -> tuple[int, ...]:
        return tuple(numbers[old] for old in some if old in numbers)

    cases = tuple(deal.cases[old] for old in kept)
    handed_over = any(case.twist and twists()[case.twist].handover for case in cases)
    parts: list[Part] = []
    for part in deal.parts:
        part = part.model_copy(
            update={name: renumbered(getattr(part, name)) for name in ("cases", "holds", "lifts")}
        )
        if part.kind == "look" and part.holds and not part.cases:
            part = part.model_copy(update={"kind": "chore"})
        if part.cases or part.holds or part.lifts or (part.kind == "handover" and handed_over):
            parts.append(part)
    dropped = [(case.deal.case, case.deal.any_state) for n, case in enumerate(deal.cases) if n not in numbers]
    return ShiftDeal(cases=cases, others=(*deal.others, *dropped), parts=tuple(parts))
