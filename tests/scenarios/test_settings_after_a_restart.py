"""Every setting of a server and of a player, changed before a restart of the bot."""

from datetime import timedelta

from bot.cogs.history.screens.memory import ResultsChannels
from bot.cogs.history.service import recording
from bot.core.storage import places, preferences
from bot.core.storage.places import Place
from bot.core.storage.preferences import Preferences
from tests.helpers.settings import open_setting

# The other columns of a place are its settings. Uploaded words are tested with the lists.
NOT_SETTINGS = {
    "id",
    "earliest_day",
    "recapped_day",
    "welcomed",
    "installed",
    "removed_at",
    "carried_streak",
    "carried_day",
    "group_streak_start",
}


def left_at_default(stored, defaults):
    return {name for name in stored._fields if getattr(stored, name) == getattr(defaults, name)}


async def test_every_setting_of_a_server(world, ann, no_uploads):
    admin = world.person("Ada", manage_guild=True, manage_roles=True)
    home, role = world.server.create_text_channel("home"), world.server.create_role("Champion")
    await admin.slash("admin champion", role=role)
    await admin.click(await admin.slash("admin season"), "Start season 2")
    form = await admin.open_form(await admin.slash("admin settings"), "Set up")
    answers = {"zone": "Tokyo", "language": ["es"], "cheats": False, "quiet": True}
    await admin.submit(form, channel=[home], **answers)
    await admin.pick(await open_setting(admin, "Language of the posts"), "Posts in Deutsch")
    await admin.pick(await open_setting(admin, "Dailies"), "Dailies: only Wordle")
    await world.write(
        lambda db: recording.choose_channel(db, world.caller(admin.id, "Ada"), home.id)
    )
    place = await world.bot.db.read(places.get, world.server.id)
    assert left_at_default(place, Place(place.id)) <= NOT_SETTINGS | {
        "word_list",
        "previous_word_list",
    }
    before = await admin.slash("admin settings")

    await world.restart()
    assert world.bot.memory(ResultsChannels) == {world.server.id: home.id}
    after = await admin.slash("admin settings")
    assert set(before.lines[:-1]) <= set(after.lines)  # The last names what is not in use.
    assert (await admin.pick(after, "Language of the posts")).chosen == ["Posts in Deutsch"]
    assert f"go to <#{home.id}>" in await ann.slash("leaderboard")
    await ann.slash("wordle daily")
    assert world.sql("SELECT mode FROM games") == [("wordle-es",)]
    assert "turned the cheat code off" in await ann.guess("xxxxx")
    await world.skip(hours=3)  # to midnight in Tokyo
    assert "Sonntag" in world.posts(home)[-1]


async def test_every_setting_of_a_player(world, ann, no_uploads):
    await ann.slash("remind", hour=20)
    await ann.pick(await ann.click(await ann.slash("play"), "More"), "Practice with 6 letters")
    settings = await ann.slash("settings", theme="text", deduce=False, language="es")
    before = await ann.pick(await ann.click(settings, "Hide"), "Messages in Deutsch")
    chosen = await world.bot.db.read(preferences.get, ann.id)
    assert left_at_default(chosen, Preferences()) == set()
    panel = await ann.click_id(await ann.slash("play"), "more-ways")

    await world.restart(downtime=timedelta(hours=1))
    after = await ann.slash("settings")
    assert "Your settings" not in after
    assert (after.text, after.chosen, after.buttons) == (before.text, before.chosen, before.buttons)
    assert (await ann.click_id(await ann.slash("play"), "more-ways")).chosen == panel.chosen
    await world.skip(hours=6, minutes=59)
    assert len(ann.dms) == 1
    await world.skip(minutes=1)
    assert len(ann.dms) == 2
