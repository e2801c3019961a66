from typing import NamedTuple

from bot.cogs.duels import codes, storage
from bot.cogs.duels.service.rules import NOT_YOUR_DUEL
from bot.core.codes import ContestState
from bot.core.service import Caller, Player, keys
from bot.core.service.calendar import MINUTE
from bot.core.service.contests import lifecycle
from bot.core.service.games import active_game, vocabulary
from bot.core.service.games.boards import Board
from bot.core.storage import Db, contests, games, players
from bot.core.storage.contests import Contest
from bot.engine import MODES
from bot.errors import Refusal

INVITATION_TIME = 10 * MINUTE
DUEL_TIME = 30 * MINUTE


class Rematch(NamedTuple):
    contest_id: int
    theirs: bool  # the opponent asked first, so it only needs accepting


def invite(db: Db, caller: Caller, mode: str, opponent: Player) -> int:
    """Invite an opponent to a duel, and return the contest's id."""
    if opponent.id == caller.id:
        raise Refusal("You can't duel yourself.")
    for duel in lifecycle.running(db, caller, codes.DUEL):
        if {duel.host_id, duel.guest_id} == {caller.id, opponent.id}:
            raise Refusal(
                "You already have a duel with this player waiting in <#{channel}>.",
                channel=duel.channel_id,
            )
        if duel.host_id == caller.id and duel.state == ContestState.INVITED:
            raise Refusal("Your invitation in <#{channel}> is still open.", channel=duel.channel_id)
    _check_free(db, caller, opponent.id)
    players.save_name(db, caller.place_id, *opponent)
    puzzle = vocabulary.random_puzzle(db, caller.place_id, MODES[mode])
    duel = lifecycle.create(
        db,
        caller,
        codes.DUEL,
        mode,
        puzzle,
        INVITATION_TIME,
        state=ContestState.INVITED,
        guest_id=opponent.id,
    )
    pair = keys.pair_digest(db, caller.place_id, mode, caller.id, opponent.id)
    storage.set_pair(db, duel.id, pair)
    return duel.id


def rematch(db: Db, caller: Caller, contest_id: int) -> Rematch:
    duel = lifecycle.find(db, caller, contest_id)
    opponent_id = _opponent(duel, caller)
    for other in lifecycle.running(db, caller, codes.DUEL):
        if (other.mode, other.host_id, other.guest_id) == (duel.mode, opponent_id, caller.id):
            return Rematch(other.id, theirs=True)
    if opponent_id < 0:
        raise Refusal("Your opponent has deleted their data. Use `/duel` to ask them.")
    opponent = Player(opponent_id, players.name(db, caller.place_id, opponent_id))
    return Rematch(invite(db, caller, duel.mode, opponent), theirs=False)


def accept(db: Db, caller: Caller, contest_id: int) -> Board:
    duel = lifecycle.find_running(db, caller, contest_id)
    if caller.id != duel.guest_id:
        raise Refusal("Only the player who was invited can accept.")
    if duel.state != ContestState.INVITED:
        return lifecycle.join(db, caller, contest_id)
    _check_free(db, caller, duel.host_id)
    duel = contests.update(db, duel.id, state=ContestState.OPEN, deadline=caller.now + DUEL_TIME)
    lifecycle.create_game(db, caller, duel)
    hosts_game = lifecycle.create_game(db, caller._replace(id=duel.host_id), duel)
    active_game.record_started_for(db, hosts_game, duel.channel_id)
    lifecycle.redraw(db, duel.id)
    lifecycle.notify(db, duel)  # The clock is running, and the host may have looked away.
    return lifecycle.join(db, caller, contest_id)


def decline(db: Db, caller: Caller, contest_id: int) -> None:
    """Call off an invitation. Its guest declines it, and its host withdraws it."""
    duel = lifecycle.find_running(db, caller, contest_id)
    _opponent(duel, caller)
    if duel.state != ContestState.INVITED:
        raise Refusal("The duel has started. To leave it, press **Give up** on your board.")
    state = ContestState.WITHDRAWN if caller.id == duel.host_id else ContestState.DECLINED
    lifecycle.cancel_invitation(db, duel, state, caller.now)


def withdraw(db: Db, caller: Caller, contest_id: int) -> None:
    if caller.id != lifecycle.find_running(db, caller, contest_id).host_id:
        raise Refusal("Only the player who sent the invitation can withdraw it.")
    decline(db, caller, contest_id)


def _opponent(duel: Contest, caller: Caller) -> int:
    opponent_id = duel.opponent_of(caller.id)
    if opponent_id is None or caller.id not in (duel.host_id, duel.guest_id):
        raise Refusal(NOT_YOUR_DUEL)
    return opponent_id


def _check_free(db: Db, caller: Caller, opponent_id: int) -> None:
    duels = lifecycle.running(db, caller, codes.DUEL)

    def duelling(player_id: int) -> bool:
        theirs = (duel for duel in duels if player_id in (duel.host_id, duel.guest_id))
        played = (games.in_contest(db, duel.id, player_id) for duel in theirs)
        return any(game and not game.outcome for game in played)

    if duelling(caller.id):
        raise Refusal("You are in the middle of another duel.")
    if duelling(opponent_id):
        raise Refusal("Your opponent is in the middle of another duel.")
