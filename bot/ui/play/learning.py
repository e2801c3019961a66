"""/help, and the How to play button."""

from bot.engine import MODES
from bot.messages import _
from bot.render.play import help as pages
from bot.render.themes import theme_of
from bot.services.play import settings
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.screen import Screen
from bot.ui.play import home, starting


@action("explain")
async def explain(interaction: Interaction, mode: str | None) -> None:
    """In a new message, so that the board or panel stays. From a board, only about its game."""
    if mode is None:
        await reply.send(interaction, await _rules(interaction))
        return
    theme = theme_of(
        (await interaction.client.db.read(settings.current, caller_of(interaction))).theme
    )
    blocks = pages.cinco() if MODES[mode].gives_counts else [pages.wordle(theme)]
    back = starting.back_to_board.button(_("Back to my game"))
    await reply.send(
        interaction, Screen(*blocks, buttons=[back, show_commands.button(_("Commands"))])
    )


@action("rules")
async def show_rules(interaction: Interaction) -> None:
    await reply.show(interaction, await _rules(interaction))


@action("commands")
async def show_commands(interaction: Interaction) -> None:
    buttons = [home.menu_button(), show_rules.button(_("How to play"))]
    await reply.show(interaction, Screen(*pages.commands(), buttons=buttons))


async def _rules(interaction: Interaction) -> Screen:
    chosen = await interaction.client.db.read(settings.current, caller_of(interaction))
    buttons = [home.menu_button(), show_commands.button(_("Commands"))]
    return Screen(*pages.rules(theme_of(chosen.theme)), buttons=buttons)
