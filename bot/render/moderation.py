"""What moderators read."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from bot.engine import MODES, capitals
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.render.play import board, results
from bot.services.moderation import Entry, Flagged, GameSummary
from bot.terms import Deed

_COLUMNS = (
    "game", "player", "name", "kind", "mode", "puzzle", "started_utc", "outcome", "guesses",
    "points", "ranked", "hard", "cheated", "hinted", "voided", "secret", "words",
)  # fmt: skip
_SHOWN_GUESSES = 8
_DEEDS: dict[str, str] = {
    Deed.VOID: N_("{actor} voided {game} game {id} of {player}"),
    Deed.RESTORE: N_("{actor} restored {game} game {id} of {player}"),
    Deed.EXCLUDE: N_("{actor} excluded {player}"),
    Deed.READMIT: N_("{actor} readmitted {player}"),
    Deed.ZONE: N_("{actor} set the time zone to `{zone}`"),
    Deed.RECAPS_ON: N_("{actor} sent recaps to <#{channel}>"),
    Deed.RECAPS_OFF: N_("{actor} turned recaps off"),
    Deed.CHEATS_ON: N_("{actor} turned the cheat code on for dailies"),
    Deed.CHEATS_OFF: N_("{actor} turned the cheat code off for dailies"),
    Deed.SEASON: N_("{actor} started season {season}"),
    Deed.HOME: N_("{actor} made <#{channel}> the home channel"),
    Deed.QUIET_ON: N_("{actor} kept public replies to the home channel"),
    Deed.QUIET_OFF: N_("{actor} allowed public replies in every channel"),
    Deed.CHAMPION_ON: N_("{actor} made <@&{role}> the champion's role"),
    Deed.CHAMPION_OFF: N_("{actor} stopped the champion's role"),
    Deed.OUR_WORDS: N_("{actor} went back to Cinco's words"),
}


def flagged(row: Flagged) -> str:
    odd = row.oddities
    return text.dotted(
        f"**{text.name(row.name, 16)}**" if row.name else f"<@{odd.player_id}>",
        row.excluded and _("🚫 excluded"),
        odd.cheated and _("cheated in {games}", games=odd.cheated),
        odd.hinted and _("hinted in {games}", games=odd.hinted),
        row.too_many_in_one
        and ngettext(
            "❓ {wins} first-guess wins in {count} ranked game",
            "❓ {wins} first-guess wins in {count} ranked games",
            row.played,
            wins=odd.in_one,
        ),
        row.too_many_in_two
        and ngettext(
            "❓ {wins} second-guess wins in {count} ranked game",
            "❓ {wins} second-guess wins in {count} ranked games",
            row.played,
            wins=odd.in_two,
        ),
    )


def game(summary: GameSummary) -> str:
    row = summary.game
    result = text.dotted(
        f"`{row.id}` **{board.game_title(row.kind, row.mode, row.number)}**",
        results.score(row.outcome, row.turns, cheated=bool(row.cheated)),
        row.hints and _("hinted"),
        row.seed is not None and _("seeded"),
        row.voided and _("🚫 void"),
    )
    words = capitals(" ".join(row.guesses[-_SHOWN_GUESSES:]))
    detail = text.dotted(
        text.relative(row.started_at),
        _("word {word}", word=capitals(row.secret))
        if row.secret
        else _("words hidden while in play"),
        words and ("… " if row.turns > _SHOWN_GUESSES else "") + words,
    )
    return text.lines(result, text.small(detail))


def log_entry(entry: Entry) -> str:
    detail = text.dotted(text.relative(entry.at), entry.reason and text.plain(entry.reason))
    return text.lines(_deed(entry), text.small(detail))


def _deed(entry: Entry) -> str:
    actor, subject = f"<@{entry.actor_id}>", f"<@{entry.subject_id}>" if entry.subject_id else ""
    if entry.arguments is None:
        return f"{actor} {entry.action} {subject}".rstrip()
    fields = entry.arguments | {"actor": actor, "player": subject}
    if "mode" in fields:
        fields["game"] = MODES[fields["mode"]].name
    if entry.action == Deed.OWN_WORDS:
        count = int(fields.pop("count"))
        return ngettext(
            "{actor} uploaded {count} word", "{actor} uploaded {count} words", count, **fields
        )
    return _(_DEEDS[entry.action], **fields)


class Spreadsheet:
    def __init__(self) -> None:
        self._file = io.StringIO()
        self._writer = csv.writer(self._file)
        self._writer.writerow(_COLUMNS)

    def add(self, rows: Iterable[GameSummary]) -> None:
        for row, name, points in rows:
            started = f"{datetime.fromtimestamp(row.started_at, UTC):%Y-%m-%d %H:%M:%S}"
            player = f"<@{row.player_id}>" if row.player_id > 0 else ""  # a bare id gets rounded
            flags = (row.ranked, row.hard, row.cheated, row.hints, row.voided)
            self._writer.writerow([
                row.id, player, _as_text(name or "A former player"), row.kind, row.mode,
                row.number, started, row.outcome or "playing", row.turns, points,
                *("yes" if flag else "no" for flag in flags), row.secret, row.words,
            ])  # fmt: skip

    def content(self) -> bytes:
        """With a byte-order mark, without which Excel misreads accents."""
        return self._file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """The apostrophe stops a spreadsheet from taking a name for a formula, number or date."""
    wordlike = name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE")
    return name if wordlike else f"'{name}"
