from bot.cogs.standings.service.scoring import DailyPlacing
from bot.core.codes import Outcome
from bot.core.service.games.boards import Board
from bot.messages import _, ngettext


def points(board: Board) -> str | None:
    if (found := board.fact(DailyPlacing)) and found.points:
        return ngettext("⭐ {count} point", "⭐ {count} points", found.points)
    return None


def placing(board: Board) -> str | None:
    """Say how a won daily ranks in the server."""
    if not ((found := board.fact(DailyPlacing)) and found.rank):
        return None
    players = found.players
    if players == 1:
        return _("You're the first to finish it here.")
    standing = _("You're **#{rank} of {players}** so far.", rank=found.rank, players=players)
    return standing if board.outcome == Outcome.WON else None
