"""The one layout: a coloured card of text and files, with buttons below."""

import io
from collections.abc import Iterable
from typing import Any, NamedTuple

import discord

BRAND = 0x7C6CF2
GOOD = 0x1F9D61
MUTED = 0x6D707C
WARNING = 0xF2B632

_ROW, _BUTTON, _TEXT, _GALLERY, _FILE, _SEPARATOR, _CONTAINER = 1, 2, 10, 12, 13, 14, 17
_BUTTONS_PER_ROW = 5

Component = dict[str, Any]


class Button(NamedTuple):
    label: str
    custom_id: str
    style: discord.ButtonStyle


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt_text: str | None = None  # given for a picture


class Screen(discord.ui.LayoutView):
    """Written straight as Discord's JSON: `discord.ui` items, which exist to take callbacks that
    we don't have, cost more to build than a guess costs to store.
    """

    def __init__(
        self,
        *blocks: str | Attachment | None,
        buttons: Iterable[Button | None] = (),
        colour: int = BRAND,
    ) -> None:
        super().__init__(timeout=None)
        self.files: list[discord.File] = []
        card: list[Component] = []
        for block in filter(None, blocks):
            if card:
                card.append({"type": _SEPARATOR, "divider": False})
            card.append(self._component(block))
        self._components = [{"type": _CONTAINER, "accent_color": colour, "components": card}]
        shown = [
            {"type": _BUTTON, "label": label, "custom_id": custom_id, "style": style.value}
            for label, custom_id, style in filter(None, buttons)
        ]
        for start in range(0, len(shown), _BUTTONS_PER_ROW):
            row = shown[start : start + _BUTTONS_PER_ROW]
            self._components.append({"type": _ROW, "components": row})
        # discord.py keeps a view until it is stopped. Ours hold no state: see `actions`.
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True

    def _component(self, block: str | Attachment) -> Component:
        if isinstance(block, str):
            return {"type": _TEXT, "content": block}
        name, content, alt_text = block
        self.files.append(discord.File(io.BytesIO(content), name, description=alt_text))
        media = {"url": f"attachment://{name}"}
        if alt_text is None:
            return {"type": _FILE, "file": media}
        return {"type": _GALLERY, "items": [{"media": media, "description": alt_text}]}
