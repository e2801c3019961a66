"""The picture that a card shows once its day is over."""

import asyncio
import io
import json
from unittest.mock import AsyncMock

import aiohttp
import discord
import pytest
from PIL import Image
from simcord.backend.models import Overwrite

from bot.cogs.channel import tasks
from bot.core.service import guessing
from bot.words import builtin
from bot.worker import Busy
from tests.helpers.pictures import colours, fill_of

HASH, PINK = "0123456789abcdef" * 2, "#ff00ff"


@pytest.fixture
def drawn(world, monkeypatch):
    """Return the list of sketches in the last picture."""
    sketches, run = [], world.bot.worker.run

    async def watch(asker_id, task, *args):
        if task is tasks.boards:
            sketches[:] = [sketch for band in args[0] for sketch in band.sketches]
        return await run(asker_id, task, *args)

    monkeypatch.setattr(world.bot.worker, "run", watch)
    return sketches


@pytest.mark.parametrize("players", [1, 9, 200])
async def test_everyone_is_drawn_best_first_without_letters(world, card, drawn, players):
    await world.crowd_wins_daily({f"P{n}": 6 - n % 5 for n in range(players)})
    assert not card.stored.attachments
    await world.skip(days=1)
    assert [len(each.rows) for each in drawn] == sorted(6 - n % 5 for n in range(players))
    assert not any(each.words for each in drawn)
    assert max(Image.open(io.BytesIO(card.file)).size) <= 840
    assert fill_of("classic") in colours(card.file)


async def test_the_alt_text_counts_the_scores_and_the_names_stay_in_the_text(world, card, ann):
    await world.crowd_wins_daily({"Bo": 3, "Cy": 3, "Di": None})
    await ann.finish_daily(4, "cinco")
    await world.skip(days=1)
    assert card.alt_text.splitlines() == [
        "Everyone's grids without letters, best first.",
        "Cinco: 1 × 4 guesses.",
        "Wordle: 2 × 3 guesses, 1 × lost.",
    ]
    assert "👑 **3 guesses**: Bo, Cy" in card


async def test_a_long_cinco_game_fits_and_shows_no_positions(world, card, drawn, ann):
    await ann.slash("cinco daily")
    words = [*sorted(set(builtin.words(builtin.ANSWERS)[:60]) - {ann.secret})[:59], ann.secret]
    await world.write(
        lambda db: [guessing.guess(db, world.caller(ann.id, "Ann"), w) for w in words]
    )
    await world.skip(days=1)
    (sketch,) = drawn
    assert sketch.score == "60"
    assert all(list(row) == sorted(row, reverse=True) for row in sketch.rows)
    assert max(Image.open(io.BytesIO(card.file)).size) <= 840


async def test_a_hidden_board_is_not_drawn(world, card, drawn, ann, bob):
    await ann.click(await ann.slash("settings"), "Hide")
    await ann.finish_daily(2)
    await bob.finish_daily(3)
    await world.skip(days=1)
    assert [each.player_id for each in drawn] == [bob.id]
    assert "2 guesses" not in card.alt_text


async def test_hiding_later_and_from_elsewhere_redraws_it(world, card, drawn, ann, bob):
    await ann.finish_daily(2)
    await bob.finish_daily(3)
    await world.skip(days=1)
    both, in_dm = card.file, ann.in_dm()
    settings = await in_dm.click(await in_dm.slash("settings"), "Hide")
    assert [each.player_id for each in drawn] == [bob.id]
    assert card.file != both
    await in_dm.click(settings, "Show")
    assert card.file == both


async def test_deleting_and_excluding_redraw_it(world, card, drawn, ann, bob, mod):
    await ann.finish_daily(2)
    await bob.finish_daily(3)
    await world.skip(days=1)
    both = card.file
    await mod.slash("mod exclude", player=ann)
    assert [each.player_id for each in drawn] == [bob.id]
    assert len(card.stored.attachments) == 1
    assert card.file != both
    await bob.delete_data()
    assert not card.stored.attachments


@pytest.mark.parametrize("obstacle", ["busy worker", "no Attach Files"])
async def test_without_it_the_text_has_every_score(world, card, monkeypatch, obstacle):
    await world.crowd_wins_daily({f"P{guesses}": guesses for guesses in range(1, 7)})
    if obstacle == "busy worker":
        monkeypatch.setattr(world.bot.worker, "run", AsyncMock(side_effect=Busy("Busy.")))
    else:
        denied = discord.Permissions(attach_files=True).value
        overwrite = Overwrite(target_id=world.bot.user.id, type=1, allow=0, deny=denied)
        world.env.backend.set_overwrite(world.channel.id, overwrite)
    await world.skip(days=1)
    assert card.lines[0] == "### Recap of daily #10"
    assert not card.stored.attachments
    assert "**6 guesses**: P6" in card


class TestAvatars:
    @pytest.fixture
    async def fetch(self, world, card, ann, monkeypatch):
        """Ann has an avatar, and has won the daily."""
        file = io.BytesIO()
        Image.new("RGB", (128, 128), PINK).save(file, "PNG")
        fetch = AsyncMock(return_value=file.getvalue())
        monkeypatch.setattr("bot.core.kit.pictures.fetch_avatar", fetch)
        world.env.backend.get_user(ann.id).avatar = HASH
        await ann.slash("wordle daily")
        await ann.win()
        return fetch

    async def test_it_is_drawn_and_only_its_hash_is_kept(self, world, card, fetch, ann):
        await world.skip(days=1)
        fetch.assert_awaited_once_with(world.bot, ann.id, HASH)
        assert PINK in colours(card.file)
        assert world.sql("SELECT avatar FROM members WHERE player_id = ?", ann.id) == [(HASH,)]
        assert HASH in json.dumps(json.loads((await ann.slash("mydata export")).file))
        await ann.delete_data()
        assert HASH not in "".join(world.connection.iterdump())

    @pytest.mark.parametrize("fault", ["slow", "unreachable", "no image"])
    async def test_otherwise_it_is_a_disc(self, world, card, fetch, monkeypatch, fault):
        async def faulty(*_):
            if fault == "slow":
                await asyncio.sleep(60)
            if fault == "unreachable":
                raise aiohttp.ClientError
            return b"<html>"

        fetch.side_effect = faulty
        monkeypatch.setattr("bot.core.kit.pictures._AVATAR_SECONDS", 0.01)
        await world.skip(days=1)
        await world.skip(seconds=1)
        fetch.assert_awaited_once()
        assert PINK not in colours(card.file)
