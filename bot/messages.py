"""This module translates the messages that people see in Discord, using gettext.

A message is a whole sentence with named fields. Code that shows one calls `set_locale` first. The
terminal never does, and so stays in English.
"""

import gettext
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")
ENGLISH_LOCALE = "en-US"
# Discord's code for each language that has a catalogue, and its own name.
LOCALE_NAMES = {
    ENGLISH_LOCALE: "English",
    "es-ES": "Español",
    "de": "Deutsch",
    "fr": "Français",
    "pt-BR": "Português do Brasil",
}

_locale = ContextVar("locale", default=ENGLISH_LOCALE)


def set_locale(locale: str) -> None:
    """Use a Discord locale's catalogue, if there is one, for the rest of the asyncio task."""
    _locale.set(locale)


def _(text: str, /, **fields: object) -> str:
    """Translate a message into the current locale, and fill in its fields."""
    text = _catalogue(_locale.get()).gettext(text)
    return text.format_map(fields) if fields else text


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message in the plural form that suits `count`, which is also a field."""
    text = _catalogue(_locale.get()).ngettext(singular, plural, count)
    return text.format(count=f"{count:,}", **fields)


def translations(text: str) -> dict[str, str]:
    """Return a command description's translations by locale, for Discord to choose from."""
    found = {locale: _catalogue(locale).gettext(text) for locale in LOCALE_NAMES}
    return {locale: translated for locale, translated in found.items() if translated != text}


def N_(text: str) -> str:  # noqa: N802 (gettext's name for it)
    """Mark a string for extraction without translating it. Pass it to `_` when it is shown."""
    return text


@cache
def _catalogue(locale: str) -> gettext.NullTranslations:
    return gettext.translation("cinco", LOCALES, [locale.replace("-", "_")], fallback=True)
