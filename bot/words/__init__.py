"""Word lists: the ones we ship, and the ones people bring."""
