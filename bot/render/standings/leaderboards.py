"""Leaderboards."""

from bot.engine import MODES
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.services.common.calendar import Period
from bot.services.contests import ratings
from bot.services.standings.leaderboards import (
    MINIMUM_GAMES,
    MINIMUM_RIVALS,
    Ladder,
    Ranked,
    Ranking,
)

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TITLES: dict[str, str] = {
    Ladder.DAILY: N_("{game} daily points"),
    Ladder.STREAK: N_("{game} streaks"),
    Ladder.PRACTICE: N_("{game} practice"),
    Ladder.DUEL: N_("{game} duels"),
}
_PERIODS: dict[str, str] = {
    Period.TODAY: N_("today"),
    Period.WEEK: N_("this week"),
    Period.MONTH: N_("this month"),
    Period.SEASON: N_("season {season}"),
    Period.ALL: N_("all time"),
}
_SHORT_NAME = 16


def title(ranking: Ranking) -> str:
    return _(_TITLES[ranking.ladder], game=MODES[ranking.mode].name)


def leaderboard(ranking: Ranking) -> list[str]:
    rows = [_row(ranking, row) for row in ranking.page.items]
    return [
        text.lines(text.heading(title(ranking)), text.small(_period(ranking).capitalize())),
        text.lines(*rows) or _("Nobody has a ranked result here yet."),
        text.lines(_own_rank(ranking), text.small(_scoring(ranking))),
    ]


def overview(podiums: list[Ranking]) -> list[str]:
    empty = _("No ranked results yet. Finish a `/cinco start` or a `/wordle daily` to be first.")
    return [text.heading(_("Leaderboards")), "\n\n".join(map(_podium, podiums)) or empty]


def _own_rank(ranking: Ranking) -> str | None:
    if ranking.caller_excluded:
        return _("A moderator has taken you off the boards.")
    if own := ranking.own:
        return _("You are **#{rank}** with {figure}.", rank=own.rank, figure=_figure(ranking, own))
    return None


def _podium(ranking: Ranking) -> str:
    rows = [
        f"{_rank(row)} {text.name(row.standing.name, _SHORT_NAME)} · {_figure(ranking, row)}"
        for row in ranking.page.items
    ]
    own = ranking.own if ranking.own not in ranking.page.items else None
    return text.lines(
        f"**{title(ranking)}** · {_period(ranking)}",
        *rows,
        own and text.small(_("You are #{rank}", rank=own.rank)),
    )


def _period(ranking: Ranking) -> str:
    if ranking.recounting:
        return _("being recounted")
    if ranking.ladder == Ladder.STREAK and ranking.period == Period.TODAY:
        return _("current")
    return _(_PERIODS[ranking.period], season=ranking.season)


def _rank(row: Ranked) -> str:
    medal = _MEDALS.get(row.rank) if row.standing.figure else None
    return medal or f"`#{row.rank}`"


def _row(ranking: Ranking, row: Ranked) -> str:
    standing = row.standing
    share = f"{standing.wins / max(standing.played, 1):.0%}"
    won = text.small(_("{share} of {played} won", share=share, played=standing.played))
    name = f"{_rank(row)} **{text.name(standing.name)}**"
    return text.lines(f"{name} · {_figure(ranking, row)}", ranking.ladder != Ladder.STREAK and won)


def _figure(ranking: Ranking, row: Ranked) -> str:
    figure, breadth = row.standing.figure, row.standing.breadth
    match ranking.ladder:
        case Ladder.DAILY:
            return ngettext("{count} point", "{count} points", int(figure))
        case Ladder.STREAK:
            return ngettext("{count} day", "{count} days", int(figure))
        case Ladder.PRACTICE:
            short = N_("{average:.2f} avg ({games}/{needed} games)")
            line = short if breadth < MINIMUM_GAMES else N_("{average:.2f} avg")
            return _(line, average=figure, games=breadth, needed=MINIMUM_GAMES)
        case _ if breadth < MINIMUM_RIVALS:
            line = N_("{rating:,.0f} ({rivals}/{needed} rivals)")
            return _(line, rating=figure, rivals=breadth, needed=MINIMUM_RIVALS)
        case _:
            return f"{figure:,.0f}"


def _scoring(ranking: Ranking) -> str:
    cost = MODES[ranking.mode].loss_cost
    match ranking.ladder:
        case Ladder.DAILY:
            return _("A daily win scores {cost} minus your guesses, and at least 1.", cost=cost)
        case Ladder.STREAK if ranking.period == Period.TODAY:
            return _("Dailies won in a row, up to now.")
        case Ladder.STREAK:
            return _("The longest run of daily wins held in this period.")
        case Ladder.PRACTICE:
            return _(
                "Average guesses, with a loss as {loss} and a win as {win} at most. "
                "Anyone short of {needed} games ranks below those with more.",
                loss=cost,
                win=cost - 1,
                needed=MINIMUM_GAMES,
            )
        case _:
            return _(
                "Skill rating. A pair's duels count {times} times in {days} days at most, and "
                "anyone short of {needed} rivals ranks below the rest.",
                times=ratings.RATED_PER_PAIR,
                days=ratings.PAIR_WINDOW_DAYS,
                needed=MINIMUM_RIVALS,
            )
