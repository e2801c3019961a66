"""This module renders leaderboards, singly and as an overview."""

from bot.engine import MODES, NYT
from bot.enums import Ladder, Period
from bot.messages import N_, _, ngettext, number
from bot.render import nonstop, results, text
from bot.services.contests import ratings
from bot.services.standings.leaderboards import (
    MINIMUM_GAMES,
    MINIMUM_OPPONENTS,
    LeaderboardContext,
    Query,
    RankedRow,
    Ranking,
)

_TITLES: dict[str, str] = {
    Ladder.DAILY: N_("{game} daily points"),
    Ladder.STREAK: N_("{game} streaks"),
    Ladder.PRACTICE: N_("{game} practice"),
    Ladder.DUEL: N_("{game} duels"),
    Ladder.NONSTOP: N_("{game} nonstop"),
}
_PERIODS: dict[str, str] = {
    Period.TODAY: N_("today"),
    Period.WEEK: N_("this week"),
    Period.MONTH: N_("this month"),
    "last week": N_("last week"),
    "last month": N_("last month"),
    Period.SEASON: N_("season {season}"),
    Period.ALL: N_("all time"),
}
LADDERS: dict[str | None, str] = {
    None: N_("Overview"),
    Ladder.DAILY: N_("Daily points"),
    Ladder.STREAK: N_("Streaks"),
    Ladder.PRACTICE: N_("Practice"),
    Ladder.DUEL: N_("Duels"),
    Ladder.NONSTOP: N_("Nonstop"),
}
_EMPTY = N_("Nobody has a ranked result here yet.")
_NEW_PERIOD: dict[str | None, str] = {
    Period.TODAY: N_("The day is new, and nobody has a result yet. Be the first!"),
    Period.WEEK: N_("The week is new, and nobody has a result yet. Be the first!"),
    Period.MONTH: N_("The month is new, and nobody has a result yet. Be the first!"),
}
_MINIMUMS: dict[str, int] = {Ladder.PRACTICE: MINIMUM_GAMES, Ladder.DUEL: MINIMUM_OPPONENTS}
_SHORT_NAME = 16


def title(ranking: Ranking) -> str:
    if (ranking.mode, ranking.ladder) == (NYT, Ladder.PRACTICE):
        return _("{game} averages", game=MODES[NYT].name)
    return _(_TITLES[ranking.ladder], game=MODES[ranking.mode].name)


def period_name(period: str, season: int) -> str:
    return _(_PERIODS[period], season=season)


def leaderboard(ranking: Ranking, context: LeaderboardContext) -> list[str]:
    """Return a leaderboard's blocks: its title, a page of rows, and a note on rank and scoring."""
    rows = [_row(ranking, row) for row in ranking.page.items]
    own = _own_rank(ranking, context)
    return [
        text.lines(text.heading(title(ranking)), text.small(_period_label(ranking).capitalize())),
        text.lines(*rows) or _(_NEW_PERIOD.get(ranking.period, _EMPTY)),
        text.lines(_exclusion_notice(context) or own, text.small(_scoring_note(ranking))),
    ]


def overview(podiums: list[Ranking], query: Query, context: LeaderboardContext) -> list[str]:
    """Return a heading, and a block for the top of each leaderboard."""
    none_in_period = all(_ignores_period(each, query) for each in podiums)
    explain = none_in_period and (context.has_history or not podiums)
    why = _why_empty(query, context) if explain else None
    return [
        text.lines(text.heading(_("Leaderboards")), _exclusion_notice(context), why),
        *(_podium(podium, context) for podium in podiums),
    ]


def _ignores_period(ranking: Ranking, query: Query) -> bool:
    """Return whether the leaderboard would be shown even if nobody had played in the period."""
    if ranking.mode == NYT and ranking.period == Period.ALL:
        return query.mode != NYT
    return ranking.ladder == Ladder.DUEL or _is_current_streak(ranking)


def _why_empty(query: Query, context: LeaderboardContext) -> str:
    covers_all_time = context.season == 1 and query.period in (None, Period.SEASON, Period.ALL)
    if covers_all_time or not context.has_history:
        return _("No ranked results yet. Finish a `/cinco start` or a `/wordle daily` to be first.")
    if query.period in _NEW_PERIOD:
        return _(_NEW_PERIOD[query.period])
    if query.period in (None, Period.SEASON) and query.season in (None, context.season):
        new = N_("Season {season} is new, and nobody has a result yet. Be the first!")
        return _(new, season=context.season)
    return _("There are no ranked results for that period.")


def _exclusion_notice(context: LeaderboardContext) -> str | None:
    return (
        _("🚫 A moderator has removed you from the leaderboards. You can still play.")
        if context.excluded
        else None
    )


