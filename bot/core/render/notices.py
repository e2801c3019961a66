"""What admins and moderators are told: Discord's errors, and the entries of the audit log."""

from collections.abc import Callable
from typing import Any

from bot.core.seams import KeyedSeam
from bot.core.service.outbox import UNREACHABLE
from bot.messages import N_, _

_DISCORD_ERRORS = {
    UNREACHABLE: N_("Discord is having trouble. Try again shortly."),
    10003: N_("The channel no longer exists."),
    10011: N_("The role no longer exists."),
    50001: N_("I can't see the channel."),
    50013: N_("I don't have permission to send messages there."),
    50083: N_("The thread is archived."),
    160005: N_("The thread is locked."),
}

# Each kind of log entry's sentence, or a function that makes one from the entry's fields.
LOG_LINES: KeyedSeam[str | Callable[[dict[str, Any]], str]] = KeyedSeam(default="{actor} {action}")


def discord_error(code: int) -> str:
    """Explain one of Discord's error codes in a sentence."""
    fallback = N_("Discord refused it (error {code}).")
    return _(_DISCORD_ERRORS.get(code, fallback), code=code)
