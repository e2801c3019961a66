"""The daily card, and the boards that can be seen from it."""

import re
from datetime import timedelta

from bot.cogs.specials.service.kinds import in_turn
from tests.harness import walk
from tests.helpers.settings import open_setting


def days(world):
    return [int(re.search(r"[Dd]aily #(\d+)", post.text)[1]) for post in world.posts()]


async def pass_days(world, count):
    for _ in range(count):
        await world.skip(days=1)


async def test_with_three_players(world, card, ann, bob, cat):
    await bob.finish_daily(4)
    await ann.finish_daily(3)
    await cat.click(card, "Play Wordle")
    assert card.lines == [
        "## Daily #10",
        "-# Saturday, January 10 · 🔥 1-day streak",
        "**Cinco**",
        "-# Be the first to play.",
        "**Wordle**",
        "-# 2 played · 1 playing",
        "👑 **3 guesses**: Ann",
        "**4 guesses**: Bob",
        "**Still playing**: Cat",
        f"🌟 This week: **{in_turn(world.server.id, 5).name}**",
        "🌱 First win: Ann, Bob",
    ]
    assert list(card.buttons) == [
        "Play Cinco",
        "Play Wordle",
        "🌟 Special",
        "Leaderboard",
        "Remind me",
        "More",
    ]
    assert len(world.posts()) == 1


async def test_three_hundred_long_names_fit_beside_both_podiums(world, admin):
    async def crowd_plays(count):
        names = [f"{number:03}" + "W_" * 14 for number in range(count)]
        for mode, scores in (("cinco", 9), ("wordle", 6)):
            # The first two scores are one player's each, so that the podiums have three steps.
            guesses = [1, 2, *(3 + number % (scores - 2) for number in range(count - 2))]
            await world.crowd_wins_daily(dict(zip(names, guesses, strict=True)), mode)

    await world.skip(days=141)  # Sunday 31 May
    await admin.slash("admin setup", channel=world.channel)
    await crowd_plays(30)
    await world.skip(days=1)
    await crowd_plays(300)
    _, card = world.posts()
    assert card.text.count("-# 300 played") == 2
    assert "Last week's podium" in card
    more = await admin.click(card, "More")
    assert "### 🏆 Last week's podium" in more
    assert "The podium for May" in more
    assert more.text.count("🥉") == 2
    assert len(list(walk(card.stored.components))) <= 40


async def test_many_results_are_one_edit(world, card):
    await world.crowd_wins_daily({f"P{number}": 2 for number in range(20)})
    assert len(world.requests("PATCH")) == 1
    assert "-# 20 played" in card


async def test_guesses_and_practice_games_are_no_edit(world, card, ann, bob):
    await ann.slash("wordle daily")
    await ann.guess(*ann.misses(2))
    await bob.slash("wordle start")
    await bob.win()
    assert len(world.requests("PATCH")) == 1


async def test_yesterdays_word_waits_for_its_last_player(world, card, ann):
    await ann.slash("wordle daily")
    await world.skip(hours=12)
    assert "**Wordle** · hidden while it can still be played" in card
    await ann.win(2)
    assert f"||{ann.secret.upper()}||\n👑 **2 guesses**: Ann" in card
    assert "Ann" not in world.posts()[-1]


async def test_yesterdays_empty_card_is_in_the_past_tense(world, card):
    await world.skip(days=1)
    assert card.lines[2:] == ["**Cinco**", "-# Nobody played.", "**Wordle**", "-# Nobody played."]
    assert not card.buttons


async def test_a_card_that_is_sent_after_its_day_is_the_only_recap(world, admin, ann):
    path = f"/channels/{world.channel.id}/messages"
    await world.skip(hours=11, minutes=59, seconds=59)
    world.env.inject_error("POST", path, status=503, code=0, times=1)
    await admin.slash("admin setup", channel=world.channel)
    await ann.finish_daily()
    assert days(world) == []
    await world.skip(seconds=1)
    await world.skip(minutes=1)
    assert sorted(days(world)) == [10, 11]


async def test_an_idle_server_hears_nothing_until_somebody_plays(world, card, ann):
    await ann.finish_daily()
    await pass_days(world, 10)
    assert days(world) == [10, 11, 12, 13]
    await ann.slash("wordle daily")
    assert days(world) == [10, 11, 12, 13, 20]


async def test_after_downtime_the_last_card_becomes_its_days_recap(world, card, ann):
    await ann.finish_daily()
    await world.restart(downtime=timedelta(days=2))
    assert [post.lines[0] for post in world.posts()] == ["### Recap of daily #10", "## Daily #12"]


async def test_a_winner_is_named_however_many_bytes_the_name_takes(world, card):
    await world.person("Александра Ковач").finish_daily(3)
    assert "**3 guesses**: Александра Ковач" in card
    await world.skip(days=2)
    assert "🥇 Александра Ковач" in world.posts()[-1]


