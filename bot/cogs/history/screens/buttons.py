from bot.core.kit.actions import button
from bot.core.kit.screen import Button
from bot.messages import _


def imports_button() -> Button:
    return button(_("Imports"), "imports", 0)


def help_button() -> Button:
    return button(_("Which files work?"), "import-help")


def columns_button(import_id: int | None = None) -> Button:
    return button(_("Choose columns"), "import-columns?", import_id)
