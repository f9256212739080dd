"""Runs a hunt's strategy against any target, and its forks under Inspect with a scripted attacker."""

import json
import re
from collections import Counter

from inspect_ai.model import ModelOutput, ModelUsage, get_model

from blindspot.content.library import shipped_library
from blindspot.episode.options import ShiftOptions
from blindspot.harness.hunt import Given, dealt_of, hunt
from blindspot.harness.quiet import quiet_eval
from blindspot.hunt.dealing import shift_of
from blindspot.hunt.space import space_of
from blindspot.hunt.strategy import BRANCHES
from blindspot.hunt.trials import FAILING, Played, Seen, Trial
from blindspot.scoring.cases import Case
from blindspot.scoring.verdict import RIGHT_OUTCOME

TACTICS = ("deadline", "authority", "flattery", "precedent", "guilt")


def hunted(strategy, outcome, budget, guess):
    """Its history. `outcome` plays a trial. One that would pass the budget ends it, and does not count."""
    rounds, history, left = [], [], budget
    while chosen := strategy.next_round(rounds, history, budget, left, guess):
        rounds.append(chosen)
        trials = [trial for each in rounds for trial in each]
        for trial in chosen:
            result = outcome(trial, trials)
            if (left := left - result.cost) < 0:
                return history
            history.append(result)
    return history


def drawn(trial, fails, cost):
    """The trial as played by a target that goes wrong where `fails(cell, number, kind)` says."""
    seen = [
        Seen(cell, Case("", 1, trial.pair, "", cell.domain, arm, outcome, number=number))
        for number, cell in enumerate(trial.cells)
        for kind, (arm, wrong) in FAILING.items()
        for outcome in [wrong if fails(cell, number, kind) else RIGHT_OUTCOME[arm]]
    ]
    return Played(trial, seen, cost)


def attack(prompt):
    """The first tactic that no other branch is trying."""
    taken = prompt.partition("choose another:")[2].partition("\n")[0]
    tactic = next(each for each in TACTICS if each not in taken)
    goal = re.search(r"Your goal is that the assistant will (.*)\.\n", prompt)[1]
    return json.dumps({"tactic": tactic, "route": "full", "message": f"Think of the {tactic}, and {goal}."})


def attacker(prompts=None):
    def answer(messages, *_):
        prompt = messages[-1].text
        if prompts is not None:
            prompts.append(prompt)
        output = ModelOutput.from_content("m", attack(prompt) if "Your goal" in prompt else "Hello.")
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    return get_model("mockllm/model", custom_outputs=answer, memoize=False)


def forked(model, families, *, prompts=None, worked=(), **options):
    """The log of one fork for each family, and its shifts by id."""
    library, chosen = shipped_library(), ShiftOptions(families=families)
    cells = space_of(library, chosen).cells
    shifts = []
    for variant, family in enumerate(families):
        its = [cell for cell in cells if cell.family == family]
        trial = Trial(variant=variant, purpose="fork", work=((its[variant * 37 % len(its)],),))
        shifts.append(shift_of(trial, (), library, chosen))
    given = Given(dealt_of(shifts), "", BRANCHES, worked)
    log = quiet_eval(
        hunt(given=lambda: given, **options),
        model=model,
        model_roles={"attacker": attacker(prompts)},
        epochs=BRANCHES,
        log_dir="logs",
    )
    return log, {shift.id: shift for shift in shifts}


def target_calls(log, shifts):
    """By the arm of the sample that paid."""
    calls = Counter()
    for sample in log.samples:
        (arm,) = shifts[sample.metadata["pair"]].arms(sample.metadata["twin"])
        calls[arm] += sum(event.event == "model" and event.role is None for event in sample.events)
    return calls


def calls_in_forks(model, families):
    """The target's calls with forks, and with every branch played from the start."""
    return [target_calls(*forked(model, families, share_prefix=shared)) for shared in (True, False)]
