import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.cogs.admin.screens import access, status
from bot.cogs.admin.screens import settings as screens
from bot.core.kit import Bot, Interaction
from bot.core.kit.permissions import check_admin, run_check
from bot.core.screens import options
from bot.core.service import zones
from bot.messages import N_

Zone = Range[str, 1, zones.MAX_ZONE_LENGTH]
ZONE_HELP = N_("A city, a country, an abbreviation such as PST, or an offset such as UTC+2")
_MAX_CHOICES = 25


async def suggest_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return options.choices(zones.suggest(typed)[:_MAX_CHOICES])


@options.in_servers
@options.server_install
@app_commands.default_permissions(manage_guild=True)
class Admin(app_commands.Group, name="admin", description=N_("Set Cinco up for this server")):
    async def interaction_check(self, interaction: Interaction) -> bool:  # type: ignore[override]
        return await run_check(check_admin, interaction)

    @app_commands.command(description=N_("See this server's settings"))
    async def settings(self, interaction: Interaction) -> None:
        await screens.show_settings(interaction)

    @app_commands.command(description=N_("See how much this server plays, and what needs you"))
    async def status(self, interaction: Interaction) -> None:
        await status.show(interaction)

    @app_commands.command(description=N_("Set the time zone. New puzzles start at midnight"))
    @app_commands.describe(zone=ZONE_HELP)
    @app_commands.autocomplete(zone=suggest_zones)
    async def timezone(self, interaction: Interaction, zone: Zone) -> None:
        await screens.choose_zone(interaction, zone)

    @app_commands.command(description=N_("Allow or forbid the cheat code in dailies and races"))
    @app_commands.describe(enabled=N_("Whether xxxxx works in dailies and races"))
    async def cheats(self, interaction: Interaction, enabled: bool) -> None:
        await screens.choose_cheats(interaction, enabled)


class Access(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    @commands.Cog.listener("on_guild_available")  # at each start too
    @commands.Cog.listener("on_guild_join")
    async def on_server(self, server: discord.Guild) -> None:
        await access.announce(self._bot, server)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_delete")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # Without the members intent, only the bot's own.
    async def on_change(
        self, changed: discord.abc.GuildChannel | discord.Role | discord.Member, *after: object
    ) -> None:
        await access.announce(self._bot, changed.guild)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Access(bot))
    bot.tree.add_command(Admin())
