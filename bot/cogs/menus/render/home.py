from bot.cogs.menus.render.instructions import GAME_DESCRIPTIONS
from bot.cogs.menus.service.home import DailyStatus, Home
from bot.core.codes import Outcome
from bot.core.render import board, results, text
from bot.core.service.games.boards import Board
from bot.engine import MODES
from bot.messages import N_, _, ngettext


def heading(home: Home) -> str:
    terms = N_(
        "Everyone here gets the same words. You can play each puzzle once. New puzzles {when}."
    )
    when = text.relative_time(home.day_ends)
    return text.lines(text.heading(_("Today's puzzles")), text.small(_(terms, when=when)))


def daily(status: DailyStatus, remarks: str | None) -> str:
    """Render one of today's dailies, with the player's progress and what features say of it."""
    details = text.join_dots(not status.board and _("Not played yet"), remarks)
    return text.lines(
        _("**{game} daily**", game=MODES[status.mode].name),
        _status(status.board) if status.board else _(GAME_DESCRIPTIONS[MODES[status.mode].base]),
        details and text.small(details),
    )


def unfinished_game(game: Board) -> str:
    """Render one of the player's unfinished games."""
    return text.lines(f"**{text.escape(board.label(game))}**", _status(game))


def _status(game: Board) -> str:
    if not game.over:
        return f"⏳ {board.progress(game)}"
    if game.outcome == Outcome.WON and not game.cheated:
        return ngettext(
            "✅ Solved in {count} guess", "✅ Solved in {count} guesses", game.guess_count
        )
    emoji = "🕵️" if game.cheated else "❌"
    return f"{emoji} {results.score(game.outcome, game.guess_count, cheated=game.cheated)}"
