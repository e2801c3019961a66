"""Slash commands. Each reads its options, calls a service and shows the result."""
