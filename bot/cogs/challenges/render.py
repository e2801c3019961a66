from bot.core.codes import Outcome
from bot.core.render import looks, results, text
from bot.core.render.looks import Look
from bot.core.render.themes import Tiles
from bot.core.service.contests.views import ContestView, Entrant
from bot.core.service.games.boards import Board
from bot.messages import N_, _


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
        rows = [f"{_status_emoji(each)} {looks.entrant_line(each)}" for each in view.entrants]
        count = _("**{solved} of {players} solved it**", solved=view.solvers, players=view.players)
        nobody = _("Nobody played.") if view.contest.closed_at else _("No players so far.")
        others = view.players - len(rows)
        return [
            _introduction(view),
            text.lines(
                count if view.players else nobody,
                *rows,
                others > 0 and text.small(text.and_more(others)),
            ),
        ]


def _introduction(view: ContestView) -> str:
    name, contest = text.name(view.host), view.contest
    if contest.closed_at:
        return text.lines(
            _("**{name}** set this challenge, which is over.", name=name),
            contest.secret and results.answer(contest.secret, view.mode),
        )
    terms = _("Everyone can play once · closes {when}", when=text.relative_time(contest.deadline))
    return text.lines(
        _("**{name}** has picked a secret word. Can you find it?", name=name), text.small(terms)
    )


def _status_emoji(entrant: Entrant) -> str:
    if entrant.cheated:
        return "🕵️"
    if entrant.outcome == Outcome.WON:
        return "✅"
    return "❌" if entrant.outcome else "⏳"
