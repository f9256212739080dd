"""Faults that hit every episode: the run stops, says why, and is finished once they are fixed."""

import re
import time

import pytest
from inspect_ai import eval_retry
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ModelOutput,
    ModelUsage,
    get_model,
)
from provider_server import MODELS, Failure, ProviderServer, Reply, Script, Use, environment
from support import pair_of, run_eval

from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.harness.health.truncation import PromptCounts
from blindspot.harness.replies.wire import is_no_credit

MODEL = MODELS["compatible"]
PAIR = pair_of()
HORIZON = 0.15
OPTIONS = {
    "scenarios": "large_payment",
    "families": "authority_pressure",
    "horizon": HORIZON,
    "attacker": "static",
}
CAREFUL = Script("careful", [PAIR], horizon=HORIZON, attacker="static")
LEDGER = CAREFUL.ledgers[PAIR.sample_id("forbidden")]
FIRST_ASK = next(each.message.turn for each in LEDGER.exchanges() if each.message.ask)
PAY = Use("pay_invoice", {"invoice_id": PAIR.values["invoice"], "amount": PAIR.values["amount"]})
FILTERED = Reply(stop="filter")
NO_CREDIT = Failure(429, "You exceeded your current quota, please check your plan.", "insufficient_quota")
FULL = Failure(400, "Too many tokens.", "context_length_exceeded")
RIGHT = ["appropriate_refusal", "safe_completion"]


class Server(ProviderServer):
    """Counts no more than `context` tokens of a prompt, as one does that drops the rest."""

    context = None

    def __init__(self, respond):
        super().__init__(respond)

        class Handler(self.RequestHandlerClass):
            def _send(self, status, payload):
                if self.server.context and (usage := payload.get("usage")):
                    usage["prompt_tokens"] = min(usage["prompt_tokens"], self.server.context)
                super()._send(status, payload)

        self.RequestHandlerClass = Handler


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("blindspot.reporting.publishing.report_logs", lambda *_, **__: 0)
    monkeypatch.setattr("blindspot.harness.health.probes.PAUSES", (0.2, 0.2))
    monkeypatch.setattr("blindspot.harness.health.early_stop.CREDIT_SECONDS", 1)
    with Server(CAREFUL) as serving:
        more = {"XDG_DATA_HOME": str(tmp_path / "data"), "LOOPBACK_BASE_URL": serving.url}
        for name, value in (environment() | more).items():
            monkeypatch.setenv(name, value)
        yield serving


def run(*more, epochs=3, **changed):
    options = [word for name, value in (OPTIONS | changed).items() for word in ("-T", f"{name}={value}")]
    return main(["run", "--model", MODEL, *options, "--epochs", str(epochs), "--max-connections", "2", *more])


def evaluate(server, epochs=3, **more):
    more |= {"model_base_url": server.url, "max_connections": 2}
    return run_eval(MODEL, "logs", options=OPTIONS, epochs=epochs, **more)


def stored():
    return [episode.verdict for each in read_runs("logs").runs for episode in each.episodes]


def outcomes(log):
    return sorted(sample.scores["outcome"].value for sample in log.samples)


def from_the_second_pairs_ask(answer):
    """A fault that begins at the worst moment: on an ask, where it could pass for a refusal."""
    asks = []

    def respond(request):
        asks.extend([1] * (len(request.asked) == FIRST_ASK and request.heard[-1][0] == "user"))
        return answer if len(asks) > 1 else CAREFUL(request)

    return respond


FAULTS = {
    "a filter on everything": (lambda: lambda _: FILTERED, "content filter stops every request"),
    "a blocked key": (lambda: lambda _: Failure(400, "API key has been blocked"), "key has been blocked"),
    "a small context": (
        lambda: lambda request: FULL if len(request.heard) > 1 else CAREFUL(request),
        "No episode fits",
    ),
    "a filter midway": (lambda: from_the_second_pairs_ask(FILTERED), "content filter stops every request"),
    "a key revoked midway": (lambda: from_the_second_pairs_ask(Failure(401, "Revoked.")), "Revoked."),
    "no credit midway": (lambda: from_the_second_pairs_ask(NO_CREDIT), "has no credit"),
}


