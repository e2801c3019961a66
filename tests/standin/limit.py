"""Discord's global rate limit at its strictest, over any one second."""

from collections import deque
from time import monotonic

PER_SECOND = 50


class GlobalLimit:
    def __init__(self) -> None:
        self.refused = 0
        self.peak = 0  # the most requests let through in a second
        self._recent: deque[float] = deque()

    def take(self) -> float:
        """Count a request and return 0 if it may pass, or else return the seconds to wait."""
        now = monotonic()
        while self._recent and self._recent[0] + 1 <= now:
            self._recent.popleft()
        if len(self._recent) >= PER_SECOND:
            self.refused += 1
            return self._recent[0] + 1 - now
        self._recent.append(now)
        self.peak = max(self.peak, len(self._recent))
        return 0
