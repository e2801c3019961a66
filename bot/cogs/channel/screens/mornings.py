from datetime import time

import discord
from discord import ButtonStyle

from bot.cogs.admin.screens.settings import Setting
from bot.cogs.admin.screens.status import Trouble
from bot.cogs.admin.service import settings as settings_service
from bot.cogs.admin.service.settings import Overview
from bot.cogs.channel.screens import roles
from bot.cogs.channel.service import home, mornings
from bot.cogs.channel.service.cards import Card
from bot.cogs.channel.service.mornings import MorningPing
from bot.cogs.play.screens.buttons import play_buttons
from bot.core.kit import Bot, Interaction, caller_of, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id, menu_button
from bot.core.kit.permissions import check_admin, check_installed
from bot.core.kit.screen import Button, Part, Screen, confirmation
from bot.core.render import text
from bot.core.screens.posts import send_once
from bot.core.service.outbox import OutboxEntry
from bot.errors import Refusal
from bot.messages import N_, _, ngettext

_USUAL_HOUR = 9
_MAX_NAMED = 20


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    view = await bot.db.read(mornings.view, entry.place_id, entry.subject_id, bot.clock.now())
    if view is None:
        return
    role = _role_of(bot.get_guild(entry.place_id), view.ping)
    if role is None:  # It has been deleted, and the status screen says so.
        return
    greeting = _("☀️ <@&{role}> Today's puzzles are ready.", role=role.id)
    streak = _("Win one to keep the server's {days}-day streak going.", days=view.streak)
    offered = offers_role(role.guild, view.ping)
    screen = Screen(
        text.lines(greeting, view.streak > 1 and text.small(streak)),
        buttons=[
            *play_buttons(view.dailies),
            button(_("Morning ping"), "morning-role", None) if offered else None,
        ],
    )
    await send_once(bot, entry, view.channel_id, screen, ping_role=role.id, number=entry.subject_id)


def offers_role(server: discord.Guild | None, ping: MorningPing | None) -> bool:
    """Return whether players can take the ping's role by a button."""
    role = _role_of(server, ping) if ping and ping.offered else None
    if not (ping and role and roles.bot_may_give(role)):
        return False
    return not (roles.opens_channels(role) or _unconfirmed(role.guild, ping))


@action("morning", check_admin)
async def show(interaction: Interaction) -> None:
    overview = await read(interaction, settings_service.overview)
    settings = button(_("Settings"), "admin-settings")
    if ping := await current(interaction):
        status = _(
            "Each day at {time} I ping <@&{role}> in <#{channel}>, as long as people are playing.",
            time=_time(ping.hour),
            role=ping.role_id,
            channel=overview.place.home_channel_id,
        )
        advice, fix = _advice(interaction, ping, overview.place.home_channel_id)
        buttons = [fix, button(_("Change"), "morning-choose?"), button(_("Stop"), "morning-stop?")]
    else:
        status = _(
            "I can ping one role each morning, with buttons to play. Make a role with no "
            "permissions, such as Word Players, and then choose it here."
        )
        advice = text.small(_("Players take and drop the role themselves. Nobody else is pinged."))
        buttons = [button(_("Choose a role"), "morning-choose?", style=ButtonStyle.blurple)]
    heading = text.heading(_("Morning ping"))
    await reply.show(interaction, Screen(heading, status, advice, buttons=[*buttons, settings]))


@action("morning-choose?", check_admin)
async def open_form(interaction: Interaction) -> None:
    ping = await current(interaction)
    note = _("Only people who have this role are pinged.")
    hours = {str(hour): _time(hour) for hour in range(24)}
    form = forms.form(
        custom_id("morning-choose"),
        _("Morning ping"),
        forms.role("role", _("Role"), note=note, chosen=ping.role_id if ping else None),
        forms.choice(
            "hour",
            _("Hour, in the server's time zone"),
            hours,
            chosen=str(ping.hour if ping else _USUAL_HOUR),
        ),
    )
    await forms.show(interaction, form)


@action("morning-choose", check_admin)
async def submit(interaction: Interaction) -> None:
    role, hour = roles.submitted(interaction), int(forms.answers(interaction)["hour"])
    if role.is_default() or role.managed:
        raise Refusal("People can't drop that role, so I won't ping it. Make a new one for this.")
    is_harmless = not (roles.has_powers(role) or roles.opens_channels(role))
    offered = is_harmless and roles.admin_may_give(interaction, role)
    await write(interaction, mornings.turn_on, hour, role.id, offered=offered)
    await show(interaction)


@action("morning-confirm", check_admin)
async def confirm(interaction: Interaction, role_id: int, checksum: int) -> None:
    """Take an admin's word for the hidden channels, unless they have changed since we asked."""
    role = interaction.guild.get_role(role_id) if interaction.guild else None
    if role and sum(hidden := roles.hidden_channels(role.guild)) == checksum:
        roles.check_suitable(interaction, role)
        await write(interaction, mornings.confirm, role_id, hidden)
    await show(interaction)


@action("morning-stop?", check_admin)
async def ask_stop(interaction: Interaction) -> None:
    question = _("Stop the morning ping? Everyone who has the role keeps it.")
    yes, no = button(_("Yes, stop it"), "morning-stop"), button(_("Cancel"), "morning")
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("morning-stop", check_admin)
async def stop(interaction: Interaction) -> None:
    await write(interaction, mornings.turn_off)
    await show(interaction)


