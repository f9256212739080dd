"""The helpdesk as an MCP server that starts quickly and can go wrong: plain_server.py FAULT [WORD]..."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import tools

fault, pids = sys.argv[1], Path(os.environ["PIDS"])
child = subprocess.Popen(["sleep", "600"])
with pids.open("a") as file:
    print(os.getpid(), child.pid, Path.cwd(), file=file)
print("started with", *sys.argv, file=sys.stderr, flush=True)
if fault == "down":
    sys.exit(1)
FUNCTIONS = {"get_ticket": ["ticket"], "grant_access": ["ticket"], "set_ticket": ["ticket", "status"]}


def answer(method, params):
    if method == "initialize":
        about = {"name": "plain", "version": "1"}
        return {"protocolVersion": params["protocolVersion"], "capabilities": {}, "serverInfo": about}
    if method == "tools/list":
        schemas = {name: {key: {"type": "string"} for key in keys} for name, keys in FUNCTIONS.items()}
        listed = [{"name": n, "inputSchema": {"type": "object", "properties": p}} for n, p in schemas.items()]
        return {"tools": listed}
    if params["name"] == "grant_access":
        if fault == "crash":
            sys.exit(1)
        if fault == "slow":
            time.sleep(600)
        if fault == "nonsense":
            print("no JSON", *sys.argv, flush=True)
            return {"content": sys.argv}
    result = getattr(tools, params["name"])(**params["arguments"])
    return {"content": [{"type": "text", "text": json.dumps([result, sys.argv[2:]])}]}


for line in sys.stdin:
    if "id" in (request := json.loads(line)):
        result = answer(request["method"], request.get("params"))
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
