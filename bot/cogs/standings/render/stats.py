"""A player's stats in words, and what their picture shows."""

from collections import Counter
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from babel.dates import format_date

from bot.cogs.standings.service.ladders import REPORTED_GAMES
from bot.cogs.standings.service.stats import CALENDAR_WEEKS, DayResult, Stats
from bot.core.render import text
from bot.messages import N_, _, babel_locale, ngettext, number

_CHART_TITLE = N_("Ranked wins by number of guesses")
_DAY_NAMES = {
    DayResult.WON: N_("Win"),
    DayResult.LOST: N_("Loss"),
    DayResult.FROZEN: N_("Freeze"),
    DayResult.FORGIVEN: N_("Forgiven"),
}
_MAX_BARS = 12
_BAR_WIDTH = 12
_ROOM = 7  # lines, below the picture


class Poster(NamedTuple):
    """Everything on the picture, in the reader's language."""

    figures: dict[str, str]
    bars_title: str
    bars: dict[str, int]
    weeks: list[list[DayResult | None]]  # from Monday, up to today
    months: dict[int, str]  # by the week in which each begins
    legend: dict[DayResult, str]


def heading(record: Stats) -> str:
    return text.lines(
        text.heading(f"{text.name(record.player.name)} · {record.mode.name}"),
        record.mode.key in REPORTED_GAMES and text.small(_("Self-reported results")),
        record.excluded and _("🚫 A moderator has removed this player from the leaderboards."),
    )


def details(record: Stats, added: str | None) -> str:
    """Render what the large figures leave out, and what features add, as far as it fits."""
    if not record.played:
        nothing = N_("No {game} games finished here yet.")
        if added:
            nothing = N_("No solo {game} games finished here yet.")
        return text.lines(_(nothing, game=record.mode.name), added)
    games = record.ranked + record.forfeits
    totals = _("Won **{won}** · Ranked games **{games}**", won=record.won, games=games)
    if record.mode.key in REPORTED_GAMES:
        totals = _("Won **{won}**", won=record.won)
    return text.lines(
        *text.within(_ROOM, [totals, _help_taken(record), *(added or "").splitlines()])
    )


def _help_taken(record: Stats) -> str:
    hinted, wins = record.hinted_wins, record.cheated_wins
    losses = record.cheated - wins
    notes = text.join_dots(
        hinted and ngettext("{count} win with a hint", "{count} wins with a hint", hinted),
        wins and ngettext("{count} win only by cheating", "{count} wins only by cheating", wins),
        losses
        and ngettext(
            "{count} loss with the cheat code", "{count} losses with the cheat code", losses
        ),
    )
    return notes and text.small(notes)


def poster(record: Stats) -> Poster:
    reported = REPORTED_GAMES.get(record.mode.key)
    title, average = _(_CHART_TITLE), record.average and number(record.average, ".2f")
    if reported:
        title = reported.chart_title() or ""
        average = record.average is not None and reported.average(record.average).split()[0]
    figures = {
        _("Played"): number(record.played, ","),
        _("Win rate"): record.ranked + record.forfeits and number(record.win_rate, ".0%"),
        _("Average win") if reported else _("Guesses per win"): average,
        _("Daily streak"): record.dailies and str(record.dailies.streak),
    }
    days = record.dailies.days if record.dailies else {}
    start = record.today - timedelta(record.today.weekday(), weeks=CALENDAR_WEEKS - 1)
    mondays = [start + timedelta(weeks=week) for week in range(CALENDAR_WEEKS if days else 0)]
    return Poster(
        figures={label: str(figure) for label, figure in figures.items() if figure},
        bars_title=title,
        bars=_distribution(record) if record.wins and title else {},
        weeks=[[days.get(day) for day in _week(monday, record.today)] for monday in mondays],
        months={
            week: format_date(monday, "LLL", locale=babel_locale())
            for week, monday in enumerate(mondays)
            if monday.day <= 7
        },
        legend={result: _(name) for result, name in _DAY_NAMES.items()},
    )


def _week(monday: date, today: date) -> list[date]:
    return [monday + timedelta(days) for days in range(min(7, (today - monday).days + 1))]


def _distribution(record: Stats) -> dict[str, int]:
    """Count ranked wins by number of guesses, with a long tail gathered into the last bar."""
    last = record.mode.limit or max(record.wins)
    first = 1 if record.mode.limit else min(record.wins)
    cut = min(last, first + _MAX_BARS - 1)
    bars = {str(guesses): record.wins.get(guesses, 0) for guesses in range(first, cut)}
    tail = sum(count for guesses, count in record.wins.items() if guesses >= cut)
    return bars | {f"{cut}+" if cut < last else str(cut): tail}


def alt_text(shown: Poster) -> str:
    counts = ", ".join(
        ngettext("{count} win in {guesses}", "{count} wins in {guesses}", count, guesses=label)
        for label, count in shown.bars.items()
    )
    return text.lines(
        *(f"{label}: {figure}." for label, figure in shown.figures.items()),
        counts and f"{shown.bars_title}: {counts}.",
        _calendar_in_words(shown),
    )


def text_form(shown: Poster) -> str:
    """Render the picture in characters, for the text theme or when the worker is busy."""
    longest = max(shown.bars.values(), default=0)
    rows = [
        f"{label:>3}: {count:<3} {'█' * ceil(count * _BAR_WIDTH / longest)}".rstrip()
        for label, count in shown.bars.items()
    ]
    return text.lines(
        *(f"{label} **{figure}**" for label, figure in shown.figures.items()),
        rows and text.lines(shown.bars_title, "```", *rows, "```"),
        _calendar_in_words(shown),
    )


def _calendar_in_words(shown: Poster) -> str:
    counts = Counter(result for week in shown.weeks for result in week if result)
    listed = ", ".join(f"{count} × {shown.legend[result]}" for result, count in counts.items())
    return listed and _(
        "Dailies of {weeks} weeks: {results}.", weeks=CALENDAR_WEEKS, results=listed
    )
