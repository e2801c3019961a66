"""The panel that /play opens."""

from bot.engine import MODES
from bot.enums import Outcome
from bot.messages import N_, _, ngettext
from bot.render import results, text
from bot.render.play import board
from bot.services.play.boards import Board
from bot.services.play.home import DailyStatus, Home

_PITCHES = {
    "cinco": N_("Work the word out from two counts."),
    "wordle": N_("Six guesses, with coloured marks."),
}


def heading(home: Home) -> str:
    return text.lines(
        text.heading(_("Today's puzzles")),
        text.small(
            _(
                "The same words for everyone here, and one attempt each. New ones {when}.",
                when=text.relative(home.day_ends),
            )
        ),
    )


def daily(entry: DailyStatus) -> str:
    streak = ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", entry.streak)
    return text.lines(
        _("**{game} daily**", game=MODES[entry.mode].name),
        _standing(entry.board) if entry.board else _(_PITCHES[MODES[entry.mode].base]),
        text.small(text.dotted(not entry.board and _("Not played yet"), entry.streak and streak))
        if entry.streak or not entry.board
        else None,
    )


def under_way(game: Board) -> str:
    return text.lines(f"**{text.plain(board.label(game))}**", _standing(game))


def _standing(game: Board) -> str:
    if not game.over:
        return f"⏳ {board.progress(game)}"
    if game.outcome == Outcome.WON and not game.cheated:
        return ngettext("✅ Solved in {count} guess", "✅ Solved in {count} guesses", game.made)
    badge = "🕵️" if game.cheated else "❌"
    return f"{badge} {results.score(game.outcome, game.made, cheated=game.cheated)}"
