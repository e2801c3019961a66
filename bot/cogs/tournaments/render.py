from bot.cogs.standings.service.ladders import game_of
from bot.cogs.tournaments.codes import TournamentState
from bot.cogs.tournaments.service.scores import TournamentMove, TournamentMoves
from bot.cogs.tournaments.service.tables import TableRow, TeamRow, Tournament, TournamentTable
from bot.core.render import results, text
from bot.core.service import calendar
from bot.core.service.games.boards import Board
from bot.messages import N_, _, ngettext

_SHORT_NAME = 16
_NAME_LENGTH = 50
_NAMED_TROPHIES = 3
_TOP = 5
_LEADERS = 3
_NOT_PLAYED = "–"


def title(tournament: Tournament) -> str:
    return f"🏆 {_name(tournament)}"


def listed(tournament: Tournament, today: int) -> str:
    details = text.join_dots(game_of(tournament.mode).name, _stage(tournament, today))
    return text.lines(f"**{_name(tournament)}**", text.small(details))


def rules(table: TournamentTable) -> str:
    """Return a tournament's heading, its dates and how it is scored."""
    return text.lines(_heading(table), *_scoring(table.tournament))


def overview(found: TournamentTable, near: list[TableRow]) -> list[str]:
    """Render where the reader stands: the top of the table, and the rows around their own."""
    rows, gap = found.page.items[:_TOP], None
    if near and found.own not in rows:
        rows = rows[:_LEADERS]
        near = [row for row in near if row not in rows]
        gap = near[0].rank > len(rows) + 1 and text.small("⋯")
    else:
        near = []
    best_teams = [
        team
        for index, team in enumerate(found.teams)
        if index < _LEADERS or team.role_id == found.own_team
    ]
    return [
        text.lines(_heading(found), _own_place(found)),
        text.lines(*map(_player, rows), gap, *map(_player, near))
        or _("Nobody has played in it yet."),
        text.lines(*map(_team, best_teams), _own_team(found)),
        text.lines(*map(text.small, _scoring(found.tournament)))
        if found.today <= found.tournament.last_day
        else "",
    ]


def table(found: TournamentTable) -> list[str]:
    rows = [text.lines(_player(row), text.small(_days(found, row))) for row in found.page.items]
    legend = _(
        "Under each name are the points for each day. Crossed-out days don't count, but the "
        "best of them breaks a tie."
    )
    return [
        text.lines(_heading(found), _own_place(found)),
        "" if found.page.number else teams(found),
        text.lines(*rows, text.small(legend)) if rows else _("Nobody has played in it yet."),
    ]


def teams(found: TournamentTable) -> str:
    if not found.teams:
        return ""
    how = text.small(team_scoring(found.tournament))
    return text.lines(*map(_team, found.teams), how, _own_team(found))


def team_scoring(tournament: Tournament) -> str:
    return ngettext(
        "Each day, a team scores the points of its best player.",
        "Each day, a team scores the points of its best {count} players.",
        tournament.team_size,
    )


def final(found: TournamentTable) -> list[str]:
    scorers = [row for row in found.page.items if row.points]
    podium = [row for row in scorers if row.rank <= 3]
    winners = [text.name(row.name) for row in podium[:_LEADERS] if row.rank == 1]
    others = len(podium[_TOP:]) + (found.more_tied if podium == found.page.items else 0)
    names = ", ".join(winners)
    if found.winners > len(winners):
        names += " " + text.and_more(found.winners - len(winners))
    news = ngettext("**{names}** wins!", "**{names}** share the win!", len(winners), names=names)
    return [
        text.lines(
            text.heading(_("🏆 {name} is over", name=_name(found.tournament))),
            news if winners else _("Nobody scored."),
        ),
        text.lines(*map(_player, podium[:_TOP]), others and text.small(text.and_more(others))),
        text.lines(*map(_team, found.teams)),
    ]


def on_card(found: TournamentTable) -> str:
    """Render how far a tournament has got, and who leads it."""
    rows = found.page.items
    names = [text.name(row.name, _SHORT_NAME) for row in rows if row.rank == 1 and row.points]
    tied = len(names) + (found.more_tied if len(names) == len(rows) else 0)
    teams_ahead = [f"<@&{team.role_id}>" for team in found.teams if team.rank == 1 and team.points]
    return text.lines(
        text.join_dots(f"🏆 **{_name(found.tournament)}**", _stage(found.tournament, found.today)),
        names and f"🥇 {text.name_list(names[:1], tied, _NAME_LENGTH * 2)}",
        len(teams_ahead) == 1 and _("{team} leads", team=teams_ahead[0]),
    )


