from dataclasses import replace

from bot.cogs.specials.service.kinds import Kind
from bot.cogs.specials.service.playing import SpecialGame
from bot.cogs.specials.service.standings import SpecialPlacing, SpecialTable
from bot.cogs.standings.service.leaderboards import RankedRow
from bot.cogs.standings.storage import Standing
from bot.core.render import results, text
from bot.core.render.looks import Look
from bot.core.service.games.boards import Board
from bot.messages import N_, _

_SHORT_NAME = 16


class SpecialLook(Look):
    title, plural = N_("Weekly special"), N_("{game} specials")
    explains = False

    def tag(self, board: Board) -> str:
        kind, entry = special_of(board)
        part = _("game {number} of {count}", number=entry.part + 1, count=kind.parts)
        return text.join_dots(_(kind.name), kind.parts > 1 and part)

    def progress(self, board: Board) -> str:
        kind, entry = special_of(board)
        limit = kind.tries or (board.limit and board.limit - entry.given)
        return super().progress(replace(_own_guesses(board), limit=limit))

    def status(self, board: Board) -> str | None:
        kind, entry = special_of(board)
        return _(kind.rules) if 0 < entry.given == board.guess_count else None

    def win(self, board: Board) -> str:
        return super().win(_own_guesses(board))

    def result(self, board: Board) -> str | None:
        found = board.fact(SpecialPlacing)
        return _("You're **#{rank}** in this special.", rank=found.rank) if found else None


def special_of(board: Board) -> SpecialGame:
    assert isinstance(board.details, SpecialGame)
    return board.details


def _own_guesses(board: Board) -> Board:
    return replace(board, guess_count=board.guess_count - special_of(board).entry.given)


def table(found: SpecialTable) -> list[str]:
    closes = (
        _("finished")
        if found.is_over
        else _("closes {when}", when=text.relative_time(found.ends_at))
    )
    rows = [_row(found.kind, row) for row in found.page.items]
    if found.own and found.own not in found.page.items:
        rows.append(_row(found.kind, found.own))
    terms = _(
        "You play it once, and the fewest guesses win. It doesn't touch streaks or daily points."
    )
    return [
        text.lines(
            text.heading(f"🌟 {_(found.kind.name)}"),
            text.small(text.join_dots(_("Weekly special"), closes)),
            _(found.kind.rules),
        ),
        text.lines(*rows) or (_("Nobody played.") if found.is_over else _("Be the first to play.")),
        text.small(terms) if found.is_due else "",
    ]


def score(kind: Kind, standing: Standing) -> str:
    if not standing.wins:
        return _("lost") if standing.played == kind.parts else f"0/{kind.parts}"
    solved = standing.wins < kind.parts and f"{standing.wins}/{kind.parts}"
    return text.join_dots(solved, results.guesses(int(standing.figure)))


def _row(kind: Kind, row: RankedRow) -> str:
    rank = text.rank(row.rank) if row.has_won else "`–`"
    return f"{rank} **{text.name(row.standing.name, _SHORT_NAME)}** · {score(kind, row.standing)}"
