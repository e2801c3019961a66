"""/admin."""

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.engine import MODES, Refusal, counted
from bot.render import moderation as render
from bot.render import text
from bot.services import admin
from bot.services.admin import Overview
from bot.ui import Interaction, caller_of, options, reply
from bot.ui.actions import action
from bot.ui.permissions import check_admin, check_can_post, check_can_post_here, passes
from bot.ui.screen import WARNING, Screen
from bot.words import reader

_MOST_CHOICES = 25


@options.in_servers
@options.server_install
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, name="admin", description="Set Cinco up for this server"):
    async def interaction_check(self, interaction: Interaction) -> bool:  # type: ignore[override]
        return await passes(check_admin, interaction)

    @app_commands.command(description="See this server's settings")
    async def settings(self, interaction: Interaction) -> None:
        overview = await interaction.client.db.read(admin.overview, caller_of(interaction))
        await _show(interaction, "### Settings", overview)

    @app_commands.command(description="Choose whose midnight turns the day")
    @app_commands.describe(zone="Start typing a city, such as Rome")
    async def timezone(self, interaction: Interaction, zone: Range[str, 1, 64]) -> None:
        overview = await interaction.client.db.write(admin.set_zone, caller_of(interaction), zone)
        await _show(interaction, "The time zone is set, and everyone's streak is safe.", overview)

    @timezone.autocomplete("zone")
    async def suggest_zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return options.choices(admin.zones_like(typed)[:_MOST_CHOICES])

    @app_commands.command(description="Post a recap of the dailies when the day turns")
    @app_commands.describe(channel="This one, unless you choose", enabled="False turns it off")
    async def recap(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | None = None,
        enabled: bool = True,
    ) -> None:
        bot, caller = interaction.client, caller_of(interaction)
        if enabled and channel:
            check_can_post(channel.permissions_for(channel.guild.me), channel.id, thread=False)
        elif enabled:
            check_can_post_here(interaction)
        channel_id = (channel.id if channel else caller.channel_id) if enabled else None
        overview = await bot.db.write(admin.set_recap, caller, channel_id)
        await _show(interaction, f"Recaps are {'on' if enabled else 'off'}.", overview)
        bot.publisher.refresh(channel_id)

    @app_commands.command(description="Allow or forbid the cheat code in dailies")
    @app_commands.describe(enabled="Whether xxxxx works in dailies")
    async def cheats(self, interaction: Interaction, enabled: bool) -> None:
        caller = caller_of(interaction)
        overview = await interaction.client.db.write(admin.set_cheats, caller, enabled=enabled)
        await _show(interaction, "Saved.", overview)

    @app_commands.command(description="Start a new season, keeping the old one's boards")
    async def season(self, interaction: Interaction) -> None:
        overview = await interaction.client.db.read(admin.overview, caller_of(interaction))
        old = overview.place.season
        question = (
            f"Start season {old + 1}? Its boards begin empty, streaks and ratings carry on, "
            f"and `/leaderboard season:{old}` keeps the old boards."
        )
        confirm = start_season.button(f"Start season {old + 1}", old + 1, style=ButtonStyle.red)
        await reply.send(interaction, Screen(question, buttons=[confirm], colour=WARNING))

    @app_commands.command(description="Use your own list of answers, or go back to Cinco's")
    @app_commands.describe(file="Five-letter words as text or CSV; leave it out to go back")
    async def words(self, interaction: Interaction, file: discord.Attachment | None = None) -> None:
        if file is None:
            advice = "Attach a `file` of five-letter words to use your own answers."
            await reply.send(
                interaction, Screen(advice, buttons=[reset_words.button("Use Cinco's")])
            )
            return
        bot, caller, name = interaction.client, caller_of(interaction), text.name(file.filename)
        reader.check_size(file.size, name)
        try:
            content = await file.read()
        except discord.HTTPException as error:
            raise Refusal(f"I couldn't download {name}. Try attaching it again.") from error
        found = await bot.worker.run(caller.id, reader.read_words, content, name)
        overview = await bot.db.write(admin.set_words, caller, found.words)
        await _show(interaction, _upload_report(found), overview)


@action("admin-season")
async def start_season(interaction: Interaction, season: int) -> None:
    check_admin(interaction)
    overview = await interaction.client.db.write(admin.start_season, caller_of(interaction), season)
    await _show(interaction, f"Season {season} has begun.", overview)


@action("admin-words")
async def reset_words(interaction: Interaction) -> None:
    check_admin(interaction)
    overview = await interaction.client.db.write(admin.set_words, caller_of(interaction), None)
    await _show(interaction, "New games use Cinco's words.", overview)


async def _show(interaction: Interaction, news: str, overview: Overview) -> None:
    await reply.show(interaction, Screen(news, render.settings(overview)))


def _upload_report(found: reader.WordFile) -> str:
    for_cinco = len(MODES["cinco"].secrets(found.words))
    return text.lines(
        f"Took **{counted(len(found.words), 'word')}**"
        + (f" and {text.plain(found.describe_skipped())}." if found.skipped else "."),
        f"Cinco can use the {for_cinco:,} with no repeated letter."
        if for_cinco
        else "Each of them repeats a letter, so Cinco games keep to our words.",
        "-# Games under way and today's dailies keep their words.",
    )
