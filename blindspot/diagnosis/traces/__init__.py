"""Reads conversations from outside Blindspot, with a module for each format."""
