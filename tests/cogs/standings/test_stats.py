import pytest

from tests.harness import Stats, World, walk
from tests.helpers.standings import lose, rows, win


class TestStats:
    async def test_with_no_games(self, ann):
        assert (await ann.slash("stats")).text.splitlines() == [
            "### Ann · Cinco",
            "No Cinco games finished here yet.",
        ]

    async def test_the_figures_and_the_chart(self, ann, bob):
        await win(ann, guesses=2)
        await win(ann, "wordle start", 2)
        await win(ann, "wordle start", 6)
        await lose(ann, "wordle start")
        await ann.slash("wordle start")
        await ann.guess("xxxxx", ann.secret)
        await ann.slash("wordle start")
        stats = await bob.slash("stats", player=ann)
        assert stats.lines[:-1] == [
            "### Ann · Wordle",
            "Played **5** · Won **4**",
            "-# 1 win only by cheating",
            "Ranked games **5** · Win rate **60%**",
            "Guesses per win **3.33**",
            "-# The win rate counts 1 game as a loss, because a hint or the cheat code was used.",
            "🔥 Daily streak **1** · Best **1**",
            "❄️ Freezes **0**",
        ]
        assert stats.file.startswith(b"\x89PNG")
        (picture,) = [item for c in walk(stats.stored.components) for item in c.get("items", ())]
        assert picture["description"] == (
            "Ranked wins by number of guesses: 0 wins in 1, 2 wins in 2, 0 wins in 3, "
            "0 wins in 4, 0 wins in 5, 1 win in 6."
        )

    async def test_a_game_that_does_not_rank_is_explained(self, ann):
        meaning = (
            "-# Dailies and practice games are ranked. "
            "Past dailies, word lists and games with a word number are not."
        )
        await win(ann, "wordle start", 2)
        assert meaning not in await ann.slash("stats")
        await ann.slash("wordle start", seed=0)
        await ann.win()
        assert meaning in await ann.slash("stats")

    async def test_the_text_theme_of_the_reader_gives_text_bars(self, ann, bob):
        for guesses in (2, 2, 3):
            await win(ann, "wordle start", guesses)
        await bob.slash("settings", theme="text")
        stats = await bob.slash("stats", player=ann)
        assert not stats.stored.attachments
        assert f"  1: 0\n  2: 2   {'█' * 12}\n  3: 1   {'█' * 6}\n" in stats

    async def test_games_and_places_are_kept_apart(self, world, ann):
        await lose(ann, "cinco daily")
        assert (await ann.stats(game="cinco")).played == 1
        assert await ann.stats(game="wordle") == Stats(played=0)
        assert await ann.in_dm().stats(game="cinco") == Stats(played=0)
        assert await rows(World(world.env, world.connection).person("Sam")) == []


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_stats_show_a_hinted_win_as_a_win_that_ranks_as_a_loss(ann):
    await ann.slash("wordle start")
    await ann.click(await ann.slash("hint"), "Give me a hint")
    await ann.win()
    stats = await ann.slash("stats")
    assert "Played **1** · Won **1**\n-# 1 win with a hint\n" in stats
    assert "Ranked games **1** · Win rate **0%**\n-# The win rate counts 1 game as a loss" in stats
    assert "Guesses per win" not in stats


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_stats_switch_between_the_games_played(ann):
    await ann.slash("settings", theme="text")
    for game, guesses in [("cinco", 3), ("wordle", 2)]:
        await ann.slash(f"{game} start")
        await ann.win(guesses)
    stats = await ann.slash("stats")
    assert "### Ann · Wordle" in stats
    assert "Guesses per win **2.00**" in stats
    await ann.click(stats, "Cinco stats")
    assert "### Ann · Cinco" in stats
    assert "Guesses per win **3.00**" in stats
    assert list(stats.buttons) == ["Badges", "Wordle stats", "Main menu"]
