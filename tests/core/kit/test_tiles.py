"""How tiles are uploaded, and what boards show until then."""

import discord

from bot.core.render import themes
from bot.engine import LANGUAGES
from tests.standin.process import until


class TestTiles:
    SPANISH, GERMAN = (
        themes.all_tiles(LANGUAGES[code]).keys() - themes.all_tiles().keys()
        for code in ("es", "de")
    )

    @staticmethod
    def uploaded(world):
        names = (emoji.name for emoji in world.env.backend.application_emojis.values())
        return [name for name in names if name not in themes.all_tiles()]

    async def test_an_alphabet_uploads_when_it_is_first_played(self, world, ann):
        await ann.slash("wordle start", length=8)
        assert self.uploaded(world) == []
        await ann.slash("wordle start", language="es")
        assert sorted(self.uploaded(world)) == sorted(self.SPANISH)

    async def test_one_that_discord_refuses_does_not_hold_back_another(
        self, world, ann, bob, monkeypatch
    ):
        upload = world.bot.create_application_emoji

        async def refuse_german(*, name, image):
            if name in self.GERMAN:
                raise discord.DiscordException("Invalid image")
            return await upload(name=name, image=image)

        monkeypatch.setattr(world.bot, "create_application_emoji", refuse_german)
        await ann.slash("wordle start", language="de")
        await bob.slash("wordle start", seed=412351)
        assert "[gt] [go] [yn] [gi] [xc]" in await bob.guess("tonic")
        await ann.slash("wordle start", language="es")
        for _ in range(len(self.SPANISH)):
            await world.skip(minutes=30)
        assert set(self.uploaded(world)) == self.SPANISH


async def test_boards_use_squares_until_the_tiles_are_up(world, ann):
    emojis = world.env.backend.application_emojis
    wanted = sorted(emoji.name for emoji in emojis.values())
    for emoji_id in list(emojis)[:3]:
        del emojis[emoji_id]
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008)
    await world.restart()
    await ann.slash("wordle start", seed=412351)
    board = await ann.guess("tonic")
    assert "🟩🟩🟨🟩⬛ `TONIC`" in board
    assert "🟩 In place: I O T\n🟨 In the word: N\n⬛ Ruled out: C" in board
    await world.skip(minutes=30)
    assert sorted(emoji.name for emoji in emojis.values()) == wanted
    assert "[gt] [go] [yn] [gi] [xc]" in await ann.slash("board")


async def test_tiles_go_up_in_one_go_when_the_limit_has_a_long_window(stand_in, running):
    stand_in.missing_tiles = 4
    async with running():
        await until(lambda: len(stand_in.uploads) == 4)
