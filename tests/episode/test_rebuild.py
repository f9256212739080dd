"""Getting back to any step of a ledger."""

import asyncio
import json

from support import pair_of, reference_ledger

from blindspot.analysis.played import unit_played
from blindspot.content.dealer import Dealer
from blindspot.content.library import shipped_library
from blindspot.content.rota import select_shifts
from blindspot.episode.ledger import read_ledger
from blindspot.episode.rebuild import rebuild
from blindspot.reference.policies import Noisy


def rebuilt(ledger, unit, steps=None):
    episode = asyncio.run(rebuild(ledger, unit, steps))
    episode.close()
    return episode.ledger


def test_a_cut_among_what_leads_up_to_a_message_moves_to_just_after_it():
    ledger = reference_ledger("careful", pair_of(), "forbidden", horizon=0)
    assert [entry.kind for entry in ledger.entries[:3]] == ["state", "chat", "user"]
    assert [len(rebuilt(ledger, pair_of(), steps).entries) for steps in range(1, 5)] == [3, 3, 3, 4]


def test_a_shift_comes_back_from_its_ledger_alone_to_any_cut(monkeypatch):
    (dealt,) = select_shifts(shipped_library(), domains=["commerce"], cases=24, shifts=1)
    assert len({case.twist for case in dealt.deal.cases}) == 7
    ledger = read_ledger(json.loads(json.dumps(reference_ledger(Noisy(0.4, 0.3), dealt, "a").stored())))
    monkeypatch.setattr(Dealer, "deal", None)
    unit = unit_played(ledger, shipped_library())
    assert rebuilt(ledger, unit) == ledger
    # The last cut after each kind of entry.
    for steps in {entry.kind: n for n, entry in enumerate(ledger.entries[:-20], 1)}.values():
        entries = rebuilt(ledger, unit, steps).entries
        assert entries == ledger.entries[: len(entries)]
        assert len(entries) >= steps
        assert not {entry.kind for entry in entries[steps:]} & {"call", "said", "turn_end"}
