from bot.cogs.standings.render.ladders import LadderLook
from bot.cogs.standings.service.leaderboards import RankedRow, Ranking
from bot.cogs.streaks.service.reading import EndedStreak, StreakNews
from bot.core.codes import Period
from bot.core.render import text
from bot.core.service.games.boards import Board
from bot.messages import N_, _, ngettext


def streak(days: int) -> str:
    return ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", days)


def ended(days: int) -> str:
    return _("Your {days}-day streak has ended.", days=days)


def lost(days: int) -> str:
    return _("A loss ended your {days}-day streak.", days=days)


def freezes(count: int) -> str:
    return ngettext("❄️ {count} freeze", "❄️ {count} freezes", count)


def on_board(board: Board) -> str | None:
    return streak(news.length) if (news := board.fact(StreakNews)) else None


def freeze_news(board: Board) -> str | None:
    if lost := board.fact(EndedStreak):
        return ended(lost.length)
    if not (news := board.fact(StreakNews)):
        return None
    saved = ngettext(
        "❄️ You missed a day, and a freeze saved your streak.",
        "❄️ You missed {count} days, and freezes saved your streak.",
        news.spent,
    )
    ran_out = _("❄️ You missed more days than you had freezes, so this is a new streak.")
    return text.lines(
        news.spent and (ran_out if news.ended else saved),
        news.ended and ended(news.ended),
        news.earned and _("❄️ You earned a freeze! It saves your streak if you miss a day."),
        (news.earned or news.spent) and text.small(_("Freezes you hold: {count}", count=news.held)),
    )


def record(length: int, best: int) -> str:
    return _(
        "🔥 Daily streak **{streak}** · Best **{best}**", streak=length, best=max(length, best)
    )


class StreakLadderLook(LadderLook):
    name, title, shows_wins = N_("Streaks"), N_("{game} streaks"), False

    def figure(self, row: RankedRow) -> str:
        return ngettext("{count} day", "{count} days", int(row.standing.figure))

    def scoring(self, ranking: Ranking) -> str:
        if ranking.period == Period.TODAY:
            return _(
                "Dailies won in a row, up to now. Freezes and forgiven days keep a streak going."
            )
        return _("The most dailies won in a row in this period.")
