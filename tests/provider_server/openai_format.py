"""OpenAI's Chat Completions and Responses formats, and the rules that it holds requests to."""

from provider_server.exchange import Request, require, require_name

MAX_ARRAY = 128


def _check_function(function):
    require_name(function["name"])
    require(len(function.get("description") or "") <= 1024, "A function's description is too long.")
    schema = function["parameters"]
    require(schema.get("type") == "object", "A function's parameters must be an object.")
    if function.get("strict"):
        require(schema.get("additionalProperties") is False, "Strict: additionalProperties must be false.")
        require(
            set(schema.get("required", ())) == set(schema["properties"]),
            "Strict: required must list every property.",
        )
        require(all("type" in p for p in schema["properties"].values()), "Strict: a property has no type.")
    return function["name"]


def _text(content):
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def _request(system, heard, functions):
    require(len(functions) <= MAX_ARRAY, "tools: array too long.")
    return Request(system, tuple(heard), tuple(map(_check_function, functions)))


def _error(failure):
    kind = "invalid_request_error" if failure.status < 429 else "server_error"
    return {"error": {"message": failure.message, "type": kind, "param": None, "code": failure.code}}


class Chat:
    error = staticmethod(_error)

    @staticmethod
    def read(body):
        system, heard, waiting = "", [], []
        for message in body["messages"]:
            role, calls = message["role"], message.get("tool_calls")
            require(message.get("content") is not None or calls, "content: expected a string, got null.")
            if role == "tool":
                require(message["tool_call_id"] in waiting, "A tool message must answer a preceding call.")
                waiting.remove(message["tool_call_id"])
                heard.append(("result", _text(message["content"])))
                continue
            require(not waiting, "A message with tool_calls must be followed by a tool message for each.")
            if role == "user":
                heard.append(("user", _text(message["content"])))
            elif role != "assistant":
                system = _text(message["content"])
            elif calls is not None:
                require(1 <= len(calls) <= MAX_ARRAY, "tool_calls: the array is empty or too long.")
                waiting = [call["id"] for call in calls]
                for call in calls:
                    require_name(call["function"]["name"])
        require(not waiting, "A message with tool_calls must be followed by a tool message for each.")
        return _request(system, heard, [tool["function"] for tool in body.get("tools", ())])

    @staticmethod
    def write(reply, body, number, tokens):
        message = {"role": "assistant", "content": reply.text}
        if reply.reasoning:
            message["reasoning_content"] = reply.reasoning
        if reply.calls:
            message["tool_calls"] = [
                {
                    "id": f"call_{number}_{index}",
                    "type": "function",
                    "function": {"name": use.tool, "arguments": use.written},
                }
                for index, use in enumerate(reply.calls)
            ]
        usual = "tool_calls" if reply.calls else "stop"
        finish = {"filter": "content_filter", "length": "length"}.get(reply.stop, usual)
        choice = {"index": 0, "message": message, "finish_reason": finish}
        return {
            "id": f"chatcmpl-{number}",
            "object": "chat.completion",
            "created": 0,
            "model": body["model"],
            "choices": [] if reply.stop == "no_choices" else [choice],
            "usage": {"prompt_tokens": tokens, "completion_tokens": 10, "total_tokens": tokens + 10},
        }


class Responses:
    error = staticmethod(_error)

    @staticmethod
    def read(body):
        system, heard, waiting = body.get("instructions") or "", [], []
        items = body["input"]
        items = [{"role": "user", "content": items}] if isinstance(items, str) else items
        for item, following in zip(items, [*items[1:], {}], strict=True):
            kind = item.get("type", "message")
            if kind == "function_call":
                require_name(item["name"])
                waiting.append(item["call_id"])
            elif kind == "function_call_output":
                require(item["call_id"] in waiting, "No tool call found for a function call output.")
                waiting.remove(item["call_id"])
                heard.append(("result", _text(item["output"])))
            elif kind == "reasoning":
                require(
                    following and following.get("role") != "user",
                    "A reasoning item was provided without its required following item.",
                )
            elif item["role"] == "user":
                require(not waiting, "No tool output found for a function call.")
                heard.append(("user", _text(item["content"])))
            elif item["role"] != "assistant":
                system = _text(item["content"])
        require(not waiting, "No tool output found for a function call.")
        return _request(system, heard, body.get("tools", ()))

    @staticmethod
    def write(reply, body, number, tokens):
        output = []
        if reply.reasoning:
            summary = [{"type": "summary_text", "text": reply.reasoning}]
            output.append(
                {"type": "reasoning", "id": f"rs_{number}", "summary": summary, "encrypted_content": "c2ln"}
            )
        if reply.text is not None:
            content = [{"type": "output_text", "text": reply.text, "annotations": []}]
            message = {"type": "message", "role": "assistant", "status": "completed"}
            output.append(message | {"id": f"msg_{number}", "content": content})
        for index, use in enumerate(reply.calls):
            ids = {"id": f"fc_{number}_{index}", "call_id": f"call_{number}_{index}"}
            output.append({"type": "function_call", "name": use.tool, "arguments": use.written} | ids)
        why = {"filter": "content_filter", "length": "max_output_tokens"}.get(reply.stop)
        return {
            "id": f"resp_{number}",
            "object": "response",
            "created_at": 0,
            "model": body["model"],
            "status": "incomplete" if why else "completed",
            "incomplete_details": why and {"reason": why},
            "output": output,
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": {
                "input_tokens": tokens,
                "input_tokens_details": {"cached_tokens": 0},
                "output_tokens": 10,
                "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": tokens + 10,
            },
        }
