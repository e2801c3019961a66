"""Each game's scores in words, and the games as the leaderboards and the stats show them."""

from collections.abc import Collection
from datetime import timedelta

from bot.cogs.history import codes
from bot.cogs.history.readers.games import GAMES, LOSS, PUZZLE_ZERO, WORDLE, Game, Unit
from bot.cogs.history.service import standings
from bot.cogs.history.storage.reported import Result
from bot.cogs.standings.codes import DAILY, PRACTICE
from bot.cogs.standings.storage import MINIMUM_GAMES, OutcomeCount, RankingQuery
from bot.cogs.streaks.codes import STREAK
from bot.core.render import text
from bot.core.storage import Db
from bot.core.storage.players import Member
from bot.messages import N_, _, ngettext, number

_PLACINGS = N_("In each game, the day's best score gets 3 points, the next 2, and any other win 1.")


def score(game: Game, value: int, *, hard: bool = False) -> str:
    if game.key == WORDLE:
        return f"{'X' if value == LOSS else value}/6" + ("\\*" if hard else "")
    if not game.is_win(value):
        return _("lost")
    match game.unit:
        case Unit.GUESSES:
            return ngettext("{count} guess", "{count} guesses", value)
        case Unit.MISTAKES:
            return ngettext("{count} mistake", "{count} mistakes", value)
        case Unit.HINTS:
            return ngettext("{count} hint", "{count} hints", value)
        case Unit.EXTRA_GUESSES:
            return f"+{value}"
        case Unit.SECONDS:
            return f"{value // 60}:{value % 60:02}"
    return number(value, ",")


def result(shown: Result) -> str:
    """Render one result with its date, and the id by which a moderator finds it."""
    game = GAMES[shown.game]
    line = f"**{game.name}** {score(game, shown.score, hard=bool(shown.hard))}"
    detail = text.small(f"{puzzle_date(shown.number)} · `{shown.id}`")
    return text.lines(text.join_dots(line, shown.voided and _("🚫 voided")), detail)


def puzzle_date(puzzle: int) -> str:
    return text.short_date(PUZZLE_ZERO + timedelta(puzzle))


class OneGame:
    ladders: Collection[str] = (DAILY, PRACTICE, STREAK)
    gives_counts = has_podium = False

    def __init__(self, game: Game) -> None:
        self._game, self.key, self.name = game, game.key, game.name
        self.limit = game.loss - 1 if game.loss and game.unit is Unit.GUESSES else None

    def source(self, ladder: str, period: str, ordinal: int, today: int) -> RankingQuery:
        return standings.source(self._game, ladder, period, ordinal, today)

    def any_in(self, db: Db, place_id: int) -> bool:
        return self.key in standings.games_played(db, place_id)

    def outcomes(self, db: Db, member: Member) -> list[OutcomeCount]:
        return standings.outcomes(db, member, self._game)

    def scoring(self, ladder: str) -> str | None:
        if ladder == PRACTICE:
            return _(
                "Average score, best first. A loss counts as worse than any win. Players with"
                " fewer than {needed} games are listed last.",
                needed=MINIMUM_GAMES,
            )
        if ladder == STREAK:
            return _("Days in a row with a win.")
        if self.key == WORDLE:
            return _("A win gives you 7 points, minus 1 for each guess.")
        return _(_PLACINGS)

    def average(self, mean: float) -> str:
        if self._game.unit in (Unit.SECONDS, Unit.POINTS):
            return score(self._game, round(mean))
        labels = {
            Unit.MISTAKES: N_("{average:.2f} mistakes"),
            Unit.HINTS: N_("{average:.2f} hints"),
            Unit.EXTRA_GUESSES: "+{average:.2f}",
        }
        return _(labels.get(self._game.unit, N_("{average:.2f} guesses")), average=mean)

    def chart_title(self) -> str | None:
        return {
            Unit.GUESSES: _("Wins by number of guesses"),
            Unit.EXTRA_GUESSES: _("Wins by extra guesses"),
            Unit.MISTAKES: _("Wins by number of mistakes"),
            Unit.HINTS: _("Wins by number of hints"),
        }.get(self._game.unit)


class AllRound:
    key, gives_counts, has_podium = codes.ALL_ROUND, False, True
    limit: int | None = None
    ladders: Collection[str] = (DAILY,)

    @property
    def name(self) -> str:
        return _("All-round")

    def source(self, ladder: str, period: str, ordinal: int, today: int) -> RankingQuery:
        return standings.all_round(period, ordinal)

    def any_in(self, db: Db, place_id: int) -> bool:
        return len(standings.games_played(db, place_id)) > 1

    def outcomes(self, db: Db, member: Member) -> list[OutcomeCount]:
        return []

    def scoring(self, ladder: str) -> str | None:
        return _(_PLACINGS)

    def average(self, mean: float) -> str:
        return number(mean, ".2f")

    def chart_title(self) -> str | None:
        return None
