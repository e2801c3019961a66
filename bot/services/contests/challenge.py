"""This module runs challenges, in which one player sets a word for everyone else to find."""

from bot.engine import LENGTHS, MODES
from bot.enums import AuditAction
from bot.errors import Refusal
from bot.services.common import Caller, audit
from bot.services.common.calendar import DAY
from bot.services.contests import lifecycle
from bot.services.contests.rules import Challenge
from bot.services.play import vocabulary
from bot.storage import Db
from bot.storage.contests import Contest
from bot.storage.places import Puzzle
from bot.words import builtin

MAX_OPEN = 3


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
    hosts = [contest.host_id for contest in lifecycle.running(db, caller, Challenge.kind)]
    if hosts.count(caller.id) >= MAX_OPEN:
        raise Refusal("You have {most} challenges open. Close one first.", most=MAX_OPEN)
    puzzle = Puzzle(word, word_list)
    return lifecycle.host(db, caller, puzzle, DAY, kind=Challenge.kind, mode=mode.key).id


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
        audit.record(db, caller, AuditAction.CLOSED, subject_id=contest.host_id, mode=contest.mode)
