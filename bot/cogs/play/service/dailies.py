"""Serving the dailies: one puzzle a day for each game and place."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple, Protocol

from bot.cogs.play import codes, storage
from bot.cogs.play.codes import GameKind
from bot.core.codes import GameChange, RankStatus
from bot.core.seams import Seam
from bot.core.service import Caller, attempts, calendar, keys, listeners, restoring, variants
from bot.core.service.games import ending, opening, vocabulary
from bot.core.service.games.boards import Board
from bot.core.storage import Db, games, jobs, places, players
from bot.core.storage.games import GameRow, GameSetup
from bot.core.storage.jobs import Job
from bot.core.storage.places import Place, Puzzle
from bot.engine import MODES
from bot.errors import Refusal

_MAX_DAYS_BEFORE_REPEAT = 730  # days


class UnplayedDailies(NamedTuple):
    modes: list[str]


class WordSupplier(Protocol):
    """A source of words for chosen days, in place of the ones that would be drawn."""

    def word_for(self, db: Db, place_id: int, mode: str, day: int) -> str | None: ...

    def meaning(self, db: Db, place_id: int, mode: str, day: int) -> str | None: ...

    def words_from(self, db: Db, place_id: int, day: int) -> set[str]: ...

    def was_used_before(self, db: Db, place_id: int, word: str, day: int) -> bool: ...

    def is_known_to(self, db: Db, caller: Caller, mode: str, day: int) -> bool: ...


WORD_SUPPLIERS: Seam[WordSupplier] = Seam()
# A player has begun today's daily. The listeners are also given the ids of their roles.
DAILY_BEGUN: Seam[Callable[[Db, GameRow, Collection[int]], None]] = Seam()


def start(
    db: Db,
    caller: Caller,
    mode: str,
    *,
    hard: bool = False,
    number: int | None = None,
    role_ids: Collection[int] = (),
) -> Board:
    """Return the caller's board for today's daily or a past one, starting it if need be.

    `role_ids` are the caller's roles, for those who listen to `DAILY_BEGUN`.
    """
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    number = today if number is None else number
    if not 1 <= number <= today:
        raise Refusal(
            "Pick a number from 1 to {today}. Today's daily is number {today}.", today=today
        )
    if row := storage.attempt(db, place.id, caller.id, mode, number):
        notice = None
        if row.outcome and number < today:
            notice = Refusal("You have played this puzzle already.")
        elif row.outcome:
            notice = Refusal(
                "You have played this puzzle already. A new one comes <t:{time}:R>.",
                time=calendar.end_of(place, today),
            )
        elif hard and not row.turns:
            row = games.update(db, row.id, hard=True)
        elif hard and not row.hard:
            notice = Refusal(
                "You have already made a guess, so it's too late to turn on hard mode."
            )
        return opening.board_for_new_message(db, caller, row, notice)
    if number < today:
        puzzle = puzzle_for(db, place.id, mode, number, late=True)
        row = opening.create_game(
            db,
            caller,
            GameKind.ARCHIVE,
            mode,
            puzzle,
            RankStatus.PAST_DAILY,
            hard=hard,
            number=number,
        )
        return opening.board_for_new_message(db, caller, row)

    if attempts.was_made(db, caller.id, place.id, mode, number):
        raise Refusal("You played today's puzzle before deleting your data. Come back tomorrow.")
    puzzle = puzzle_for(db, place.id, mode, number)
    deadline = calendar.end_of(place, today) + calendar.GRACE
    status = _rank_status(db, caller, mode, number, puzzle)
    # A daily belongs to the season of its own day, even if it is finished on the next.
    setup = GameSetup(hard=hard, number=number, deadline=deadline, season=place.season_on(today))
    row = opening.create_game(db, caller, GameKind.DAILY, mode, puzzle, status, **setup)
    for listener in DAILY_BEGUN:
        listener(db, row, role_ids)
    jobs.schedule(db, Job(codes.END_DAILY, place.id, row.id, due_at=deadline))
    row = listeners.game_changed(db, row, GameChange.STARTED, caller.now)
    board = opening.board_for_new_message(db, caller, row)
    players.save_avatar(db, place.id, caller.id, caller.avatar)
    return board


def puzzle_for(db: Db, place_id: int, mode: str, number: int, *, late: bool = False) -> Puzzle:
    """Return a day's word, which is stored so that it never changes.

    Recent dailies aren't repeated, but half the list always stays possible, so that nobody can
    count words off. A puzzle that is first served `late`, after its day, plays no part in that.
    """
    if puzzle := storage.puzzle(db, place_id, mode, number):
        return puzzle
    draw = keys.daily_seed(db, place_id, mode, number)
    key, words = vocabulary.candidates(db, place_id, MODES[mode], Random(draw))
    avoided = 0 if late else days_before_repeat(len(words))
    recent = storage.last_dailies(db, place_id, mode, avoided, before=number)
    fresh = [word for word in words if word not in recent]
    secret = None
    for supplier in WORD_SUPPLIERS:
        secret = secret or supplier.word_for(db, place_id, mode, number)
        # Otherwise a recap could name a supplied word before its day.
        coming = set() if late else supplier.words_from(db, place_id, number)
        fresh = [word for word in fresh if word not in coming] or fresh
    puzzle = Puzzle(secret or fresh[draw % len(fresh)], key)
    # A restore changes the words that are drawn, but can't change one that was supplied.
    day_began = calendar.end_of(places.get(db, place_id), number - 1)
    spoiled = secret is not None and restoring.lost_time(db).stop > day_began
    storage.add_puzzle(db, place_id, mode, number, puzzle, late=late, spoiled=spoiled)
    return puzzle


def days_before_repeat(size: int) -> int:
    """Return for how many dailies a word from a list of that size stays out."""
    return min(size // 2, _MAX_DAYS_BEFORE_REPEAT)


def end_step(db: Db, job: Job, now: int) -> Job | None:
    """End a daily at its deadline, which a change of time zone may have moved."""
    game = games.get(db, job.subject_id)
    if game is None or ending.end_if_overdue(db, game, now).outcome:
        return None
    return job.again_at(game.deadline or now)


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if change is GameChange.FINISHED and game.kind == GameKind.DAILY:
        jobs.cancel(db, codes.END_DAILY, game.place_id, game.id)
    elif change is GameChange.ERASED and game.number == calendar.today_in(db, game.place_id, now):
        puzzle = (game.place_id, game.mode, game.number)
        attempts.remember(db, game.player_id, *puzzle, until=now + attempts.LONGEST_PUZZLE)


def follow_zone(db: Db, old: Place, new: Place, now: int) -> None:
    """Give the dailies under way more time, if a new time zone makes their day longer."""
    if new.zone != old.zone:
        day = calendar.today(old, now)
        storage.extend_dailies(db, new.id, day, calendar.end_of(new, day) + calendar.GRACE)


def unplayed(db: Db, game: GameRow, viewer_id: int) -> UnplayedDailies | None:
    if not (game.kind == GameKind.DAILY and game.number):
        return None
    modes = variants.chosen_dailies(places.get(db, game.place_id), MODES[game.mode].language)
    tried = {m: storage.attempt(db, game.place_id, game.player_id, m, game.number) for m in modes}
    return UnplayedDailies([mode for mode, other in tried.items() if not (other and other.outcome)])


def on_restored(db: Db, since: int) -> None:
    """Mark the words that were drawn, and may have been played, in any time zone."""
    storage.spoil_from(db, calendar.today(Place(0), since) - 1)


def is_supplied(db: Db, place_id: int, mode: str, number: int) -> bool:
    return any(each.word_for(db, place_id, mode, number) for each in WORD_SUPPLIERS)


def _rank_status(db: Db, caller: Caller, mode: str, number: int, puzzle: Puzzle) -> RankStatus:
    daily = caller.place_id, mode, number
    is_known = any(each.is_known_to(db, caller, mode, number) for each in WORD_SUPPLIERS)
    if is_known or storage.is_spoiled(db, *daily):
        return RankStatus.KNOWN_WORD
    if vocabulary.is_small(db, puzzle.word_list, MODES[mode]) and not is_supplied(db, *daily):
        return RankStatus.SMALL_LIST
    return RankStatus.RANKED
