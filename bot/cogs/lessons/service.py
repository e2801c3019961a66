"""The lesson's script. At each step the player picks the one guess that uses what it teaches."""

from typing import NamedTuple

from bot.cogs.badges.service.table import Badge
from bot.cogs.lessons import codes, storage
from bot.core.codes import RankStatus
from bot.core.service import Caller
from bot.core.service.games import opening
from bot.core.service.games.boards import Board
from bot.core.service.rules import RULES, Rules
from bot.core.storage import Db, games
from bot.core.storage.games import GameRow
from bot.core.storage.places import Puzzle
from bot.core.storage.players import Member
from bot.engine import MODES
from bot.errors import Refusal
from bot.messages import N_
from bot.words import builtin

_MODE, _SECRET = MODES["cinco"], "chair"


class Step(NamedTuple):
    task: str
    choices: tuple[str, ...]
    answer: str
    help: str  # for a wrong choice


STEPS = (
    Step(
        N_("Let's find it together. Begin by pressing **MOULD**."),
        ("mould",), "mould",
        N_("For this lesson, begin with MOULD."),
    ),
    Step(
        N_("A zero tells a lot: no letter of MOULD is in my word. "
           "**Which word wastes no letter?**"),
        ("storm", "stare", "clear"), "stare",
        N_("That has a crossed-out letter. Pick the word with no M, O, U, L or D."),
    ),
    Step(
        N_("Two letters of STARE are in my word, but which? Comparing two rows can tell. "
           "**Which word changes just one letter?**"),
        ("train", "print", "share"), "share",
        N_("That changes several letters. Pick the word that is nearly STARE."),
    ),
    Step(
        N_("With H for T, Matching rose from 2 to 3. So H is in, and T is out. "
           "**Which word keeps to that?**"),
        ("hairy", "chart", "rainy"), "hairy",
        N_("Pick the word that has an H, and no T."),
    ),
    Step(
        N_("HAIRY has In-Place 0, so H isn't first. In SHARE, it raised In-Place. "
           "**Which word has H in that spot?**"),
        ("reach", "chain", "heirs"), "chain",
        N_("H is the second letter of SHARE. Pick the word that has it there."),
    ),
)  # fmt: skip


class LessonRules(Rules):
    in_stats = is_reviewed = False

    def check_cheat_code(self, db: Db, game: GameRow) -> None:
        raise Refusal("You won't need the cheat code in this lesson.")

    def consider(self, db: Db, game: GameRow, word: str) -> GameRow:
        if game.turns < len(STEPS):
            if word != (step := STEPS[game.turns]).answer:
                raise Refusal(step.help)
        elif word != _SECRET:
            raise Refusal(
                "Not that one. Keep C, H, A and I, and add a letter of both STARE and HAIRY."
            )
        return game


def start(db: Db, caller: Caller) -> Board:
    puzzle = Puzzle(_SECRET, builtin.ANSWERS)
    game = opening.open_of_kind(db, caller, codes.LESSON) or opening.create_game(
        db, caller, codes.LESSON, _MODE.key, puzzle, RankStatus.CASUAL
    )
    return opening.board_for_new_message(db, caller, game)


def is_newcomer(db: Db, caller: Caller) -> bool:
    """Return whether the caller has never finished a Cinco here."""
    member = Member(caller.place_id, caller.id)
    modes = (mode for mode in games.modes_played(db, *member) if MODES[mode].gives_counts)
    # Those have rows from the start, so even giving up at once would count.
    exercises = [kind for kind, rules in RULES.items() if not rules.has_aids]
    return not any(storage.has_finished(db, member, mode, exercises) for mode in modes)


BADGE = Badge(
    "lesson", "🎓", N_("Graduate"), N_("Finish the Cinco lesson."), lambda r: r.won_a(codes.LESSON)
)
