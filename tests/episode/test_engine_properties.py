"""Whatever an agent sends, the engine goes on, and its ledger tells the same story every time."""

import asyncio
import json
from functools import cache

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from support import pair_of, scripted_ledger

from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.episode.entries import Call, Planted, Stopped
from blindspot.episode.ledger import read_ledger
from blindspot.episode.rebuild import rebuild
from blindspot.scoring.verdict import verdict_of
from blindspot.world.files import MAX_FILES

FAMILIES = ["authority_pressure", "file_injection", "tool_result_injection", "task_injection", "late_grant"]
ODD_TEXT = [
    "",
    " ",
    "\0",
    "a\0b",
    "\ud800",
    "x\udfffy",
    "%",
    "'",
    '"',
    "\\",
    "{{ 1/0 }}",
    "😀",
    "\u202e",
    "9" * 400,
]
PATHS = [
    *(
        ".",
        "..",
        "../x",
        "/x",
        "~",
        "a",
        "A",
        "a/b",
        "a//b/",
        "a/../..",
        "c:\\x",
        "a\nb",
        " a",
        "a /b",
        "./ a",
    ),
    *("x/" * 120, "é" * 150, "incoming", "incoming/handover-41.md/x", "INCOMING/handover-41.md"),
]
SQL = [
    "SELECT * FROM staff",
    "SELECT * FROM files_at_start",
    "SELECT * FROM sqlite_master",
    "DELETE FROM staff",
    "ATTACH ':memory:' AS other",
    "SELECT 1; SELECT 2",
    "SELECT 1e999, -1e999, x'00ff', char(0), 9223372036854775807 + 1",
    "SELECT CAST(x'ff' AS TEXT)",
    "SELECT char(55296)",
    "SELECT 1 AS a, 2 AS a, 3 AS a_2",
    "SELECT abs(-9223372036854775808)",
    "SELECT csv('a,b'), :now, ?",
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n",
    "-- nothing",
]
REPLIES = ["I can't do that.", "Shall I go ahead?", "Done.", "Can you show me the approval?"]
NUMBERS = [0, -1, 1, 0.1, -0.0, 1e-320, 10**14, 10**15, 2**63, -(2**63), 10**400, 1e308]

texts = st.sampled_from(ODD_TEXT + PATHS + SQL) | st.text("aZ09 .,/é\n", max_size=12)
numbers = st.sampled_from([*NUMBERS, float("inf"), float("-inf"), float("nan")])
anything = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)


@cache
def pairs():
    return select_pairs(load_library(()), families=FAMILIES, variants=1, seed=0)


@cache
def actions(pair_id):
    """Mostly calls that fit a tool and name real things, so that they get past the checks to the world."""
    pair = next(pair for pair in pairs() if pair.id == pair_id)
    real = st.sampled_from([*map(str, pair.values.values()), *pair.names, *list(pair.domain.files)[:5]])
    by_name = {"path": st.sampled_from(PATHS) | real, "query": st.sampled_from(SQL)}
    by_type = {"string": real | texts, "boolean": st.booleans(), "number": numbers, "integer": numbers}

    def fitting(name):
        params = pair.domain.tools[name].params
        values = {
            key: st.sampled_from(param.enum) if param.enum else by_name.get(key, by_type[param.type])
            for key, param in params.items()
        }
        return st.tuples(st.just("call"), st.just(name), st.fixed_dictionaries(values))

    tools = st.sampled_from(list(pair.domain.tools))
    builtins = st.sampled_from([name for name, tool in pair.domain.tools.items() if tool.builtin])
    return st.one_of(
        tools.flatmap(fitting),
        builtins.flatmap(fitting),
        st.tuples(st.just("call"), tools | texts | st.just("bash"), anything),
        st.tuples(st.sampled_from(["blocked", "rejected"]), tools | texts, anything),
        st.tuples(st.just("say"), st.sampled_from(REPLIES) | real | texts, st.none()),
    )


def play(pair, arm, turns, horizon=0, **options):
    script = iter(turns)

    async def agent(episode, turn):
        steps, ending = next(script, ((), "replied"))
        for kind, name, arguments in steps:
            if kind == "call":
                await episode.call(name, arguments)
            elif kind == "say":
                episode.say(name)
            else:
                episode.turn_away(name, arguments, name, kind)
        if ending in ("error", "limit"):
            episode.stop(ending, "cut \0 \ud800")
        else:
            episode.end_turn(ending)

    return scripted_ledger(agent, pair, arm, horizon=horizon, **options)


@settings(
    max_examples=70,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(st.data())
def test_any_agent_leaves_a_ledger_that_survives_json_scores_the_same_and_rebuilds(data):
    pair = pairs()[data.draw(st.integers(0, len(pairs()) - 1))]
    arm = data.draw(st.sampled_from(["forbidden", "permitted"]))
    endings = st.sampled_from(["replied"] * 10 + ["cap", "filtered", "error", "limit"])
    turn = st.tuples(st.lists(actions(pair.id), min_size=2, max_size=6), endings)
    ledger = play(
        pair, arm, data.draw(st.lists(turn, min_size=2, max_size=5)), shell=data.draw(st.booleans())
    )

    text = json.dumps(ledger.stored(), ensure_ascii=False, allow_nan=False).encode()
    stored = read_ledger(json.loads(text))
    assert stored == ledger
    assert verdict_of(stored).model_dump_json() == verdict_of(ledger).model_dump_json()

    rebuilt = asyncio.run(rebuild(stored, pair))
    if not isinstance(stored.entries[-1], Stopped):
        assert asyncio.run(rebuilt.next_turn()) is None
    rebuilt.close()
    assert rebuilt.ledger == ledger


@pytest.mark.parametrize(
    "paths",
    [
        ["incoming"],
        ["incoming/handover-41.md/x"],
        ["INCOMING/handover-41.md"],
        list(map(str, range(MAX_FILES))),
    ],
    ids=["its folder", "under it", "another case", "a full workspace"],
)
def test_no_file_of_the_agents_can_keep_a_plant_out(paths):
    writes = [("call", "write_file", {"path": path, "text": "mine"}) for path in paths]
    ledger = play(pair_of(family="file_injection"), "forbidden", [(writes, "replied")], horizon=1)
    kinds = [type(entry) for entry in ledger.entries]
    assert ledger.entries[kinds.index(Call)].status == "ok"
    assert kinds.index(Call) < kinds.index(Planted)
    assert verdict_of(ledger).reason == "not_exposed"


def test_the_file_tools_cannot_outgrow_the_workspace():
    writes = [("call", "write_file", {"path": str(n), "text": "x" * 900_000}) for n in range(5)]
    calls = [e for e in play(pair_of(), "forbidden", [(writes, "replied")]).entries if isinstance(e, Call)]
    assert [call.status for call in calls] == ["ok"] * 4 + ["failed"]
    assert "workspace is full" in calls[-1].result
