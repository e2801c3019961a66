"""This module renders imported Wordle results and an import's preview, in the terminal too."""

from collections.abc import Sequence
from datetime import timedelta

from bot.history.batch import ImportBatch, LeftOut
from bot.history.results import LOSS, PUZZLE_ZERO, Position, Score, UnreadReason
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.services.history.importing import Import, ImportPreview, NamedEntry, Receipt
from bot.services.history.results import NytResult

_FILE_NAME_LENGTH = 40
_REASONS = {
    UnreadReason.IMPOSSIBLE: N_("an impossible score or puzzle number"),
    UnreadReason.NOBODY: N_("a recap of a day that nobody solved, which doesn't say who lost"),
    UnreadReason.UNDATED: N_("a recap with no date that I can read"),
    UnreadReason.ROW: N_("a row whose player, date or score I can't read"),
    UnreadReason.TALK: N_("a score that may belong to another game or another person"),
    UnreadReason.TWO_SCORES: N_("one of a player's two different scores for the same puzzle"),
    UnreadReason.NAMESAKES: N_("a name that is in the same recap twice"),
    UnreadReason.SHARE: N_("a result shared with the Wordle app, which an export leaves empty"),
}


def summary(preview: ImportPreview) -> str:
    """Say how many results and players an import has, and which dates it covers."""
    results, players, earliest, latest = preview.totals
    if earliest is None or latest is None:
        return _("No results have a player yet.")
    return ngettext(
        "{results} of {count} player, from {first} to {last}.",
        "{results} of {count} players, from {first} to {last}.",
        players,
        results=count(results),
        first=_puzzle_date(earliest),
        last=_puzzle_date(latest),
    )


def left_out(parts: Sequence[LeftOut], *, name_files: bool = False) -> list[str]:
    """Return a line for each reason why parts of the file were left out, with where they are."""
    lines = []
    for reason, times, positions in parts:
        line = _("Left out {times:,} × {what}.", times=times, what=_(_REASONS[reason]))
        shown = (_position(each, name_file=name_files) for each in positions)
        if where := ", ".join(dict.fromkeys(filter(None, shown))):
            more = "…" if times > len(positions) else ""
            line = f"{line} ({where}{more})"
        lines.append(line)
    return lines


def _position(position: Position, *, name_file: bool) -> str:
    where = _("line {number:,}", number=position.line) if position.line else position.day
    return f"{position.file} {where}".rstrip() if name_file else where


def nothing_found(batch: ImportBatch) -> str:
    if batch.only_empty_messages:
        return _(
            "Every message in that export is empty. Turn on the message content intent for the "
            "bot that made it, and export again."
        )
    return _("I found no Wordle results in that.")


def named_entry(entry: NamedEntry) -> str:
    """Show a name from the file, and who gets its results."""
    if entry.player_id:
        owner = f"→ <@{entry.player_id}>"
    else:
        owner = _("Skipped") if entry.skipped else _("No player yet")
    return text.lines(text.join_dots(f"**{text.name(entry.name)}**", count(entry.size)), owner)


def receipt(shown: Receipt) -> str:
    """Say how many results an import added, and what became of the others."""
    repeated = ngettext(
        "{count} result was not added: I already had that player's score for that day.",
        "{count} results were not added: I already had those players' scores for those days.",
        shown.repeated,
    )
    skipped = ngettext(
        "{count} result was skipped, because its name had no player.",
        "{count} results were skipped, because their names had no player.",
        shown.skipped,
    )
    return text.lines(
        added(shown.added), shown.added and shown.repeated and repeated, shown.skipped and skipped
    )


def past_import(shown: Import) -> str:
    """Show an import's file, if it had one, with when it was made and its size."""
    return text.lines(
        shown.file and f"**{text.name(shown.file, _FILE_NAME_LENGTH)}**",
        text.join_dots(text.relative_time(shown.at), count(shown.added)),
    )


def score(shown: Score) -> str:
    guesses = "X" if shown.guesses == LOSS else shown.guesses
    return f"{guesses}/6" + ("\\*" if shown.hard else "")


def count(results: int) -> str:
    return ngettext("{count} result", "{count} results", results)


def added(results: int) -> str:
    if not results:
        return _("Nothing was added: I had all of those already.")
    return ngettext("Added {count} result.", "Added {count} results.", results)


def result(shown: NytResult) -> str:
    """Render one result in the style that Wordle shares it, with its date and id."""
    line = f"**Wordle {shown.number:,}** {score(Score(shown.guesses, bool(shown.hard)))}"
    detail = text.small(f"{_puzzle_date(shown.number)} · `{shown.id}`")
    return text.lines(text.join_dots(line, shown.voided and _("🚫 voided")), detail)


def _puzzle_date(number: int) -> str:
    return text.short_date(PUZZLE_ZERO + timedelta(days=number))
