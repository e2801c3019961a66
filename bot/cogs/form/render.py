from bot.cogs.form.storage import MINIMUM_GAMES, Ahead, HeadToHead
from bot.cogs.standings.render.ladders import LadderLook
from bot.cogs.standings.service.leaderboards import RankedRow, Ranking
from bot.core.render import results, text
from bot.core.service.games.boards import Board
from bot.engine import MODES
from bot.messages import N_, _, number

_SHORT_NAME = 16


class FormLook(LadderLook):
    name, title, period = N_("Form"), N_("{game} form"), N_("the last four weeks")
    minimum, shows_wins = MINIMUM_GAMES, False

    def figure(self, row: RankedRow) -> str:
        lead, games = round(row.standing.figure, 2), row.standing.played
        shown = ("−" if lead < 0 else "+") + number(abs(lead), ".2f")
        short = _(
            "{average} ({games} of {needed} games)", average=shown, games=games, needed=self.minimum
        )
        return short if games < self.minimum else shown

    def scoring(self, ranking: Ranking) -> str:
        return _(
            "How many guesses fewer you need than each day's other players, up to yesterday. A "
            "loss counts as {loss}. A day off costs nothing.",
            loss=MODES[ranking.mode].loss_cost,
        )


def on_board(board: Board) -> str | None:
    if not (ahead := board.fact(Ahead)):
        return None
    name, gap = text.name(ahead.name, _SHORT_NAME), results.points(ahead.gap)
    return _("This week, **{name}** is {gap} ahead.", name=name, gap=gap)


def head_to_head(record: HeadToHead) -> str:
    return _(
        "⚔️ Your dailies against theirs: **{won}** won, {drawn} drawn, **{lost}** lost",
        **record._asdict(),
    )
