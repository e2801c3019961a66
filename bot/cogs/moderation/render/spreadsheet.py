import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.cogs.moderation.service.records import GameSummary
from bot.core.storage.contests import NO_HOST
from bot.core.storage.games import GameRow

_COLUMNS = (
    "game", "player", "name", "kind", "mode", "puzzle", "started_utc", "outcome", "guesses",
    "points", "ranked", "hard", "cheated", "hinted", "voided", "secret", "words",
    "seconds", "cheated_by",
)  # fmt: skip


class Spreadsheet:
    """The CSV file, which is built in memory a batch of games at a time."""

    def __init__(self) -> None:
        self._file = io.StringIO()
        self._writer = csv.writer(self._file)
        self._writer.writerow(_COLUMNS)

    def add(self, rows: Iterable[GameSummary]) -> None:
        for row, name, points, cheater, *_ in rows:
            started = f"{datetime.fromtimestamp(row.started_ms / 1000, UTC):%Y-%m-%d %H:%M:%S}"
            own_cheating = cheater and cheater.id == row.player_id
            seconds = row.finished_ms and (row.finished_ms - row.started_ms) // 1000
            flags = (row.ranked, row.hard, own_cheating, row.hints, row.voided)
            self._writer.writerow([
                row.id, _mention(row.player_id), _as_text(name or _nameless(row)),
                row.kind, row.mode, row.number, started,
                row.outcome or "playing", row.turns, points,
                *("yes" if flag else "no" for flag in flags), row.secret, row.words,
                seconds, cheater and _mention(cheater.id),
            ])  # fmt: skip

    def content(self) -> bytes:
        """Return the file with a byte-order mark, without which Excel misreads accents."""
        return self._file.getvalue().encode("utf-8-sig")


def _mention(player_id: int) -> str:
    """Write a player's id as a mention, because a spreadsheet would round a bare number."""
    return f"<@{player_id}>" if player_id > 0 else ""


def _as_text(name: str) -> str:
    """Prefix an apostrophe if a spreadsheet might take the name for a formula, number or date."""
    wordlike = name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE")
    return name if wordlike else f"'{name}"


def _nameless(game: GameRow) -> str:
    return "The channel" if game.player_id == NO_HOST else "A former player"
