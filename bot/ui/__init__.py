"""Each feature's screens, and what their buttons do."""
