"""Moderators' tools: whom to look at, their games, and what can be done about them."""
