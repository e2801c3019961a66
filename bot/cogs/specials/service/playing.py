"""Playing the week's special, which each player may do once."""

from typing import NamedTuple

import orjson

from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.play.codes import END_DAILY
from bot.cogs.play.service.rules import check_cheats_allowed
from bot.cogs.puzzles.service.playing import PuzzleRules
from bot.cogs.specials import codes, storage
from bot.cogs.specials.service.kinds import KINDS, Kind, in_turn
from bot.cogs.specials.storage import Entry, Special
from bot.core.codes import GameChange, Outcome, Period, RankStatus
from bot.core.service import Caller, attempts, audit, calendar, keys, listeners
from bot.core.service.games import opening
from bot.core.service.games.boards import Board
from bot.core.service.rules import Rules
from bot.core.storage import Db, games, jobs, places
from bot.core.storage.games import GameRow, GameSetup
from bot.core.storage.jobs import Job
from bot.core.storage.places import Puzzle
from bot.core.storage.players import Member
from bot.engine import LANGUAGES, MODES
from bot.errors import Refusal
from bot.messages import N_
from bot.words import builtin


class SpecialGame(NamedTuple):
    kind: Kind
    entry: Entry


class Undealt(Exception):
    """The special's words must first be dealt, which takes the worker."""

    def __init__(self, special: Special, seed: int) -> None:
        self.special, self.seed = special, seed


class SpecialRules(Rules):
    in_stats = is_reviewed = False

    def details(self, db: Db, game: GameRow) -> SpecialGame:
        entry = storage.entry_of(db, game.id)
        return SpecialGame(KINDS[of_week(db, game.place_id, entry.week).kind], entry)

    def consider(self, db: Db, game: GameRow, word: str) -> GameRow:
        is_puzzle = self.details(db, game).kind.tries
        return PuzzleRules().consider(db, game, word) if is_puzzle else game

    def is_lost(self, db: Db, game: GameRow) -> bool:
        kind, entry = self.details(db, game)
        return game.turns - entry.given == kind.tries

    def check_cheat_code(self, db: Db, game: GameRow) -> None:
        check_cheats_allowed(db, game)


def week_of(day: int) -> int:
    return calendar.days_around(day, Period.WEEK).start


def of_week(db: Db, place_id: int, week: int) -> Special:
    if stored := storage.get(db, place_id, week):
        return stored
    kind, language = in_turn(place_id, week), LANGUAGES[places.get(db, place_id).language]
    return Special(week, kind.key, MODES[kind.base].variant(language, kind.length).key)


def is_on(db: Db, caller: Caller) -> bool:
    return storage.is_on(db, caller.place_id)


def switch(db: Db, caller: Caller, *, on: bool) -> None:
    storage.switch(db, caller.place_id, on=on)
    audit.record(db, caller, codes.SPECIALS_ON if on else codes.SPECIALS_OFF)
    listeners.today_changed(db, caller.place_id, caller.now)


def start(db: Db, caller: Caller) -> Board:
    """Return the caller's board in this week's special: the one under way, the next or the last."""
    place, member = places.get(db, caller.place_id), Member(caller.place_id, caller.id)
    special = of_week(db, place.id, week_of(calendar.today(place, caller.now)))
    kind, begun = KINDS[special.kind], storage.entries(db, member, special.week)
    last = games.get(db, begun[-1].game_id) if begun else None
    if last and (not last.outcome or len(begun) == kind.parts):
        return opening.board_for_new_message(db, caller, last)
    if not is_on(db, caller):
        raise Refusal("An admin has turned the weekly special off.")
    if attempts.was_made(db, caller.id, place.id, codes.SPECIAL, special.week):
        raise Refusal("You took part in this game before deleting your data.")
    if not (deals := storage.deals(db, place.id, special.week)):
        raise Undealt(special, keys.daily_seed(db, place.id, codes.SPECIAL, special.week))
    secret, given, alternatives = orjson.loads(deals)[len(begun)]
    deadline = calendar.end_of(place, special.week + 6)
    setup = GameSetup(hard=kind.hard, deadline=deadline, alternatives=alternatives)
    puzzle = Puzzle(secret, builtin.ANSWERS)
    game = opening.create_game(
        db, caller, codes.SPECIAL, special.mode, puzzle, RankStatus.RANKED, **setup
    )
    storage.add_entry(db, member, Entry(special.week, len(begun), game.id, len(given)))
    jobs.schedule(db, Job(END_DAILY, place.id, game.id, due_at=deadline))
    return opening.board_for_new_message(db, caller, opening.play_given(db, game, given))


def deal_and_start(db: Db, caller: Caller, special: Special, dealt: str) -> Board:
    storage.add(db, caller.place_id, special, dealt)
    return start(db, caller)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind != codes.SPECIAL:
        return
    member, week = Member(game.place_id, game.player_id), storage.entry_of(db, game.id).week
    counted = [
        (own, entry.given)
        for entry in storage.entries(db, member, week)
        if (own := games.get(db, entry.game_id)) and (own.ranked or own.forfeited)
    ]
    if change is GameChange.ERASED:
        counted = []
        attempts.remember(
            db, game.player_id, game.place_id, codes.SPECIAL, week, until=game.deadline or now
        )
    wins = [
        own.turns - given for own, given in counted if own.ranked and own.outcome == Outcome.WON
    ]
    storage.set_score(db, member, week, len(counted), wins)


def on_restored(db: Db, since: int) -> None:
    """Have new words dealt, since players may have seen these in the time that was lost."""
    storage.forget_deals(db)


def _solved(result: GameResult) -> SpecialGame | None:
    """Return the special if this win was the last of all that it takes."""
    if not result.won_a(codes.SPECIAL):
        return None
    db, game = result.db, result.game
    found = SpecialRules().details(db, game)
    parts = storage.entries(db, Member(game.place_id, game.player_id), found.entry.week)
    played = (games.get(db, each.game_id) for each in parts[: found.entry.part + 1])
    wins = sum(bool(each and each.ranked and each.outcome == Outcome.WON) for each in played)
    return found if wins == found.kind.parts else None


SPECIAL_BADGES = (
    Badge(
        "8 specials", "🌟", N_("Regular"), N_("Solve the weekly special in eight weeks."),
        lambda r: (found := _solved(r)) and found.entry.week, steps=8,
    ),
    Badge(
        "10 kinds", "🎭", N_("Versatile"), N_("Solve ten different kinds of weekly special."),
        lambda r: (found := _solved(r)) and found.kind.key, steps=10,
    ),
    Badge(
        "26 specials", "🌠", N_("Half a year"), N_("Solve the weekly special in 26 weeks."),
        lambda r: (found := _solved(r)) and found.entry.week, steps=26,
    ),
)  # fmt: skip
