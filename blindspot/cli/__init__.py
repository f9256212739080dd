"""The command line, with one module a command."""
