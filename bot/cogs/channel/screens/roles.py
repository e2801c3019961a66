import discord

from bot.cogs.admin.screens.status import Trouble
from bot.core.kit import Interaction, forms
from bot.core.kit.permissions import invite_link
from bot.core.kit.screen import Button, link
from bot.core.render import text
from bot.errors import Refusal
from bot.messages import _, ngettext

_POWERS = discord.Permissions.elevated() | discord.Permissions(
    bypass_slowmode=True,
    deafen_members=True,
    manage_events=True,
    manage_nicknames=True,
    mention_everyone=True,
    move_members=True,
    mute_members=True,
    pin_messages=True,
    view_audit_log=True,
)


def submitted(interaction: Interaction) -> discord.Role:
    """Return the role that was chosen in the submitted form's `role` field."""
    role_id = int(forms.answers(interaction)["role"])
    role = interaction.guild.get_role(role_id) if interaction.guild else None
    if role is None:
        raise Refusal("The role no longer exists.")
    return role


def check_suitable(interaction: Interaction, role: discord.Role) -> None:
    """Refuse a role that the admin couldn't give, since Discord checks only the bot's right."""
    if role.is_default() or role.managed:
        raise Refusal("Discord gives that role out by itself, so I can't. Make a new one.")
    if has_powers(role):
        raise Refusal(
            "That role has moderation permissions, so I won't give it out. Make a role"
            " with no permissions."
        )
    if not admin_may_give(interaction, role):
        raise Refusal(
            "You can only choose a role that you could give yourself. You need Manage"
            " Roles, and your own role must be above it."
        )


def admin_may_give(interaction: Interaction, role: discord.Role) -> bool:
    member = interaction.user
    assert isinstance(member, discord.Member)
    outranks = interaction.permissions.manage_roles and role < member.top_role
    return outranks or member.id == role.guild.owner_id


def bot_may_give(role: discord.Role) -> bool:
    may_manage = role.guild.me.guild_permissions.manage_roles
    return may_manage and role.is_assignable() and not has_powers(role)


def giving_troubles(role: discord.Role, change: Button) -> list[Trouble]:
    """Return what stops the bot from giving a role. `change` leads to choosing another."""
    needs = []
    if has_powers(role):
        warning = _(
            "<@&{role}> has gained moderation permissions, so I'm not giving it.", role=role.id
        )
    elif not role.guild.me.guild_permissions.manage_roles:
        warning, needs = (
            _("I need Manage Roles to give <@&{role}>.", role=role.id),
            ["manage_roles"],
        )
    elif not role.is_assignable():
        warning = _(
            "I can't give <@&{role}>. Drag my role above it, or choose another.", role=role.id
        )
    else:
        return []
    return [Trouble(text.warning(warning), needs, change)]


def manage_roles_link(interaction: Interaction) -> Button:
    """Return a button that invites the bot again, with the permission to give roles."""
    url = invite_link(interaction.application_id, interaction.guild, manage_roles=True)
    return link(_("Add Manage Roles"), url)


def has_powers(role: discord.Role) -> bool:
    """Return whether a role has any moderation permission, in the server or a visible channel."""
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any(granted.value & _POWERS.value for granted in (role.permissions, *in_channels))


def opens_channels(role: discord.Role) -> bool:
    """Return whether a role lets its holders see a channel that others can't."""
    return any(
        channel.permissions_for(role).view_channel
        and not channel.permissions_for(role.guild.default_role).view_channel
        for channel in role.guild.channels
    )


def hidden_channels(server: discord.Guild) -> set[int]:
    """Return the ids of the channels that the bot can't view, whose permissions Discord hides."""
    return {
        channel.id
        for channel in server.channels
        if not isinstance(channel, discord.CategoryChannel)
        and not channel.permissions_for(server.me).view_channel
    }


def unchecked_note(server: discord.Guild) -> str | None:
    if not (hidden := hidden_channels(server)):
        return None
    return text.warning(
        ngettext(
            "I can't see {count} channel. Please check that this role can't moderate there.",
            "I can't see {count} channels. Please check that this role can't moderate there.",
            len(hidden),
        )
    )
