"""Buttons and forms that keep their whole state in their custom id, as `name:argument:...`.

Nothing is held in memory, so they outlive restarts and a dismissed form leaks nothing. Old
messages stay in chat for ever: never rename an action or reorder its arguments.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVarTuple, cast

import discord
from discord import ButtonStyle

from bot.engine import Refusal
from bot.services import Page
from bot.ui import Interaction
from bot.ui.screen import Button

Args = TypeVarTuple("Args")

_HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {}


@dataclass(frozen=True)
class Action(Generic[*Args]):
    """Arguments are integers, flags (which return as 0 or 1), our own keys or None."""

    name: str
    run: "Callable[[Interaction, *Args], Awaitable[None]]"

    def custom_id(self, *args: *Args) -> str:
        return ":".join([self.name, *map(_encode, args)])

    def button(self, label: str, *args: *Args, style: ButtonStyle = ButtonStyle.grey) -> Button:
        return Button(label, self.custom_id(*args), style)


def action(
    name: str,
) -> "Callable[[Callable[[Interaction, *Args], Awaitable[None]]], Action[*Args]]":
    def register(handler: "Callable[[Interaction, *Args], Awaitable[None]]") -> Action[*Args]:
        _HANDLERS[name] = handler
        return Action(name, handler)

    return register


def page_buttons(page: Page[Any], button: Callable[[str, int], Button]) -> list[Button]:
    """Previous and Next where there is such a page, from `button(label, page_number)`."""
    previous = [button("Previous", page.number - 1)] if page.number else []
    return previous + ([button("Next", page.number + 1)] if page.more else [])


async def dispatch(interaction: Interaction) -> None:
    name, *args = _data(interaction)["custom_id"].split(":")
    if name not in _HANDLERS:
        raise Refusal("I don't know that button. Try `/help`.")
    await _HANDLERS[name](interaction, *map(_decode, args))


def text_form(custom_id: str, title: str, label: str, max_length: int) -> discord.ui.Modal:
    form = discord.ui.Modal(title=title, custom_id=custom_id)
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="text", max_length=max_length)
    form.add_item(discord.ui.Label(text=label, component=field))
    form.stop()
    return form


def submitted_text(interaction: Interaction) -> str:
    return str(_data(interaction)["components"][0]["component"]["value"])


def _data(interaction: Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)


def _encode(argument: object) -> str:
    return (
        "" if argument is None else str(int(argument) if isinstance(argument, bool) else argument)
    )


def _decode(text: str) -> int | str | None:
    return int(text) if text.lstrip("-").isdigit() else text or None
