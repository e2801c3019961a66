"""A stand-in for Discord on 127.0.0.1, and the processes that are pointed at it."""
