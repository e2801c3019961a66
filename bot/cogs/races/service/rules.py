from typing import NamedTuple

from bot.cogs.badges.service.results import GameResult
from bot.cogs.badges.service.table import Badge
from bot.cogs.play.service.rules import check_cheats_allowed
from bot.cogs.races import codes, storage
from bot.cogs.races.service import lobby, scores, views
from bot.core.codes import ContestState, Outcome
from bot.core.service import Caller
from bot.core.service.contests import lifecycle
from bot.core.service.rules import Rules
from bot.core.storage import Db, contests
from bot.core.storage.contests import Contest
from bot.core.storage.games import GameRow
from bot.errors import Refusal
from bot.messages import N_

_LAST_MOMENTS = 5  # seconds


class RoundInfo(NamedTuple):
    race_id: int
    number: int
    rounds: int
    counts: bool
    race_is_over: bool
    team: int | None  # None unless the race has teams
    field: views.Field | None
    points: int


class RaceRules(Rules):
    over_message = N_("That race is over. Start another with `/race`.")
    is_live = True
    post_kind = codes.POST

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        raise Refusal("Press **Join** or **Guess** on the race's post.")

    def part_in_play(self, db: Db, caller: Caller, contest: Contest) -> Contest | None:
        """Return the round in which the word was sent, so that a late one falls into no other."""
        if storage.has_left(db, contest.id, caller.id):
            return None
        if round_id := storage.round_at(db, storage.get(db, contest.id), caller.timestamp):
            return contests.get(db, round_id)
        return contest if contest.state == ContestState.INVITED else None

    def winner(self, db: Db, contest: Contest) -> int | None:
        race, played = storage.get(db, contest.id), storage.rounds_played(db, contest.id)
        best = scores.winner(race, played, scores.standings(db, race.id))
        return best.player_id if best else None


class RoundRules(Rules):
    over_message = N_("That round is over.")
    in_stats = False
    post_kind = codes.POST

    def check_cheat_code(self, db: Db, game: GameRow) -> None:
        check_cheats_allowed(db, game)

    def takes_late_guess(self, caller: Caller, game: GameRow) -> bool:
        was_cut_off = game.outcome in (Outcome.TIMED_OUT, Outcome.STOPPED) and not game.cheated
        return was_cut_off and caller.timestamp < game.ended_at

    def details(self, db: Db, game: GameRow) -> RoundInfo | None:
        its_round = storage.get_round(db, game.contest_id)
        contest = contests.get(db, its_round.race_id) if its_round else None
        if not (its_round and contest):
            return None
        race = storage.get(db, contest.id)
        return RoundInfo(
            race.id,
            its_round.number,
            race.rounds,
            counts=bool(its_round.counts),
            race_is_over=contest.closed_at is not None,
            team=storage.team_of(db, race.id, game.player_id) if race.teams else None,
            field=views.field(db, its_round, game),
            points=0 if game.voided else scores.points(game),
        )

    def admit(self, db: Db, caller: Caller, contest: Contest) -> None:
        """Put the caller in the race, which gives them this round's game if it can."""
        its_round = storage.get_round(db, lifecycle.find_running(db, caller, contest.id).id)
        if not (its_round and lobby.join(db, caller, its_round.race_id).board):
            raise Refusal("You are in the race from the next round.")

    def is_decided(self, db: Db, contest: Contest) -> bool:
        return storage.everyone_finished(db, contest.id)

    def redraws_at(self, contest: Contest, now: int) -> bool:
        # Edits are seconds apart, so one in the last moments would hold up the round's result.
        return contest.closed_at is not None or now < contest.deadline - _LAST_MOMENTS


def _race_id(result: GameResult) -> int | None:
    """Return the id of the race, if the player solved a round of one."""
    solved = result.won_a(codes.ROUND) and storage.get_round(result.db, result.game.contest_id)
    return solved.race_id if solved else None


def _won_race(result: GameResult) -> bool:
    race = contests.get(result.db, race_id) if (race_id := _race_id(result)) else None
    return race is not None and race.winner_id == result.player_id


def _solved_every_round(result: GameResult, *, at_least: int) -> bool:
    """Return whether this is a race's last round, and the player has solved them all."""
    if not (race_id := _race_id(result)):
        return False
    db, player_id = result.db, result.player_id
    rounds = storage.get(db, race_id).rounds
    is_last = storage.game_ids(db, race_id, player_id).get(rounds) == result.game.id
    return is_last and storage.count_solved(db, race_id, player_id) == rounds >= at_least


RACE_BADGES = (
    Badge("race", "🏃", N_("Racer"), N_("Solve a word in a race."), lambda r: bool(_race_id(r))),
    Badge("race win", "🏆", N_("Race winner"), N_("Win a race against other players."), _won_race),
    Badge(
        "race sweep", "🧹", N_("Every word"),
        N_("Solve every word in a race of five rounds or more."),
        lambda r: _solved_every_round(r, at_least=5),
    ),
)  # fmt: skip