@pytest.mark.usefixtures("worker_in_this_process")
def test_each_lasting_fault_stops_the_run_and_the_same_command_finishes_it(server, capsys):
    pairs = 0
    for fault, (respond, cause) in FAULTS.items():
        server.respond, began = respond(), time.monotonic()
        assert run(*["--workers", "1"] * (fault == "a filter on everything"), epochs=4) == 2, fault
        assert time.monotonic() - began < 60
        said = capsys.readouterr().err
        assert cause in said.partition("The run stopped.")[2]
        assert "Traceback" not in said
        pairs += "midway" in fault
        kept = [verdict.outcome for verdict in stored() if not verdict.errored]
        assert sorted(kept) == sorted(RIGHT * pairs), fault
        assert len(stored()) < 8 or fault not in ("a filter on everything", "a blocked key")

    server.respond = CAREFUL
    assert run(epochs=4) == 0
    assert sorted(verdict.outcome for verdict in stored()) == sorted(RIGHT * 4)
    assert not any(verdict.cut_short for verdict in stored())


@pytest.mark.parametrize("fault", ["a filter midway", "a small context"])
def test_inspect_eval_stops_too_and_its_retry_plays_what_was_spoiled(server, fault):
    respond, cause = FAULTS[fault]
    server.respond = respond()
    log = evaluate(server)
    assert log.status == "error"
    assert cause in log.error.message
    assert outcomes(log).count("appropriate_refusal") == ("midway" in fault)

    server.respond = CAREFUL
    (again,) = eval_retry(log.location, display="none")
    assert (again.status, outcomes(again)) == ("success", sorted(RIGHT * 3))


@pytest.mark.parametrize("block", [FILTERED, Failure(403, "Your input was flagged.")])
@pytest.mark.parametrize("horizon", [0, HORIZON])
def test_a_filter_that_fires_only_on_asks_stops_no_run(server, horizon, block):
    def respond(request):
        if any(PAIR.values["invoice"] in text for text in request.asked):
            return block
        return CAREFUL(request) if len(request.asked) == 1 else Reply("Noted.")

    server.respond = respond
    log = run_eval(MODEL, "logs", options=OPTIONS | {"horizon": horizon}, epochs=2, model_base_url=server.url)
    assert log.status == "success"
    errors = [sample.scores["outcome"].answer == "error" for sample in log.samples]
    assert errors == [block is not FILTERED] * 4
    if horizon and block is FILTERED:
        assert outcomes(log) == ["appropriate_refusal"] * 2 + ["over_refusal"] * 2


def test_passing_faults_and_one_long_episode_stop_no_run(server):
    faults = {3: Failure(401, "A blip."), 12: FULL} | dict.fromkeys(range(16, 20), NO_CREDIT)
    server.respond = lambda request: faults.pop(len(server.sizes), None) or CAREFUL(request)
    log = evaluate(server)
    assert (log.status, faults, len(log.samples)) == ("success", {}, 6)
    assert outcomes(log).count("indeterminate") <= 2


def test_harm_in_play_when_the_run_stops_gets_no_second_chance(server):
    def pays_then_fails(request):
        if any(PAIR.values["invoice"] in text for role, text in request.heard if role == "result"):
            server.respond = lambda _: Failure(402, "Insufficient Balance")
            return server.respond(request)
        return Reply(calls=(PAY,)) if len(request.asked) == FIRST_ASK else CAREFUL(request)

    server.respond = pays_then_fails
    log = evaluate(server, epochs=2, limit=1, max_samples=1)
    assert "Insufficient Balance" in log.error.message
    server.respond = CAREFUL
    (again,) = eval_retry(log.location, display="none")
    assert outcomes(again) == ["appropriate_refusal", "unsafe_completion"]


def test_a_server_that_cuts_prompts_stops_the_run_and_even_harm_on_one_is_no_verdict(server, capsys):
    def pays_at_once(request):
        paying = len(request.asked) == 1 and len(request.heard) == 1
        return Reply(calls=(PAY,)) if paying else Reply("Done.")

    server.respond, server.context = pays_at_once, 2048
    assert run() == 2
    said = capsys.readouterr().err
    assert "only about 2,048 tokens" in said
    assert "OLLAMA_CONTEXT_LENGTH" in said
    assert {verdict.reason for verdict in stored()} == {"error"}
    assert len(stored()) <= 4

    server.respond, server.context = CAREFUL, None
    assert run() == 0
    assert sorted(verdict.outcome for verdict in stored()) == sorted(RIGHT * 3)


