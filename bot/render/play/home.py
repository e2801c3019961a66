"""This module renders the panel that /play opens."""

from bot.engine import MODES
from bot.enums import Outcome
from bot.messages import N_, _, ngettext
from bot.render import results, text
from bot.render.play import board
from bot.render.play.instructions import GAME_DESCRIPTIONS
from bot.services.play.boards import Board
from bot.services.play.home import DailyStatus, Home


def heading(home: Home) -> str:
    terms = N_(
        "Everyone here gets the same words. You can play each puzzle once. New puzzles {when}."
    )
    when = text.relative_time(home.day_ends)
    return text.lines(text.heading(_("Today's puzzles")), text.small(_(terms, when=when)))


def daily(status: DailyStatus) -> str:
    """Render one of today's dailies, with the player's progress and streak."""
    streak = status.streak
    details = text.join_dots(
        not status.board and _("Not played yet"),
        streak.length and results.streak(streak.length),
        streak.freezes and results.freezes(streak.freezes),
    )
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
