"""Buttons, menus and forms that keep their whole state in their custom id, `name:argument:...`.

Nothing is held in memory, so they outlive restarts and a dismissed form leaks nothing. Old
messages stay in chat for ever: never rename an action, and add arguments only at the end, with a
default.
"""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from types import NoneType, UnionType
from typing import Any, Generic, TypeVarTuple, cast, get_args

import discord
from discord import ButtonStyle, ui

from bot.errors import Refusal
from bot.messages import _
from bot.services import Page
from bot.ui.kit import Interaction
from bot.ui.kit.screen import Button, Menu

Args = TypeVarTuple("Args")

_LONGEST_ID = 100
_LONGEST_LABEL = 80


class Action(Generic[*Args]):
    """A handler's arguments are each `int`, `bool` or `str`, or one of those `| None`."""

    def __init__(self, name: str, run: "Callable[[Interaction, *Args], Awaitable[None]]") -> None:
        self.name, self.run = name, run
        parameters = list(inspect.signature(run).parameters.values())[1:]
        self._decoders = [_decoder(parameter.annotation) for parameter in parameters]

    def custom_id(self, *args: *Args) -> str:
        custom_id = ":".join([self.name, *map(_encode, args)])
        if len(custom_id) > _LONGEST_ID or custom_id.count(":") != len(args):
            raise ValueError(f"The arguments of {self.name} don't fit a custom id")
        return custom_id

    def button(self, label: str, *args: *Args, style: ButtonStyle = ButtonStyle.grey) -> Button:
        return ui.Button(label=label[:_LONGEST_LABEL], custom_id=self.custom_id(*args), style=style)

    def decode(self, texts: list[str]) -> list[Any]:
        """An older message may have fewer arguments than the handler has now."""
        return [decode(text) for decode, text in zip(self._decoders, texts, strict=False)]


ACTIONS: dict[str, Action[*tuple[Any, ...]]] = {}


def action(
    name: str,
) -> "Callable[[Callable[[Interaction, *Args], Awaitable[None]]], Action[*Args]]":
    def register(handler: "Callable[[Interaction, *Args], Awaitable[None]]") -> Action[*Args]:
        if name in ACTIONS:
            raise ValueError(f"There is an action called {name} already")
        made = ACTIONS[name] = Action(name, handler)
        return made

    return register


def menu(name: str, choices: Mapping[str, str], *, chosen: str | None = None) -> Menu:
    """`choices` has labels by custom id, and picking one is like pressing that button."""
    options = [
        discord.SelectOption(label=label, value=custom_id, default=custom_id == chosen)
        for custom_id, label in choices.items()
    ]
    return ui.Select(custom_id=name, placeholder=name, options=options)


def page_buttons(page: Page[Any], button: Callable[[str, int], Button]) -> list[Button]:
    """Previous and Next where there is such a page, from `button(label, page_number)`."""
    previous = [button(_("Previous"), page.number - 1)] if page.number else []
    return previous + ([button(_("Next"), page.number + 1)] if page.more else [])


async def dispatch(interaction: Interaction) -> None:
    data = cast(dict[str, Any], interaction.data)
    name, *texts = (data.get("values") or [data["custom_id"]])[0].split(":")
    if name not in ACTIONS:
        raise Refusal("I don't know that button. Try `/help`.")
    await ACTIONS[name].run(interaction, *ACTIONS[name].decode(texts))


def _encode(argument: object) -> str:
    if argument is None:
        return ""
    return str(int(argument) if isinstance(argument, bool) else argument)


def _decoder(annotation: Any) -> Callable[[str], Any]:
    kind, *others = get_args(annotation) if isinstance(annotation, UnionType) else [annotation]
    if kind not in (int, bool, str) or others not in ([], [NoneType]):
        raise TypeError(f"A custom id can't hold {annotation}")
    decode = "1".__eq__ if kind is bool else kind
    return (lambda text: decode(text) if text else None) if others else decode
