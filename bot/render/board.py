"""The words around a board's grid."""

from bot.engine import CHEAT_CODE, capitals, counted, victory
from bot.render import grid, text
from bot.render.themes import Tiles, theme_of
from bot.services.boards import Board
from bot.storage.games import Kind, Outcome
from bot.words import builtin

ONLY_BY_CHEATING = "only by cheating"

_TABLE_BYTES = {True: 2400, False: 1000}  # by whether the mode draws just one row
_SHARED_ROWS = 20
_ENDINGS: dict[str | None, str] = {
    Outcome.LOST: "Out of guesses.",
    Outcome.GAVE_UP: "Given up.",
    Outcome.TIMED_OUT: "Time ran out.",
    Outcome.STOPPED: "The game has closed.",
}
_KINDS = {Kind.COOP: "together", Kind.PRACTICE: ""}


def title(board: Board) -> str:
    kind = _KINDS.get(Kind(board.kind), board.kind)
    return f"{board.mode.name} {kind}".strip() + (f" #{board.number}" if board.number else "")


def score(outcome: str | None, guesses: int, *, cheated: bool) -> str:
    """A result in a few words, for lists."""
    if outcome == Outcome.WON:
        return counted(guesses, "guess") + (f", {ONLY_BY_CHEATING}" if cheated else "")
    return (outcome or "still playing") + (", cheated" if cheated else "")


def draw(board: Board, tiles: Tiles) -> str:
    return text.lines(
        board.notice and f"⚠️ {board.notice}",
        f"### {title(board)}",
        f"-# {text.dotted(_progress(board), *_tags(board))}",
        grid.rows(board, tiles, _TABLE_BYTES[board.mode.gives_counts]),
    )


def footer(board: Board, tiles: Tiles) -> str:
    """The ending, or else the keyboard."""
    if board.over:
        return text.lines(_ending(board), _cheater(board))
    return text.lines(
        not board.turns and f"I'm thinking of a {board.length}-letter word...",
        board.secret and reveal(board.secret),
        _cheater(board),
        grid.keyboard(board, tiles),
    )


def reveal(secret: str) -> str:
    return f"Secret Word is: {secret}"


def answer(secret: str) -> str:
    definition = builtin.definitions().get(secret)
    return text.lines(
        f"The word was **{capitals(secret)}**.", definition and f"-# Meaning: {definition}"
    )


def share(board: Board, player: str) -> str:
    """A result with no letters in it, in Unicode so that it can be copied."""
    theme = theme_of(board.theme)
    clues = [turn.clue for turn in board.turns]
    result = score(board.outcome, len(clues), cheated=board.cheated)
    squares = board.mode.gives_counts and not theme.spoken
    tags = text.dotted(*_tags(board), squares and "squares are counts, not positions")
    return text.lines(
        f"### {title(board)}",
        f"**{text.name(player)}**: {result}",
        grid.patterns(clues, theme, board.length, _SHARED_ROWS),
        tags and f"-# {tags}",
    )


def _progress(board: Board) -> str:
    made, limit = len(board.turns), board.mode.limit
    if board.over:
        return counted(made, "guess")
    return f"Guess {made + 1}" + (f" of {limit}" if limit else "")


def _tags(board: Board) -> list[object]:
    unranked = board.seed is not None or board.hinted or board.kind == Kind.ARCHIVE
    return [
        _company(board),
        board.hard and "hard mode",
        board.seed is not None and f"seed {board.seed}",
        board.hinted and "hinted",
        board.cheated and "cheat code used",
        board.voided and "voided by a moderator",
        unranked and "unranked",
        not board.over and board.deadline and f"closes {text.relative(board.deadline)}",
    ]


def _company(board: Board) -> str | None:
    """Enough to tell which of several contests a guess went to."""
    if board.company is None:
        return None
    if board.kind == Kind.COOP:
        return f"in <#{board.company.channel_id}>"
    return f"{'against' if board.kind == Kind.DUEL else 'set by'} {text.name(board.company.other)}"


def _duel_result(board: Board) -> str | None:
    if board.kind != Kind.DUEL or board.company is None:
        return None
    rival = text.name(board.company.other)
    if not board.company.closed:
        return f"⏳ {rival} is still playing."
    if board.company.winner_id is None:
        return "🤝 The duel is a draw."
    return "🏆 You win the duel." if board.company.winner_id == board.owner_id else f"{rival} wins."


def _ending(board: Board) -> str:
    won = board.outcome == Outcome.WON
    verdict = victory(len(board.turns), cheated=board.cheated) if won else _ENDINGS[board.outcome]
    return text.lines(
        f"**{verdict}**",
        board.secret and answer(board.secret),
        _duel_result(board),
        board.points and f"⭐ {counted(board.points, 'point')} · 🔥 {board.streak}-day streak",
    )


def _cheater(board: Board) -> str | None:
    if not (board.cheated and board.credits):
        return None
    turn = [turn.word for turn in board.turns].index(CHEAT_CODE)
    return f"🕵️ **{text.name(board.credits[turn])}** used the cheat code."
