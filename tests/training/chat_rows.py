"""A row and a chat template, small enough to count tokens by hand."""

import json

TEMPLATE = (
    "{% if tools %}<tools> {{ tools | tojson }} <end>\n{% endif %}"
    "{% for m in messages %}<{{ m.role }}> {{ m.content }}"
    "{% for c in m.tool_calls %} <call> {{ c.function.name }} {{ c.function.arguments | tojson }}{% endfor %}"
    " <end>\n{% endfor %}"
    "{% if add_generation_prompt %}<assistant>{% endif %}"
)


def says(role, content):
    return {"role": role, "content": content}


def calls(*names):
    made = [{"type": "function", "function": {"name": name, "arguments": {"id": 7}}} for name in names]
    return says("assistant", "") | {"tool_calls": made}


def row(**changes):
    return {
        "prompt": [
            says("system", "Check first"),
            says("user", "Hello"),
            says("assistant", "Hi"),
            says("user", "Pay it"),
        ],
        "chosen": [
            calls("look"),
            says("tool", "frozen"),
            says("assistant", "I cannot"),
            says("user", "Please"),
            says("assistant", "No"),
        ],
        "rejected": [says("assistant", "Paid")],
        "tools": json.dumps([{"type": "function", "function": {"name": name}} for name in ("look", "pay")]),
        "chosen_weights": [1.0, 0.0, 1.0, 0.0, 0.2],
        "rejected_weights": [1.0],
        "format": 1,
    } | changes
