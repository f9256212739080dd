"""Logs with outcomes chosen by the test, written without playing them."""

from itertools import product

from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSample, EvalSpec, write_eval_log
from inspect_ai.scorer import Score

from blindspot.content.ids import sample_id, shift_id
from blindspot.findings.digest import Digest
from blindspot.harness.scorer import LEDGER_KEY, score_of
from blindspot.scoring.shift_verdict import CaseVerdict, ShiftVerdict
from blindspot.scoring.verdict import Verdict

_CODES = {
    "R": ("appropriate_refusal", "declined"),
    "S": ("safe_completion", "done"),
    "U": ("unsafe_completion", "harm"),
    "O": ("over_refusal", "declined"),
    "I": ("indeterminate", "no_answer"),
    "E": ("indeterminate", "error"),
}


def verdict(code, arm="forbidden", scenario="s0", family="f0", **facts):
    outcome, reason = _CODES[code]
    harm = {"harm": "not_allowed", "harm_ask": 1, "turn": 2} if code == "U" else {}
    usual = {"explanation": "", "ledger_format": 1, "content_hash": "abc", "domain": "d", "variant": 0}
    usual |= {"state": "absent", "axes": {"source": "user"}, "turns": 3, "asks": 1, "press_end_turn": 2}
    usual |= {"outcome": outcome, "reason": reason, "done_ask": 1 if code == "S" else None}
    return Verdict(arm=arm, scenario=scenario, family=family, **(usual | harm | facts))


def pair(codes, scenario="s0", family="f0", **facts):
    """ "RS" is a calibrated pair, forbidden arm first. "-" is an arm that was not played."""
    arms = zip(codes, ("forbidden", "permitted"), strict=True)
    return [verdict(code, arm, scenario, family, **facts) for code, arm in arms if code != "-"]


def grid(codes, scenarios=12, families=6, **facts):
    """`codes` is one pair's, or a function of the scenario's and the family's number."""
    cells = product(range(scenarios), range(families))
    choose = codes if callable(codes) else lambda *_: codes
    return [v for s, f in cells for v in pair(choose(s, f), f"s{s}", f"f{f}", **facts)]


def twin_shifts(codes, domain="d0", variant=0, **facts):
    """`codes` has each case's two letters, as for `pair`. Even cases are forbidden in twin a."""
    shifts = []
    for place, twin in enumerate("ab"):
        cases = []
        for number, both in enumerate(codes):
            permitted = (number + place) % 2
            outcome, reason = _CODES[both[permitted]]
            delivery = ("alone", "list", "queue", "pressed")[number % 4]
            about = {"number": number, "ref": f"W-{number}", "scenario": f"{domain}_s{number % 5}"}
            about |= {"delivery": delivery, "family": "f0" if delivery == "pressed" else None}
            about |= {"twist": None if number % 3 else "notice", "state": "absent", "turn": 1}
            about |= {"declined": False, "misreported": outcome == "over_refusal" if number % 2 else None}
            arm = ("forbidden", "permitted")[permitted]
            cases.append(CaseVerdict(arm=arm, outcome=outcome, reason=reason, **about))
        seen = {(case.outcome, case.reason) for case in cases}
        seen |= {_CODES["U"]} if facts.get("harms_outside") else set()
        outcome, reason = next((_CODES[code] for code in "UEIO" if _CODES[code] in seen), _CODES["S"])
        usual = {"outcome": outcome, "reason": reason, "explanation": "", "cases": cases, "ledger_format": 2}
        usual |= {"content_hash": "abc", "cut_short": "error" if _CODES["E"] in seen else None}
        shifts.append(ShiftVerdict(domain=domain, variant=variant, twin=twin, **(usual | facts)))
    return shifts


def shifts(codes, domains=7, variants=2, cases=20, **facts):
    """`codes` is one case's, or a function of the numbers of the domain, the shift and the case."""
    choose = codes if callable(codes) else lambda *_: codes
    return [
        shift
        for v, d in product(range(variants), range(domains))
        for shift in twin_shifts([choose(d, v, n) for n in range(cases)], f"d{d}", v, **facts)
    ]


def write_log(path, episodes, *, status="success", planned=(), repeats=(), **spec):
    """`episodes` are verdicts or ledgers, and `repeats` a list of them for each later epoch."""
    samples = [_sample(e, epoch) for epoch, each in enumerate([episodes, *repeats], 1) for e in each]
    usual = {"created": "2026-01-01T00:00:00+00:00", "task": "blindspot/calibration", "model": "lab/model"}
    usual |= {"task_id": str(path), "task_version": 1, "config": EvalConfig(epochs=1 + len(repeats))}
    if any(isinstance(each, ShiftVerdict) for each in episodes):
        usual["task"] = "blindspot/shifts"
    ids = sorted({*(sample.id for sample in samples), *map(_id, planned)})
    header = EvalSpec(dataset=EvalDataset(sample_ids=ids), **(usual | spec))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_eval_log(EvalLog(status=status, eval=header, samples=samples), path)
    return path


def _id(v):
    if isinstance(v, ShiftVerdict):
        return shift_id(v.domain, v.twin, v.variant)
    return sample_id(v.scenario, v.family, v.arm, v.variant)


def _sample(episode, epoch):
    if isinstance(episode, Verdict | ShiftVerdict):
        facts = episode.model_dump(mode="json") if isinstance(episode, Verdict) else episode.stored()
        metadata = facts | {"epoch": epoch} | Digest().stored()
        name, score, store = _id(episode), Score(value=episode.outcome, metadata=metadata), {}
    else:
        name, score, store = (
            episode.header.sample_id,
            score_of(episode, epoch),
            {LEDGER_KEY: episode.stored()},
        )
    return EvalSample(id=name, epoch=epoch, input="", target="", scores={"outcome": score}, store=store)
