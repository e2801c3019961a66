from collections.abc import Iterable

from bot.coach.report import CoachRequest
from bot.cogs.coaching import storage
from bot.core.service import Caller
from bot.core.service.games import active_game, opening, rank_status, vocabulary
from bot.core.service.games.active_game import AmbiguousGame
from bot.core.service.games.boards import Board, board_of
from bot.core.service.personal_data import Json, PersonalData
from bot.core.service.rules import RULES
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow
from bot.core.storage.players import Member
from bot.engine import MODES
from bot.errors import Refusal
from bot.words import builtin

HINT_STEPS = 3
_RECENT_GAMES = 10  # for the skill in /stats
REVIEWED_GUESSES = 30  # A review covers this many guesses from the start of a game.
_HINT_GUESSES = 100  # A hint uses this many guesses from the start, and the recent ones.


def review_request(db: Db, caller: Caller, game_id: int | None) -> tuple[CoachRequest, Board]:
    """Return what the worker needs to review a game, with its board.

    Without an id, that is the caller's latest game if it is over, or else the last that they
    finished.
    """
    row = (
        active_game.require_latest(db, caller)
        if game_id is None
        else opening.find_playable(db, caller, game_id)
    )
    if not row.outcome and game_id is None:
        row = games.last_finished(db, caller.place_id, caller.id) or row
    if not row.outcome:
        raise Refusal("A review would give the word away. Finish the game first.")
    if not row.turns:
        raise Refusal("That game had no guesses, so there is nothing to review.")
    if not RULES[row.kind].is_reviewed:
        raise Refusal("That kind of game has no review.")
    if not (mode := MODES[row.mode]).has_one_secret:
        raise Refusal("{game} has no review, since it isn't about one fixed word.", game=mode.name)
    active_game.record_touch(db, caller, row.id)  # /review names no game for the router
    guesses = games.guesses_between(db, row.id, 0, REVIEWED_GUESSES)
    return _request(db, row, guesses), board_of(db, row, caller.id)


def board_for_hint(db: Db, caller: Caller, game_id: int | None) -> Board:
    """Return the board of the game that a hint would be for, or refuse if it can have none."""
    return board_of(db, _game_for_hint(db, caller, game_id), caller.id)


def hint_request(db: Db, caller: Caller, game_id: int | None) -> tuple[Board, CoachRequest]:
    row = _game_for_hint(db, caller, game_id)
    guesses = dict.fromkeys([*games.guesses_between(db, row.id, 0, _HINT_GUESSES), *row.guesses])
    return board_of(db, row, caller.id), _request(db, row, guesses)


def take_hint(db: Db, caller: Caller, asked: Board) -> tuple[int, Board]:
    """Mark the game as hinted, and say which step is due. Each guess starts the steps again."""
    row = _game_for_hint(db, caller, asked.id)
    if row.turns != asked.guess_count:
        raise Refusal("You guessed while I was thinking. Ask again for a fresh hint.")
    step = min(HINT_STEPS, row.hint_step + 1 if row.hint_turn == row.turns else 1)
    row = games.update(db, row.id, hints=row.hints + 1, hint_turn=row.turns, hint_step=step)
    row = rank_status.update(db, row)
    return step, board_of(db, row, caller.id)


def _game_for_hint(db: Db, caller: Caller, game_id: int | None) -> GameRow:
    """Return the game that a hint is for. If that can have none, offer any that can."""
    try:
        row = opening.find_playable(db, caller, game_id)
    except AmbiguousGame:
        row = active_game.require_latest(db, caller)
    else:
        if RULES[row.kind].offers_hints(row) and not row.outcome:
            return row
    open_games = active_game.open_games(db, caller) if game_id is None else []
    if practice := [each for each in open_games if RULES[each.kind].offers_hints(each)]:
        raise AmbiguousGame([board_of(db, each, caller.id) for each in practice], None)
    if row.outcome:
        raise Refusal("That game is over. Try `/review`.")
    raise Refusal("Hints are for practice games, and for a Cinco daily that is down to one point.")


def _request(db: Db, row: GameRow, guesses: Iterable[str]) -> CoachRequest:
    words = vocabulary.for_coach(db, row.word_list)
    if not words:
        raise Refusal("That game's word list has been replaced, so I can't review it.")
    # A challenge's word can be any guess. Only the English dictionary is small enough to search.
    if row.contest_id and RULES[row.kind].host_sets_word and MODES[row.mode].is_five_letter_english:
        key = builtin.ORIGINAL_GUESSES
        words = key if isinstance(words, str) else words + builtin.words(key)
    return CoachRequest(
        row.mode,
        row.game.word,
        bool(row.hard),
        tuple(guesses),
        words,
        listed_only=MODES[row.mode].language.is_foreign(row.game.word),
    )


def recent_skill(
    db: Db, caller: Caller, player_id: int, mode: str
) -> dict[int, int | CoachRequest]:
    """Return the skill in each of a player's last games, or what the worker needs to find it."""
    found: dict[int, int | CoachRequest] = {}
    for game_id, skill in storage.recent_skill(
        db, Member(caller.place_id, player_id), mode, _RECENT_GAMES
    ):
        if skill is not None:
            found[game_id] = skill
        elif (
            (row := games.get(db, game_id))
            and RULES[row.kind].is_reviewed
            and vocabulary.is_builtin(row.word_list)
        ):
            found[game_id] = _request(
                db, row, games.guesses_between(db, row.id, 0, REVIEWED_GUESSES)
            )
    return {game_id: skill for game_id, skill in found.items() if skill != storage.NO_SKILL}


def save_skill(db: Db, game_id: int, skill: int | None) -> None:
    storage.save_skill(db, game_id, skill)


class SkillData(PersonalData):
    def export_game(self, db: Db, game: GameRow) -> Json:
        return {"skill": storage.skill_of(db, game.id)}
