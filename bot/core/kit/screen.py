"""The one layout: a coloured box of text and files, with buttons below."""

import io
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, ParamSpec, TypeAlias

import discord
from discord import ui

BRAND = 0x7C6CF2
GOOD = 0x1F9D61
MUTED = 0x6D707C
WARNING = 0xF2B632

_BUTTONS_PER_ROW = 5
_COMMAND = re.compile(r"`/([a-z]+(?: [a-z]+)?)`")

Button: TypeAlias = ui.Button[Any]
Menu: TypeAlias = ui.Select[Any]
P = ParamSpec("P")


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt_text: str | None = None  # given for a picture


class TextWithButton(NamedTuple):
    text: str
    button: Button
    full_width: bool = False  # whether all but the first line go below the button, to wrap less


Block = str | Attachment | TextWithButton | list[Button]


class Part(NamedTuple):
    """What one feature adds to a screen that several share."""

    text: str | None = None
    buttons: Sequence[Button | None] = ()
    is_minor: bool = False  # whether its text gives way to others', wherever its buttons stand


async def gather(
    adders: Iterable[Callable[P, Awaitable[Part]]], *args: P.args, **kwargs: P.kwargs
) -> Part:
    """Return every feature's part of a screen as one, with no button twice."""
    parts = [await add(*args, **kwargs) for add in adders]
    buttons = {each.custom_id: each for part in parts for each in part.buttons if each}
    return Part("\n".join(part.text for part in parts if part.text), list(buttons.values()))


class Screen:
    """The content of one message. Blocks and buttons that are None are left out."""

    def __init__(
        self,
        *blocks: Block | None,
        menus: Iterable[Menu] = (),
        buttons: Iterable[Button | None] = (),
        colour: int = BRAND,
    ) -> None:
        self._blocks = list(filter(None, blocks))
        self._menus = menus
        self._buttons = list(filter(None, buttons))
        self._colour = colour

    def with_block(self, block: Block | None) -> "Screen":
        return Screen(
            *self._blocks, block, menus=self._menus, buttons=self._buttons, colour=self._colour
        )

    def with_label(self, line: str) -> "Screen":
        return Screen(
            line, *self._blocks, menus=self._menus, buttons=self._buttons, colour=self._colour
        )

    def with_buttons(self, *more: Button | None) -> "Screen":
        buttons = [*self._buttons, *more]
        return Screen(*self._blocks, menus=self._menus, buttons=buttons, colour=self._colour)

    @property
    def file_bytes(self) -> int:
        return sum(len(block.content) for block in self._blocks if isinstance(block, Attachment))

    def files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(block.content), block.name, description=block.alt_text)
            for block in self._blocks
            if isinstance(block, Attachment)
        ]

    def view(self, mentions: Mapping[str, str], container_id: int | None = None) -> ui.LayoutView:
        """Build the message's view, with each `/command` replaced by a mention to tap."""
        view = ui.LayoutView(timeout=None)
        items: list[ui.Item[Any]] = []
        for block in self._blocks:
            if items and isinstance(block, str | Attachment):
                items.append(ui.Separator(visible=False))
            items += [_item(part, mentions) for part in _parts(block)]
        view.add_item(ui.Container(*items, accent_colour=self._colour, id=container_id))
        for menu in self._menus:
            view.add_item(ui.ActionRow(menu))
        for start in range(0, len(self._buttons), _BUTTONS_PER_ROW):
            view.add_item(ui.ActionRow(*self._buttons[start : start + _BUTTONS_PER_ROW]))
        # Stop the view so that discord.py doesn't store it. `actions` routes the clicks.
        view.stop()
        return view


def confirmation(*parts: Block | Button | None, yes: Button, no: Button | None = None) -> Screen:
    """Return the question that comes before anything is destroyed or replaced.

    A button among the parts goes in the bottom row, between `yes` and `no`.
    """
    yes.style = discord.ButtonStyle.red
    blocks = [part for part in parts if not isinstance(part, ui.Button)]
    extra_buttons = [part for part in parts if isinstance(part, ui.Button)]
    return Screen(*blocks, buttons=[yes, *extra_buttons, no], colour=WARNING)


def link(label: str, url: str) -> Button:
    return ui.Button(label=label, url=url)


def _parts(block: Block) -> list[Block]:
    if isinstance(block, TextWithButton) and block.full_width and "\n" in block.text:
        first_line, rest = block.text.split("\n", 1)
        return [TextWithButton(first_line, block.button), rest]
    return [block]


def _item(block: Block, mentions: Mapping[str, str]) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(
                _COMMAND.sub(lambda found: mentions.get(found[1], found[0]), block)
            )
        case TextWithButton(text, button):
            return ui.Section(_item(text, mentions), accessory=button)
        case Attachment(name, _, None):
            return ui.File(f"attachment://{name}")
        case Attachment(name, _, alt_text):
            picture = discord.MediaGalleryItem(f"attachment://{name}", description=alt_text)
            return ui.MediaGallery(picture)
    return ui.ActionRow(*block)
