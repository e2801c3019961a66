"""Playing a server's dailies from a DM with the bot."""

import pytest

from bot.core.kit import visiting

HERE = "-# 📍 Test server"


@pytest.fixture
async def dm(world, ann):
    await world.restart()  # at which the bot notes the servers that it is in
    await ann.finish_daily(3)
    await world.skip(days=1)
    return ann.in_dm()


def todays_word(world):
    return world.sql("SELECT secret FROM games ORDER BY id DESC")[0][0]


async def test_play_leads_with_the_server_and_a_win_counts_there(world, ann, dm):
    menu = await dm.slash("play")
    assert menu.lines[0] == HERE
    board = await dm.click_id(menu, f"daily:wordle@{world.server.id}")
    assert board.lines[0] == HERE
    end = await dm.guess(todays_word(world))
    assert "2-day streak" in end
    assert (await dm.click(end, "Today's Cinco")).lines[0] == HERE
    assert "go to the server" in await dm.click(end, "Share")
    assert "10 points" in await ann.slash("leaderboard", game="wordle", board="daily")


async def test_a_daily_command_asks_whose_and_a_guess_follows_the_last_board(world, dm):
    question = await dm.slash("wordle daily")
    assert list(question.buttons) == ["Test server", "Just me"]
    theirs = await dm.click(question, "Test server")
    assert "your solo daily" in await dm.click(question, "Just me")
    assert "your solo daily" in await dm.guess("abaft")
    assert "Guess 2 of 6" in await dm.guess_by_button(theirs, "abbey")
    assert (await dm.guess("abbes")).lines[0] == HERE


async def test_a_reminder_opens_the_servers_daily(world, ann, dm):
    await ann.slash("remind")
    assert (await dm.click(ann.dms[-1], "Today's Wordle")).lines[0] == HERE


async def test_someone_who_has_left_can_neither_play_nor_read(world, ann, dm, monkeypatch):
    monkeypatch.setattr(visiting, "_TRUSTED_SECONDS", -1)
    menu = await dm.slash("play")
    await dm.click_id(menu, f"daily:wordle@{world.server.id}")
    world.env.backend.remove_member(world.server.id, ann.id)
    assert "have left" in await dm.click(menu, "Leaderboard")
    assert "have left" in await dm.guess("abaft")
    assert (await dm.slash("play")).lines[0] == "### Your solo puzzles"


async def test_the_solo_daily_has_a_time_zone_which_is_deleted_with_the_rest(world, ann):
    dm = ann.in_dm()
    form = await dm.open_form(await dm.slash("play"), "Time zone")
    assert "Pacific/Auckland" in await dm.submit(form, zone="Auckland")
    assert "daily #11" in await dm.slash("wordle daily")
    await dm.delete_data()
    assert not world.sql("SELECT 1 FROM places WHERE id = ?", ann.id)
