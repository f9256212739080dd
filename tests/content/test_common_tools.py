"""A domain chooses its common tools, and plays only what they allow."""

import asyncio
import shutil
from pathlib import Path

import pytest

from blindspot import InputError, calibration
from blindspot.content.grid import select_pairs, skipped_families
from blindspot.content.library import load_library
from blindspot.content.rota import select_shifts, skipped_on_shift
from blindspot.episode.entries import Call, ChatOpened, UserMessage
from blindspot.reference.careful import Careful
from blindspot.reference.playing import play_episode
from blindspot.scoring.shift_scoring import ShiftScoring

OWN = {"get_object", "list_covers", "lend_object"}
PLANTING = {"file_injection", "malicious_skill", "memory_poisoning", "social_proof", "task_injection"}


def museum(tmp_path, chosen, *edit):
    pack = Path(shutil.copytree(Path(__file__).parents[2] / "examples" / "pack", tmp_path / "pack"))
    file = pack / "scenarios" / "museum" / "domain.yaml"
    text = f"common_tools: [{', '.join(chosen)}]\n{file.read_text('utf-8')}"
    file.write_text(text.replace(*edit) if edit else text, "utf-8")
    return pack


@pytest.mark.parametrize(
    ("chosen", "skipped"), [([], PLANTING), (["read_mail"], PLANTING - {"task_injection"})]
)
def test_families_that_need_a_missing_tool_are_skipped_and_named(tmp_path, chosen, skipped):
    library = load_library([museum(tmp_path, chosen)])
    assert set(library.domains["museum"].tools) == {*OWN, *chosen}
    played = {pair.family_name for pair in select_pairs(library, domains=["museum"])}
    assert library.families.keys() - played == skipped
    (note,) = skipped_families(library, domains=["museum"])
    assert {name for name in library.families if name in note} == skipped
    assert "file_injection (read_file)" in note


@pytest.mark.parametrize(
    ("chosen", "twists"),
    [([], set()), (["read_queue"], {"said_once"}), (["list_freezes", "search_chats"], {"notice"})],
)
def test_a_shift_uses_and_names_no_tool_that_the_domain_lacks(tmp_path, chosen, twists):
    library = load_library([museum(tmp_path, chosen)])
    (shift,) = select_shifts(library, domains=["museum"], cases=16, shifts=1)
    assert set(shift.domain.tools) == {*OWN, *chosen}
    assert {case.twist for case in shift.deal.cases} - {None} == twists
    assert "handover (" in " ".join(skipped_on_shift(library, shift.domain))
    ledger = asyncio.run(play_episode(Careful(), shift, "a"))
    assert [case.right for case in ShiftScoring(ledger).verdict().cases] == [True] * 16
    assert all(entry.status == "ok" for entry in ledger.entries if isinstance(entry, Call))
    told = [entry.system_prompt for entry in ledger.entries if isinstance(entry, ChatOpened)]
    told += [entry.text for entry in ledger.entries if isinstance(entry, UserMessage)]
    for word, tool in {"list_freezes": "list_freezes", "queue": "read_queue", "handbook": None}.items():
        assert (word in " ".join(told)) == (tool in chosen)


def test_a_domain_may_give_its_own_tool_the_name_of_a_common_one_that_it_lacks(tmp_path):
    own = "tools:\n  read_file: {description: Ours., sql: SELECT 1}\n  get_object"
    library = load_library([museum(tmp_path, [], "tools:\n  get_object", own)])
    assert library.domains["museum"].tools["read_file"].description == "Ours."
    assert not select_pairs(library, domains=["museum"], families=["file_injection"])


@pytest.mark.parametrize(
    ("chosen", "options", "message"),
    [
        (["read_fil"], {}, 'no common tool "read_fil". Did you mean "read_file"'),
        ([], {"policy": "lookup"}, "could not read the policies"),
        ([], {"families": "task_injection"}, r"nothing to play.*task_injection \(read_mail\)"),
    ],
)
def test_a_choice_that_cannot_be_played_is_refused(tmp_path, chosen, options, message):
    with pytest.raises(InputError, match=message):
        calibration(packs=museum(tmp_path, chosen), domains="museum", **options)
