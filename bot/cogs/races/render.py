from itertools import pairwise, starmap

from bot.cogs.badges import render as badges_render
from bot.cogs.races.service import scores
from bot.cogs.races.service.rules import RoundInfo
from bot.cogs.races.service.scores import RaceStanding
from bot.cogs.races.service.views import (
    OwnRace,
    OwnRound,
    Progress,
    Race,
    RaceView,
    RoundEnd,
    RoundView,
)
from bot.core.codes import ContestState, Outcome
from bot.core.render import results, text
from bot.core.render.looks import Look
from bot.core.render.themes import theme_of
from bot.core.service import Page
from bot.core.service.calendar import MINUTE
from bot.core.service.games.boards import Board
from bot.engine import MODES, Mode
from bot.messages import N_, _, ngettext

PLACES_SHOWN = 5  # A button leads to the rest.

_LEADERS = 3
_NAMES_IN_LOBBY = 8
_ROWS_WITH_RIVALS = 3  # A board that grows longer has room only for how many have solved it.
_SHORT_NAME = 16
TEAMS = (N_("🔴 Red team"), N_("🔵 Blue team"))
_TEAM_MARKS = ("🔴", "🔵")


def title(view: RaceView) -> str:
    return text.heading(_("🏁 {game} race", game=MODES[view.contest.mode].name))


def lobby(view: RaceView) -> list[str]:
    rules = _("Everyone gets the same word. Fewer guesses score more, and speed only breaks ties.")
    who_starts = _(
        "**{name}** or a moderator presses **Start**. This lobby closes {when}.",
        name=text.name(view.starter),
        when=text.relative_time(view.contest.deadline),
    )
    if view.race.teams:
        groups = [
            _roster([row for row in view.table if row.team == team], _(name))
            for team, name in enumerate(TEAMS)
        ]
    else:
        groups = [_roster(view.table)]
    return [
        text.lines(title(view), _options(view), rules),
        text.lines(*groups),
        text.small(who_starts),
    ]


def started(view: RaceView) -> str:
    """Return what is left of the lobby. It has no names, as it is never edited again."""
    news = _("The race has started. Each round is a new message below, and anyone can still join.")
    return text.lines(title(view), _options(view), news)


def called_off(view: RaceView) -> str:
    lapsed = view.contest.state == ContestState.EXPIRED
    news = _("Nobody started this race in time.") if lapsed else _("This race was cancelled.")
    return text.lines(title(view), news)


def live_round(view: RoundView) -> list[str]:
    clock = _("⏱️ Time is up {when}.", when=text.relative_time(view.deadline))
    rows = [_progress(player, view.mode) for player in view.players]
    others = view.guessing - len(rows)
    solved = _("{solved} of {players} have solved it", solved=view.solved, players=len(view.table))
    # On a phone, the last round's post is above the player's own boards, and out of sight.
    last_word = view.previous_word and _(
        "The last round's word was **{word}**.",
        word=results.display_word(view.previous_word, view.mode),
    )
    leaders = [row for row in view.table[:_LEADERS] if row.points]
    return [
        text.lines(
            _round_title(view),
            clock,
            *rows or [_("Press **Guess**, or type `/guess`. Only you see your letters.")],
            others and text.small(solved),
        ),
        text.lines(last_word, *(_place(place, row) for place, row in enumerate(leaders, 1))),
    ]


def ended_round(view: RoundView, end: RoundEnd, reader_id: int | None = None) -> list[str]:
    """Render a round's result, for the channel or else as one reader's private copy."""
    top = text.lines(_round_title(view), results.answer(end.secret, end.mode, end.meaning))
    if not view.round.counts:
        return [top, _("Time ran out while I was offline, so this round doesn't count.")]
    rows = [
        _row(place, row, view.race, _gain(row, end), cheated=row.player_id in end.cheaters)
        for place, row in _excerpt(view.table, reader_id)
    ]
    is_last = view.round.number == view.race.rounds
    following = N_("The podium comes {when}.") if is_last else N_("The next round starts {when}.")
    if reader_id:  # A private copy is never edited, so its countdown would go stale.
        following = N_("Press **Refresh** to see what comes next.")
    return [
        text.lines(top, not view.solved and _("Nobody solved it.")),
        _teams(view.race, view.table),
        text.lines(
            text.small(_("Points so far (+ this round)")),
            *rows,
            _and_more(len(view.table) - len(rows)),
            end.next_at and _(following, when=text.relative_time(end.next_at)),
        ),
    ]


