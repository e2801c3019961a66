"""What an admin is asked before the daily card is moved or stopped."""

import pytest

from tests.helpers.contests import thread_in
from tests.helpers.settings import open_setting


async def set_up_quietly(world, admin):
    form = await admin.open_form(await admin.slash("admin settings"), "Set up")
    await admin.submit(form, channel=[world.channel], zone="UTC", cheats=True, quiet=True)
    return await open_setting(admin, "Home channel")


@pytest.mark.parametrize("typed", [False, True])
async def test_stopping_the_card_asks_first(world, admin, card, typed):
    async def ask():
        if typed:  # Its option names only the recap.
            return await admin.slash("admin recap", enabled=False)
        return await admin.click(await open_setting(admin, "Home channel"), "Stop the card")

    question = await ask()
    assert "I'll take down today's card" in question
    assert "**Home channel**" in await admin.click(question, "Cancel")
    assert "Daily #10" in card
    done = await admin.click(await ask(), "Yes, stop it")
    assert "turned the daily card off" in card
    assert "Not in use: Home channel" in done
    assert "Set up" in (await admin.click(done, "Home channel")).buttons


async def test_the_question_says_that_quiet_channels_end_too(world, admin):
    question = await admin.click(await set_up_quietly(world, admin), "Stop the card")
    assert "Public replies will be allowed in every channel again." in question


async def test_a_recap_elsewhere_asks_before_it_moves_the_card(world, admin, card):
    assert "Recaps are on." in await admin.slash("admin recap")
    news = world.server.create_text_channel("news")
    question = await admin.at(news).slash("admin recap")
    assert f"will move there from <#{world.channel.id}>" in question
    assert world.posts(news) == []
    assert f"**Home channel** <#{news.id}>" in await admin.at(news).click(question, "Yes, move it")
    assert "has moved" in card
    assert "Daily #10" in world.posts(news)[0]


class TestThreads:
    @pytest.fixture
    def thread(self, world):
        return thread_in(world, world.channel)

    async def test_the_card_does_not_move_to_one(self, world, admin, card, thread):
        assert "must be a text channel" in await admin.at(thread).slash("admin recap")
        assert f"**Home channel** <#{world.channel.id}>" in await admin.slash("admin settings")

    async def test_nor_do_public_replies(self, world, admin, thread):
        question = await admin.click(await set_up_quietly(world, admin), "Stop the card")
        await admin.click(question, "Yes, stop it")
        assert "must be a text channel" in await admin.at(thread).slash("admin recap")

    async def test_recaps_alone_may_go_to_one_and_the_zone_can_still_be_set(
        self, world, admin, thread
    ):
        assert f"**Recap** <#{thread.id}>" in await admin.at(thread).slash("admin recap")
        done = await admin.slash("admin setup", zone="Rome")
        assert "`Europe/Rome`" in done
        assert f"**Recap** in <#{thread.id}>" in done
        (suggested,) = (await admin.open_form(done, "Set up")).fields["channel"]["default_values"]
        assert int(suggested["id"]) == world.channel.id

    async def test_one_that_is_the_home_channel_already_has_public_replies(
        self, world, admin, ann, thread
    ):
        await set_up_quietly(world, admin)
        world.sql("UPDATE places SET home_channel_id = ?", thread.id)
        assert not (await ann.at(thread).slash("leaderboard")).private
        assert f"go to <#{thread.id}>" in await ann.slash("leaderboard")
