"""The one layout: a coloured card of text and files, with buttons below."""

import io
from collections.abc import Iterable
from typing import Any, NamedTuple

import discord
from discord import ui

Button = ui.Button[Any]

BRAND = 0x7C6CF2
GOOD = 0x1F9D61
MUTED = 0x6D707C
WARNING = 0xF2B632

_BUTTONS_PER_ROW = 5


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt_text: str | None = None  # given for a picture


class Screen(ui.LayoutView):
    def __init__(
        self,
        *blocks: str | Attachment | None,
        buttons: Iterable[Button | None] = (),
        colour: int = BRAND,
    ) -> None:
        super().__init__(timeout=None)
        self.files: list[discord.File] = []
        items: list[ui.Item[Any]] = []
        for block in filter(None, blocks):
            if items:
                items.append(ui.Separator(visible=False))
            items.append(ui.TextDisplay(block) if isinstance(block, str) else self._attach(block))
        self.add_item(ui.Container(*items, accent_colour=colour))
        shown = [button for button in buttons if button]
        for start in range(0, len(shown), _BUTTONS_PER_ROW):
            self.add_item(ui.ActionRow(*shown[start : start + _BUTTONS_PER_ROW]))
        # discord.py keeps a view until it is stopped. Ours hold no state: see `actions`.
        self.stop()

    def _attach(self, attachment: Attachment) -> ui.Item[Any]:
        name, content, alt_text = attachment
        self.files.append(discord.File(io.BytesIO(content), name, description=alt_text))
        url = f"attachment://{name}"
        if alt_text is None:
            return ui.File(url)
        return ui.MediaGallery(discord.MediaGalleryItem(url, description=alt_text))
