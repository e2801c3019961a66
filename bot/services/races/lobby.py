"""This module has what people do to a race: open it, join it, start it and end it."""

import random
from collections import Counter
from typing import NamedTuple

from bot.engine import MODES, USUAL_LENGTH
from bot.enums import AuditAction, ContestKind, ContestState
from bot.errors import Refusal
from bot.services.common import Caller, audit, keys
from bot.services.common.calendar import DAY, MINUTE
from bot.services.contests import lifecycle
from bot.services.contests.rules import RULES
from bot.services.play import guessing, opening, vocabulary
from bot.services.play.boards import Board
from bot.services.races import rounds
from bot.storage import Db, contests, games, players, privacy, races
from bot.storage.contests import Contest
from bot.storage.places import Puzzle
from bot.storage.players import ActiveGame
from bot.storage.races import Race

MAX_PLAYERS = 200
LOBBY_TIME = 15 * MINUTE
USUAL_ROUNDS = 5
USUAL_SECONDS = {"wordle": 2 * MINUTE, "cinco": 4 * MINUTE}


class RaceOptions(NamedTuple):
    mode: str
    rounds: int = USUAL_ROUNDS
    seconds: int | None = None  # None for the game's usual time
    list_id: int | None = None
    length: int | None = None  # of the words to draw from the list, or None for any


class Joined(NamedTuple):
    race_id: int
    board: Board | None  # None unless a round is being played


def create(db: Db, caller: Caller, options: RaceOptions) -> int | Joined:
    """Return a new race's id, or join the one that the channel has."""
    for race in contests.live(db, caller.place_id):
        if (race.kind, race.channel_id) != (ContestKind.RACE, caller.channel_id):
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
    race = lifecycle.create(
        db,
        Puzzle("", word_list),
        kind=ContestKind.RACE,
        mode=mode.key,
        state=ContestState.INVITED,
        place_id=caller.place_id,
        channel_id=caller.channel_id,
        deadline=caller.now + LOBBY_TIME,
        post_at=caller.now + lifecycle.FALLBACK_DELAY,
    )
    races.create(
        db,
        id=race.id,
        place_id=caller.place_id,
        rounds=options.rounds,
        seconds=options.seconds or USUAL_SECONDS[mode.base],
        list_id=options.list_id,
        length=options.length,
    )
    _add_racer(db, caller, races.get(db, race.id))
    return race.id


def options_of(db: Db, caller: Caller, race_id: int) -> RaceOptions:
    mode, race = find(db, caller, race_id).mode, races.get(db, race_id)
    return RaceOptions(mode, race.rounds, race.seconds, race.list_id, race.length)


def join(db: Db, caller: Caller, race_id: int) -> Joined:
    """Put the caller in a race, if they aren't yet, and give them the live round's board."""
    contest, race = _running(db, caller, race_id), races.get(db, race_id)
    _add_racer(db, caller, race)
    live = rounds.live(db, race_id)
    # This also brings the post back if it was deleted.
    if contest.state == ContestState.INVITED:
        lifecycle.redraw(db, race_id)
    if live is None or caller.now >= live.deadline:
        return Joined(race_id, None)
    game = games.in_contest(db, live.id, caller.id)
    if game is None:
        if privacy.was_attempted(db, keys.attempt_digest(db, caller.id, live.id)):
            return Joined(race_id, None)  # they played this round before deleting their data
        game = lifecycle.create_game(db, caller, live, race.list_id)
    if RULES[live.kind].redraws_at(live, caller.now):
        lifecycle.redraw(db, live.id)
    return Joined(race_id, opening.board_for_new_message(db, caller, game))


def guess(db: Db, caller: Caller, round_id: int, text: str) -> Board:
    """Play a word from a round's post in that round, and never in a later one."""
    game = games.in_contest(db, lifecycle.find(db, caller, round_id).id, caller.id)
    if game is None and (this_round := races.get_round(db, round_id)):
        lifecycle.find_running(db, caller, round_id)
        join(db, caller, this_round.race_id)
        game = games.in_contest(db, round_id, caller.id)
    if game is None:
        raise Refusal("You are in the race from the next round.")
    return guessing.choose_and_guess(db, caller, text, game.id)


def leave(db: Db, caller: Caller, race_id: int) -> None:
    """Stop giving the caller new rounds. They keep their points, and may join again."""
    race = _running(db, caller, race_id)
    if race.state == ContestState.INVITED:
        races.delete_racer(db, race.id, caller.id)
    for racer in races.racers(db, race.id):
        if racer.player_id == caller.id:
            races.update_racer(db, racer.id, has_left=True)
            players.set_active_game(db, race.place_id, caller.id, ActiveGame())
    _carry_on_without(db, race, caller.now)


def withdraw(db: Db, place_id: int, player_id: int, now: int) -> None:
    """Take a player who is deleting their data out of every live race."""
    for race in contests.live(db, place_id):
        if race.kind == ContestKind.RACE and player_id in _player_ids(db, race.id):
            races.delete_racer(db, race.id, player_id)
            _carry_on_without(db, race, now)


def set_teams(db: Db, caller: Caller, race_id: int, *, teams: bool) -> None:
    """Split a lobby into two teams at random, or put it together again."""
    _check_not_started(controllable(db, caller, race_id))
    races.set_teams(db, race_id, teams=teams)
    racers = races.racers(db, race_id)
    for position, racer in enumerate(random.sample(racers, len(racers))):
        races.update_racer(db, racer.id, team=position % 2)
    lifecycle.redraw(db, race_id)


def start(db: Db, caller: Caller, race_id: int) -> None:
    _check_not_started(controllable(db, caller, race_id))
    # Its rounds end it. The deadline only keeps a fault from blocking the channel for ever.
    race = contests.update(db, race_id, state=ContestState.OPEN, deadline=caller.now + DAY)
    lifecycle.redraw(db, race_id)
    rounds.start(db, race, 1, caller.now)


def end(db: Db, caller: Caller, race_id: int) -> None:
    race = controllable(db, caller, race_id)
    if (starter_id := starter(db, race_id)) != caller.id:
        audit.record(db, caller, AuditAction.CLOSED, subject_id=starter_id, mode=race.mode)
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
    if race.kind != ContestKind.RACE:
        raise Refusal(opening.NOT_STORED)
    return race


def _running(db: Db, caller: Caller, race_id: int) -> Contest:
    return lifecycle.find_running(db, caller, find(db, caller, race_id).id)


def _check_not_started(race: Contest) -> None:
    if race.state != ContestState.INVITED:
        raise Refusal("The race has started already.")


def _player_ids(db: Db, race_id: int) -> list[int]:
    return [racer.player_id for racer in races.racers(db, race_id) if not racer.has_left]


def _add_racer(db: Db, caller: Caller, race: Race) -> None:
    racers = races.racers(db, race.id)
    if len(racers) >= MAX_PLAYERS and all(racer.player_id != caller.id for racer in racers):
        raise Refusal("This race is full. It has room for {most} players.", most=MAX_PLAYERS)
    sizes = Counter(racer.team for racer in racers if not racer.has_left)
    players.save_name(db, caller.place_id, caller.id, caller.name)
    races.add_racer(db, race, caller.id, team=0 if sizes[0] <= sizes[1] else 1)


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