def podium(view: RaceView, reader_id: int | None = None) -> list[str]:
    shown = _excerpt(view.table, reader_id)
    rows = [
        _row(place, row, view.race, results.points(row.points), cheated=row.cheated)
        for place, row in shown
    ]
    early = _(
        "It ended after {played} of {rounds} rounds.",
        played=view.rounds_played,
        rounds=view.race.rounds,
    )
    return [
        text.lines(
            title(view),
            f"## {_winning_team(view) or _winner(view)}",
            view.rounds_played < view.race.rounds and text.small(early),
            _teams(view.race, view.table),
        ),
        text.lines(
            *rows, _and_more(len(view.table) - len(rows)), _tie_break([row for _rank, row in shown])
        ),
    ]


def places(page: Page[tuple[int, RaceStanding]]) -> str:
    return text.lines(text.heading(_("All places")), *starmap(_place, page.items))


def own_race(own: OwnRace) -> list[str]:
    return [
        text.lines(
            text.heading(_("Your rounds")), own.rounds and _own_place(own.place, own.players)
        ),
        text.lines(*map(own_round, own.rounds)) or _("You haven't finished a round of this race."),
        badges_render.earned(own.badges) if own.badges else "",
    ]


def own_round(played: OwnRound) -> str:
    board = played.board
    score = results.score(board.outcome, board.guess_count, cheated=board.cheated)
    return text.join_dots(
        f"`{played.number}` **{results.display_word(board.secret or '', board.mode)}**",
        score if board.guess_count else _("not played"),
        played.points and f"+{played.points}",
    )


def _options(view: RaceView) -> str:
    minutes, seconds = divmod(view.race.seconds, MINUTE)
    each = ngettext("{count} minute each", "{count} minutes each", minutes)
    if seconds:
        each = ngettext("{count} second each", "{count} seconds each", view.race.seconds)
    rounds = ngettext("{count} round", "{count} rounds", view.race.rounds)
    return text.small(text.join_dots(rounds, each, view.list_name and text.name(view.list_name)))