async def test_a_right_to_left_name_is_kept_apart_from_its_figures(world, card):
    sarah = world.person("שרה")
    await sarah.finish_daily(3)
    assert "**3 guesses**: \u2068שרה\u2069" in card
    assert "🥇 \u2068שרה\u2069 · 4 points" in await sarah.slash("leaderboard")


class TestSeeingBoards:
    async def test_only_someone_who_has_finished_that_daily_may(self, card, ann, bob):
        await ann.finish_daily(2)
        await bob.slash("wordle daily")
        refusal = await bob.click_more(card, "See boards")
        assert refusal.private
        assert (
            refusal.text
            == "Other players' boards would give the word away. Finish that daily first."
        )
        await bob.finish_daily(1, "cinco")
        cinco = await bob.click_more(card, "See boards")
        assert cinco.alt_text.startswith("Cinco daily #10")
        assert "Ann" not in cinco.text + cinco.alt_text
        assert "Wordle boards" not in cinco.buttons
        await bob.finish_daily(3)
        wordle = await bob.click(await bob.click_more(card, "See boards"), "Wordle boards")
        assert wordle.private
        assert wordle.lines == ["**Ann** · 2 guesses", "**Bob** · 3 guesses"]
        assert f"Ann: ABAFT → {ann.secret.upper()}" in wordle.alt_text

    async def test_the_text_theme_has_the_words_instead(self, card, ann):
        await ann.finish_daily(2)
        await ann.slash("settings", theme="text")
        boards = await ann.click_more(card, "See boards")
        assert not boards.stored.attachments
        assert f"**Ann** · 2 guesses\n-# ABAFT → {ann.secret.upper()}" in boards

    async def test_a_player_can_keep_theirs_out(self, card, ann, bob):
        await ann.finish_daily()
        await bob.finish_daily()
        settings = await ann.click(await ann.slash("settings"), "Hide")
        boards = await bob.click_more(card, "See boards")
        assert "Ann" not in boards.text + boards.alt_text
        assert "Ann" in card
        await ann.click(settings, "Show")
        assert "**Ann** · 1 guess" in await bob.click_more(card, "See boards")


async def test_a_mondays_card_for_thirty_players_has_about_twenty_lines(world, card, ann):
    for day in range(10, 13):
        await world.skip(days=day > 10)
        for mode in ("cinco", "wordle"):
            await world.crowd_wins_daily({f"Player {n}": 2 + n % 5 for n in range(30)}, mode)
    monday = world.posts()[-1]
    assert "Last week's podium" in monday
    assert len(monday.lines) <= 20
    page = await ann.click(monday, "Leaderboard")
    while "Next" in page.buttons:
        page = await ann.click(page, "Next")
    assert "Player 29" in page


async def test_a_server_that_plays_only_wordle_sees_only_wordle(world, card, admin, ann):
    await admin.pick(await open_setting(admin, "Dailies"), "Dailies: only Wordle")
    await ann.slash("cinco daily")
    assert "Correct!" in await ann.win()
    await ann.slash("wordle daily")
    await ann.win()
    await ann.slash("remind")
    world.sql("UPDATE places SET has_specials = 0")  # which have a switch of their own
    await world.skip(days=1)
    await world.skip(hours=6)
    await world.skip(days=1)
    assert "Last week's podium" in world.posts()[-1]
    assert "Wordle streak" in ann.dms[1]
    for message in (*world.posts()[1:], *ann.dms, await ann.slash("leaderboard", period="all")):
        assert "Cinco" not in message.text + str(list(message.buttons))


async def test_the_admin_chooses_the_order_of_the_dailies(card, admin):
    await admin.pick(await open_setting(admin, "Dailies"), "Dailies: Wordle, then Cinco")
    assert card.text.index("Wordle") < card.text.index("Cinco")
    assert list(card.buttons)[:2] == ["Play Wordle", "Play Cinco"]


async def test_the_leaderboard_button_leads_to_what_the_card_leaves_out(world, card, ann):
    await ann.finish_daily(3)
    assert "Today\n🥇 **Ann** · 4 points" in await ann.click(card, "Leaderboard")
    await world.skip(days=2)
    assert "Last week\n🥇 **Ann** · 4 points" in await ann.click(world.posts()[-1], "Leaderboard")
    assert "**Ann** · Wordle · 3 guesses" in await ann.click(card, "All results")


async def test_the_leaderboard_button_opens_the_game_that_the_player_played(card, ann, bob):
    await ann.finish_daily(3, "wordle")
    await bob.finish_daily(3, "cinco")
    assert "### Wordle daily points" in await ann.click(card, "Leaderboard")
    assert "### Cinco daily points" in await bob.click(card, "Leaderboard")
