"""This module is /admin status."""

import discord

from bot import __version__
from bot.engine import Mark
from bot.messages import _
from bot.render import admin as render_admin
from bot.render import status as render
from bot.render import text, themes
from bot.services import admin, status
from bot.services.admin import Overview
from bot.services.nonstop import channels
from bot.services.status import Status
from bot.ui import chat_access
from bot.ui.kit import Interaction, read, read_in_steps, reply
from bot.ui.kit.actions import action, button
from bot.ui.kit.permissions import check_admin, invite_link
from bot.ui.kit.screen import Attachment, Screen, link
from bot.worker import Busy, tasks


@action("admin-status", check_admin)
async def show(interaction: Interaction) -> None:
    found = await read_in_steps(interaction, status.status)
    overview = await read(interaction, admin.overview)
    missing = await _missing_permissions(interaction, overview)
    troubles = [*missing, *render_admin.failures(overview), *render.troubles(found)]
    if found.played:
        play = [await _chart(interaction, found), render.weeks(found), render.played(found)]
    else:
        play = [_("Nobody has finished a game here in the last eight weeks.")]
    more = {"add_reactions": True, "read_message_history": True}
    if overview.place.champion_role_id:
        more["manage_roles"] = True
    invite = invite_link(interaction.application_id, interaction.guild, **more)
    screen = Screen(
        text.lines(text.heading(_("Status")), text.small(f"Cinco {__version__}")),
        *play,
        text.lines(*troubles) or _("✅ Nothing needs your attention."),
        buttons=[
            link(_("Add permissions"), invite) if missing else None,
            None if overview.place.cards else button(_("Set up"), "setup"),
            button(_("Settings"), "admin-settings"),
        ],
    )
    await reply.send(interaction, screen)


async def _chart(interaction: Interaction, found: Status) -> Attachment | None:
    style = themes.theme_of(None).styles[Mark.IN_PLACE]
    try:
        picture = await interaction.client.worker.run(
            interaction.user.id, tasks.columns, _(render.CHART_TITLE), render.columns(found), style
        )
    except Busy:  # The weeks below it say much the same.
        return None
    return Attachment("players.png", picture, render.describe_chart(found))


async def _missing_permissions(interaction: Interaction, overview: Overview) -> list[str]:
    """Return a warning for each permission that this server's settings need and the bot lacks."""
    bot, place, warnings = interaction.client, overview.place, []
    nonstop = [each.channel_id for each in await read(interaction, channels.listed)]
    for channel_id in dict.fromkeys(filter(None, [place.recap_channel_id, *nonstop])):
        channel = bot.get_channel(channel_id)
        if (
            isinstance(channel, discord.TextChannel)
            and not channel.permissions_for(channel.guild.me).send_messages
        ):
            advice = _(
                "I can't post in <#{channel}>: I need View Channel and Send Messages there.",
                channel=channel_id,
            )
            warnings.append(text.warning(advice))
    for channel_id in dict.fromkeys(filter(None, [place.results_channel_id, *nonstop])):
        if bot.reads_chat and not chat_access.can_react(bot.get_channel(channel_id)):
            warnings.append(chat_access.missing_permissions(channel_id))  # noqa: PERF401
    server = interaction.guild
    if place.champion_role_id and server and not server.me.guild_permissions.manage_roles:
        warnings.append(text.warning(_("I need Manage Roles to give the champion's role.")))
    return warnings
