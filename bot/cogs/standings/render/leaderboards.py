from bot.cogs.standings.render.ladders import LADDER_LOOKS
from bot.cogs.standings.service.ladders import LADDERS, REPORTED_GAMES, game_of
from bot.cogs.standings.service.leaderboards import (
    LeaderboardContext,
    Query,
    RankedRow,
    Ranking,
)
from bot.core.codes import Period
from bot.core.render import text
from bot.messages import N_, _, ngettext

_PERIODS: dict[str, str] = {
    Period.TODAY: N_("today"),
    Period.WEEK: N_("this week"),
    Period.MONTH: N_("this month"),
    "last week": N_("last week"),
    "last month": N_("last month"),
    Period.SEASON: N_("season {season}"),
    Period.ALL: N_("all time"),
}
_EMPTY = N_("Nobody has a ranked result here yet.")
_NEW_PERIOD: dict[str | None, str] = {
    Period.TODAY: N_("The day is new, and nobody has a result yet. Be the first!"),
    Period.WEEK: N_("The week is new, and nobody has a result yet. Be the first!"),
    Period.MONTH: N_("The month is new, and nobody has a result yet. Be the first!"),
}
_SHORT_NAME = 16
_ROOM = 15  # lines, for an overview's podiums


def title(ranking: Ranking) -> str:
    return LADDER_LOOKS[ranking.ladder].heading(game_of(ranking.mode))


def period_name(period: str, season: int) -> str:
    return _(_PERIODS[period], season=season)


def leaderboard(ranking: Ranking, context: LeaderboardContext) -> list[str]:
    """Return a leaderboard's blocks: its title, a page of rows, and a note on rank and scoring."""
    rows = [_row(ranking, row) for row in ranking.page.items]
    own = _own_rank(ranking, context)
    return [
        text.lines(
            text.heading(title(ranking)), text.small(text.sentence_case(_period_label(ranking)))
        ),
        text.lines(*rows) or _(_NEW_PERIOD.get(ranking.period, _EMPTY)),
        text.lines(
            _exclusion_notice(context) or own,
            text.small(_scoring(ranking)),
        ),
    ]


def overview(podiums: list[Ranking], query: Query, context: LeaderboardContext) -> list[str]:
    """Return a heading, and the top of as many leaderboards as fit."""
    explain = all(map(_ignores_period, podiums)) and (context.has_history or not podiums)
    why = _why_empty(query, context) if explain else None
    heading = text.lines(text.heading(_("Leaderboards")), _exclusion_notice(context), why)
    blocks = [_podium(podium, context) for podium in podiums]
    shown = text.within(_ROOM - text.height(heading), blocks)
    more = text.small(_("The menu has more leaderboards.")) if len(shown) < len(blocks) else ""
    return [heading, *shown, more]


def _ignores_period(ranking: Ranking) -> bool:
    """Return whether the leaderboard would be shown even if nobody had played in the period."""
    return not LADDERS[ranking.ladder].has_periods or _is_current(ranking)


def _why_empty(query: Query, context: LeaderboardContext) -> str:
    covers_all_time = context.season == 1 and query.period in (None, Period.SEASON, Period.ALL)
    if covers_all_time or not context.has_history:
        if context.has_history:
            return _("There are no recent results.")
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


def _is_current(ranking: Ranking) -> bool:
    return LADDERS[ranking.ladder].runs_on and ranking.period == Period.TODAY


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
    name, figure = (
        text.name(context.reader_name, _SHORT_NAME),
        _figure(ranking, ranking.own),
    )
    return _(
        "{name} is **#{rank}** with {figure}.", name=name, rank=ranking.own.rank, figure=figure
    )


def _period_label(ranking: Ranking) -> str:
    if ranking.recounting:
        return _("being recounted")
    if own := LADDER_LOOKS[ranking.ladder].period:
        return _(own)
    period = _("current") if _is_current(ranking) else period_name(ranking.period, ranking.season)
    return text.join_dots(period, ranking.mode in REPORTED_GAMES and _("self-reported"))


def _scoring(ranking: Ranking) -> str:
    own = ranking.mode in REPORTED_GAMES and REPORTED_GAMES[ranking.mode].scoring(ranking.ladder)
    return own or LADDER_LOOKS[ranking.ladder].scoring(ranking)


def _figure(ranking: Ranking, row: RankedRow) -> str:
    look = LADDER_LOOKS[ranking.ladder]
    if ranking.mode in REPORTED_GAMES and look.minimum:
        average, games = (
            REPORTED_GAMES[ranking.mode].average(row.standing.figure),
            row.standing.played,
        )
        short = _(
            "{average} ({games} of {needed} games)",
            average=average,
            games=games,
            needed=look.minimum,
        )
        return short if games < look.minimum and ranking.period != Period.TODAY else average
    return look.figure(row)


def _rank(ranking: Ranking, row: RankedRow) -> str:
    """Render a row's rank: none without a win, and no medal below the minimum of games."""
    if not row.has_won:
        return "`–`"
    qualified = row.standing.qualifying_count >= LADDER_LOOKS[ranking.ladder].minimum
    return text.rank(row.rank) if qualified else f"`#{row.rank}`"


def _row(ranking: Ranking, row: RankedRow) -> str:
    standing = row.standing
    won = text.small(_("won {wins:,} of {played:,}", wins=standing.wins, played=standing.played))
    name = f"{_rank(ranking, row)} **{text.name(standing.name)}**"
    return text.lines(
        f"{name} · {_figure(ranking, row)}",
        LADDER_LOOKS[ranking.ladder].shows_wins and won,
    )