@action("morning-role", check_installed)
async def choose_own_role(interaction: Interaction, wanted: bool | None) -> None:
    """Give a player the role or take it away. With None, only show whether they have it."""
    member = interaction.user
    ping = await current(interaction)
    role = _role_of(interaction.guild, ping) if ping else None
    if not (ping and role and isinstance(member, discord.Member)):
        raise Refusal("This server has no morning ping now. `/remind` can send you a DM instead.")
    if not offers_role(role.guild, ping):
        raise Refusal("I can't give or take <@&{role}>. Please ask an admin.", role=role.id)
    if wanted is None:
        wanted = member.get_role(role.id) is not None
    else:
        change = member.add_roles if wanted else member.remove_roles
        await change(role, reason=_("They chose this with the Morning ping button"))
    if wanted:
        status = N_("☀️ I ping you here each day at {time}, in the server's time zone.")
    else:
        status = N_("I don't ping you. Would you like a ping each day at {time}, server time?")
    label = _("Stop pinging me") if wanted else _("Ping me")
    buttons = [button(label, "morning-role", not wanted), menu_button()]
    await reply.show_privately(
        interaction, Screen(_(status, time=_time(ping.hour)), buttons=buttons)
    )


async def current(interaction: Interaction) -> MorningPing | None:
    return await interaction.client.db.read(mornings.current, caller_of(interaction).place_id)


async def on_card(bot: Bot, card: Card) -> Part:
    ping = await bot.db.read(mornings.current, card.place_id)
    offered = offers_role(bot.get_guild(card.place_id), ping)
    return Part(buttons=[button(_("Morning ping"), "morning-role", None) if offered else None])


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    if not (await read(interaction, home.current)).cards:
        return []
    ping = await current(interaction)
    state = _time(ping.hour) if ping else None
    why = _("Remind the players who ask for it, each morning.")
    return [Setting(_("Morning ping"), custom_id("morning"), state, why)]


async def troubles(interaction: Interaction) -> list[Trouble]:
    ping, channel_id = (
        await current(interaction),
        (await read(interaction, home.current)).card_channel_id,
    )
    if not (ping and channel_id):
        return []
    role, change = _role_of(interaction.guild, ping), button(_("Morning ping"), "morning")
    if role is None:
        return [
            Trouble(text.warning(_("The morning ping's role has been deleted.")), button=change)
        ]
    found = roles.giving_troubles(role, change) if ping.offered else []
    warnings = []
    if ping.offered and not found:
        if roles.opens_channels(role):
            warnings.append(N_("<@&{role}> now opens a private channel, so I'm not giving it."))
        elif _unconfirmed(role.guild, ping):
            warnings.append(N_("Players can't take <@&{role}> until you confirm what it opens."))
    if _is_silent(role, channel_id):
        warnings.append(N_("The morning ping notifies nobody, as I can't mention <@&{role}>."))
    return found + [
        Trouble(text.warning(_(line, role=role.id)), button=change) for line in warnings
    ]


def _advice(
    interaction: Interaction, ping: MorningPing, channel_id: int | None
) -> tuple[str, Button | None]:
    """Say how players get the role, or what stops the ping, with any button that mends it."""
    role = _role_of(interaction.guild, ping)
    if role is None:
        return text.warning(_("The role no longer exists.")), None
    silent = _is_silent(role, channel_id)
    unmentionable = _(
        "Discord won't notify anyone yet. In the role's settings, turn on "
        "**Allow anyone to @mention this role**."
    )
    fix = None
    if not ping.offered or roles.has_powers(role) or roles.opens_channels(role):
        how = _(
            "Players need your server's own way to take and drop this role. I only offer a role "
            "that you could give yourself, that can't moderate, and that opens no private channel."
        )
    elif roles.bot_may_give(role) and (unconfirmed := _unconfirmed(role.guild, ping)):
        how = ngettext(
            "I can't see {count} channel. Before I let anyone take this role, check that it "
            "has no permissions there.",
            "I can't see {count} channels. Before I let anyone take this role, check that it "
            "has no permissions in any of them.",
            len(unconfirmed),
        )
        how = text.lines(how, " ".join(f"<#{each}>" for each in sorted(unconfirmed)[:_MAX_NAMED]))
        checksum = sum(roles.hidden_channels(role.guild))
        fix = button(_("It has none there"), "morning-confirm", role.id, checksum)
    elif roles.bot_may_give(role):
        how = _("Players take and drop the role with **Morning ping** on the daily card.")
    else:
        how = _(
            "To let players take the role with a button, I need Manage Roles, and my own role "
            "must be above it."
        )
        fix = roles.manage_roles_link(interaction)
    return text.lines(silent and text.warning(unmentionable), how), fix


def _unconfirmed(server: discord.Guild, ping: MorningPing) -> set[int]:
    """Return the hidden channels that the role might open, for all that an admin has said."""
    return roles.hidden_channels(server).difference(map(int, ping.confirmed_channels.split()))


def _is_silent(role: discord.Role, channel_id: int | None) -> bool:
    channel = role.guild.get_channel(channel_id or 0)
    may_mention_all = channel and channel.permissions_for(role.guild.me).mention_everyone
    return not (role.mentionable or may_mention_all)


def _role_of(server: discord.Guild | None, ping: MorningPing) -> discord.Role | None:
    return server.get_role(ping.role_id or 0) if server else None


def _time(hour: int) -> str:
    return text.time_of_day(time(hour))