def _is_current_streak(ranking: Ranking) -> bool:
    return ranking.ladder == Ladder.STREAK and ranking.period == Period.TODAY


def _podium(ranking: Ranking, context: LeaderboardContext) -> str:
    rows = [
        f"{_rank(ranking, row)} {text.name(row.standing.name, _SHORT_NAME)} · "
        + _figure(ranking, row)
        for row in ranking.page.items
    ]
    more = ranking.more_tied
    tied = ngettext("and {count} more with that score", "and {count} more with that score", more)
    own = len(rows) > 1 and ranking.own not in ranking.page.items and _own_rank(ranking, context)
    return text.lines(
        f"**{title(ranking)}** · {_period_label(ranking)}",
        *rows,
        more and text.small(tied),
        own and text.small(own),
    )


def _own_rank(ranking: Ranking, context: LeaderboardContext) -> str | None:
    """Say where the reader stands. It names them, since others may see the message too."""
    if not (ranking.own and ranking.own.has_won):
        return None
    name, figure = text.name(context.reader_name, _SHORT_NAME), _figure(ranking, ranking.own)
    return _(
        "{name} is **#{rank}** with {figure}.", name=name, rank=ranking.own.rank, figure=figure
    )


def _period_label(ranking: Ranking) -> str:
    if ranking.recounting:
        return _("being recounted")
    if _is_current_streak(ranking):
        return _("current")
    return period_name(ranking.period, ranking.season)


def _rank(ranking: Ranking, row: RankedRow) -> str:
    """Render a row's rank: none without a win, and no medal below the minimum of games."""
    if not row.has_won:
        return "`–`"
    qualified = row.standing.qualifying_count >= _MINIMUMS.get(ranking.ladder, 0)
    return text.rank(row.rank) if qualified else f"`#{row.rank}`"


def _row(ranking: Ranking, row: RankedRow) -> str:
    standing = row.standing
    won = text.small(_("won {wins:,} of {played:,}", wins=standing.wins, played=standing.played))
    name = f"{_rank(ranking, row)} **{text.name(standing.name)}**"
    return text.lines(
        f"{name} · {_figure(ranking, row)}",
        ranking.ladder not in (Ladder.STREAK, Ladder.NONSTOP) and won,
    )


def _figure(ranking: Ranking, row: RankedRow) -> str:
    """Render the number that a row is ranked by, and any progress towards the minimum."""
    figure, qualifying_count = row.standing.figure, row.standing.qualifying_count
    match ranking.ladder:
        case Ladder.DAILY | Ladder.NONSTOP:
            return results.points(int(figure))
        case Ladder.STREAK:
            return ngettext("{count} day", "{count} days", int(figure))
        case Ladder.PRACTICE:
            short = N_("{average:.2f} guesses ({games} of {needed} games)")
            line = short if qualifying_count < MINIMUM_GAMES else N_("{average:.2f} guesses")
            return _(line, average=figure, games=qualifying_count, needed=MINIMUM_GAMES)
        case _ if qualifying_count < MINIMUM_OPPONENTS:
            line = N_("{rating:,.0f} ({rivals} of {needed} opponents)")
            return _(line, rating=figure, rivals=qualifying_count, needed=MINIMUM_OPPONENTS)
        case _:
            return number(figure)


def _scoring_note(ranking: Ranking) -> str:
    cost = MODES[ranking.mode].loss_cost
    match ranking.ladder:
        case Ladder.DAILY:
            return _(
                "Winning a daily gives you {cost} points, minus 1 for each guess. A win always"
                " gives at least 1.",
                cost=cost,
            )
        case Ladder.NONSTOP:
            return nonstop.scoring(MODES[ranking.mode])
        case Ladder.STREAK if ranking.period == Period.TODAY:
            return _(
                "Dailies won in a row, up to now. Freezes and forgiven days keep a streak going."
            )
        case Ladder.STREAK:
            return _("The most dailies won in a row in this period.")
        case Ladder.PRACTICE:
            return _(
                "Average guesses per game; lower is better. A loss counts as {loss}, a win"
                " as {win} at most. Players with fewer than {needed} games are listed"
                " last.",
                loss=cost,
                win=cost - 1,
                needed=MINIMUM_GAMES,
            )
        case _:
            return _(
                "Win duels to raise your rating. Players with fewer than {needed}"
                " different opponents are listed last. Only {times} duels per opponent"
                " count in {days} days.",
                times=ratings.RATED_PER_PAIR,
                days=ratings.PAIR_WINDOW_DAYS,
                needed=MINIMUM_OPPONENTS,
            )
