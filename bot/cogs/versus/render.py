from bot.cogs.versus.codes import Level
from bot.cogs.versus.service.playing import ComputerSide
from bot.core.render import text
from bot.core.render.looks import Look
from bot.core.service.games.boards import Board
from bot.engine import Counts
from bot.messages import N_, _

LEVELS = {
    Level.EASY: N_("Easy: I know fewer words, and forget most clues"),
    Level.MEDIUM: N_("Medium: I forget some clues"),
    Level.HARD: N_("Hard: I forget nothing, and choose with care"),
}
_EXPLAINED = 6  # guesses


class VersusLook(Look):
    title, plural = N_("{game} against the computer"), N_("{game} against the computer")
    shareable = explains = False

    def how_to_guess(self, board: Board) -> str:
        hidden = board.mode.language.capitals(computer_side(board).hidden)
        return _("You hid {word}. I guess after you.", word=hidden)

    def status(self, board: Board) -> str | None:
        moves = computer_side(board).moves
        return f"🤖 {_move(board, moves[-1].word)}" if moves else None

    def win(self, board: Board) -> str:
        if board.cheated:
            return super().win(board)
        return _("It's a draw!") if computer_side(board).has_won else _("You beat me!")

    def result(self, board: Board) -> str | None:
        side, count = computer_side(board), board.guess_count
        word = board.mode.language.capitals(side.hidden)
        if side.has_won:
            return _("🤖 I found {word} with guess {number}.", word=word, number=count)
        return _("🤖 I hadn't found {word}.", word=word)


def reasons(board: Board) -> list[str]:
    """Say why the computer chose each of its last guesses."""
    side, blocks = computer_side(board), []
    for clues, move in list(enumerate(side.moves))[-_EXPLAINED:]:
        if not clues:
            why = _("I had no clue yet, so it was an opening.")
        else:
            why = _(
                "Clues that I heeded: {heeded} of {clues}. Words that fit those: {fitted:,}.",
                clues=clues,
                heeded=move.heeded,
                fitted=move.fitted,
            )
        care = (
            _("I picked one that tells them apart well.")
            if side.level is Level.HARD
            else _("I picked one by chance.")
        )
        blocks.append(
            text.lines(
                f"`{clues + 1}` {_move(board, move.word)}",
                text.small(f"{why} {care}" if move.fitted > 1 else why),
            )
        )
    return blocks


def computer_side(board: Board) -> ComputerSide:
    assert isinstance(board.details, ComputerSide)
    return board.details


def _move(board: Board, word: str) -> str:
    clue = board.mode.clue(word, computer_side(board).hidden)
    assert isinstance(clue, Counts)
    counts = _("Matching {matching}, In-Place {in_place}", **clue._asdict())
    return text.join_dots(f"**{board.mode.language.capitals(word)}**", counts)
