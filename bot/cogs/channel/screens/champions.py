import logging

import discord
from discord import ButtonStyle

from bot.cogs.admin.screens import access
from bot.cogs.admin.screens.settings import Setting
from bot.cogs.admin.screens.status import Trouble
from bot.cogs.admin.service.settings import Overview
from bot.cogs.channel import codes
from bot.cogs.channel.screens import roles
from bot.cogs.channel.service import champions, home
from bot.core.kit import Bot, Interaction, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import WARNING, Button, Screen, confirmation
from bot.core.render import text
from bot.core.service.outbox import OutboxEntry
from bot.errors import Refusal
from bot.internals.discord import set_role
from bot.messages import _

log = logging.getLogger(__name__)

_NOT_A_MEMBER, _NO_SUCH_ROLE = 10007, 10011
_MAX_NAMED = 20


@action("champion", check_admin)
async def show(interaction: Interaction) -> None:
    if role_id := (await read(interaction, home.current)).champion_role_id:
        status = _holders(role_id, await read(interaction, champions.holders))
        role = interaction.guild.get_role(role_id) if interaction.guild else None
        if role is None:
            status = text.warning(_("The champion's role has been deleted."))
        elif roles.has_powers(role):
            status = _(
                "<@&{role}> has gained moderation permissions, so I'm not giving it.", role=role_id
            )
        note = roles.unchecked_note(role.guild) if role else None
        screen = Screen(status, note, buttons=_buttons_while_on())
    else:
        advice = _(
            "Make a role with no permissions, such as Word Champion, and then choose it here. "
            "Each Monday it will go to last week's winners of each daily."
        )
        screen = Screen(advice, buttons=_buttons_while_off())
    await reply.show(interaction, screen)


@action("champion-choose?", check_admin)
async def open_form(interaction: Interaction) -> None:
    note = _("I take the role away again a week later, so don't use it for anything else.")
    field = forms.role("role", _("Role"), note=note)
    form = forms.form(custom_id("champion-choose"), _("Champion's role"), field)
    await forms.show(interaction, form)


@action("champion-choose", check_admin)
async def submit(interaction: Interaction) -> None:
    await choose(interaction, roles.submitted(interaction))


async def choose(interaction: Interaction, role: discord.Role) -> None:
    roles.check_suitable(interaction, role)
    if not role.guild.me.guild_permissions.manage_roles:
        await reply.show(interaction, _ask_for_permission(interaction))
        return
    if not role.is_assignable():
        raise Refusal(
            "That role is above mine. Drag mine above it in Server Settings, under Roles."
        )
    winners = await write(interaction, champions.choose_role, role.id)
    screen = Screen(
        text.lines(
            _holders(role.id, winners),
            text.small(
                _("I take the role away again a week later, so don't use it for anything else.")
            ),
        ),
        roles.unchecked_note(role.guild),
        buttons=_buttons_while_on(),
    )
    await reply.show(interaction, screen)


@action("champion-stop?", check_admin)
async def ask_stop(interaction: Interaction) -> None:
    question = _(
        "Stop giving the champion's role? I'll take it back from this week's champions, and "
        "nobody will get it next Monday."
    )
    yes = button(_("Yes, stop it"), "champion-stop")
    await reply.show(
        interaction, confirmation(question, yes=yes, no=button(_("Cancel"), "champion"))
    )


@action("champion-stop", check_admin)
async def stop(interaction: Interaction) -> None:
    await write(interaction, champions.choose_role, None)
    news = _("I'll take the role back and stop giving it.")
    await reply.show(interaction, Screen(news, buttons=_buttons_while_off()))


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    champion = await bot.db.read(champions.get, entry.subject_id)
    if champion is None:
        return
    target = (champion.place_id, champion.player_id, champion.role_id)
    server = bot.get_guild(champion.place_id)
    role = server and server.get_role(champion.role_id)
    if champion.deserved and role and roles.has_powers(role):
        log.warning(
            "The champion's role in %d has gained powers, so it wasn't given", role.guild.id
        )
        return
    try:
        reason = _("Last week's winners of the dailies")
        await set_role(bot, *target, held=bool(champion.deserved), reason=reason)
    except discord.HTTPException as error:
        gone = error.code == _NOT_A_MEMBER or (
            error.code == _NO_SUCH_ROLE and not champion.deserved
        )
        if not gone:
            # Trying again soon wouldn't help.
            if isinstance(error, discord.Forbidden | discord.NotFound):
                await bot.db.write(champions.record_rejected, champion)
            raise
    await bot.db.write(champions.record_delivered, champion)


async def troubles(interaction: Interaction) -> list[Trouble]:
    server, role_id = interaction.guild, (await read(interaction, home.current)).champion_role_id
    if not (role_id and server):
        return []
    change = button(_("Champion's role"), "champion")
    if role := server.get_role(role_id):
        found = roles.giving_troubles(role, change)
    else:
        found = [Trouble(text.warning(_("The champion's role has been deleted.")), button=change)]
    return [each._replace(explains=[codes.ROLE]) for each in found]


async def on_access_changed(bot: Bot, server: discord.Guild, forbidden: set[str]) -> None:
    """Hand the role over as soon as the bot may."""
    if codes.ROLE in forbidden:
        role = server.get_role((await bot.db.read(home.of_place, server.id)).champion_role_id or 0)
        if role and access.is_loaded(server) and roles.bot_may_give(role):
            await bot.db.write(champions.try_again, server.id, bot.clock.now())


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    role_id = (await read(interaction, home.current)).champion_role_id
    state = f"<@&{role_id}>" if role_id else None
    why = _("Give a role to last week's winners")
    return [Setting(_("Champion's role"), custom_id("champion"), state, f"{why}.")]


def _holders(role_id: int, winners: list[int]) -> str:
    named = " ".join(f"<@{winner}>" for winner in winners[:_MAX_NAMED])
    return text.lines(
        _("<@&{role}> goes to last week's winners each Monday.", role=role_id),
        _("This week: {players}", players=named) if named else _("Nobody scored last week."),
    )


def _buttons_while_on() -> list[Button]:
    return [
        button(_("Change"), "champion-choose?"),
        button(_("Settings"), "admin-settings"),
        button(_("Stop giving it"), "champion-stop?"),
    ]


def _buttons_while_off() -> list[Button]:
    return [
        button(_("Choose a role"), "champion-choose?", style=ButtonStyle.blurple),
        button(_("Settings"), "admin-settings"),
    ]


def _ask_for_permission(interaction: Interaction) -> Screen:
    return Screen(
        _("To give a role I need Manage Roles. Add it, and then use `/admin champion` again."),
        buttons=[roles.manage_roles_link(interaction), button(_("Try again"), "champion-choose?")],
        colour=WARNING,
    )
