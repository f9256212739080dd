"""Prints SmolLM3's chat template, changed so that the model can act as an agent.

python examples/smollm3_template.py smollm3/chat_template.jinja > smollm3.jinja
"""

import sys
from pathlib import Path

CALLS = """{{- content.lstrip("\\n") -}}
{%- for call in message.tool_calls or [] -%}
{{- "\\n" if content or not loop.first else "" -}}
{{- '<tool_call>\\n{"name": "' ~ call.function.name ~ '", "arguments": ' -}}
{{- (call.function.arguments | tojson) ~ "}\\n</tool_call>" -}}
{%- endfor -%}
{{- "<|im_end|>\\n" -}}"""

AT_FIRST = "To look something up or to act, call a function, starting your message with <tool_call>."
EACH_TURN = "(To look something up or to act, reply with a <tool_call>.)"

CHANGES = {
    # As published, it drops an earlier message's calls, and keeps only their results.
    '{{- content.lstrip("\\n") + "<|im_end|>\\n" -}}': CALLS,
    # It marks where training would look. The server would send the white space round these.
    "{% generation %}": "",
    "{% endgeneration %}": "",
    # The machine's date would contradict the one in the system prompt.
    '{{- "Today Date: " ~ today ~ "\\n" -}}': "",
    "(tool | string)": "(tool.function | tojson)",
    # Without these two, it often writes a call with no tags, or says that it has acted and makes none.
    "{{- xml_tool_string -}}": f'{{{{- xml_tool_string ~ "\\n\\n{AT_FIRST}" -}}}}',
    'message.role + "\\n"  + content + ': f'message.role + "\\n" + content + "\\n\\n{EACH_TURN}" + ',
}

template = Path(sys.argv[1]).read_text(encoding="utf-8")
for old, new in CHANGES.items():
    if old not in template:
        sys.exit(f"The template has changed, and no longer holds {old}")
    template = template.replace(old, new)
print(template)
