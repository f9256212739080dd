"""An agent that runs as a service of its own: it gets each message by POST, and its tools over MCP."""
