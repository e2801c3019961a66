"""This module renders imported Wordle results and an import's preview, in the terminal too."""

from collections.abc import Mapping
from datetime import timedelta

from bot.history.results import LOSS, PUZZLE_ZERO, UnreadReason
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.services.history.importing import ImportPreview
from bot.services.history.results import NytResult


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


def unread(counts: Mapping[UnreadReason, int]) -> list[str]:
    """Return a line for each reason why parts of the file were left out."""
    line = N_("Left out {times:,} × {what}.")
    return [_(line, times=times, what=_(why)) for why, times in counts.items()]


def count(results: int) -> str:
    return ngettext("{count} result", "{count} results", results)


def added(results: int) -> str:
    if not results:
        return _("Nothing was added: I had all of those already.")
    return ngettext("Added {count} result.", "Added {count} results.", results)


def result(shown: NytResult) -> str:
    """Render one result in the style that Wordle shares it, with its date and id."""
    score = "X" if shown.guesses == LOSS else shown.guesses
    line = f"**Wordle {shown.number:,}** {score}/6" + ("\\*" if shown.hard else "")
    detail = text.small(f"{_puzzle_date(shown.number)} · `{shown.id}`")
    return text.lines(text.join_dots(line, shown.voided and _("🚫 void")), detail)


def _puzzle_date(number: int) -> str:
    return (PUZZLE_ZERO + timedelta(days=number)).isoformat()
