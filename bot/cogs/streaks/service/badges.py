from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.play import storage as play_storage
from bot.cogs.play.codes import GameKind
from bot.cogs.standings import storage as standings_storage
from bot.cogs.streaks import storage
from bot.cogs.streaks.service import reading
from bot.core.codes import Period
from bot.core.service import calendar
from bot.core.storage import Db
from bot.core.storage.players import Member
from bot.engine import GAMES, MODES
from bot.messages import N_

_DAYS_IN_A_WEEK = 7


def _streak(result: GameResult) -> int:
    return storage.of_game(result.db, result.game.id) if result.won_a(GameKind.DAILY) else 0


def _longest_now(db: Db, member: Member, today: int) -> int:
    return max((each.length for each in reading.of_player(db, *member, today).values()), default=0)


def _for_streak(days: int, emoji: str, name: str) -> Badge:
    code, description = f"streak {days}", N_("Reach a {days}-day streak.")
    return Badge(
        code, emoji, name, description, lambda r: _streak(r) >= days, goal=days, so_far=_longest_now
    )


def _won_both_dailies(result: GameResult) -> bool:
    """Return whether this is the later of two wins, in one day's Cinco and Wordle."""
    if not _streak(result):
        return False
    db, game = result.db, result.game
    [other_base] = set(GAMES) - {result.mode.base}
    mode = MODES[other_base].variant(result.mode.language).key
    other = play_storage.attempt(db, game.place_id, game.player_id, mode, game.puzzle_day)
    return bool(other and storage.of_game(db, other.id) and other.ended_at <= game.ended_at)


def _ended_perfect_week(result: GameResult) -> bool:
    if _streak(result) < _DAYS_IN_A_WEEK:
        return False
    week = calendar.days_around(result.game.puzzle_day, Period.WEEK)
    if result.game.number != week[-1]:
        return False
    return standings_storage.wins_in(result.db, result.game, Period.WEEK, week.start) == len(week)


STREAK_BADGES = (
    Badge("first win", "🌱", N_("First win"), N_("Win a daily."), lambda r: _streak(r) > 0),
    _for_streak(7, "🔥", N_("Week streak")),
    _for_streak(30, "🌙", N_("Month streak")),
    _for_streak(100, "💯", N_("Hundred days")),
    _for_streak(365, "🌍", N_("Year streak")),
    Badge(
        "both dailies", "✌️", N_("Double"),
        N_("Win the Cinco daily and the Wordle daily on the same day."), _won_both_dailies,
    ),
    Badge(
        "perfect week", "📅", N_("Perfect week"),
        N_("Win one game's daily on every day from Monday to Sunday."), _ended_perfect_week,
    ),
)  # fmt: skip
