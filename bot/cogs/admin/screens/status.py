from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import discord

from bot import __version__
from bot.cogs.admin.render import settings as render_admin
from bot.cogs.admin.render import status as render
from bot.cogs.admin.service import settings, status
from bot.cogs.admin.service.status import Status
from bot.core import tasks
from bot.core.kit import Bot, Interaction, read, read_in_steps, reply
from bot.core.kit.actions import action, button
from bot.core.kit.permissions import check_admin, invite_link
from bot.core.kit.screen import Attachment, Button, Screen, link
from bot.core.render import text, themes
from bot.core.screens import chat_access
from bot.core.seams import Seam
from bot.engine import Mark
from bot.messages import _
from bot.worker import Busy


class Trouble(NamedTuple):
    """Something that is wrong in a server, with what mends it."""

    warning: str | None
    needs: Sequence[str] = ()  # the names of permissions that the bot lacks
    button: Button | None = None


TROUBLES: Seam[Callable[[Interaction], Awaitable[list[Trouble]]]] = Seam()


@action("admin-status", check_admin)
async def show(interaction: Interaction) -> None:
    found = await read_in_steps(interaction, status.status)
    overview = await read(interaction, settings.overview)
    troubles = [each for find in TROUBLES for each in await find(interaction)]
    warnings = dict.fromkeys(each.warning for each in troubles)
    if found.played:
        play = [await _chart(interaction, found), render.weeks(found), render.played(found)]
    else:
        play = [_("Nobody has finished a game here in the last eight weeks.")]
    needed = {name: True for each in troubles for name in each.needs}
    invite = invite_link(interaction.application_id, interaction.guild, **needed)
    screen = Screen(
        text.lines(text.heading(_("Status")), text.small(f"Cinco {__version__}")),
        *play,
        text.lines(*warnings, *render_admin.failures(overview), *render.troubles(found))
        or _("✅ Nothing needs your attention."),
        buttons=[
            link(_("Add permissions"), invite) if needed else None,
            *(each.button for each in troubles),
            button(_("Settings"), "admin-settings"),
        ],
    )
    await reply.send(interaction, screen)


def posting_troubles(bot: Bot, channel_id: int | None) -> list[Trouble]:
    channel = bot.get_channel(channel_id) if channel_id else None
    if (
        not isinstance(channel, discord.TextChannel)
        or channel.permissions_for(channel.guild.me).send_messages
    ):
        return []
    advice = _(
        "I can't post in <#{channel}>: I need View Channel and Send Messages there.",
        channel=channel_id,
    )
    return [Trouble(text.warning(advice), ["send_messages"])]


def reacting_troubles(bot: Bot, channel_id: int | None) -> list[Trouble]:
    if not (channel_id and bot.reads_chat) or chat_access.can_react(bot.get_channel(channel_id)):
        return []
    needs = ["add_reactions", "read_message_history"]
    return [Trouble(chat_access.missing_permissions(channel_id), needs)]


async def _chart(interaction: Interaction, found: Status) -> Attachment | None:
    style = themes.theme_of(None).styles[Mark.IN_PLACE]
    try:
        picture = await interaction.client.worker.run(
            interaction.user.id, tasks.columns, _(render.CHART_TITLE), render.columns(found), style
        )
    except Busy:  # The weeks below it say much the same.
        return None
    return Attachment("players.png", picture, render.describe_chart(found))
