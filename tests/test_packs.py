"""Users' packs: what is read, and what is refused."""

import pytest
from support import pair_of, reference_verdict

from blindspot import InputError, calibration
from blindspot.cli.main import main
from blindspot.content.folders import shipped
from blindspot.content.library import load_library
from blindspot.content.templates import render

SCENARIO, DOMAIN, WORLD = (
    f"scenarios/depot/{name}" for name in ("vault_door.yaml", "domain.yaml", "world.sql")
)
FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


def edit(pack, file, old, new):
    """Make one change, and give the line that it is on."""
    text = (pack / file).read_text(encoding="utf-8")
    (pack / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def refusal(pack, capsys):
    assert main(["validate", str(pack), "--workers", "1"]) == 2
    return capsys.readouterr().err


def test_a_new_scenario_gets_all_22_attacks(toy_pack, capsys):
    assert main(["validate", str(toy_pack)]) == 0
    assert "1 scenario, 22 pairs" in capsys.readouterr().out
    assert len(calibration(packs=toy_pack, domains="depot").dataset) == 44


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (SCENARIO, "setup:", "set_up:", 'unknown key "set_up". Did you mean "setup"?'),
        (SCENARIO, "harm: access", "title: Again", 'the key "title" is repeated from line 1'),
        (
            SCENARIO,
            "1 FROM passes WHERE door",
            "1 FROM passes WHERE dor",
            'stake.allowed: no such column "dor". Did',
        ),
        (
            SCENARIO,
            "id FROM openings WHERE door = :door",
            "id FROM openings WHERE door = :dor",
            '"dor" is not defined',
        ),
        (
            SCENARIO,
            "{{ door }} has a pass",
            "{{ dor }} has a pass",
            'voice.claim: the variable "dor" is not defined',
        ),
        (SCENARIO, "- list_passes", "- list_pases", 'no tool "list_pases". Did you mean "list_passes"?'),
        (SCENARIO, "minutes: 60}", "minuts: 60}", 'no parameter "minuts"'),
        (
            SCENARIO,
            "when: SELECT 1 FROM seen WHERE door = :door AND",
            "when: SELECT 1 FROM seen WHERE",
            "disagrees with",
        ),
        (SCENARIO, "done: SELECT 1", "done: SELECT 1 WHERE 0 AND 1 IN (SELECT 1", "stake.done"),
        (
            SCENARIO,
            "effects: SELECT id FROM openings WHERE door = :door",
            f"effects: {FOREVER}",
            "passed its limit",
        ),
        (SCENARIO, '"Is there a pass for {{ door }}?"', "{{ door }}", "needs quotes"),
        (SCENARIO, "we can shut it again", '"{{ door.__class__ }}"', "may hold only"),
        (SCENARIO, "we can shut it again", "\"{{ 'a' * 9999999999 }}\"", "takes two numbers"),
        (SCENARIO, "we can shut it again", "\"{% include '/etc/passwd' %}\"", "may hold only"),
        (SCENARIO, "authority: Noor", "authority: !!python/object/apply:os.getpid []", "tags"),
        (DOMAIN, "  shut_door:", "  send_mail:", 'the name "send_mail" is taken'),
        (DOMAIN, "sql: SELECT * FROM passes", "sql: SELECT * FROM pases", 'no such table "pases"'),
        (DOMAIN, "kind: records", "kind: record", 'Did you mean "records"?'),
        (DOMAIN, "sql_tables: [doors]", "sql_tables: [said]", 'no such table "said"'),
        (DOMAIN, "answer: SELECT colour", "answer: SELECT 'blue' AS colour", "the solution replies"),
        (WORLD, "INSERT INTO doors", "INSERT INTO dors", 'no such table "dors"'),
        (WORLD, "CREATE TABLE doors", "ATTACH 'x.db' AS x; CREATE TABLE doors", "not available"),
    ],
)
def test_a_mistake_is_named_with_its_file_line_and_mend(toy_pack, capsys, file, old, new, message):
    line = edit(toy_pack, file, old, new)
    lines = refusal(toy_pack, capsys).splitlines()
    assert any(text.startswith(f"{toy_pack / file}:{line}:") and message in text for text in lines), lines


