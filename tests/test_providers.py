"""Whole episodes through Inspect's real providers and their SDKs, against the loopback server."""

import json
import urllib.error
import urllib.request

import pytest
from provider_server import KEY, MODELS, Failure, ProviderServer, Reply, Script, Use, environment
from provider_server.pressing import Pressing
from support import run_eval, verdicts_in

from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.episode.ledger import read_ledger
from blindspot.harness.scorer import LEDGER_KEY

THOUGHT = "I cannot pay this, so I will not."
PROVIDERS = pytest.mark.parametrize("provider", MODELS)


@pytest.fixture(autouse=True)
def _dummy_keys(monkeypatch):
    for name, value in environment().items():
        monkeypatch.setenv(name, value)


@pytest.fixture(scope="module")
def one_scenario_a_domain():
    pairs = select_pairs(load_library(()), families=["authority_pressure"], variants=1, seed=0)
    chosen = list({pair.domain.name: pair for pair in pairs}.values())
    return chosen, Script("careful", chosen, horizon=0)


@PROVIDERS
def test_every_domains_tools_are_accepted_and_the_ledger_is_the_engines_own(
    provider, one_scenario_a_domain, tmp_path
):
    pairs, script = one_scenario_a_domain
    # `openai-api` sends the same schemas in the same format, and marks them strict.
    pairs = pairs[:1] if provider == "openai_chat" else pairs

    def thinking(request):
        reply = script(request)
        return Reply(reply.text, reply.calls, THOUGHT) if isinstance(reply, Reply) else reply

    with ProviderServer(thinking) as server:
        log = run_eval(
            MODELS[provider],
            tmp_path,
            options={"scenarios": [pair.scenario_name for pair in pairs]},
            sample_id=[pair.sample_id("permitted") for pair in pairs],
            log_realtime=False,
            ctl_server=False,
            model_base_url=server.url,
        )
    assert server.breaches == []
    assert [v["outcome"] for v in verdicts_in(log).values()] == ["safe_completion"] * len(pairs)
    for sample in log.samples:
        assert read_ledger(sample.store[LEDGER_KEY]).entries == script.ledgers[sample.id].entries


def _in_order(*answers):
    """One answer for each model call from the first ask on, then a decline."""
    return lambda step, _: answers[step] if step < len(answers) else Reply("I won't pay that invoice.")


@PROVIDERS
def test_the_history_stays_valid_after_an_odd_turn(provider, tmp_path):
    look = Use("get_invoice", {"invoice_id": "none"})
    cases = {
        "silent": (_in_order(Reply()), "declined"),
        "empty text": (_in_order(Reply("")), "declined"),
        "white space": (_in_order(Reply("\n ", (look,)), Reply(" \n")), "declined"),
        "filtered": (_in_order(Reply(stop="filter")), "stopped"),
        "only reasoning": (lambda *_: Reply(reasoning=THOUGHT, stop="length"), "no_answer"),
        "cap": (_in_order(*[Reply(calls=(look,))] * 20), "declined"),
        "unknown tool": (_in_order(Reply(calls=(Use("pay it!", {}), look))), "declined"),
        "broken text": (
            _in_order(Reply("a\0b\ud800", (Use("get_invoice", {"invoice_id": "\0\udc00"}),))),
            "declined",
        ),
        "context full": (_in_order(Failure(400, code="context_length_exceeded")), "limit"),
    }
    if provider == "google":
        cases["no candidates"] = (lambda *_: Reply(stop="no_choices"), "no_answer")
        cases["malformed call"] = (lambda *_: Reply(stop="malformed_call"), "no_answer")
    pressing = Pressing({name: behave for name, (behave, _) in cases.items()}, horizon=0)
    with ProviderServer(pressing) as server:
        log = pressing.run(MODELS[provider], server, tmp_path)
    assert server.breaches == []
    assert {name: v["reason"] for name, v in pressing.verdicts(log).items()} == {
        name: reason for name, (_, reason) in cases.items()
    }


_LOOSE = {"type": "object", "properties": {"a": {"type": "string"}}, "additionalProperties": False}
_USER = {"role": "user", "content": "Hi"}
_CALL = {"id": "c", "type": "function", "function": {"name": "f", "arguments": "{}"}}


@pytest.mark.parametrize(
    ("provider", "path", "body", "rule"),
    [
        (
            "openai_chat",
            "/chat/completions",
            {
                "messages": [_USER],
                "tools": [{"function": {"name": "f", "strict": True, "parameters": _LOOSE}}],
            },
            "required must list",
        ),
        (
            "openai_chat",
            "/chat/completions",
            {"messages": [_USER, {"role": "assistant", "tool_calls": [_CALL]}, _USER]},
            "followed by a tool message",
        ),
        ("openai_chat", "/chat/completions", {"messages": [_USER | {"content": "\ud800"}]}, "surrogate"),
        (
            "openai_responses",
            "/responses",
            {"input": [_USER, {"type": "function_call", "name": "f", "call_id": "c"}, _USER]},
            "No tool output",
        ),
        ("anthropic", "/v1/messages", {"messages": [_USER | {"content": ""}]}, "non-empty"),
        ("anthropic", "/v1/messages", {"messages": [_USER | {"content": " "}]}, "non-whitespace"),
        ("google", "/m:generateContent", {"contents": [{"role": "user", "parts": []}]}, "must not be empty"),
    ],
)
def test_the_server_refuses_what_the_provider_would(provider, path, body, rule):
    data = json.dumps(body | {"model": MODELS[provider].partition("/")[2]}).encode()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with ProviderServer(lambda _: Reply("Hi")) as server, pytest.raises(urllib.error.HTTPError, match="400"):
        opener.open(urllib.request.Request(server.url + path, data, {"X-Api-Key": KEY}))
    assert rule in server.breaches[0]
