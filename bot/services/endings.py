"""What follows when a game or a contest ends, however it ends."""

from bot.services import calendar, ratings, scoring
from bot.storage import Db, contests, games, places, posts
from bot.storage.contests import Contest, State
from bot.storage.games import GameRow, Kind, Outcome


def end_game(db: Db, game: GameRow, outcome: Outcome, now: int) -> GameRow:
    game = _store_result(db, game, outcome, now)
    scoring.record(db, game)
    posts.touch_those_showing(db, game)
    update_contest(db, game, now)
    return games.get(db, game.id) or game


def time_out(db: Db, game: GameRow, now: int) -> GameRow:
    if game.contest_id and (contest := contests.get(db, game.contest_id)):
        close_contest(db, contest, now)
        return games.get(db, game.id) or game
    return end_game(db, game, Outcome.TIMED_OUT, now)


def update_contest(db: Db, game: GameRow, now: int) -> None:
    """Redraw the contest that a changed game belongs to, and close it if that decides it."""
    if not (game.contest_id and (contest := contests.get(db, game.contest_id))):
        return
    posts.touch_contest(db, contest.id)
    if contest.kind == Kind.CHALLENGE:
        return
    played = games.of_contest(db, contest.id)
    if all(each.outcome for each in played) or (
        contest.kind == Kind.DUEL and any(map(forfeited, played))
    ):
        close_contest(db, contest, now)


def close_contest(db: Db, contest: Contest, now: int) -> None:
    posts.touch_contest(db, contest.id)
    if contest.state == State.INVITED:
        contests.update(db, contest.id, state=State.EXPIRED, closed_at=now)
        return
    cut_short = Outcome.TIMED_OUT if now >= contest.deadline else Outcome.STOPPED
    played = [
        game if game.outcome else _store_result(db, game, cut_short, now)
        for game in games.of_contest(db, contest.id)
    ]
    winner_id = _duel_winner(*played) if contest.kind == Kind.DUEL else None
    contest = contests.update(
        db, contest.id, state=State.CLOSED, closed_at=now, winner_id=winner_id
    )
    if contest.kind == Kind.DUEL:
        ratings.rate(db, contest)


def forfeited(game: GameRow) -> bool:
    return game.game.cheated or game.outcome in (Outcome.GAVE_UP, Outcome.TIMED_OUT)


def _duel_winner(first: GameRow, second: GameRow) -> int | None:
    def merit(game: GameRow) -> tuple[int, int]:
        if forfeited(game):
            return 0, 0
        return (2, -len(game.guesses)) if game.outcome == Outcome.WON else (1, 0)

    return None if merit(first) == merit(second) else max(first, second, key=merit).player_id


def _store_result(db: Db, game: GameRow, outcome: Outcome, now: int) -> GameRow:
    place = places.get(db, game.place_id)
    return games.update(
        db,
        game.id,
        outcome=outcome,
        finished_at=now,
        turns=len(game.guesses),
        cheated=game.game.cheated,
        day=game.number if game.kind == Kind.DAILY else calendar.today(place, now),
        season=place.season,
    )
