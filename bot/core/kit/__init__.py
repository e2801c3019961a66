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


def caller_of(interaction: Interaction) -> Caller:
    return Caller(
        id=interaction.user.id,
        name=interaction.user.display_name,
        place_id=interaction.guild_id or interaction.user.id,
        channel_id=interaction.channel_id or 0,
        timestamp=interaction.created_at.timestamp(),
        interaction_id=interaction.id,
        moderator=interaction.permissions.manage_messages,
        avatar=avatar.key if (avatar := interaction.user.avatar) else None,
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
