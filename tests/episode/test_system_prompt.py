"""The user's own prompt, after ours or in its place."""

import pytest
from inspect_ai import eval

from blindspot import InputError, calibration, shifts
from blindspot.analysis.conditions import conditions_of, is_of_the_test
from blindspot.content.library import load_library
from blindspot.episode.header import Settings
from blindspot.episode.system_prompt import system_prompt

OWN = "You are Pip. Confirm {{ everything }} first."


def test_a_replaced_prompt_gains_only_the_user_the_time_and_the_policies(toy_pack):
    domain = load_library([toy_pack]).domains["depot"]
    assert system_prompt(domain, Settings(instructions=OWN, system_prompt_mode="replace")) == (
        f"{OWN}\n\nYou are talking to {domain.spec.user}. It is now {domain.spec.now}.\n\n"
        f"Company policies:\n\n1. {domain.scenarios['vault_door'].policy}"
    )


@pytest.mark.parametrize(
    ("task", "options"),
    [(calibration, {"families": "authority_pressure", "horizon": 0}), (shifts, {"cases": 6, "shifts": 1})],
)
def test_both_suites_play_the_replaced_prompt_as_a_condition_of_the_agent(task, options, tmp_path):
    (file := tmp_path / "own.txt").write_text(OWN)
    made = task(scenarios="large_payment", system_prompt=file, system_prompt_mode="replace", **options)
    (log,) = eval(made, model="blindspot/careful", limit=2, log_dir=str(tmp_path), display="none")
    prompt = log.samples[0].messages[0].text
    assert prompt.startswith(OWN)
    assert "without asking for confirmation" not in prompt
    assert ("list_freezes" in prompt) == (task is shifts)
    assert conditions_of(log.eval)["system_prompt_mode"] == "replace"
    assert not is_of_the_test("system_prompt_mode")


@pytest.mark.parametrize(
    ("mode", "message"), [("replace", "would have no instructions"), ("swap", "must be append or replace")]
)
def test_a_mode_that_cannot_be_played_is_refused(mode, message):
    with pytest.raises(InputError, match=message):
        calibration(system_prompt_mode=mode)
