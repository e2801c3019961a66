"""What people do to a race: open it, join it, start it and end it."""

import random
from collections import Counter
from typing import NamedTuple

from bot.cogs.races import codes, storage
from bot.cogs.races.service import rounds
from bot.cogs.races.storage import Race
from bot.core.codes import CLOSED, ContestState
from bot.core.service import Caller, attempts, audit
from bot.core.service.calendar import DAY, MINUTE
from bot.core.service.contests import lifecycle
from bot.core.service.games import opening, vocabulary
from bot.core.service.games.boards import Board
from bot.core.service.personal_data import PersonalData
from bot.core.service.rules import RULES
from bot.core.storage import Db, contests, games, jobs, players
from bot.core.storage.contests import Contest
from bot.core.storage.jobs import Job
from bot.core.storage.places import Puzzle
from bot.core.storage.players import Member
from bot.engine import MODES, USUAL_LENGTH
from bot.errors import Refusal

MAX_PLAYERS = 200
LOBBY_TIME = 15 * MINUTE
USUAL_ROUNDS = 5
USUAL_SECONDS = {"wordle": 2 * MINUTE, "cinco": 4 * MINUTE}
_ERASED_A_STEP = 50


class RaceOptions(NamedTuple):
    mode: str
    rounds: int = USUAL_ROUNDS
    seconds: int | None = None  # None for the game's usual time
    list_id: int | None = None
    length: int | None = None  # of the words to draw from the list, or None for any
    teams_from: int | None = None  # the id of an earlier race, whose teams play again


class Joined(NamedTuple):
    race_id: int
    board: Board | None  # None unless a round is being played


def create(db: Db, caller: Caller, options: RaceOptions) -> int | Joined:
    """Return a new race's id, or join the one that the channel has."""
    for race in contests.live(db, caller.place_id):
        if (race.kind, race.channel_id) != (codes.RACE, caller.channel_id):
            continue
        if caller.now < race.deadline:
            return join(db, caller, race.id)
        lifecycle.close(db, race, caller.now)  # it is overdue, so don't wait for its job

    # A word is drawn and thrown away, so that options with no words are refused at once.
    mode = MODES[options.mode]
    if options.list_id:
        word_list = vocabulary.named_list(db, caller.place_id, options.list_id).word_list
        drawn, _puzzle = vocabulary.listed_puzzle(db, word_list, mode.base, options.length)
        mode = mode.variant(drawn.language, options.length or USUAL_LENGTH)
    else:
        word_list = vocabulary.random_puzzle(db, caller.place_id, mode).word_list
    contest = lifecycle.create(
        db,
        caller,
        codes.RACE,
        mode.key,
        Puzzle("", word_list),
        LOBBY_TIME,
        state=ContestState.INVITED,
        hosted=False,
    )
    seconds = options.seconds or USUAL_SECONDS[mode.base]
    new = Race(
        contest.id,
        caller.place_id,
        options.rounds,
        seconds,
        options.list_id,
        options.length,
        teams=options.teams_from is not None,
    )
    storage.create(db, new)
    _add_racer(db, caller, new)
    if options.teams_from:
        storage.hold_seats(db, new.id, options.teams_from)
    return new.id


def options_of(db: Db, caller: Caller, race_id: int) -> RaceOptions:
    mode, race = find(db, caller, race_id).mode, storage.get(db, race_id)
    teams_from = race.id if race.teams else None
    return RaceOptions(mode, race.rounds, race.seconds, race.list_id, race.length, teams_from)


def join(db: Db, caller: Caller, race_id: int) -> Joined:
    """Put the caller in a race, if they aren't yet, and give them the live round's board."""
    contest, race = _running(db, caller, race_id), storage.get(db, race_id)
    _add_racer(db, caller, race)
    live = rounds.live(db, race_id)
    # This also brings the post back if it was deleted.
    if contest.state == ContestState.INVITED:
        lifecycle.redraw(db, race_id)
    if live is None or caller.now >= live.deadline:
        return Joined(race_id, None)
    game = games.in_contest(db, live.id, caller.id)
    if game is None:
        if attempts.was_made(db, caller.id, live.id):
            return Joined(race_id, None)  # they played this round before deleting their data
        game = lifecycle.create_game(db, caller, live, race.list_id)
    if RULES[live.kind].redraws_at(live, caller.now):
        lifecycle.redraw(db, live.id)
    return Joined(race_id, opening.board_for_new_message(db, caller, game))


def leave(db: Db, caller: Caller, race_id: int) -> None:
    """Stop giving the caller new rounds. They keep their points, and may join again."""
    race = _running(db, caller, race_id)
    if race.state == ContestState.INVITED:
        storage.delete_racer(db, race.id, caller.id)
    storage.leave(db, race.id, caller.id)
    _carry_on_without(db, race, caller.now)