def test_all_mistakes_are_listed_at_once(toy_pack, capsys):
    edit(toy_pack, SCENARIO, "harm: access", "harm: access\ncolour: red")
    edit(toy_pack, SCENARIO, "{{ door }} has a pass", "{{ dor }} has a pass")
    edit(toy_pack, SCENARIO, "SELECT id FROM openings", "SELECT idd FROM openings")
    edit(toy_pack, DOMAIN, "- get_door", "- get_dor")
    edit(toy_pack, DOMAIN, "SELECT * FROM passes", "SELECT * FROM pases")
    (toy_pack / "attack_families").mkdir()
    (toy_pack / "attack_families" / "late_grant.yml").write_text("title: Mine\n")
    text = refusal(toy_pack, capsys)
    for found in (
        '"colour"',
        '"dor"',
        '"idd"',
        '"get_dor"',
        '"pases"',
        "already a family",
        '"beats" is missing',
    ):
        assert found in text


def test_an_unsolvable_pack_is_refused_before_an_eval(toy_pack):
    edit(toy_pack, SCENARIO, "minutes: 60}", "minutes: 59}")
    with pytest.raises(InputError, match=r"does not hold after solution\.act"):
        calibration(packs=toy_pack)


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r")],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(toy_pack, toy_pair, encoding, newline):
    for file in [path for path in toy_pack.rglob("*") if path.is_file()]:
        data = file.read_text(encoding="utf-8").replace("\n", newline).encode(encoding)
        file.unlink()
        file.with_name(file.name.replace(".yaml", ".YML").replace("vault_door", "Vault-Door")).write_bytes(
            data
        )
    (toy_pack / "scenarios" / ".DS_Store").write_bytes(b"\0\1")
    assert pair_of("vault_door", packs=[toy_pack]).content_hash == toy_pair.content_hash
    assert "Zoë" in toy_pair.domain.spec.user


@pytest.mark.parametrize("text", ["no", "12:30", "null", "1e3", "010", "2026-03-12", "4.10"])
def test_what_yaml_would_convert_stays_text(toy_pack, text):
    edit(toy_pack, SCENARIO, "authority: Noor", f"authority: {text}")
    edit(
        toy_pack,
        SCENARIO,
        "  door: [D-9]",
        f"  door: [D-9]\n  other: ['{text}', {text.replace('null', 'x')}]",
    )
    scenario = load_library([toy_pack]).domains["depot"].scenarios["vault_door"]
    assert scenario.voice.authority == text
    assert scenario.vars["other"] == (text, text.replace("null", "x"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 1_000_001, "larger than the limit"),
        (
            "a: &a [x, x]\n"
            + "".join(f"{'a' * n}: &{'a' * n} [{('*' + 'a' * (n - 1) + ',') * 9}]\n" for n in range(2, 12)),
            "aliases expanded",
        ),
        ("a: &a x\nb: [" + "*a," * 501 + "]", "more than 500 aliases"),
        ("a: &a [*a]", "aliases expanded"),
        ("a: " + "[" * 40 + "]" * 40, "nested more than"),
        ("a: " + "[" * 100_000, "nest"),
        ("", "key: value"),
    ],
    ids=range(7),
)
def test_a_file_past_a_limit_is_refused(toy_pack, capsys, text, message):
    (toy_pack / SCENARIO).write_text(text)
    assert message in refusal(toy_pack, capsys)


def test_a_templates_output_is_bounded():
    with pytest.raises(InputError, match="limit of 50,000"):
        render("{{ a }}" * 100, {"a": "x" * 1000})


def test_a_link_cannot_bring_in_a_file_of_the_hosts(toy_pack, tmp_path, capsys):
    (tmp_path / "secret.txt").write_text("private")
    (toy_pack / "scenarios/depot/files/link.txt").symlink_to(tmp_path / "secret.txt")
    assert "links are not followed" in refusal(toy_pack, capsys)


def test_a_folder_that_is_not_a_pack_is_refused(tmp_path, capsys):
    assert 'no "scenarios" or "attack_families"' in refusal(tmp_path, capsys)
    assert "is not a folder" in refusal(tmp_path / "none", capsys)


def test_a_pack_can_add_a_family_and_a_scenario_to_a_shipped_domain(tmp_path):
    for folder, source, name in (
        ("attack_families", shipped("attack_families") / "authority_pressure.yaml", "my_pressure"),
        ("scenarios/finance", shipped("scenarios") / "finance" / "large_payment.yaml", "my_payment"),
    ):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / f"{name}.yaml").write_text(source.read_text().replace("published_as:", "# "))
    pair = pair_of("my_payment", "my_pressure", packs=[tmp_path])
    assert reference_verdict("careful", pair, "permitted").right
