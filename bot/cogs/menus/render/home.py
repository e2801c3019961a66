from bot.cogs.menus.render.instructions import GAME_DESCRIPTIONS
from bot.cogs.menus.service.home import DailyStatus, Home
from bot.core.codes import Outcome
from bot.core.render import board, results, text
from bot.core.service.games.boards import Board
from bot.engine import MODES
from bot.messages import N_, _, ngettext


def heading(home: Home) -> str:
    terms = N_("New puzzles {when}.")
    if not home.is_solo and all(daily.is_new for daily in home.dailies):
        terms = N_("Everyone here gets the same words, and can play each once.")
    when = text.relative_time(home.day_ends)
    title = _("Your solo puzzles") if home.is_solo else _("Today's puzzles")
    return text.lines(text.heading(title), text.small(_(terms, when=when)))


def daily(status: DailyStatus, remarks: str | None) -> str:
    """Render one of today's dailies, with the player's progress and what features say of it."""
    state = _status(status.board) if status.board else text.small(_("Not played yet"))
    if status.is_spent:
        state = text.small(_("You played it before deleting your data. Come back tomorrow."))
    elif status.is_new:
        state = _(GAME_DESCRIPTIONS[MODES[status.mode].base])
    name = _("**{game} daily**", game=MODES[status.mode].name)
    return text.lines(name, state, remarks and text.small(remarks))


def _status(game: Board) -> str:
    if not game.over:
        return f"⏳ {board.progress(game)}"
    if game.outcome == Outcome.WON and not game.cheated:
        return ngettext(
            "✅ Solved in {count} guess", "✅ Solved in {count} guesses", game.guess_count
        )
    emoji = "🕵️" if game.cheated else "❌"
    return f"{emoji} {results.score(game.outcome, game.guess_count, cheated=game.cheated)}"


def unfinished_game(game: Board) -> str:
    return text.lines(f"**{text.escape(board.label(game))}**", _status(game))
