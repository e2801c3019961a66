"""A player's own settings."""

from bot.messages import _
from bot.render import text
from bot.render.themes import DEFAULT_THEME, THEMES
from bot.services.play import settings
from bot.services.play.settings import Preferences
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.screen import Beside, Screen
from bot.ui.play import home


async def change(interaction: Interaction, **choices: object) -> None:
    chosen = await interaction.client.db.write(settings.change, caller_of(interaction), **choices)
    await reply.show(interaction, _screen(chosen))


@action("settings")
async def open_settings(interaction: Interaction) -> None:
    await change(interaction)


@action("theme")
async def choose_theme(interaction: Interaction, theme: str | None) -> None:
    await change(interaction, theme=theme)


@action("deduce")
async def choose_deduce(interaction: Interaction, on: bool) -> None:
    await change(interaction, deduce=on)


@action("hide-boards")
async def choose_hidden(interaction: Interaction, hidden: bool) -> None:
    await change(interaction, hidden=hidden)


def _screen(chosen: Preferences) -> Screen:
    current = chosen.theme or DEFAULT_THEME
    theme = THEMES[current]
    deducing = (
        _("Deductions in Cinco are **on**.")
        if chosen.deduce
        else _("Deductions in Cinco are **off**.")
    )
    meaning = _("They mark the letters that follow by logic alone. Your games still rank.")
    return Screen(
        text.heading(_("Your settings")),
        _("Your theme is **{theme}**: {summary}.", theme=_(theme.name), summary=_(theme.summary)),
        [
            choose_theme.button(_(other.name), key)
            for key, other in THEMES.items()
            if key != current
        ],
        Beside(
            text.lines(deducing, text.small(meaning)),
            choose_deduce.button(_switch_label(chosen.deduce), not chosen.deduce),
        ),
        Beside(
            _("Your daily boards are **hidden** from other players.")
            if chosen.hidden
            else _("Players who have finished a daily can **see your board**."),
            choose_hidden.button(_("Show") if chosen.hidden else _("Hide"), not chosen.hidden),
        ),
        buttons=[home.go_back.button(_("All games"))],
    )


def _switch_label(on: int) -> str:
    return _("Turn off") if on else _("Turn on")