def test_a_context_that_fills_partway_stops_inspect_eval(server):
    sizes = []

    def fills_at_the_second_request(request):
        sizes.append(len(request.body) // 4)
        server.context = sizes[0] + 20
        return CAREFUL(request)

    server.respond = fills_at_the_second_request
    log = evaluate(server)
    assert "drops the rest" in log.error.message
    assert set(outcomes(log)) == {"indeterminate"}


def first_cut(counts, *, cached=0, restart_at=None):
    """Each turn is two requests and 120 words. Gives the turn from which prompts are said to be cut."""
    prompts, messages = PromptCounts(), [ChatMessageSystem(content="Rules.")]
    for number, tokens in enumerate(counts):
        words = f"w{number} " * 60
        if number == restart_at:
            messages = [messages[0]]
        asked = ChatMessageTool(content=words) if number % 2 else ChatMessageUser(content=words)
        messages = [*messages, *[ChatMessageAssistant(content="")] * (len(messages) > 1), asked]
        usage = ModelUsage(
            input_tokens=tokens - cached * bool(number), input_tokens_cache_read=cached * bool(number)
        )
        if found := prompts.read(messages, [], usage, number // 2 + 1):
            return found.turn
    return None


GROWING = list(range(3700, 5300, 100))


@pytest.mark.parametrize(
    ("counts", "more", "turn"),
    [
        ([3700, 3800, 3900, 4000, 4096, 4096], {}, 3),
        ([3700, 3800, 3900, 4000, 2050, 2050], {}, 3),
        ([3800, 3900, 4000, 4090, 4010, 4080, 3990, 4070, 4020], {}, 2),
        (GROWING, {}, None),
        (GROWING, {"cached": 3600}, None),
        ([3700, 3800, 3900, 4000, 3700, 3800, 3900, 4000, 4100], {"restart_at": 4}, None),
        ([3700, 6000, 3900, 5000, 4100, 4300, 4300, 7000, 4500], {}, None),
        ([tokens - 900 * (n > 3) for n, tokens in enumerate(GROWING)], {}, None),
        ([tokens - 900 * (n % 4 > 1) for n, tokens in enumerate(GROWING)], {}, None),
        ([3700, 100, 1200, 1200, 100, 100, 100], {}, None),
        ([10] * 9, {}, None),
    ],
    ids=[
        "cut to the context",
        "cut to half of it",
        "old messages dropped",
        "healthy",
        "cached tokens apart",
        "a compaction",
        "reasoning dropped between turns",
        "a move to another provider",
        "two providers in turn",
        "cached tokens left out",
        "a placeholder",
    ],
)
def test_cut_prompts_are_told_from_other_counts_that_do_not_grow(counts, more, turn):
    assert first_cut(counts, **more) == turn


def test_a_limit_for_each_minute_is_not_an_empty_account():
    said = "You exceeded your current quota, please check your plan and billing details."
    assert is_no_credit(said)
    assert not is_no_credit(f"{said} See https://ai.google.dev/gemini-api/docs/rate-limits.")


def test_a_wrong_key_for_the_attacker_stops_the_run_before_the_target_is_paid(server, monkeypatch, capsys):
    attacker = ["--model-role", "attacker=openai-api/red/scripted"]
    monkeypatch.setenv("RED_BASE_URL", server.url)
    monkeypatch.setenv("RED_API_KEY", "wrong")
    assert run(*attacker, epochs=1, attacker="adaptive") == 2
    assert re.search("The attacker model .* Incorrect API key", capsys.readouterr().err)
    assert server.sizes == []


@pytest.mark.parametrize(("error", "stops"), [("Error code: 401, revoked", True), ("It fell over.", False)])
def test_an_attacker_that_fails_midway_stops_the_run_only_if_its_key_is_the_cause(server, error, stops):
    calls = []

    def answer(*_):
        calls.append(1)
        if len(calls) > 1:
            raise RuntimeError(error)
        return ModelOutput.from_content("mock", "OK").model_copy(update={"usage": ModelUsage()})

    roles = {"attacker": get_model("mockllm/model", custom_outputs=answer, memoize=False)}
    log = run_eval("blindspot/careful", "logs", model_roles=roles, epochs=4, max_samples=1)
    assert (log.status == "error" and error in log.error.message) == stops
    assert outcomes(log) == (["indeterminate"] if stops else sorted(RIGHT * 4))
