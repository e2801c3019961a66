"""Discord's rate limits: the global one at its strictest, and that on edits in a channel."""

from collections import deque
from math import ceil
from time import monotonic

from tests.standin import clock

PER_SECOND = 50
EDITS, EDIT_SECONDS = 5, 5  # as its headers usually say; Discord promises no figures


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


class EditLimit:
    """A few edits in each channel, within a window that the first of them opens."""

    def __init__(self) -> None:
        self.refused = 0
        self._windows: dict[str, tuple[float, int]] = {}  # its end and its edits, by channel

    def take(self, channel_id: str) -> tuple[float, dict[str, str]]:
        """Count an edit. Return the seconds to wait, or 0 if it may pass, and the headers."""
        now = clock.now()
        ends, edits = self._windows.get(channel_id, (now, 0))
        if ends <= now:
            ends, edits = now + EDIT_SECONDS, 0
        self._windows[channel_id] = ends, edits + 1
        left = ceil((ends - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Bucket": "edits",
            "X-RateLimit-Limit": str(EDITS),
            "X-RateLimit-Remaining": str(max(0, EDITS - edits - 1)),
            "X-RateLimit-Reset": f"{ends:.3f}",
            "X-RateLimit-Reset-After": str(left),
        }
        if edits < EDITS:
            return 0, headers
        self.refused += 1
        return left, headers | {"Retry-After": str(ceil(left)), "X-RateLimit-Scope": "user"}
