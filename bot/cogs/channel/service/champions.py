"""Giving a role to last week's winners."""

from bot.cogs.channel import codes
from bot.cogs.channel.service.podiums import podiums
from bot.cogs.channel.storage import champions, homes, mornings
from bot.cogs.channel.storage.champions import Champion as Champion
from bot.cogs.channel.storage.champions import get as get
from bot.cogs.play.codes import GameKind
from bot.core.codes import GameChange, Period
from bot.core.service import Caller, audit, calendar, variants
from bot.core.service.personal_data import Json, PersonalData
from bot.core.storage import Db, jobs, outbox, places, players
from bot.core.storage.games import GameRow
from bot.core.storage.jobs import Job
from bot.core.storage.places import Place
from bot.core.storage.players import Member
from bot.errors import Refusal


class ChampionData(PersonalData):
    """A player's row stays until Discord has taken the role back."""

    def export(self, db: Db, member: Member) -> Json:
        holders = champions.of_place(db, member.place_id)
        return {"champion": any(each.player_id == member.player_id for each in holders)}

    def erase(self, db: Db, member: Member, alias: int, now: int) -> None:
        update_holders(db, places.get(db, member.place_id), now)


def choose_role(db: Db, caller: Caller, role_id: int | None) -> list[int]:
    """Set the champion's role, and return who gets it now. None takes it back for good."""
    ping = mornings.get(db, caller.place_id)
    if role_id and ping and ping.role_id == role_id:
        raise Refusal("That role is for the morning ping. Choose another for the champions.")
    homes.update(db, caller.place_id, champion_role_id=role_id)
    jobs.schedule(db, Job(codes.START_DAY, caller.place_id))
    outbox.clear_rejection(db, caller.place_id, codes.ROLE)
    audit.record(db, caller, codes.CHAMPION_ON if role_id else codes.CHAMPION_OFF, role=role_id)
    return update_holders(db, places.get(db, caller.place_id), caller.now)


def holders(db: Db, caller: Caller) -> list[int]:
    return [each.player_id for each in champions.of_place(db, caller.place_id) if each.deserved]


def on_game_change(db: Db, game: GameRow, change: GameChange, now: int) -> None:
    if game.kind == GameKind.DAILY and change is not GameChange.STARTED:
        place = places.get(db, game.place_id)
        if homes.get(db, place.id).champion_role_id and game.number in _last_week(place, now):
            update_holders(db, place, now)


def update_holders(db: Db, place: Place, now: int) -> list[int]:
    """Enqueue the role changes that leave it with last week's winners of the server's dailies."""
    best = podiums(db, place.id, Period.WEEK, _last_week(place, now).start, max_rank=1)
    best = [podium for podium in best if podium.mode in variants.chosen_dailies(place)]
    winners = [player.player_id for podium in best for player in podium.steps[0].players]
    if role_id := homes.get(db, place.id).champion_role_id:
        for player_id in winners:
            champions.add(db, place.id, player_id, role_id)
    for champion in champions.of_place(db, place.id):
        deserved = champion.role_id == role_id and champion.player_id in winners
        if not (deserved and champion.deserved and champion.given):
            champions.set_deserved(db, champion.id, deserved=deserved)
            outbox.enqueue(db, codes.ROLE, place.id, champion.id, queue=f"roles {place.id}")
    return list(dict.fromkeys(winners))


def try_again(db: Db, place_id: int, now: int) -> None:
    outbox.clear_rejection(db, place_id, codes.ROLE)
    update_holders(db, places.get(db, place_id), now)


def record_delivered(db: Db, champion: Champion) -> None:
    """Record that Discord has given the role or taken it away, as the row asked."""
    champions.set_given(db, champion.id, given=bool(champion.deserved))
    if not champion.deserved:
        champions.forget_if_undeserved(db, champion.id)


def record_rejected(db: Db, champion: Champion) -> None:
    """Forget a refused role change if its player is deleted. Others are retried each day."""
    if not players.name(db, champion.place_id, champion.player_id):
        champions.forget_if_undeserved(db, champion.id)


def _last_week(place: Place, now: int) -> range:
    return calendar.days_around(calendar.today(place, now) - 7, Period.WEEK)
