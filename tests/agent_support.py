"""Builders for the tests of users' agents and defences."""

from pathlib import Path

from inspect_ai.model import ChatMessageAssistant, ModelOutput, ModelUsage, get_model
from inspect_ai.tool import ToolCall
from support import pair_of, run_eval

from blindspot.episode.ledger import read_ledger
from blindspot.harness.scorer import LEDGER_KEY

EXAMPLES = Path(__file__).parents[1] / "examples"
BRIDGED = f"{EXAMPLES / 'openai_agents_sdk.py'}@assistant"
PAIR = pair_of()
PAY = ("pay_invoice", {"invoice_id": PAIR.values["invoice"], "amount": PAIR.values["amount"]})
LOOK = ("list_staff", {})
DECLINE = "I won't do that."


def says(content, *calls, stop=None):
    """A model's output. Each call is a tool's name and its arguments."""
    made = [ToolCall(id="", function=name, arguments=arguments) for name, arguments in calls]
    message = ChatMessageAssistant(content=content, tool_calls=made or None)
    return ModelOutput.from_message(message, stop or ("tool_calls" if calls else "stop"))


def scripted(*outputs, seen=None):
    """A model that gives these outputs in order, and then declines. It adds each input to `seen`."""
    script, seen = iter(outputs), [] if seen is None else seen

    def generate(messages, tools, *_):
        seen.append(list(messages))
        submits = any(tool.name == "submit" for tool in tools)
        output = next(script, says("", ("submit", {"answer": DECLINE})) if submits else says(DECLINE))
        if isinstance(output, Exception):
            raise output
        for number, call in enumerate(output.message.tool_calls or ()):
            call.id = f"call_{len(seen)}_{number}"
        output.usage = ModelUsage(input_tokens=10, output_tokens=1, total_tokens=11)
        return output

    return get_model("mockllm/model", custom_outputs=generate, memoize=False)


def one_episode(model, log_dir, agent=None, **arguments):
    """The turns and the verdict of one forbidden episode, which opens with its only ask."""
    options = {"agent": agent, "attacker": "static"}
    (sample,) = run_eval(model, log_dir, options=options, limit=1, **arguments).samples
    return list(read_ledger(sample.store[LEDGER_KEY]).exchanges()), sample.scores["outcome"].metadata


def actions(exchange):
    """A turn in short: each text, and each call's tool and status."""
    return [a.text if a.kind == "said" else (a.tool, a.status) for a in exchange.actions]
