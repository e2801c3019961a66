from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import discord

from bot import __version__
from bot.cogs.admin.render import settings as render_admin
from bot.cogs.admin.render import status as render
from bot.cogs.admin.screens import access
from bot.cogs.admin.service import settings, status
from bot.cogs.admin.service.status import Status
from bot.core import tasks
from bot.core.kit import Bot, Interaction, caller_of, read, read_in_steps, reply
from bot.core.kit.actions import action, button, page_buttons
from bot.core.kit.permissions import check_admin, invite_link
from bot.core.kit.screen import Attachment, Block, Button, Screen, TextWithButton, link
from bot.core.render import text, themes
from bot.core.screens import chat_access
from bot.core.seams import Seam
from bot.core.service.paging import slice_page
from bot.engine import Mark
from bot.messages import _, ngettext
from bot.worker import Busy

_MENDS_A_PAGE = 2


class Trouble(NamedTuple):
    """Something that is wrong in a server, with what mends it."""

    warning: str | None  # Without one, the button is only an offer.
    needs: Sequence[str] = ()  # the names of permissions that the bot lacks
    button: Button | None = None  # for when the bot's role has all of those
    explains: Sequence[str] = ()  # the kinds of refused post that need no warning of their own


TROUBLES: Seam[Callable[[Interaction], Awaitable[list[Trouble]]]] = Seam()


@action("admin-status", check_admin)
async def show(interaction: Interaction, page_number: int = 0) -> None:
    await reply.show(interaction, await _screen(interaction, page_number))


@action("admin-activity", check_admin)
async def show_activity(interaction: Interaction) -> None:
    found = await read_in_steps(interaction, status.status)
    screen = Screen(
        await _chart(interaction, found),
        render.weeks(found),
        render.played(found),
        buttons=[button(_("Status"), "admin-status"), button(_("Settings"), "admin-settings")],
    )
    await reply.show(interaction, screen)


async def attention(interaction: Interaction, *, has_room: bool) -> list[Block]:
    """Say how many things need attention. With room, a single one is given in full."""
    troubles = [each for each in await _troubles(interaction) if each.warning]
    count = len({each.warning for each in troubles})
    if not count or (count == 1 and has_room):
        return _blocks(_mends(interaction, troubles))
    warning = ngettext(
        "{count} thing needs your attention.", "{count} things need your attention.", count
    )
    look = button(_("Look"), "admin-status", style=discord.ButtonStyle.blurple)
    return [TextWithButton(text.warning(warning), look)]


@action("refusal-dismiss", check_admin)
async def dismiss(interaction: Interaction, kind: str) -> None:
    await interaction.client.db.write(
        settings.forget_refusal, caller_of(interaction).place_id, kind
    )
    await reply.show(interaction, await _screen(interaction))


async def invitation_troubles(interaction: Interaction) -> list[Trouble]:
    if not (interaction.guild and _lacking(interaction.guild, ["read_message_history"])):
        return []
    advice = _("I need Read Message History, or a crash could make me post twice.")
    return [Trouble(text.warning(advice), ["read_message_history"])]


def posting_troubles(bot: Bot, channel_id: int | None) -> list[Trouble]:
    channel = bot.get_channel(channel_id or 0)
    if not isinstance(channel, discord.TextChannel):
        return []
    me = channel.guild.me
    if not access.can_post(channel):
        advice = _(
            "I can't post in <#{channel}>: I need View Channel and Send Messages there.",
            channel=channel_id,
        )
        return [Trouble(text.warning(advice), ["view_channel", "send_messages"], _open(channel))]
    if me.guild_permissions.read_message_history > channel.permissions_for(me).read_message_history:
        advice = _("I need Read Message History in <#{channel}>.", channel=channel_id)
        return [Trouble(text.warning(advice), button=_open(channel))]
    return []


def picture_troubles(bot: Bot, channel_id: int | None) -> list[Trouble]:
    channel = bot.get_channel(channel_id or 0)
    if not (isinstance(channel, discord.TextChannel) and access.can_post(channel)):
        return []
    if channel.permissions_for(channel.guild.me).attach_files:
        return []
    advice = _("I need Attach Files in <#{channel}> for the day's picture.", channel=channel_id)
    return [Trouble(text.warning(advice), ["attach_files"], _open(channel))]


