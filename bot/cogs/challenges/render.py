from bot.core.codes import Outcome
from bot.core.render import looks, results, text
from bot.core.render.looks import Look
from bot.core.render.themes import Tiles
from bot.core.service.contests.views import ContestView, Entrant
from bot.core.service.games.boards import Board
from bot.messages import N_, _

_ENTRANTS_BYTES = 2500


class ChallengeLook(Look):
    title, plural = N_("{game} challenge"), N_("{game} challenges")

    def tag(self, board: Board) -> str | None:
        return _("set by {name}", name=text.name(board.contest.other)) if board.contest else None

    def announcement(self, view: ContestView) -> str:
        return _(
            "<@{id}>, your challenge is over. **{solved} of {players}** found your word.",
            id=view.contest.host_id,
            solved=view.solvers,
            players=view.players,
        )

    def post(self, view: ContestView, tiles: Tiles) -> list[str]:
        rows = [
            f"{_status_emoji(entrant)} {looks.entrant_line(entrant)}" for entrant in view.entrants
        ]
        listed = text.take_fitting(rows, _ENTRANTS_BYTES)
        count = _("**{solved} of {players} solved it**", solved=view.solvers, players=view.players)
        terms = _(
            "Everyone can play once · closes {when}", when=text.relative_time(view.contest.deadline)
        )
        return [
            text.lines(
                _(
                    "**{name}** has picked a secret word. Can you find it?",
                    name=text.name(view.host),
                ),
                results.answer(view.contest.secret, view.mode)
                if view.contest.secret
                else text.small(terms),
            ),
            text.lines(
                count if view.players else _("No players so far."),
                *listed,
                len(listed) < view.players
                and text.small(text.and_more(view.players - len(listed))),
            ),
        ]


def _status_emoji(entrant: Entrant) -> str:
    if entrant.cheated:
        return "🕵️"
    if entrant.outcome == Outcome.WON:
        return "✅"
    return "❌" if entrant.outcome else "⏳"
