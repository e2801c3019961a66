from collections.abc import Callable
from typing import Unpack

from bot.cogs.menus.service import settings
from bot.cogs.menus.service.settings import Preferences
from bot.core.kit import Interaction, locales, reply, write
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.screen import Button, Menu, Screen, TextWithButton
from bot.core.render import text
from bot.core.render.themes import DEFAULT_THEME, THEMES
from bot.core.seams import Seam
from bot.engine import LANGUAGES
from bot.messages import LOCALE_NAMES, _, set_locale

SETTINGS_BUTTONS: Seam[Callable[[], Button]] = Seam()


async def change(interaction: Interaction, **choices: Unpack[settings.PreferenceChanges]) -> None:
    chosen = await write(interaction, settings.change, **choices)
    locales.choose(interaction.client, interaction.user.id, chosen.locale)
    set_locale(locales.of_player(interaction))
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


@action("language")
async def choose_language(interaction: Interaction, code: str) -> None:
    await change(interaction, language=code)


@action("locale")
async def choose_locale(interaction: Interaction, locale: str) -> None:
    await change(interaction, locale=locale)


def _menus(chosen: Preferences) -> list[Menu]:
    words = {custom_id("language", ""): _("Words in the server's language")} | {
        custom_id("language", code): _("Words in {language}", language=language.name)
        for code, language in LANGUAGES.items()
    }
    messages = {custom_id("locale", ""): _("Messages in my Discord's language")} | {
        custom_id("locale", locale): _("Messages in {language}", language=name)
        for locale, name in LOCALE_NAMES.items()
    }
    return [
        menu(_("Words"), words, chosen=custom_id("language", chosen.language or "")),
        menu(_("Messages"), messages, chosen=custom_id("locale", chosen.locale or "")),
    ]


def _screen(chosen: Preferences) -> Screen:
    current = chosen.theme or DEFAULT_THEME
    theme = THEMES[current]
    deducing = (
        _("Automatic notes in Cinco are **on**.")
        if chosen.deduce
        else _("Automatic notes in Cinco are **off**.")
    )
    meaning = _("They mark letters for you when they're certain. Your games are still ranked.")
    return Screen(
        text.heading(_("Your settings")),
        _("Your theme is **{theme}**: {summary}.", theme=_(theme.name), summary=_(theme.summary)),
        [button(_(other.name), "theme", key) for key, other in THEMES.items() if key != current],
        TextWithButton(
            text.lines(deducing, text.small(meaning)),
            button(_switch_label(chosen.deduce), "deduce", not chosen.deduce),
            full_width=True,
        ),
        TextWithButton(
            _("Your daily boards are **hidden** from other players.")
            if chosen.hidden
            else _("Players who have finished a daily can **see your board**."),
            button(_("Show") if chosen.hidden else _("Hide"), "hide-boards", not chosen.hidden),
        ),
        menus=_menus(chosen),
        buttons=[
            *(add() for add in SETTINGS_BUTTONS),
            button(_("Main menu"), "play-back"),
            button(_("How to play"), "rules"),
        ],
    )


def _switch_label(on: int) -> str:
    return _("Turn off") if on else _("Turn on")
