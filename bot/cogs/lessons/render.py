from bot.cogs.lessons.service import STEPS
from bot.core.render.looks import Look
from bot.core.service.games.boards import Board
from bot.messages import N_, _


class LessonLook(Look):
    title, plural = N_("Cinco lesson"), N_("Cinco lessons")
    shareable = explains = False

    def progress(self, board: Board) -> str:
        steps = len(STEPS) + 1
        return _("Step {number} of {steps}", number=min(steps, board.guess_count + 1), steps=steps)

    def how_to_guess(self, board: Board) -> str:
        return _("A wrong choice costs nothing.")

    def status(self, board: Board) -> str:
        if board.guess_count < len(STEPS):
            return _(STEPS[board.guess_count].task)
        return _("Four letters are in place! **Change one, and press Guess.**")

    def win(self, board: Board) -> str:
        return _("You found it!")

    def result(self, board: Board) -> str:
        return _(
            "In a real game, use every purple letter and no crossed-out one. The best guesses "
            "fit every row, and **Check** tells you for free if yours does."
        )
