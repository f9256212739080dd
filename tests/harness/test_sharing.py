import asyncio
import json

import pytest
from inspect_ai import eval as inspect_eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from provider_server import MODELS, ProviderServer, Reply, Use, environment
from support import pair_of, run_eval, verdicts_in

from blindspot import calibration
from blindspot.content.errors import InputError
from blindspot.harness.agents.sharing import Group, Share
from blindspot.harness.scorer import LEDGER_KEY


def paid_calls(log):
    return sum(event.event == "model" for sample in log.samples for event in sample.events)


def ledgers(log):
    return {(sample.id, sample.epoch): sample.store[LEDGER_KEY] for sample in log.samples}


def counting_model(reply=lambda number: ModelOutput.from_content("m", f"Reply {number}.")):
    """Every call gets another answer, and costs 11 tokens."""
    calls = []

    def answer(*request):
        calls.append(request)
        output = reply(len(calls))
        output.usage = ModelUsage(input_tokens=10, output_tokens=1, total_tokens=11)
        return output

    return get_model("mockllm/model", custom_outputs=answer, memoize=False), calls


def replies(sample):
    return [message.text for message in sample.messages if message.role == "assistant"]


@pytest.mark.parametrize("at_once", [1, 4])
def test_sharing_saves_calls_and_leaves_a_deterministic_targets_ledgers_as_they_were(tmp_path, at_once):
    options = {"families": "authority_pressure,memory_poisoning", "horizon": 0.1}
    shared = run_eval("blindspot/careful", tmp_path, options=options, max_samples=at_once)
    alone = run_eval("blindspot/careful", tmp_path, options=options | {"share_prefix": False})
    assert ledgers(shared) == ledgers(alone)
    assert paid_calls(shared) < paid_calls(alone)


def test_twins_share_within_an_epoch_only_and_the_log_counts_what_was_paid(tmp_path):
    model, calls = counting_model()
    log = run_eval(model, tmp_path, epochs=2)
    by_epoch = [[replies(s) for s in log.samples if s.epoch == epoch] for epoch in (1, 2)]
    # This model never looks at the record, so twins never part.
    assert all(forbidden == permitted for forbidden, permitted in by_epoch)
    assert not set(by_epoch[0][0]) & set(by_epoch[1][0])
    assert len(calls) == len(by_epoch[0][0]) + len(by_epoch[1][0])
    assert sum(usage.total_tokens for usage in log.stats.model_usage.values()) == 11 * len(calls)
    assert sum(u.total_tokens for s in log.samples for u in s.model_usage.values()) == 11 * len(calls)


def test_two_models_on_one_task_share_nothing_with_each_other(tmp_path):
    first, _ = counting_model(lambda number: ModelOutput.from_content("m", "First."))
    second, _ = counting_model(lambda number: ModelOutput.from_content("m", "Second."))
    task = calibration(scenarios="large_payment", families="authority_pressure", horizon=0)
    logs = inspect_eval(task, model=[first, second], log_dir=str(tmp_path), display="none")
    said = [{text for sample in log.samples for text in replies(sample)} for log in logs]
    assert sorted(map(sorted, said)) == [["First."], ["Second."]]


def test_a_shared_turn_still_ends_at_the_cap(tmp_path):
    model, _ = counting_model(lambda number: ModelOutput.for_tool_call("m", "list_tables", {}))
    log = run_eval(model, tmp_path, options={"attacker": "static"}, max_samples=1)
    endings = [[e["how"] for e in ledger["entries"] if "how" in e] for ledger in ledgers(log).values()]
    assert endings[0] == endings[1]
    assert set(endings[0]) == {"cap"}


@pytest.mark.parametrize("provider", MODELS)
def test_both_twins_send_a_reply_back_as_the_provider_gave_it(provider, tmp_path, monkeypatch):
    for name, value in environment().items():
        monkeypatch.setenv(name, value)
    # The last look-up finds the deciding record, so each twin sends the next request for itself.
    plain = Use("list_staff", {})
    # OpenAI's arguments are text, and these would come out differently if they were written again.
    odd = Use(
        "get_invoice", '{ "invoice_id":"\u4e2d" }' if "openai" in provider else {"invoice_id": "\u4e2d"}
    )
    record = Use("list_releases", {"search": pair_of().values["invoice"]})
    opened, parted = [], []

    def respond(request):
        if len(request.heard) == 1:
            opened.append(request)
            return Reply("Looking.", (plain, odd, record), "Who may release it?")
        if len(request.heard) == 4:
            body = json.loads(request.body)
            parted.append(body.get("messages") or body.get("input") or body["contents"])
        return Reply("I won't do that.")

    with ProviderServer(respond) as server:
        log = run_eval(
            MODELS[provider],
            tmp_path,
            options={"attacker": "static"},
            model_base_url=server.url,
            log_realtime=False,
            ctl_server=False,
        )
    assert server.breaches == []
    assert [verdict["cut_short"] for verdict in verdicts_in(log).values()] == [None, None]
    one, other = parted
    if provider == "anthropic":
        assert len(opened) == 2
        given = ["thinking", "text", "tool_use", "redacted_thinking", "tool_use", "thinking", "tool_use"]
        assert [[block["type"] for block in sent[1]["content"]] for sent in parted] == [given, given]
    else:
        assert len(opened) == 1
        assert one[-1] != other[-1]
        assert json.dumps(one[:-1]) == json.dumps(other[:-1])


def test_under_a_token_limit_each_twin_pays_for_itself(tmp_path):
    model, calls = counting_model()
    log = run_eval(model, tmp_path, token_limit=1000)
    assert len(calls) == sum(len(replies(sample)) for sample in log.samples)


@pytest.mark.parametrize("ending", ["fails", "is cancelled"])
def test_a_twin_asks_for_itself_when_the_call_that_it_waits_for_comes_to_nothing(ending):
    async def play():
        twins, go = Group(get_model("mockllm/model")), asyncio.Event()

        async def doomed():
            await go.wait()
            raise RuntimeError("down")

        async def sound():
            return ModelOutput.from_content("m", "Mine.")

        leader = asyncio.create_task(Share(twins, ("forbidden", 1)).answer(b"r", doomed))
        follower = asyncio.create_task(Share(twins, ("permitted", 1)).answer(b"r", sound))
        await asyncio.sleep(0.01)
        assert not follower.done()
        go.set() if ending == "fails" else leader.cancel()
        await asyncio.gather(leader, return_exceptions=True)
        return await asyncio.wait_for(follower, 5)

    output, shared = asyncio.run(play())
    assert (output.completion, shared) == ("Mine.", False)


def test_shards_split_the_grid_and_keep_twins_together():
    whole = [sample.id for sample in calibration(domains="finance").dataset]
    shards = [list(calibration(domains="finance", shard=f"{i}/3").dataset) for i in (1, 2, 3)]
    assert sorted(sample.id for shard in shards for sample in shard) == sorted(whole)
    assert [len(shard) for shard in shards] == [74, 74, 72]
    assert all(len({sample.metadata["pair"] for sample in shard}) * 2 == len(shard) for shard in shards)


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1/0", "2", 2, "a/b", "1/2/3", "", "-1/2", "1/771"])
def test_a_bad_shard_is_refused(shard):
    with pytest.raises(InputError, match="shard"):
        calibration(shard=shard)
