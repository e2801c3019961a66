"""Checking what the bot and the caller may do.

Admins can show a hidden command to anyone, so Discord's own restrictions are not enough.
"""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.core.kit import Interaction, answers_only, in_dm, reply
from bot.errors import Refusal
from bot.messages import N_

# Replies need no permission. These are for the messages that the bot posts itself.
# After a crash, it reads a channel's history to see whether it has posted one already.
INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    attach_files=True,
)
_NO_ACCESS = N_("I can't post in <#{channel}>: I need View Channel and Send Messages there.")
_NO_THREAD_ACCESS = N_(
    "I can't post in <#{channel}>: I need View Channel and Send Messages in Threads there."
)


def invite_link(application_id: int, server: discord.Guild | None = None, **more: bool) -> str:
    """Return the link that adds the bot, to one server and with more permissions if given.

    Following it replaces the permissions of the bot's role, so it asks for those again too.
    """
    wanted = INVITED_WITH | discord.Permissions(**more)
    if server is None:
        return discord.utils.oauth_url(application_id, permissions=wanted)
    if server.self_role:
        wanted |= server.self_role.permissions
    return discord.utils.oauth_url(application_id, permissions=wanted, guild=server)


def has_commands_only(interaction: Interaction) -> bool:
    """Return whether the server has added the app's commands, but not the bot as a member."""
    return (
        bool(interaction.guild_id)
        and interaction.is_guild_integration()
        and answers_only(interaction)
    )


def check_installed(interaction: Interaction) -> None:
    if interaction.guild_id is None:
        raise Refusal("That only works in a server.")
    if answers_only(interaction):
        raise Refusal(
            "That needs Cinco to be a member of the server. An admin can [add it here]({link}).",
            link=invite_link(interaction.application_id),
        )


def check_can_post(permissions: discord.Permissions, channel_id: int, *, thread: bool) -> None:
    may_send = permissions.send_messages_in_threads if thread else permissions.send_messages
    if not (permissions.view_channel and may_send):
        raise Refusal(_NO_THREAD_ACCESS if thread else _NO_ACCESS, channel=channel_id)


def check_can_post_here(interaction: Interaction) -> None:
    check_installed(interaction)
    thread = isinstance(interaction.channel, discord.Thread)
    check_can_post(interaction.app_permissions, interaction.channel_id or 0, thread=thread)


def check_others_can_see(interaction: Interaction) -> None:
    """Refuse a game with others where it can have neither a post nor a public reply."""
    if in_dm(interaction):
        raise Refusal("That needs other people. Try it in a server or a group chat.")
    if not (answers_only(interaction) and reply.can_be_public(interaction)):
        check_can_post_here(interaction)


def check_moderator(interaction: Interaction) -> None:
    check_installed(interaction)
    if not interaction.permissions.manage_messages:
        raise Refusal("That needs the Manage Messages permission.")


def check_admin(interaction: Interaction) -> None:
    check_installed(interaction)
    if not interaction.permissions.manage_guild:
        raise Refusal("That needs the Manage Server permission.")


def check_staff(interaction: Interaction) -> None:
    """Refuse anyone who is neither a moderator nor an admin."""
    (check_admin if interaction.permissions.manage_guild else check_moderator)(interaction)


async def run_check(check: Callable[[Interaction], None], interaction: Interaction) -> bool:
    """Run a check for `interaction_check`, where only an AppCommandError gets reported."""
    try:
        check(interaction)
    except Refusal as refusal:
        raise app_commands.CheckFailure(str(refusal)) from refusal
    return True
