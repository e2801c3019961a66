"""Leaderboards and stats."""

from bot.engine import MODES, counted
from bot.render import text
from bot.services import ratings
from bot.services.calendar import Period
from bot.services.leaderboards import Ladder, Ranked, Ranking
from bot.services.stats import Stats
from bot.storage.standings import MINIMUM_GAMES, MINIMUM_RIVALS

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LADDERS: dict[str, str] = {
    Ladder.DAILY: "daily points",
    Ladder.STREAK: "streaks",
    Ladder.PRACTICE: "practice",
    Ladder.DUEL: "duels",
}
_PERIODS: dict[str, str] = {
    Period.TODAY: "today",
    Period.WEEK: "this week",
    Period.MONTH: "this month",
    Period.ALL: "all time",
}
_EXCLUDED = "A moderator has taken you off the boards."
_SHORT_NAME = 16
_MOST_BARS = 12
_BAR_WIDTH = 12


def title(ranking: Ranking) -> str:
    return f"{MODES[ranking.mode].name} {_LADDERS[ranking.ladder]}"


def leaderboard(ranking: Ranking) -> list[str]:
    rows = [_row(ranking, row) for row in ranking.page.items]
    own = ranking.own and f"You are **#{ranking.own.rank}** with {_figure(ranking, ranking.own)}."
    return [
        f"### {title(ranking)}\n-# {_period(ranking).capitalize()}",
        text.lines(*rows) or "Nobody has a ranked result here yet.",
        text.lines(_EXCLUDED if ranking.caller_excluded else own, f"-# {_scoring(ranking)}"),
    ]


def overview(podiums: list[Ranking]) -> str:
    if not podiums:
        return "No ranked results yet. Finish a `/cinco start` or a `/wordle daily` to be first."
    return "\n\n".join(map(_podium, podiums))


def stats(record: Stats) -> str:
    ranked = f" ({record.ranked} ranked)" if record.ranked != record.played else ""
    average = f"{record.average:.2f}" if record.average else "–"
    duels = record.duels
    return text.lines(
        f"### {text.name(record.player.name)} · {record.mode.name}",
        not record.played and f"-# No {record.mode.name} games finished here yet.",
        f"Played **{record.played}**{ranked} · Win rate **{record.win_rate:.0%}**",
        f"Average guesses **{average}** · Cheated **{record.cheated}**",
        f"🔥 Streak **{record.streak}** · Best **{record.best_streak}**",
        duels and f"⚔️ Duel rating **{duels.figure:,.0f}** · won {duels.wins} of {duels.played}",
    )


def distribution(record: Stats) -> dict[str, int]:
    """Ranked wins by number of guesses, with a long tail gathered into the last bar."""
    last = record.mode.limit or max(record.wins)
    first = 1 if record.mode.limit else min(record.wins)
    cut = min(last, first + _MOST_BARS - 1)
    bars = {str(guesses): record.wins.get(guesses, 0) for guesses in range(first, cut)}
    tail = sum(count for guesses, count in record.wins.items() if guesses >= cut)
    return bars | {f"{cut}+" if cut < last else str(cut): tail}


def describe_bars(bars: dict[str, int]) -> str:
    counts = ", ".join(f"{counted(count, 'win')} in {label}" for label, count in bars.items())
    return f"Wins by number of guesses: {counts}."


def text_bars(bars: dict[str, int]) -> str:
    longest = max(bars.values())
    rows = (
        f"{label:>3}: {count:<3} {'█' * -(-count * _BAR_WIDTH // longest)}".rstrip()
        for label, count in bars.items()
    )
    return text.lines("Wins by number of guesses", "```", *rows, "```")


def _podium(ranking: Ranking) -> str:
    rows = [
        f"{_rank(row)} {text.name(row.standing.name, _SHORT_NAME)} · {_figure(ranking, row)}"
        for row in ranking.page.items
    ]
    own = ranking.own if ranking.own not in ranking.page.items else None
    return text.lines(
        f"**{title(ranking)}** · {_period(ranking)}", *rows, own and f"-# You are #{own.rank}"
    )


def _period(ranking: Ranking) -> str:
    if ranking.ladder == Ladder.STREAK and ranking.period == Period.TODAY:
        return "current"
    return _PERIODS.get(ranking.period, f"season {ranking.season}")


def _rank(row: Ranked) -> str:
    medal = _MEDALS.get(row.rank) if row.standing.figure else None
    return medal or f"`#{row.rank}`"


def _row(ranking: Ranking, row: Ranked) -> str:
    standing = row.standing
    won = f"-# {standing.wins / max(standing.played, 1):.0%} of {standing.played} won"
    name = f"{_rank(row)} **{text.name(standing.name)}**"
    return text.lines(f"{name} · {_figure(ranking, row)}", ranking.ladder != Ladder.STREAK and won)


def _figure(ranking: Ranking, row: Ranked) -> str:
    figure, breadth = row.standing.figure, row.standing.breadth
    match ranking.ladder:
        case Ladder.DAILY:
            return counted(int(figure), "point")
        case Ladder.STREAK:
            return counted(int(figure), "day")
        case Ladder.PRACTICE:
            short = f" ({breadth}/{MINIMUM_GAMES} games)" if breadth < MINIMUM_GAMES else ""
            return f"{figure:.2f} avg{short}"
        case _:
            short = f" ({breadth}/{MINIMUM_RIVALS} rivals)" if breadth < MINIMUM_RIVALS else ""
            return f"{figure:,.0f}{short}"


def _scoring(ranking: Ranking) -> str:
    cost = MODES[ranking.mode].loss_cost
    match ranking.ladder:
        case Ladder.DAILY:
            return f"A daily win scores {cost} minus your guesses, and at least 1."
        case Ladder.STREAK if ranking.period == Period.TODAY:
            return "Dailies won in a row, up to now."
        case Ladder.STREAK:
            return "The longest run of daily wins held in this period."
        case Ladder.PRACTICE:
            return (
                f"Average guesses, with a loss as {cost} and a win as {cost - 1} at most. "
                f"Anyone short of {MINIMUM_GAMES} games ranks below those with more."
            )
        case _:
            return (
                f"Skill rating. A pair's duels count {ratings.RATED_PER_PAIR} times in "
                f"{ratings.PAIR_WINDOW_DAYS} days at most, and anyone short of {MINIMUM_RIVALS} "
                "rivals ranks below the rest."
            )
