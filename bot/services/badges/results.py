"""This module answers the questions that badges ask about a finished game."""

from bot.engine import GAMES, MODES
from bot.engine.discovery import discovery_points
from bot.enums import ContestKind, Outcome, Period
from bot.services.common import calendar, keys
from bot.storage import Db, contests, games, races, standings
from bot.storage.contests import Contest
from bot.storage.games import GameRow

_DAYS_IN_A_WEEK = 7


class GameResult:
    """A game result is a finished game as it went for one of the people who took part."""

    def __init__(self, db: Db, game: GameRow, player_id: int, movers: list[int]) -> None:
        self._db, self.game, self.player_id = db, game, player_id
        self.mode = MODES[game.mode]
        self.movers = movers  # who made each guess, if the board is shared
        self._played = player_id in movers if game.shared else player_id == game.player_id
        self._counts = self._played and not (game.voided or game.hints or game.seed is not None)
        self.won = self._counts and game.outcome == Outcome.WON and not game.cheated
        self.streak = game.streak if self.won else 0

    def ranked_win(self, base: str | None = None, *, within: int | None = None) -> bool:
        """Return whether this is a ranked win, of that game and that quick if they are given."""
        is_quick = within is None or self.game.turns <= within
        return self.won and self.game.ranked and base in (None, self.mode.base) and is_quick

    def won_by_cheating(self) -> bool:
        game = self.game
        return (
            self._counts and game.outcome == Outcome.WON and bool(game.cheated and not game.shared)
        )

    def won_both_dailies(self) -> bool:
        """Return whether this is the later of two wins, in one day's Cinco and Wordle."""
        if not self.streak:
            return False
        game = self.game
        [other_base] = set(GAMES) - {self.mode.base}
        mode = MODES[other_base].variant(self.mode.language).key
        other = games.attempt(self._db, game.place_id, game.player_id, mode, game.number or 0)
        if not (other and other.streak):
            return False
        return (other.finished_ms or 0) <= (game.finished_ms or 0)

    def ended_perfect_week(self) -> bool:
        if self.streak < _DAYS_IN_A_WEEK:
            return False
        week = calendar.days_around(self.game.number or 0, Period.WEEK)
        if self.game.number != week[-1]:
            return False
        return standings.wins_in(self._db, self.game, Period.WEEK, week.start) == len(week)

    def solved_together(self) -> bool:
        return self.won and self.game.kind == ContestKind.COOP and len(set(self.movers)) > 1

    def solved_nonstop(self) -> bool:
        return (
            self.won and self.game.kind == ContestKind.NONSTOP and self.movers[-1] == self.player_id
        )

    def best_discovery(self) -> int:
        """Return the most that the player scored in a nonstop word with a guess that missed."""
        if not (self._counts and self.game.kind == ContestKind.NONSTOP):
            return 0
        moves = zip(
            self.movers, self.game.guesses, discovery_points(self.game.game.turns), strict=True
        )
        return max(
            (n for mover, word, n in moves if mover == self.player_id and word != self.game.secret),
            default=0,
        )

    def nonstop_run(self) -> int:
        """Return how many words in a row the channel has solved, if the player helped with this."""
        contest = self._contest(ContestKind.NONSTOP) if self.won else None
        return contest.solved_before + 1 if contest else 0

    def beaten_opponent(self) -> str | None:
        """Return a hash that stands for the opponent, if the player solved and won a duel."""
        duel = self._contest(ContestKind.DUEL) if self.won else None
        if not (duel and duel.winner_id == self.player_id):
            return None
        if any(game.voided for game in games.of_contest(self._db, duel.id)):
            return None
        return keys.pair_digest(self._db, duel.place_id, "", duel.host_id, duel.guest_id or 0)

    def unsolved_challenge(self) -> int | None:
        """Return the id of the game's challenge, if the player set it and nobody solved it."""
        challenge = None if self._played else self._contest(ContestKind.CHALLENGE)
        if challenge and challenge.closed_at and games.stumped_everyone(self._db, challenge.id):
            return challenge.id
        return None

    def race_id(self) -> int | None:
        """Return the id of the race, if the player solved a round of one."""
        if not (self.won and self.game.kind == ContestKind.ROUND):
            return None
        its_round = races.get_round(self._db, self.game.contest_id)
        return its_round.race_id if its_round else None

    def won_race(self) -> bool:
        race = contests.get(self._db, race_id) if (race_id := self.race_id()) else None
        return race is not None and race.winner_id == self.player_id

    def solved_every_round(self, *, at_least: int) -> bool:
        """Return whether this is a race's last round, and the player has solved them all."""
        if not (race_id := self.race_id()):
            return False
        rounds = races.get(self._db, race_id).rounds
        is_last = races.game_ids(self._db, race_id, self.player_id).get(rounds) == self.game.id
        solved = races.count_solved(self._db, race_id, self.player_id) if is_last else 0
        return solved == rounds >= at_least

    def _contest(self, kind: ContestKind) -> Contest | None:
        return contests.get(self._db, self.game.contest_id or 0) if self.game.kind == kind else None


def results_of(db: Db, game: GameRow) -> list[GameResult]:
    """Return a game's result for each of its players. A challenge's first is its host's too."""
    movers = games.movers(db, game) if game.shared else []
    player_ids = set(movers) or {game.player_id}
    if game.kind == ContestKind.CHALLENGE and game.contest_id:
        challenge = contests.get(db, game.contest_id)
        if challenge and games.first_two_in(db, challenge.id)[0].id == game.id:
            player_ids.add(challenge.host_id)
    # A negative id is the alias of a player who has deleted their data.
    return [GameResult(db, game, player_id, movers) for player_id in player_ids if player_id > 0]
