"""The text that sets one kind of game apart, on its boards and on a contest's post."""

from math import inf

from bot.core.codes import RankStatus
from bot.core.render import results, text
from bot.core.render.themes import Tiles
from bot.core.seams import KeyedSeam
from bot.core.service.contests.views import ContestView, Entrant
from bot.core.service.games.boards import Board
from bot.messages import _, ngettext

_SHORT_NAME = 16


class Look:
    title = "{game}"  # It may also have the puzzle's `{number}`.
    plural = "{game}"  # for counting the games of this kind
    compact = False  # whether the board shares the screen with chat, and has rules of its own
    shareable = True
    meaning_room = inf  # lines at most, for the word and its meaning on a finished board
    explains = True  # whether a player's first games say in words what the counts mean

    def tag(self, board: Board) -> str | None:
        """Return a short phrase that tells the player which of their games this is."""
        return _("in <#{channel}>", channel=board.contest.channel_id) if board.contest else None

    def progress(self, board: Board) -> str:
        """Say which guess is next or, once the game is over, how many were made."""
        if board.over:
            return results.guesses(board.guess_count)
        if board.limit:
            return _("Guess {number} of {limit}", number=board.guess_count + 1, limit=board.limit)
        return _("Guess {number}", number=board.guess_count + 1)

    def closing(self, deadline: int) -> str:
        return _("closes {when}", when=text.relative_time(deadline))

    def remark(self, board: Board) -> str | None:
        """Return a note for the top of a board that is new or over."""
        return None

    def credit(self, board: Board, index: int, name: str) -> str:
        """Return what stands beside one of the guesses on a shared board."""
        return name

    def how_to_guess(self, board: Board) -> str:
        if board.owner_id:
            return _("Press **Guess**, or type `/guess`.")
        return _("Press **Guess** to play.")

    def status(self, board: Board) -> str | None:
        """Return what an open board says about its contest, below the keyboard."""
        return None

    def cost_of_giving_up(self, board: Board) -> str:
        if board.rank_status in (RankStatus.RANKED, RankStatus.FORFEITED):
            return _("It counts as a loss.")
        return _("The game is unranked, so it costs you nothing.")

    def win(self, board: Board) -> str:
        if board.cheated:
            return ngettext(
                "Correct! You got it in {count} guess,\nbut only by cheating.",
                "Correct! You got it in {count} guesses,\nbut only by cheating.",
                board.guess_count,
            )
        return ngettext(
            "Correct! You got it in {count} guess.",
            "Correct! You got it in {count} guesses.",
            board.guess_count,
        )

    def result(self, board: Board) -> str | None:
        """Return what a finished board says about its contest."""
        return None

    def post(self, view: ContestView, tiles: Tiles) -> list[str]:
        """Return the blocks below a post's title. A shared board is drawn instead of these."""
        return []

    def announcement(self, view: ContestView) -> str:
        """Return the message that tells the people who were waiting how a contest ended."""
        return ""


LOOKS: KeyedSeam[Look] = KeyedSeam(default=Look())


def entrant_line(entrant: Entrant) -> str:
    result = results.score(entrant.outcome, entrant.guesses, cheated=entrant.cheated)
    so_far = not entrant.outcome and entrant.guesses and results.guesses(entrant.guesses)
    name = f"**{text.name(entrant.name, _SHORT_NAME)}**"
    return text.join_dots(name, result, so_far, entrant.voided and _("🚫 voided"))
