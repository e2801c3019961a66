"""The public messages of challenges and duels."""

from bot.engine import counted
from bot.render import board, grid, text
from bot.render.themes import Tiles, theme_of
from bot.services.ratings import Ruling
from bot.services.spectating import Entrant, Spectacle
from bot.storage.contests import State
from bot.storage.games import Outcome
from bot.words.builtin import WORD_LENGTH

_TALLY_BYTES = 2500
_PROGRESS_ROWS = 6
_TABLE_BYTES = 800
_RULINGS: dict[str | None, str] = {
    Ruling.RATED: "Rated",
    Ruling.MODERATED: "Not rated, by a moderator's decision",
    Ruling.UNPLAYED: "Not rated: neither player finished",
    Ruling.TOO_OFTEN: "Not rated: these two have had their rated duels for now",
    Ruling.TOO_FAR_AHEAD: "Not rated: the winner is well ahead of this rival already",
}


def challenge(shown: Spectacle) -> list[str]:
    entrants = sorted(
        shown.entrants, key=lambda e: (e.outcome != Outcome.WON, e.cheated, len(e.clues))
    )
    results = [f"{_badge(entrant)} {_line(entrant)}" for entrant in entrants]
    listed = text.leading(results, _TALLY_BYTES)
    solved = sum(e.outcome == Outcome.WON and not e.cheated for e in entrants)
    return [
        text.lines(
            f"### {shown.mode.name} challenge",
            f"**{text.name(shown.host)}** has set a word.",
            _answer(shown) or f"-# One attempt each · closes {text.relative(shown.deadline)}",
        ),
        text.lines(
            f"**{solved} of {len(entrants)} solved it**" if entrants else "No players so far.",
            *listed,
            len(listed) < len(results) and f"-# and {len(results) - len(listed)} more",
        ),
    ]


def duel(shown: Spectacle, tiles: Tiles) -> list[str]:
    host, guest = f"**{text.name(shown.host)}**", f"**{text.name(shown.guest or '')}**"
    match shown.state:
        case State.INVITED:
            status = text.lines(
                f"<@{shown.guest_id}>, {host} wants a duel: same word, fewer guesses wins.",
                f"-# Expires {text.relative(shown.deadline)}",
            )
        case State.DECLINED:
            status = f"The duel between {host} and {guest} is off."
        case State.EXPIRED:
            status = f"{guest} didn't answer {host} in time."
        case State.OPEN:
            status = f"-# Press **My board** to play · ends {text.relative(shown.deadline)}"
        case _:
            status = text.lines(
                f"🏆 **{text.name(shown.winner)}** wins." if shown.winner else "🤝 It's a draw.",
                _answer(shown),
                f"-# {_RULINGS[shown.ruling]}",
            )
    return [f"### {shown.mode.name} duel\n{status}", *(_side(e, tiles) for e in shown.entrants)]


def _side(entrant: Entrant, tiles: Tiles) -> str:
    if entrant.board:
        rows = grid.rows(entrant.board, tiles, _TABLE_BYTES)
    else:
        rows = grid.patterns(entrant.clues, theme_of(None), WORD_LENGTH, _PROGRESS_ROWS)
    return text.lines(_line(entrant), rows)


def _answer(shown: Spectacle) -> str | None:
    return shown.secret and board.answer(shown.secret)


def _line(entrant: Entrant) -> str:
    result = board.score(entrant.outcome, len(entrant.clues), cheated=entrant.cheated)
    so_far = not entrant.outcome and entrant.clues and counted(len(entrant.clues), "guess")
    return text.dotted(f"**{text.name(entrant.name)}**", result, so_far)


def _badge(entrant: Entrant) -> str:
    if entrant.cheated:
        return "🕵️"
    return "✅" if entrant.outcome == Outcome.WON else "❌" if entrant.outcome else "⏳"
