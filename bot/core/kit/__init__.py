"""The screen kit: buttons, forms and replies, and the loops for jobs and the outbox."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

import discord

from bot.core.kit.bot import Bot as Bot
from bot.core.service import Caller, StepwiseRead

Interaction: TypeAlias = discord.Interaction[Bot]

P = ParamSpec("P")
T = TypeVar("T")
# A service function takes a database connection and the caller, and then its own arguments.
_Service: TypeAlias = Callable[Concatenate[Any, Caller, P], T]
VISITOR = "visitor"  # a key of `Interaction.extras`, for the member that a DM's sender acts as


def answers_only(interaction: Interaction) -> bool:
    """Return whether this is a group chat, or a server that lacks the bot."""
    if interaction.guild_id is None:
        return interaction.context.private_channel
    # discord.py makes up an `interaction.guild`, so only the client's cache can tell.
    return not (
        interaction.is_guild_integration() and interaction.client.get_guild(interaction.guild_id)
    )


def in_dm(interaction: Interaction) -> bool:
    return interaction.guild_id is None and not interaction.context.private_channel


def sender_of(interaction: Interaction) -> discord.User | discord.Member:
    return interaction.extras.get(VISITOR) or interaction.user


def caller_of(interaction: Interaction) -> Caller:
    sender, visitor = sender_of(interaction), interaction.extras.get(VISITOR)
    own_place_id = sender.id if in_dm(interaction) else interaction.channel_id or 0
    return Caller(
        id=sender.id,
        name=sender.display_name,
        place_id=visitor.guild.id if visitor else interaction.guild_id or own_place_id,
        channel_id=interaction.channel_id or 0,
        timestamp=interaction.created_at.timestamp(),
        interaction_id=interaction.id,
        moderator=bool(interaction.guild_id) and interaction.permissions.manage_messages,
        avatar=avatar.key if (avatar := sender.avatar) else None,
        in_dm=in_dm(interaction),
        answers_only=answers_only(interaction),
    )


async def read(
    interaction: Interaction, service: _Service[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Run a service that changes nothing, with the interaction's sender as its caller."""
    return await interaction.client.db.read(service, caller_of(interaction), *args, **kwargs)


async def read_in_steps(
    interaction: Interaction,
    service: _Service[P, StepwiseRead[T]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Run a long read in short steps, with the interaction's sender as its caller."""
    db = interaction.client.db
    return await db.read_in_steps(service, caller_of(interaction), *args, **kwargs)


async def write(
    interaction: Interaction, service: _Service[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    """Run a service as one transaction, with the interaction's sender as its caller."""
    return await interaction.client.db.write(service, caller_of(interaction), *args, **kwargs)
