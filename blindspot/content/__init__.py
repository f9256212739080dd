"""Reads and checks the shipped content and users' packs."""