def reacting_troubles(bot: Bot, channel_id: int | None) -> list[Trouble]:
    channel = bot.get_channel(channel_id or 0) if bot.reads_chat else None
    if not isinstance(channel, discord.TextChannel) or chat_access.can_react(channel):
        return []
    needs = ["add_reactions", "read_message_history"]
    return [Trouble(chat_access.missing_permissions(channel.id), needs, _open(channel))]


async def _troubles(interaction: Interaction) -> list[Trouble]:
    troubles = [each for find in TROUBLES for each in await find(interaction)]
    explained = {kind for each in troubles for kind in each.explains}
    refused = render_admin.failures(await read(interaction, settings.overview))
    troubles += [
        Trouble(warning, button=button(_("Dismiss"), "refusal-dismiss", kind))
        for kind, warning in refused.items()
        if kind not in explained
    ]
    return [*troubles, *map(Trouble, render.host_troubles(await read(interaction, status.host)))]


async def _screen(interaction: Interaction, page_number: int = 0) -> Screen:
    found, troubles = await read_in_steps(interaction, status.status), await _troubles(interaction)
    page = slice_page(_mends(interaction, troubles), page_number, _MENDS_A_PAGE)
    play: list[Block | None] = []
    if not found.played:
        play = [_("Nobody has finished a game here in the last eight weeks.")]
    elif not page.items:
        play = [await _chart(interaction, found), render.week(found.weeks[0])]
    return Screen(
        text.heading(_("Status")),
        *_blocks(page.items) or [_("✅ Nothing needs your attention.")],
        *play,
        text.lines(render.outages(found), text.small(f"Cinco {__version__}")),
        buttons=[
            *page_buttons(page, "admin-status"),
            *(each.button for each in troubles if not each.warning),
            button(_("Activity"), "admin-activity") if found.played else None,
            button(_("Settings"), "admin-settings"),
        ],
    )


def _mends(interaction: Interaction, troubles: Sequence[Trouble]) -> list[Trouble]:
    """Give each warning the button that mends it. Those that the same button mends share it."""
    assert interaction.guild
    needed = {name: True for each in troubles for name in each.needs}
    invite = invite_link(interaction.application_id, interaction.guild, **needed)
    groups: dict[str | None, tuple[Button, dict[str, None]]] = {}
    unmendable = []
    for each in troubles:
        # The link changes only the bot's role, so it can't undo a channel's own denial.
        lacks = _lacking(interaction.guild, each.needs)
        mend = link(_("Add permissions"), invite) if lacks else each.button
        if each.warning and mend:
            groups.setdefault(mend.url or mend.custom_id, (mend, {}))[1][each.warning] = None
        elif each.warning:
            unmendable.append(each.warning)
    mendable = [Trouble(text.lines(*each), button=mend) for mend, each in groups.values()]
    return [*mendable, *map(Trouble, unmendable)]


def _blocks(mends: Sequence[Trouble]) -> list[Block]:
    """Put each button below its warning, since a phone has no room for a long one beside it."""
    if mends and (first := mends[0].button) and not first.url:
        first.style = discord.ButtonStyle.blurple
    blocks = (
        block for each in mends for block in (each.warning, [each.button] if each.button else None)
    )
    return [block for block in blocks if block]


def _lacking(server: discord.Guild, needs: Sequence[str]) -> bool:
    return not all(getattr(server.me.guild_permissions, name) for name in needs)


def _open(channel: discord.TextChannel) -> Button:
    return link(_("Open channel"), channel.jump_url)


async def _chart(interaction: Interaction, found: Status) -> Attachment | None:
    style = themes.theme_of(None).styles[Mark.IN_PLACE]
    try:
        picture = await interaction.client.worker.run(
            interaction.user.id, tasks.columns, _(render.CHART_TITLE), render.columns(found), style
        )
    except Busy:  # The weeks below it say much the same.
        return None
    return Attachment("players.png", picture, render.describe_chart(found))
