"""Starts the user's own tools, an MCP server or a Python file, and talks to them."""
