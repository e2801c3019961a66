"""Deciding which language each message is written in."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.core.kit import Bot, Interaction
from bot.messages import set_locale


def of_player(interaction: Interaction) -> str:
    return interaction.client.locales.get(interaction.user.id) or interaction.locale.value


@contextmanager
def for_everyone(interaction: Interaction) -> Iterator[None]:
    """Use the server's locale while drawing something that the whole channel will read."""
    if interaction.guild_id:
        set_locale(interaction.client.locale_of(interaction.guild_id))
    elif chosen := interaction.client.locales.get(interaction.channel_id or 0):  # by a group chat
        set_locale(chosen)
    try:
        yield
    finally:
        set_locale(of_player(interaction))


def choose(bot: Bot, player_or_server_id: int, locale: str | None) -> None:
    """Keep a choice of locale in memory, since every interaction needs it before it starts."""
    if locale:
        bot.locales[player_or_server_id] = locale
    else:
        bot.locales.pop(player_or_server_id, None)
