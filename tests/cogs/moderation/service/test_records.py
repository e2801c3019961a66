"""The games that a moderator can list and export."""

import csv
import io
import re

import pytest

from bot.cogs.moderation.service import records
from bot.errors import Refusal
from tests.helpers.long_jobs import finish, practise

ANN, BOB = 1, 2


async def win(player, command="wordle daily", guesses=1, **options):
    await player.slash(command, **options)
    await player.win(guesses)
    return player.game_id


async def spreadsheet(mod):
    content = (await mod.slash("mod export")).file
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


class TestSpoilers:
    async def everything_shown(self, mod, player, game):
        listing = await mod.slash("mod player", player=player)
        voided = await mod.slash("mod void", game=game)
        shown = voided.text + (await mod.click(voided, "Undo")).text + listing.text
        cells = [row["secret"] + " " + row["words"] for row in await spreadsheet(mod)]
        return re.findall(r"\b[A-Z]{5}\b", shown + " ".join(cells).upper())

    async def test_a_daily_is_hidden_until_nobody_can_win_it(self, world, ann, bob, mod):
        game = await win(ann, guesses=2)
        assert "**2 guesses**\n-# Wordle daily #10" in await mod.slash("mod player", player=ann)
        assert await self.everything_shown(mod, ann, game) == []
        await bob.slash("wordle daily")
        await world.skip(hours=13)
        assert await self.everything_shown(mod, ann, game) == []
        await world.skip(hours=2)
        assert ann.secret.upper() in await self.everything_shown(mod, ann, game)

    async def test_an_open_challenge_and_their_own_game_are_hidden(self, world, ann, bob, mod):
        await mod.slash("wordle start")
        await ann.slash("challenge", word="crane")
        await bob.click(world.posts()[-1], "Play")
        await bob.win()
        assert await self.everything_shown(mod, bob, bob.game_id) == []


async def test_the_games_of_a_player_come_newest_first_in_pages(ann, bob, mod):
    for number in range(1, 10):
        await win(ann, number=number)
    page = await mod.slash("mod player", player=ann)
    seen = page.text + (await mod.click(page, "Next")).text
    assert re.findall(r"past daily #(\d)", seen) == list("98765432")
    assert "No games here." in await mod.slash("mod player", player=bob)


class TestExport:
    async def test_a_row_holds_the_whole_game(self, world, ann, mod):
        await win(ann, guesses=2)
        await world.skip(days=1)
        assert await spreadsheet(mod) == [
            {
                "game": "1",
                "player": f"<@{ann.id}>",
                "name": "Ann",
                "kind": "daily",
                "mode": "wordle",
                "puzzle": "10",
                "started_utc": "2026-01-10 12:00:00",
                "outcome": "won",
                "guesses": "2",
                "points": "5",
                "ranked": "yes",
                "hard": "no",
                "cheated": "no",
                "hinted": "no",
                "voided": "no",
                "secret": ann.secret,
                "words": f"{ann.misses(1)[0]} {ann.secret}",
                "seconds": "0",
                "cheated_by": "",
            }
        ]

    async def test_formulas_and_numbers_are_kept_as_text(self, world, mod):
        risky, plain = ["=1+1", "+1", "-1", "@a", "007", "true"], ['Zoë, "Z"', "語"]
        for name in risky + plain:
            await world.person(name).slash("wordle daily")
        names = [row["name"] for row in reversed(await spreadsheet(mod))]
        assert names == [f"'{name}" for name in risky] + plain

    @pytest.mark.parametrize("name", ["_a_", "**b**", "||c||"])
    async def test_markdown_is_not_escaped(self, world, mod, name):
        await world.person(name).slash("wordle daily")
        assert (await spreadsheet(mod))[0]["name"].removeprefix("'") == name


class TestExportingInSteps:
    def page(self, server, number):
        rows = []
        (count, more), steps = finish(
            records.export(server.db, server.caller(), number, rows.extend)
        )
        assert count == len(rows)
        assert steps > count / 4
        return [row.game.id for row in rows], more

    @pytest.mark.parametrize("total", [9, 10, 11, 20, 25])
    def test_a_moderators_pages_hold_every_game_once(self, server, monkeypatch, total):
        monkeypatch.setattr(records, "GAMES_PER_EXPORT", 10)
        monkeypatch.setattr(records, "_BATCH_SIZE", 4)
        ids = practise(server, ANN, total)[::-1]
        pages = [ids[start : start + 10] for start in range(0, total, 10)]
        for number, expected in enumerate(pages):
            assert self.page(server, number) == (expected, number + 1 < len(pages))
        for number in (len(pages), 1_000_000):
            with pytest.raises(Refusal, match="on that page"):
                self.page(server, number)
