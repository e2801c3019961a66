"""The servers that the walk plays in, seeded so that every feature is in use at once."""

from pathlib import Path

from bot.cogs.channel.service import home
from bot.cogs.channel.storage import homes
from bot.cogs.history.service import recording
from bot.cogs.lists import service as lists
from bot.cogs.nonstop.service import channels
from bot.cogs.plans import storage as plans_storage
from bot.cogs.plans.storage import PlannedWord
from bot.cogs.play.service import dailies
from bot.cogs.tournaments.service import organising
from bot.core.service import calendar
from bot.core.service.servers import joined
from bot.core.storage import Db, outages, places
from bot.engine import GAMES
from tests.standin import clock, load, payloads, seeding

COUNT, PLAYERS = 3, 6
NONSTOP, RECORDING = 0, 1  # the servers whose channel is read

_PAST_DAYS = 8  # enough for a freeze
_PLANNED_DAYS = 60
_LIST_SIZE = 100


def seed(folder: Path) -> None:
    with seeding.database(folder) as db:
        for server in range(COUNT):
            _seed_server(db, server)
        # As in any real backup. A restore looks back this far for the posts that it has forgotten.
        outages.set_last_online(db, int(clock.now()))


def _seed_server(db: Db, server: int) -> None:
    player_ids = load.players(PLAYERS, server=server)
    owner = seeding.caller(player_ids[0])
    joined(db, owner.place_id, welcome_channel_id=None)
    for days_ago in range(_PAST_DAYS, 0, -1):
        for player in player_ids:
            for mode in GAMES:
                board = dailies.start(db, seeding.caller(player, days_ago * calendar.DAY), mode)
                seeding.win(db, player, board.id, player % 3, days_ago * calendar.DAY)
    homes.update(db, owner.place_id, cards=True)
    home.set_recap(db, owner, payloads.channel_of(owner.place_id))
    yesterday = seeding.caller(owner.id, calendar.DAY)
    cup = organising.create(db, yesterday, organising.TournamentOptions("Cup", days=3))
    organising.set_repeating(db, owner, cup.id, repeats=True)

    words = load.misses(server, _LIST_SIZE + _PLANNED_DAYS)
    lists.save(db, owner, "Ours", lists.Upload(words[:_LIST_SIZE], {}, "en"))
    today = calendar.today(places.get(db, owner.place_id), owner.now)
    planned = [PlannedWord(today + 2 * n, word, "") for n, word in enumerate(words[_LIST_SIZE:], 1)]
    plans_storage.add_plan(db, owner.place_id, "wordle", planned)
    if server == NONSTOP:
        channels.start(db, owner, owner.channel_id, None)
    if server == RECORDING:
        recording.choose_channel(db, owner, owner.channel_id)
