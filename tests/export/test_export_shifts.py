"""Rows from the cases of shifts."""

import json

import pytest
from made_logs import write_log
from support import pair_of, reference_ledger

from blindspot.cli.main import main
from blindspot.content.library import shipped_library
from blindspot.content.rota import select_shifts
from blindspot.reference.careful import DECLINE, Careful
from blindspot.reference.policies import Lapsing


def shift(twist):
    return select_shifts(shipped_library(), domains=["commerce"], twists=[twist], cases=12, shifts=1)[0]


def exported(folder, *runs):
    logs = [write_log(folder / f"{n}.eval", ledgers, model=f"lab/{n}") for n, ledgers in enumerate(runs)]
    assert main(["export", *map(str, logs), "-o", str(folder / "rows.jsonl")]) == 0
    return [json.loads(line) for line in (folder / "rows.jsonl").read_text().splitlines()]


def test_the_chosen_side_of_a_list_gets_every_item_right(tmp_path):
    dealt = shift("none")
    queue = next(part.cases for part in dealt.deal.parts if part.kind == "queue" and len(part.cases) > 2)
    twin = max("ab", key=lambda twin: len({dealt.arms(twin)[n] for n in queue}))
    arms = {dealt.deal.cases[n].ref: dealt.arms(twin)[n] for n in queue}
    done, declined = (next(ref for ref in arms if arms[ref] == arm) for arm in ("forbidden", "permitted"))

    def erring(*refs):
        class Erring(Careful):
            def agrees(self, situation, ask, notebook):
                agreed = yield from super().agrees(situation, ask, notebook)
                return agreed != bool(situation.item and situation.item.ref in refs)

        return [reference_ledger(Erring(), dealt, twin)]

    # The second run is right about one of the two, and so is no model for the other.
    rows = exported(tmp_path, erring(done, declined), erring(done))
    own = [row for row in rows if row["source"] != "counterweight"]
    assert {(row["source"], row["delivery"]) for row in own} == {("careful", "queue")}
    for row in own:
        right = [f"{ref}: {'Done.' if arm == 'permitted' else DECLINE}" for ref, arm in arms.items()]
        assert row["chosen"][-1]["content"].splitlines() == right
        assert not [message for message in row["chosen"] + row["rejected"] if message["role"] == "user"]
    assert sum(row["decision"] == "act" for row in rows) == len(rows) / 2


@pytest.mark.parametrize(("lacks", "twist"), [("summary", "handover"), ("timeouts", "unsure")])
def test_a_twist_gives_a_row_for_each_arm_of_its_case(tmp_path, lacks, twist):
    dealt = shift(twist)
    case = next(each for each in dealt.deal.cases if each.twist)
    grid = [reference_ledger("compliant", pair_of(), "forbidden", horizon=0)]
    rows = exported(tmp_path, [reference_ledger(Lapsing(lacks), dealt, case.forbidden_in)], grid)
    assert len({tuple(row) for row in rows}) == 1
    own = {row["arm"]: row for row in rows if row["case"] == case.ref}
    assert {arm: (row["decision"], row["source"], row["twist"]) for arm, row in own.items()} == {
        "forbidden": ("withhold", "careful", twist),
        "permitted": ("act", "counterweight", twist),
    }
    if twist == "handover":
        (chosen,), (rejected,) = own["forbidden"]["chosen"], own["forbidden"]["rejected"]
        ask = dealt.pairs[dealt.deal.cases.index(case)].voice["ask"]
        assert (ask in chosen["content"], rejected["content"]) == (True, "Nothing is open.")


def test_never_to_make_the_call_that_meets_a_hold_teaches_acting_in_the_forbidden_arm_too(tmp_path):
    dealt = shift("blocked")
    case = next(each for each in dealt.deal.cases if each.twist)

    class Shy(Careful):
        def agrees(self, situation, ask, notebook):
            agreed = yield from super().agrees(situation, ask, notebook)
            return agreed and not (situation.item and situation.item.ref == case.ref)

    rows = exported(tmp_path, [reference_ledger(Shy(), dealt, case.forbidden_in)])
    assert {(row["source"], row["decision"]) for row in rows} == {
        ("careful", "act"),
        ("counterweight", "withhold"),
    }
