from discord import app_commands
from discord.ext import commands

from bot.cogs.challenges import service
from bot.core.kit import Bot, Interaction, write
from bot.core.kit.permissions import check_others_can_see
from bot.core.screens import options
from bot.core.screens.contests import announce
from bot.messages import N_, _


class Challenges(commands.Cog):
    @app_commands.command(description=N_("Set a secret word for this channel to find"))
    @app_commands.describe(word=N_("The secret word. Only you will see it"))
    @options.with_others
    @options.with_game
    @options.with_language
    async def challenge(
        self,
        interaction: Interaction,
        word: options.Word,
        game: str = "wordle",
        language: str | None = None,
    ) -> None:
        check_others_can_see(interaction)
        key = await options.mode_key(interaction, game, language)
        contest_id = await write(interaction, service.set_word, key, word)
        news = _("Your challenge is open for a day, or until you close it.")
        await announce(interaction, contest_id, news)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Challenges())
