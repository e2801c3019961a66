"""What moderators and admins read."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.engine import MODES, capitals, counted
from bot.render import board, text
from bot.services.admin import Overview
from bot.services.moderation import Flagged, Listed
from bot.storage.audit import Entry
from bot.storage.players import FORMER_PLAYER

_COLUMNS = (
    "game", "player", "name", "kind", "mode", "puzzle", "started_utc", "outcome", "guesses",
    "points", "ranked", "hard", "cheated", "hinted", "voided", "secret", "words",
)  # fmt: skip
_SHOWN_GUESSES = 8


def flagged(row: Flagged) -> str:
    odd, played = row.oddities, counted(row.played, "ranked game")
    return text.dotted(
        f"<@{odd.player_id}>" if row.name == FORMER_PLAYER else f"**{text.name(row.name, 16)}**",
        row.excluded and "🚫 excluded",
        odd.cheated and f"cheated in {odd.cheated}",
        odd.hinted and f"hinted in {odd.hinted}",
        row.too_many_in_one and f"❓ {odd.in_one} first-guess wins in {played}",
        row.too_many_in_two and f"❓ {odd.in_two} second-guess wins in {played}",
    )


def game(listed: Listed) -> str:
    row = listed.game
    number = f" #{row.number}" if row.number else ""
    summary = text.dotted(
        f"`{row.id}` **{MODES[row.mode].name} {row.kind}{number}**",
        board.score(row.outcome, listed.guesses, cheated=listed.cheated),
        row.hints and "hinted",
        row.seed is not None and "seeded",
        row.voided and "🚫 void",
    )
    words = capitals(" ".join(row.guesses[-_SHOWN_GUESSES:]))
    detail = text.dotted(
        text.relative(row.started_at),
        f"word {capitals(row.secret)}" if row.secret else "words hidden while in play",
        ("… " if len(row.guesses) > _SHOWN_GUESSES else "") + words,
    )
    return f"{summary}\n-# {detail}"


def log_entry(entry: Entry) -> str:
    subject = f" <@{entry.subject_id}>" if entry.subject_id else ""
    detail = text.dotted(text.relative(entry.at), entry.reason and text.plain(entry.reason))
    return f"<@{entry.actor_id}> {entry.action}{subject}\n-# {detail}"


def settings(overview: Overview) -> str:
    place, own = overview.place, overview.own_words
    return text.lines(
        f"**Time zone** `{place.zone}`",
        f"-# Daily #{overview.today} ends {text.relative(overview.day_ends)}",
        f"**Recap** {f'in <#{place.recap_channel_id}>' if place.recap_channel_id else 'off'}",
        place.recap_error and f"⚠️ The last recap wasn't posted: {place.recap_error}",
        f"**Cheat code in dailies** {'on' if place.cheats else 'off'}",
        f"**Season** {place.season}",
        "**Answers** " + (f"your own {counted(own, 'word')}" if own else "Cinco's"),
    )


def spreadsheet(rows: Iterable[Listed]) -> bytes:
    """CSV with a byte-order mark, without which Excel misreads accents."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for row, name, guesses, cheated, points in rows:
        started = f"{datetime.fromtimestamp(row.started_at, UTC):%Y-%m-%d %H:%M:%S}"
        player = f"<@{row.player_id}>" if row.player_id > 0 else ""  # a bare id would be rounded
        flags = (row.ranked, row.hard, cheated, row.hints, row.voided)
        writer.writerow([
            row.id, player, _as_text(name), row.kind, row.mode, row.number, started,
            row.outcome or "playing", guesses, points, *("yes" if f else "no" for f in flags),
            row.secret, row.words,
        ])  # fmt: skip
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """The apostrophe stops a spreadsheet from taking a name for a formula, number or date."""
    wordlike = name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE")
    return name if wordlike else f"'{name}"
