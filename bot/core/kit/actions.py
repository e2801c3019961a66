"""Routing buttons, menus and forms to their handlers, which are called actions.

A component keeps its whole state in its custom id, `name:argument:...`, so it outlives a restart.
Old messages stay in chat for ever, so an id that fits no action leads to the main menu.
"""

import inspect
import pkgutil
from collections.abc import Awaitable, Callable, Mapping, Sequence
from importlib import import_module
from types import ModuleType, NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, get_args

import discord
from discord import ButtonStyle, ui

from bot.core.kit import Interaction, visiting
from bot.core.kit.requests import custom_id_of, name_of
from bot.core.kit.screen import Button, Menu
from bot.core.service import Page
from bot.messages import _

Argument = int | str | None
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_MAX_ID_LENGTH = 100
_MAX_LABEL_LENGTH = 80
MAIN_MENU = "play"  # the action that some feature must have


def menu_button() -> Button:
    return button(_("Main menu"), MAIN_MENU)


class Action(NamedTuple):
    run: Callable[..., Awaitable[None]]
    check: Callable[[Interaction], None] | None  # raises a Refusal if the user lacks permission
    decoders: dict[str, Callable[[str], Any]]  # by the argument's name


ACTIONS: dict[str, Action] = {}


def action(
    name: str, check: Callable[[Interaction], None] | None = None
) -> Callable[[Handler], Handler]:
    """Register a handler whose arguments are each `int`, `bool` or `str`, optionally `| None`."""

    def register(handler: Handler) -> Handler:
        if name in ACTIONS:
            raise ValueError(f"There is an action called {name} already")
        _interaction, *parameters = inspect.signature(handler).parameters.values()
        decoders = {each.name: _decoder(each.annotation) for each in parameters}
        ACTIONS[name] = Action(handler, check, decoders)
        return handler

    return register


def register_all(module: ModuleType) -> None:
    """Import every module of a package, which registers the actions in them."""
    for each in pkgutil.walk_packages(getattr(module, "__path__", []), f"{module.__name__}."):
        import_module(each.name)


def custom_id(name: str, *arguments: Argument) -> str:
    parts = [name, *map(_encode, arguments)]
    if len(encoded := ":".join(parts)) > _MAX_ID_LENGTH or any(":" in part for part in parts):
        raise ValueError(f"The arguments of {name} don't fit a custom id")
    return encoded


def button(
    label: str, name: str, *arguments: Argument, style: ButtonStyle = ButtonStyle.grey
) -> Button:
    """Return a button that calls the action with that name."""
    return ui.Button(
        label=label[:_MAX_LABEL_LENGTH], custom_id=custom_id(name, *arguments), style=style
    )


def menu(placeholder: str, choices: Mapping[str, str], *, chosen: str | None = None) -> Menu:
    """Return a menu whose options act like buttons. `choices` maps custom ids to labels."""
    options = [
        discord.SelectOption(label=label, value=value, default=value == chosen)
        for value, label in choices.items()
    ]
    return ui.Select(custom_id=placeholder, placeholder=placeholder, options=options)


def page_buttons(
    page: Page[Any], name: str, *args_before: Argument, args_after: Sequence[Argument] = ()
) -> list[Button]:
    """Return Previous and Next, which call `name(*args_before, page_number, *args_after)`."""
    previous = button(_("Previous"), name, *args_before, page.number - 1, *args_after)
    following = button(_("Next"), name, *args_before, page.number + 1, *args_after)
    return ([previous] if page.number else []) + ([following] if page.more else [])


async def dispatch(interaction: Interaction, on_game: Callable[[int], None]) -> None:
    """Call the action that a pressed button, a picked option or a submitted form names.

    If it has a `game_id`, `on_game` is first told which game that is.
    """
    name, *texts = visiting.split(custom_id_of(interaction))[0].split(":")
    try:
        run, check, decoders = ACTIONS[name]
        inspect.signature(run).bind(interaction, *texts)
        arguments = {key: decoders[key](text) for key, text in zip(decoders, texts, strict=False)}
    except (KeyError, TypeError, ValueError):
        run, check, arguments = ACTIONS[MAIN_MENU].run, None, {}
    if check:
        check(interaction)
    if game_id := arguments.get("game_id"):
        on_game(game_id)
    await run(interaction, **arguments)


def _encode(argument: Argument) -> str:
    if argument is None:
        return ""
    return str(int(argument) if isinstance(argument, bool) else argument)


def _decoder(annotation: Any) -> Callable[[str], Any]:
    kind, *optional = get_args(annotation) if isinstance(annotation, UnionType) else [annotation]
    if kind not in (int, bool, str) or optional not in ([], [NoneType]):
        raise TypeError(f"A custom id can't hold {annotation}")
    decode = (lambda text: text == "1") if kind is bool else kind
    return (lambda text: decode(text) if text else None) if optional else decode


def known_name(interaction: Interaction) -> str:
    """Return a command's or an action's name, and never other text that a press carries."""
    name = name_of(interaction)
    return name if interaction.command or name in ACTIONS else "unknown"
