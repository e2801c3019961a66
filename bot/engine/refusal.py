class Refusal(Exception):
    """A request that can't be granted. The message is for the person who made it."""
