"""The milestones on the card."""

from bot.cogs.channel.service import milestones
from bot.core.storage import places
from tests.helpers.dailies import win_days
from tests.helpers.long_jobs import finish
from tests.helpers.service_server import PLACE


async def test_the_card_names_a_first_win_and_a_long_streak(world, card, ann, bob, mod):
    await ann.finish_daily()
    assert "🌱 First win: Ann" in card
    await world.skip(days=1)
    await win_days(ann, 5)
    await ann.finish_daily()
    await bob.finish_daily()
    today = world.posts()[-1]
    assert today.lines[-2:] == ["🔥 A **7-day** Wordle streak: Ann", "🌱 First win: Bob"]
    await mod.slash("mod void", game=bob.game_id)
    await mod.slash("mod exclude", player=ann)
    assert "streak: Ann" not in today
    assert "First win" not in today


def test_a_record_is_named_only_on_the_day_that_it_passes_the_old_one(server):
    days_won = {1: range(1, 6), 2: range(3, 14), 3: range(4, 14)}
    for day in range(1, 14):
        server.go_to(day)
        for player in (player for player, days in days_won.items() if day in days):
            server.daily(player)
    place = places.get(server.db, PLACE)
    records = [
        (day, each.names, each.days)
        for day in range(1, 14)
        for each in finish(milestones.of_day(server.db, place, day, ["wordle"]))[0]
        if each.kind is milestones.MilestoneKind.RECORD
    ]
    assert records == [(8, ["Player 2"], 6)]
