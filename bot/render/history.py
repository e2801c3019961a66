"""An import's preview, and single results. The terminal shows the same preview."""

from collections.abc import Mapping
from datetime import timedelta

from bot.history.results import LOSS, PUZZLE_ZERO, Unread
from bot.messages import _, ngettext
from bot.render import text
from bot.services.history.importing import Preview
from bot.services.history.results import NytResult


def summary(preview: Preview) -> str:
    results, players, earliest, latest = preview.totals
    if earliest is None or latest is None:
        return _("No results have a player yet.")
    return ngettext(
        "{results} of {count} player, from {first} to {last}.",
        "{results} of {count} players, from {first} to {last}.",
        players,
        results=count(results),
        first=_day(earliest),
        last=_day(latest),
    )


def unread(counts: Mapping[Unread, int]) -> list[str]:
    return [
        _("Left out {times:,} × {what}.", times=times, what=_(why)) for why, times in counts.items()
    ]


def count(results: int) -> str:
    return ngettext("{count} result", "{count} results", results)


def added(results: int) -> str:
    if not results:
        return _("Nothing was added: I had all of those already.")
    return ngettext("Added {count} result.", "Added {count} results.", results)


def result(shown: NytResult) -> str:
    score = "X" if shown.guesses == LOSS else shown.guesses
    line = f"**Wordle {shown.number:,}** {score}/6" + "\\*" * shown.hard
    detail = text.small(f"{_day(shown.number)} · `{shown.id}`")
    return text.lines(text.dotted(line, shown.voided and _("🚫 void")), detail)


def _day(number: int) -> str:
    return (PUZZLE_ZERO + timedelta(days=number)).isoformat()