def _move(moved: TournamentMove) -> str:
    """Say what a daily did to the player's place in a tournament."""
    if not moved.counts:
        line = N_("🏆 {name}: today isn't among your best days. You're **#{rank}** with {points}.")
    elif moved.rank_before is None:
        line = N_("🏆 {name}: you enter at **#{rank}** with {points}.")
    elif moved.rank < moved.rank_before:
        line = N_("🏆 {name}: you climb from #{before} to **#{rank}** with {points}.")
    else:
        line = N_("🏆 {name}: you stay at **#{rank}**, now with {points}.")
    name, points = _name(moved.tournament), results.points(moved.points)
    return _(line, name=name, rank=moved.rank, before=moved.rank_before, points=points)


def trophies(won: list[tuple[Tournament, bool]]) -> str:
    names = [
        _("{name} (team)", name=_name(tournament)) if with_team else _name(tournament)
        for tournament, with_team in won[:_NAMED_TROPHIES]
    ]
    rest = text.and_more(len(won) - len(names)) if len(won) > len(names) else ""
    listed = f"{', '.join(names)} {rest}".rstrip()
    return _("🏆 Trophies **{count}**: {names}", count=len(won), names=listed)


def for_moderators(found: TournamentTable) -> str:
    names = ", ".join(text.name(row.name, _SHORT_NAME) for row in found.page.items)
    return _(
        "🏆 **{name}** ends {when}. Its leaders are {names}. The menu below has their games.",
        name=_name(found.tournament),
        when=text.relative_time(found.ends_at),
        names=names,
    )


def on_board(board: Board) -> str | None:
    return text.lines(*map(_move, found.moves)) if (found := board.fact(TournamentMoves)) else None


def _heading(found: TournamentTable) -> str:
    tournament = found.tournament
    first, last = (
        text.short_date(calendar.date_of(day))
        for day in (tournament.first_day, tournament.last_day)
    )
    return text.lines(
        text.heading(title(tournament)),
        text.small(text.join_dots(f"{first} – {last}", _stage(tournament, found.today))),
    )


def _scoring(tournament: Tournament) -> list[str]:
    scoring = ngettext(
        "Just play the {game} daily. Your best day counts.",
        "Just play the {game} daily. Your best {count} days count.",
        tournament.counted,
        game=game_of(tournament.mode).name,
    )
    if not tournament.dailies:
        scoring = ngettext(
            "Just post your {game} results. The day's best score gets 3 points, the next 2, and "
            "any other win 1. Your best day counts.",
            "Just post your {game} results. The day's best score gets 3 points, the next 2, and "
            "any other win 1. Your best {count} days count.",
            tournament.counted,
            game=game_of(tournament.mode).name,
        )
    forgiven = _("Fewer days count than planned, because some were forgiven.")
    return [scoring, forgiven] if tournament.counted < tournament.best else [scoring]


def _own_place(found: TournamentTable) -> str | None:
    if not (found.own and found.own.points):
        return None
    points = results.points(found.own.points)
    return _("You're **#{rank}** with {points}.", rank=found.own.rank, points=points)


def _own_team(found: TournamentTable) -> str | None:
    role_id = found.own_team
    return text.small(_("You play for <@&{role}>.", role=role_id)) if role_id else None


def _name(tournament: Tournament) -> str:
    return text.name(tournament.title, _NAME_LENGTH)


def _stage(tournament: Tournament, today: int) -> str:
    if today > tournament.last_day:
        is_over = tournament.state == TournamentState.FINISHED
        return _("finished") if is_over else _("last games being finished")
    if today + 1 == tournament.first_day:
        return _("starts tomorrow")
    if today < tournament.first_day:
        return ngettext(
            "starts in {count} day", "starts in {count} days", tournament.first_day - today
        )
    return _("day {day} of {days}", day=today - tournament.first_day + 1, days=len(tournament.days))


def _player(row: TableRow) -> str:
    rank = text.rank(row.rank) if row.points else "`–`"
    return text.join_dots(
        f"{rank} **{text.name(row.name, _SHORT_NAME)}**", results.points(row.points)
    )


def _team(team: TeamRow) -> str:
    rank = text.rank(team.rank) if team.points else "`–`"
    return text.join_dots(f"{rank} <@&{team.role_id}>", results.points(team.points))


def _days(found: TournamentTable, row: TableRow) -> str:
    so_far = (day for day in found.tournament.days if day <= found.today)
    return " ".join(
        f"~~{row.days[day]}~~" if day in row.dropped else str(row.days.get(day, _NOT_PLAYED))
        for day in so_far
    )


def _more_tied(found: TournamentTable) -> str | None:
    if not (found.more_tied and found.page.items[-1].points):
        return None
    return ngettext(
        "and {count} more with that score", "and {count} more with that score", found.more_tied
    )