def _roster(rows: list[RaceStanding], team: str | None = None) -> str:
    """Count the players in a lobby or one of its teams, and name those who joined last."""
    count = ngettext("{count} player", "{count} players", len(rows))
    newest = rows[-(_NAMES_IN_LOBBY // len(TEAMS) if team else _NAMES_IN_LOBBY) :]
    return text.lines(
        f"**{text.join_dots(team, count)}**",
        *(text.name(row.name) for row in newest),
        _and_more(len(rows) - len(newest)),
    )


def _and_more(count: int) -> str | None:
    return text.small(text.and_more(count)) if count else None


def _own_place(place: int | None, players: int) -> str | None:
    line = N_("You're **#{rank} of {players}** in the race.")
    return _(line, rank=place, players=players) if place else None


def _excerpt(table: list[RaceStanding], reader_id: int | None) -> list[tuple[int, RaceStanding]]:
    """Return the first places, or fewer of them and then the reader's with its neighbours."""
    ranked, own = list(enumerate(table, 1)), scores.place_of(table, reader_id or 0) or 0
    if own <= PLACES_SHOWN:
        return ranked[:PLACES_SHOWN]
    return ranked[:_LEADERS] + ranked[own - 2 : own + 1]


def _place(place: int, row: RaceStanding) -> str:
    name = text.name(row.name, _SHORT_NAME)
    return text.join_dots(f"{text.rank(place)} {name}", results.points(row.points))


def _round_title(view: RoundView) -> str:
    number = _("Round {number} of {rounds}", number=view.round.number, rounds=view.race.rounds)
    return text.heading(text.join_dots(number, view.mode.name))


def _progress(player: Progress, mode: Mode) -> str:
    name = f"**{text.name(player.name, _SHORT_NAME)}**"
    if player.outcome:
        emoji = "🕵️" if player.cheated else "✅" if player.outcome == Outcome.WON else "❌"
        score = results.score(player.outcome, player.guesses, cheated=player.cheated)
        return text.join_dots(f"{emoji} {name}", score)
    so_far = mode.limit and f"{player.guesses}/{mode.limit}"
    squares = results.patterns([player.last_clue], theme_of(None), length=mode.length, total=1)
    return text.join_dots(f"{squares} {name}", so_far)


def _gain(row: RaceStanding, end: RoundEnd) -> str:
    gain = end.gains.get(row.player_id)
    return f"{row.points} (+{gain})" if gain else str(row.points)


def _row(place: int, row: RaceStanding, race: Race, score: str, *, cheated: bool) -> str:
    rank = text.rank(place) if row.points else f"`#{place}`"
    team = f" {_TEAM_MARKS[row.team]}" if race.teams else ""
    return text.join_dots(
        f"{rank}{team} **{text.name(row.name, _SHORT_NAME)}**",
        score,
        cheated and _("🕵️ a round only by cheating"),
    )


def _teams(race: Race, table: list[RaceStanding]) -> str:
    if not race.teams:
        return ""
    averages = sorted(zip(TEAMS, scores.team_averages(table), strict=True), key=lambda t: -t[1])
    line = N_("**{team}** · {points:.1f} points")
    return text.lines(
        *(_(line, team=_(team), points=points) for team, points in averages),
        text.small(_("A team scores its players' average.")),
    )


def _tie_break(rows: list[RaceStanding]) -> str | None:
    """Say why the best two players with equal points are in that order."""
    for ahead, behind in pairwise(rows):
        if ahead.points == behind.points and ahead.spare_ms > behind.spare_ms:
            line = N_("⏱️ {ahead} and {behind} have equal points, but {ahead} was faster.")
            names = (text.name(row.name, _SHORT_NAME) for row in (ahead, behind))
            return text.small(_(line, ahead=next(names), behind=next(names)))
    return None


def _winner(view: RaceView) -> str:
    table = view.table
    if winner := scores.winner(view.race, view.rounds_played, table):
        return _("🏆 {name} wins!", name=text.name(winner.name))
    if table and table[0].points:
        points = results.points(table[0].points)
        return _("{name} scored {points}", name=text.name(table[0].name), points=points)
    return _("Nobody scored")


def _winning_team(view: RaceView) -> str | None:
    if not view.race.teams or len({row.team for row in view.table if row.played}) < len(TEAMS):
        return None
    red, blue = scores.team_averages(view.table)
    if red == blue:
        return _("The teams are level.")
    team = _(TEAMS[0] if red > blue else TEAMS[1])
    if scores.winner(view.race, view.rounds_played, view.table):
        return _("{team} wins!", team=team)
    return _("{team} was ahead", team=team)


class RoundLook(Look):
    title, plural = N_("{game} race"), N_("{game} race rounds")
    shareable = False

    def tag(self, board: Board) -> str | None:
        if not (info := board.fact(RoundInfo)):
            return None
        number = _("round {number} of {rounds}", number=info.number, rounds=info.rounds)
        return text.join_dots(number, info.team is not None and _(TEAMS[info.team]))

    def status(self, board: Board) -> str | None:
        # On a phone the round's post is out of sight, so the board says how the others are doing.
        if not ((info := board.fact(RoundInfo)) and (field := info.field)):
            return None
        rivals = field.rivals if board.limit or board.guess_count <= _ROWS_WITH_RIVALS else []
        solved = ngettext("{count} has solved it", "{count} have solved it", field.solved)
        return text.lines(
            *(text.small(_progress(rival, board.mode)) for rival in rivals),
            field.solved > len(rivals) and text.small(solved),
            _own_place(field.place, field.players),
        )

    def cost_of_giving_up(self, board: Board) -> str:
        return _("You score nothing in this round, but you stay in the race.")

    def result(self, board: Board) -> str | None:
        if not (board.contest and (info := board.fact(RoundInfo))):
            return None
        if not info.counts:
            return _("This round doesn't count.")
        following = N_("The next round starts when everyone has finished, or the time is up.")
        if info.number == info.rounds:
            following = N_("The podium comes when everyone has finished, or the time is up.")
        waiting = info.number == 1 and not board.contest.closed and text.small(_(following))
        place = info.field and _own_place(info.field.place, info.field.players)
        return text.lines(f"⭐ {results.points(info.points)}", place, waiting)
