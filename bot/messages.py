"""Translating the messages that people see in Discord, using gettext.

A message is a whole sentence with named fields. Code that shows one calls `set_locale` first. The
terminal never does, and so stays in English.
"""

import gettext
import re
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale
from babel.numbers import format_decimal, format_percent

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

_NUMBER_SPEC = re.compile(r",|,?\.(?P<decimals>\d)f|(?P<percent>\.0%)")

_locale = ContextVar("locale", default=ENGLISH_LOCALE)


def set_locale(locale: str) -> None:
    """Use a Discord locale's catalogue, if there is one, for the rest of the asyncio task."""
    _locale.set(locale)


def _(text: str, /, **fields: object) -> str:
    """Translate a message into the current locale, and fill in its fields."""
    text = _catalogue(_locale.get()).gettext(text)
    return _fill(text, fields) if fields else text


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message in the plural form that suits `count`, which is also a field."""
    text = _catalogue(_locale.get()).ngettext(singular, plural, count)
    return _fill(text, fields | {"count": number(count)})


def number(value: float, spec: str = ",") -> str:
    """Write a number as the reader's locale does. `spec` is Python's, such as `.1f` or `.0%`."""
    match = _NUMBER_SPEC.fullmatch(spec)
    if not match:
        return format(value, spec)
    if match["percent"]:
        return format_percent(value, locale=babel_locale())
    decimals = "0" * int(match["decimals"] or 0)
    pattern = f"#,##0.{decimals}" if decimals else "#,##0"
    return format_decimal(value, pattern, locale=babel_locale())


def babel_locale() -> Locale:
    """Return the locale for numbers and dates, which is English unless the messages aren't."""
    return _babel_locale(_locale.get())


def reader_language() -> str:
    """Return the code of the reader's language, such as `pt`, even if it has no catalogue."""
    return _locale.get().partition("-")[0]


def translations(text: str) -> dict[str, str]:
    """Return a command description's translations by locale, for Discord to choose from."""
    found = {locale: _catalogue(locale).gettext(text) for locale in LOCALE_NAMES}
    return {locale: translated for locale, translated in found.items() if translated != text}


def N_(text: str) -> str:  # noqa: N802 (gettext's name for it)
    """Mark a string for extraction without translating it. Pass it to `_` when it is shown."""
    return text


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        is_number = format_spec and isinstance(value, int | float)
        return number(value, format_spec) if is_number else format(value, format_spec)


def _fill(text: str, fields: dict[str, object]) -> str:
    """Fill a message's fields in. Those with a format, as in `{words:,}`, follow the locale."""
    return _Formatter().vformat(text, (), fields) if ":" in text else text.format_map(fields)


@cache
def _babel_locale(locale: str) -> Locale:
    translated = {name.partition("-")[0] for name in LOCALE_NAMES}
    return Locale.parse(locale if locale.partition("-")[0] in translated else ENGLISH_LOCALE, "-")


@cache
def _catalogue(locale: str) -> gettext.NullTranslations:
    return gettext.translation("cinco", LOCALES, [locale.replace("-", "_")], fallback=True)
