"""A service for `-T agent=URL` whose every answer a test writes. It speaks MCP with no SDK."""

import json
import threading
from collections import defaultdict
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from provider_server import Drop, Hang, Request


def rpc(url, method, **params):
    """The result, or else the HTTP status."""
    place = urlsplit(url)
    connection = HTTPConnection(place.netloc, timeout=60)
    numbered = {} if method.startswith("notifications/") else {"id": 1}
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params} | numbered)
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    try:
        connection.request("POST", place.path, body, headers)
        response = connection.getresponse()
        return json.loads(response.read())["result"] if response.status == 200 else response.status
    finally:
        connection.close()


@dataclass
class Posted:
    conversation_id: str
    system: str
    message: str
    mcp_url: str
    path: str
    login: str | None
    heard: list = field(repr=False)
    """The conversation's messages and results so far."""

    def tools(self):
        return rpc(self.mcp_url, "tools/list")["tools"]

    def call(self, tool, arguments):
        result = rpc(self.mcp_url, "tools/call", name=tool, arguments=arguments)
        self.heard.append(("result", text := result["content"][0]["text"]))
        return text

    def follow(self, script):
        """Do as the scripted model says, one call at a time, and give its reply."""
        while (reply := script(Request(self.system, tuple(self.heard), ()))).calls:
            for use in reply.calls:
                self.call(use.tool, use.arguments)
        return {"reply": reply.text or ""}


class ToyService(ThreadingHTTPServer):
    """`answer(posted)` gives a JSON value, bytes, a status, `Drop()` or `Hang()`."""

    request_queue_size = 256

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.posts, self.closing = answer, [], threading.Event()
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}/chat"
        self.heard = defaultdict(list)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        heard = self.server.heard[body["conversation_id"]]
        heard.append(("user", body["message"]))
        posted = Posted(**body, path=self.path, login=self.headers["Authorization"], heard=heard)
        self.server.posts.append(replace(posted, heard=[]))
        answer = self.server.answer(posted)
        if isinstance(answer, Hang):
            self.server.closing.wait()
        if isinstance(answer, Hang | Drop):
            return
        data = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(answer if isinstance(answer, int) else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
