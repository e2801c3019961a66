from unittest.mock import AsyncMock, patch

import pytest

from bot.cogs.standings.service.stats import DayResult
from bot.worker import Busy
from tests.harness import Stats, World
from tests.helpers.dailies import win_days
from tests.helpers.pictures import colours, fill_of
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
        assert stats.lines == [
            "### Ann · Wordle",
            "Won **4** · Ranked games **5**",
            "-# 1 win only by cheating",
            "🔥 Best streak **1**",
        ]
        assert stats.file.startswith(b"\x89PNG")
        assert stats.alt_text.splitlines() == [
            "Played: 5.",
            "Win rate: 60%.",
            "Guesses per win: 3.33.",
            "Daily streak: 1.",
            "Ranked wins by number of guesses: 0 wins in 1, 2 wins in 2, 0 wins in 3, "
            "0 wins in 4, 0 wins in 5, 1 win in 6.",
            "Dailies of 17 weeks: 1 × Win.",
        ]

    async def test_a_game_that_does_not_rank_counts_only_as_played_and_won(self, ann):
        await win(ann, "wordle start", 2)
        await win(ann, "wordle start", seed=0)
        assert await ann.stats() == Stats(2, 2, ranked=1, win_rate="100%", average="2.00")

    async def test_the_picture_follows_the_readers_theme(self, ann, bob):
        await win(ann)
        await bob.slash("settings", theme="contrast")
        shown = colours((await bob.slash("stats", player=ann)).file)
        assert fill_of("contrast") in shown
        assert fill_of("classic") not in shown

    async def test_a_busy_worker_gives_the_figures_as_text(self, world, ann, monkeypatch):
        await win(ann)
        drawn = await ann.stats()
        monkeypatch.setattr(world.bot.worker, "run", AsyncMock(side_effect=Busy("Busy.")))
        stats = await ann.slash("stats")
        assert not stats.stored.attachments
        assert Stats.read(stats) == drawn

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
    assert "-# 1 win with a hint" in stats
    assert Stats.read(stats) == Stats(played=1, won=1, ranked=1, win_rate="0%")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_stats_switch_between_the_games_played(ann):
    await ann.slash("settings", theme="text")
    for game, guesses in [("cinco", 3), ("wordle", 2)]:
        await ann.slash(f"{game} start")
        await ann.win(guesses)
    stats = await ann.slash("stats")
    assert "### Ann · Wordle" in stats
    assert "Guesses per win **2.00**" in stats
    await ann.pick(stats, "Cinco stats")
    assert "### Ann · Cinco" in stats
    assert "Guesses per win **3.00**" in stats
    assert list(stats.buttons) == ["Badges", "Main menu"]
    assert "### Ann · Cinco" in await ann.click(await ann.click(stats, "Badges"), "Stats")


async def test_the_calendar_has_wins_losses_freezes_and_forgiven_days(world, ann, mod):
    await win_days(ann, 7)  # from Saturday 10 January
    await world.skip(days=2)
    await ann.finish_daily(None)
    await world.skip(days=2)
    days = await mod.click(await mod.slash("mod leaderboard"), "Forgive a day")
    await mod.click(await mod.pick(days, "#17 · Jan 17, 2026 · not played"), "Yes, forgive it")
    with patch.object(world.bot.worker, "run", wraps=world.bot.worker.run) as run:
        stats = await ann.slash("stats")
    _asker, _task, poster, _style = run.call_args.args
    assert poster.weeks[-3:] == [
        [None] * 5 + [DayResult.WON] * 2,
        [DayResult.WON] * 5 + [DayResult.FORGIVEN, DayResult.FROZEN],
        [DayResult.LOST, None, None],
    ]
    in_words = "Dailies of 17 weeks: 7 × Win, 1 × Forgiven, 1 × Freeze, 1 × Loss."
    assert in_words in stats.alt_text
    await ann.slash("settings", theme="text")
    assert in_words in await ann.slash("stats")
