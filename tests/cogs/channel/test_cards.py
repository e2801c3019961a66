"""The daily card, and the boards that can be seen from it."""

import re
from datetime import timedelta

from tests.harness import walk
from tests.helpers.settings import open_setting

# Each repeats a letter, so none of them can be a Cinco word.
MANY_MISSES = (
    "added apple eagle geese hello nanny speed sweet teeth queen llama mamma kayak level radar "
    "civic madam refer rotor"
)


def days(world):
    return [int(re.search(r"## Daily #(\d+)", post.text)[1]) for post in world.posts()]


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
        "-# 2 played · 1 playing · 3.5 guesses on average",
        "👑 **3 guesses**: Ann",
        "**4 guesses**: Bob",
        "**Still playing**: Cat",
        "🌱 First win: Ann, Bob",
    ]
    assert list(card.buttons) == [
        "Play Cinco",
        "Play Wordle",
        "Leaderboard",
        "See boards",
        "Remind me",
    ]
    assert len(world.posts()) == 1


async def test_a_long_cinco_win_counts_in_full_in_the_average(card, ann, bob):
    await bob.finish_daily(4, "cinco")
    await ann.slash("cinco daily")
    last_screen = await ann.guess(*MANY_MISSES.split(), ann.secret)
    assert "-# 2 played · 12.0 guesses on average" in card
    assert "Winners here needed 12.0 guesses on average." in last_screen


async def test_three_hundred_long_names_fit_beside_a_recap_and_both_podiums(world, admin):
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
    assert [line for line in card.lines if line.startswith("##")] == [
        "### 🏆 Last week's podium",
        "### 🏆 The podium for May",
        "### How daily #151 ended",
        "## Daily #152",
    ]
    assert card.text.count("-# 300 played") == 2
    assert card.text.count("🥉") == 4
    assert len(list(walk(card.stored.components))) <= 40


async def test_many_results_are_one_edit(world, card):
    await world.crowd_wins_daily({f"P{number}": 2 for number in range(20)})
    assert len(world.requests("PATCH")) == 1
    assert "-# 20 played · 2.0 guesses on average" in card


async def test_guesses_and_practice_games_are_no_edit(world, card, ann, bob):
    await ann.slash("wordle daily")
    await ann.guess(*ann.misses(2))
    await bob.slash("wordle start")
    await bob.win()
    assert len(world.requests("PATCH")) == 1


async def test_yesterdays_word_waits_for_its_last_player(world, card, ann):
    await ann.slash("wordle daily")
    await world.skip(hours=12)
    _, today = world.posts()
    assert "**Wordle** · hidden while it can still be played" in today
    await ann.win(2)
    assert f"||{ann.secret.upper()}|| · 👑 Ann" in today
    assert "👑 **2 guesses**: Ann" in card


async def test_an_idle_server_hears_nothing_until_somebody_plays(world, card, ann):
    await ann.finish_daily()
    await pass_days(world, 10)
    assert days(world) == [10, 11, 12, 13]
    assert not any("Nobody played" in post for post in world.posts())
    await ann.slash("wordle daily")
    assert days(world) == [10, 11, 12, 13, 20]


async def test_after_downtime_todays_card_comes_below_the_recaps_it_missed(world, card, ann):
    await ann.finish_daily()
    await world.restart(downtime=timedelta(days=2))
    _, *new = world.posts()
    assert [post.lines[0] for post in new] == [
        "### Recap of daily #10",
        "### 🏆 Last week's podium",
    ]


async def test_a_right_to_left_name_is_kept_apart_from_its_figures(world, card):
    sarah = world.person("שרה")
    await sarah.finish_daily(3)
    assert "**3 guesses**: \u2068שרה\u2069" in card
    assert "🥇 \u2068שרה\u2069 · 4 points" in await sarah.slash("leaderboard")


class TestSeeingBoards:
    async def test_only_someone_who_has_finished_that_daily_may(self, card, ann, bob):
        await ann.finish_daily(2)
        await bob.slash("wordle daily")
        refusal = await bob.click(card, "See boards")
        assert refusal.private
        assert (
            refusal.text
            == "Other players' boards would give the word away. Finish that daily first."
        )
        await bob.finish_daily(1, "cinco")
        cinco = await bob.click(card, "See boards")
        assert cinco.lines[0] == "### Boards · Cinco daily #10"
        assert "Ann" not in cinco
        assert "Wordle boards" not in cinco.buttons
        await bob.finish_daily(3)
        wordle = await bob.click(await bob.click(card, "See boards"), "Wordle boards")
        assert wordle.private
        assert wordle.lines[1] == "**Ann** · 2 guesses"
        assert "".join(re.findall(r"\[\w(\w)\]", wordle.lines[2])) == "abaft"
        assert wordle.lines[3] == "## " + " ".join(f"[g{letter}]" for letter in ann.secret)

    async def test_a_player_can_keep_theirs_out(self, card, ann, bob):
        await ann.finish_daily()
        await bob.finish_daily()
        settings = await ann.click(await ann.slash("settings"), "Hide")
        assert "Ann" not in await bob.click(card, "See boards")
        assert "Ann" in card
        await ann.click(settings, "Show")
        assert "**Ann** · 1 guess" in await bob.click(card, "See boards")


async def test_a_mondays_card_for_thirty_players_has_about_twenty_lines(world, card, ann):
    for day in range(10, 13):
        await world.skip(days=day > 10)
        for mode in ("cinco", "wordle"):
            await world.crowd_wins_daily({f"Player {n}": 2 + n % 5 for n in range(30)}, mode)
    monday = world.posts()[-1]
    assert "Last week's podium" in monday
    assert len(monday.lines) <= 20
    assert "Player 29" in await ann.click(
        await ann.click(await ann.click(monday, "Leaderboard"), "Next"), "Next"
    )


async def test_a_server_that_plays_only_wordle_sees_only_wordle(world, card, admin, ann):
    await admin.pick(await open_setting(admin, "Dailies"), "Dailies: only Wordle")
    await ann.slash("cinco daily")
    assert "Correct!" in await ann.win()
    await ann.slash("wordle daily")
    await ann.win()
    await ann.slash("remind")
    await world.skip(days=1)
    await world.skip(hours=6)
    await world.skip(days=1)
    assert "Last week's podium" in world.posts()[-1]
    assert "Wordle streak" in ann.dms[1]
    for message in (*world.posts(), *ann.dms, await ann.slash("leaderboard", period="all")):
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
    assert "**Ann** · Wordle · 3 guesses" in await ann.click(card, "Leaderboard")
