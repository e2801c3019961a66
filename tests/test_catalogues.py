"""Tests that catalogues are complete, keep their fields and fit Discord's limits."""

import gettext
import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.messages import ENGLISH_LOCALE, LOCALE_NAMES, LOCALES
from tests.test_messages import extracted

TRANSLATED = [locale for locale in LOCALE_NAMES if locale != ENGLISH_LOCALE]
# A form's title and labels; and descriptions and menu entries. Buttons, at 80, are short anyway.
LIMITS = (45, 100)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def commands(text):
    return sorted(re.findall(r"`/[a-z ]+`", text))


@pytest.fixture(scope="module", params=TRANSLATED)
def path(request):
    return Path(LOCALES, request.param.split("-ES")[0].replace("-", "_"), "LC_MESSAGES", "cinco.po")


@pytest.fixture(scope="module")
def pairs(path):
    with path.open("rb") as file:
        return {forms(each.id): forms(each.string) for each in read_po(file) if each.id}


def test_it_has_every_message(pairs):
    assert {forms(text)[0] for text in extracted()} == {english[0] for english in pairs}
    assert [english for english, translated in pairs.items() if not all(translated)] == []


def test_it_keeps_the_fields_and_the_commands(pairs):
    for english, translated in pairs.items():
        assert fields(translated[-1]) == fields(english[-1]), english
        assert fields(translated[0]) <= fields(english[0]) | fields(english[-1]), english
        assert commands(translated[-1]) == commands(english[-1]), english


@pytest.mark.parametrize("limit", LIMITS)
def test_what_fits_a_limit_in_english_fits_it_still(pairs, limit):
    fitting = (
        text for english, texts in pairs.items() for text in texts if len(english[-1]) <= limit
    )
    too_long = [text for text in fitting if len(text) > limit]
    assert not too_long, f"Shorten these translations to {limit} characters"


def test_it_has_been_compiled(path, pairs):
    with path.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert [compiled.gettext(english[0]) for english in pairs] == [
        translated[0] for translated in pairs.values()
    ]


@pytest.mark.parametrize("locale", TRANSLATED)
async def test_the_longest_screens_are_translated_and_fit_a_message(ann, locale):
    screens = ("help", "play", "settings", "cinco daily")
    english = [(await ann.slash(command)).text for command in screens]
    await ann.pick(await ann.slash("settings"), f"Messages in {LOCALE_NAMES[locale]}")
    for command, before in zip(screens, english, strict=True):
        assert (await ann.slash(command)).text != before


async def test_a_name_that_a_service_puts_into_a_message_is_translated_too(ann):
    await ann.pick(await ann.slash("settings"), "Messages in Deutsch")
    await ann.slash("wordle start", length=6)
    await ann.guess("abacus")
    again = await ann.slash("wordle start", length=6)
    assert "Wordle (6 Buchstaben)" in again.lines[0]