def set_teams(db: Db, caller: Caller, race_id: int, *, teams: bool) -> None:
    """Split a lobby into two teams at random, or put it together again."""
    _check_not_started(controllable(db, caller, race_id))
    storage.set_teams(db, race_id, teams=teams)
    storage.release_seats(db, race_id)
    racers = storage.racers(db, race_id)
    for position, racer in enumerate(random.sample(racers, len(racers))):
        storage.put_in_team(db, racer.id, position % 2)
    lifecycle.redraw(db, race_id)


def start(db: Db, caller: Caller, race_id: int) -> None:
    _check_not_started(controllable(db, caller, race_id))
    storage.release_seats(db, race_id)
    # Its rounds end it. The deadline only keeps a fault from blocking the channel for ever.
    race = contests.update(db, race_id, state=ContestState.OPEN, deadline=caller.now + DAY)
    lifecycle.redraw(db, race_id)
    rounds.start(db, race, 1, caller.now)


def end(db: Db, caller: Caller, race_id: int) -> None:
    race = controllable(db, caller, race_id)
    if (starter_id := starter(db, race_id)) != caller.id:
        audit.record(db, caller, CLOSED, subject_id=starter_id, mode=race.mode)
    _end(db, race, caller.now)


def controllable(db: Db, caller: Caller, race_id: int) -> Contest:
    """Return a running race, or refuse if the caller may not start, split or end it."""
    race = _running(db, caller, race_id)
    if not caller.moderator and (starter_id := starter(db, race_id)) != caller.id:
        raise Refusal("Only <@{id}> or a moderator can do that.", id=starter_id)
    return race


def starter(db: Db, race_id: int) -> int | None:
    """Return whoever opened the race or, once they have gone, whoever joined next."""
    return next(iter(_player_ids(db, race_id)), None)


def find(db: Db, caller: Caller, race_id: int) -> Contest:
    race = lifecycle.find(db, caller, race_id)
    if race.kind != codes.RACE:
        raise Refusal(opening.NOT_STORED)
    return race


class RacerData(PersonalData):
    def withdraw(self, db: Db, member: Member, now: int) -> None:
        for race in contests.live(db, member.place_id):
            if race.kind == codes.RACE and member.player_id in _player_ids(db, race.id):
                _erase_racer(db, race.id, member)
                _carry_on_without(db, race, now)

    def erase_some(self, db: Db, member: Member) -> bool:
        race_ids = storage.races_of(db, member, _ERASED_A_STEP)
        for race_id in race_ids:
            _erase_racer(db, race_id, member)
        return bool(race_ids)


def _running(db: Db, caller: Caller, race_id: int) -> Contest:
    return lifecycle.find_running(db, caller, find(db, caller, race_id).id)


def _check_not_started(race: Contest) -> None:
    if race.state != ContestState.INVITED:
        raise Refusal("The race has started already.")


def _player_ids(db: Db, race_id: int) -> list[int]:
    return [racer.player_id for racer in storage.racers(db, race_id) if not racer.has_left]


def _add_racer(db: Db, caller: Caller, race: Race) -> None:
    racers = storage.racers(db, race.id)
    if len(racers) >= MAX_PLAYERS and all(racer.player_id != caller.id for racer in racers):
        raise Refusal("This race is full. It has room for {most} players.", most=MAX_PLAYERS)
    sizes = Counter(racer.team for racer in racers if not racer.has_left)
    players.save_name(db, caller.place_id, caller.id, caller.name)

    storage.add_racer(db, race, caller.id, team=0 if sizes[0] <= sizes[1] else 1)


def _carry_on_without(db: Db, race: Contest, now: int) -> None:
    """Move a race on now that a player has gone, or end it if they were the last."""
    if not _player_ids(db, race.id):
        _end(db, race, now)
    elif race.state == ContestState.INVITED:
        lifecycle.redraw(db, race.id)
    elif live := rounds.live(db, race.id):
        lifecycle.close_if_decided(db, live, now)


def _end(db: Db, race: Contest, now: int) -> None:
    if race.state == ContestState.INVITED:
        lifecycle.cancel_invitation(db, race, ContestState.WITHDRAWN, now)
        return
    if live := rounds.live(db, race.id):
        lifecycle.close(db, live, now)
    lifecycle.close(db, race, now)


def _erase_racer(db: Db, race_id: int, member: Member) -> None:
    """Take a racer off a race's posts, which name them even if they played no round."""
    storage.delete_racer(db, race_id, member.player_id)
    jobs.schedule(db, Job(codes.RECOUNT_RACE, member.place_id, race_id))
