"""/admin status."""

from datetime import timedelta

from bot import __version__
from bot.core.render.looks import LOOKS, Look


async def test_a_new_server_has_nothing_to_show(admin):
    shown = await admin.slash("admin status")
    for part in (f"Cinco {__version__}", "Nobody has finished a game", "Nothing needs your"):
        assert part in shown


async def test_it_counts_only_this_servers_players_and_who_came_back(world, admin, ann, bob, cat):
    await ann.finish_daily()
    await bob.finish_daily()
    await world.skip(days=7)
    await ann.finish_daily()
    await cat.slash("cinco together")
    await bob.slash("cinco together")  # which joins it, but he never guesses
    await ann.guess_by_button(world.posts()[-1], "fuzzy")
    await cat.win()
    await (await world.invite()).person("Eve").finish_daily()
    shown = await admin.slash("admin status")
    assert "Jan 11 – Jan 17 · **2** players\n-# 1 of 2 came back from the week before" in shown
    assert "Wordle dailies · **3**\nCinco co-ops · **1**" in shown
    assert shown.file.startswith(b"\x89PNG")


async def test_it_names_what_needs_the_admin(world, card, admin, ann):
    await ann.finish_daily()
    await world.restart(timedelta(days=2))
    world.let_bot_post(False)
    failing = (
        "INSERT INTO jobs (kind, place_id, subject_id, due_at, failures) VALUES (?, ?, 0, ?, 1)"
    )
    for place_id in (world.server.id, 7):
        world.sql(failing, "next word", place_id, 2**40)
    shown = await admin.slash("admin status")
    for part in ("I can't post in", "1 background job here", "I was offline on Jan 10, Jan 11"):
        assert part in shown
    assert "Add permissions" in shown.buttons


def test_every_kind_of_game_has_a_name():
    assert len({look.plural for look in LOOKS.values()} - {Look.plural}) == len(LOOKS) == 8
