from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.challenges import codes, storage
from bot.core.codes import CLOSED
from bot.core.service import Caller, audit
from bot.core.service.calendar import DAY
from bot.core.service.contests import lifecycle
from bot.core.service.games import vocabulary
from bot.core.service.rules import Rules
from bot.core.storage import Db, contests, games
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.core.storage.places import Puzzle
from bot.engine import LENGTHS, MODES
from bot.errors import Refusal
from bot.messages import N_
from bot.words import builtin

MAX_OPEN = 3
_MAX_LISTED = 8


def set_word(db: Db, caller: Caller, mode_key: str, text: str) -> int:
    """Open a challenge with the caller's word, and return the contest's id."""
    language = MODES[mode_key].language
    word = language.fold(text)
    if len(word) not in LENGTHS or not language.is_letters(word):
        raise Refusal(
            "The secret word must have {least} to {most} letters, and no spaces, digits or signs.",
            least=LENGTHS[0],
            most=LENGTHS[-1],
        )
    mode = MODES[mode_key].variant(language, len(word))
    word_list = vocabulary.word_list_key(db, caller.place_id, mode)
    if word in builtin.offensive(language):
        raise Refusal("That word could offend people. Choose another.")
    if word not in vocabulary.Dictionary(db, word_list, mode):
        raise Refusal("I don't know the word {word}.", word=language.capitals(word))
    if not mode.allows(word):
        raise Refusal(
            "In {game}, the secret word can't have the same letter twice. {word} does, so"
            " pick another word.",
            game=mode.name,
            word=language.capitals(word),
        )
    hosts = [contest.host_id for contest in lifecycle.running(db, caller, codes.CHALLENGE)]
    if hosts.count(caller.id) >= MAX_OPEN:
        raise Refusal("You have {most} challenges open. Close one first.", most=MAX_OPEN)
    puzzle = Puzzle(word, word_list)
    return lifecycle.create(db, caller, codes.CHALLENGE, mode.key, puzzle, DAY).id


def closable(db: Db, caller: Caller, contest_id: int) -> Contest:
    """Return a running challenge, or refuse if the caller may not close it."""
    contest = lifecycle.find_running(db, caller, contest_id)
    if contest.host_id != caller.id and not caller.moderator:
        raise Refusal("Only whoever set this challenge, or a moderator, can close it.")
    return contest


def close(db: Db, caller: Caller, contest_id: int) -> None:
    contest = closable(db, caller, contest_id)
    lifecycle.close(db, contest, caller.now)
    if contest.host_id != caller.id:
        audit.record(db, caller, CLOSED, subject_id=contest.host_id, mode=contest.mode)


class ChallengeRules(Rules):
    over_message = N_("That challenge is over.")
    host_sets_word = True

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        if contest.host_id == caller.id:
            raise Refusal("You set this word, so you can't play it.")
        super().admit(db, caller, contest)

    def waiting(self, contest: Contest) -> list[int]:
        timed_out = (contest.closed_at or 0) >= contest.deadline
        return [contest.host_id] if timed_out and contest.host_id else []

    def listed(self, db: Db, contest: Contest) -> list[GameRow]:
        return games.best_in(db, contest.id, contest.place_id, _MAX_LISTED)


def _unsolved(result: GameResult) -> int | None:
    """Return the id of the game's challenge, if the player set it and nobody solved it."""
    if result.played or result.game.kind != codes.CHALLENGE:
        return None
    challenge = contests.get(result.db, result.game.contest_id)
    if challenge and challenge.closed_at and storage.stumped_everyone(result.db, challenge.id):
        return challenge.id
    return None


CHALLENGE_BADGES = (
    Badge(
        "challenge", "🧩", N_("Challenge accepted"), N_("Solve another player's challenge."),
        lambda r: r.won_a(codes.CHALLENGE),
    ),
    Badge(
        "unsolved challenge", "🔒", N_("Unbeaten word"),
        N_("Set a challenge that others try and nobody solves."), _unsolved,
    ),
)  # fmt: skip
