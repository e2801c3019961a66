"""Tests that messages reach a player in their language.

It uses a made-up language in which «everything is quoted».
"""

import ast
import io
import re
from datetime import date
from functools import cache
from pathlib import Path
from string import Formatter
from unittest.mock import patch

import pytest
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from simcord import interactions

from bot import cli, messages
from bot.core.render.text import long_date
from bot.errors import Refusal

ROOT = Path(__file__).parents[1]
REFUSALS = re.findall(r"--keyword (\w+)", (ROOT / "scripts" / "messages.sh").read_text("utf-8"))
LOCALE = "pl"  # which has three plural forms: for 1, for 2 to 4, and for 5


@cache
def extracted():
    found = extract_from_dir(
        ROOT / "bot",
        keywords=DEFAULT_KEYWORDS | dict.fromkeys(REFUSALS),
        directory_filter=lambda path: Path(path).name not in ("demo", "__pycache__"),
    )
    return [text for _, _, text, *_ in found]


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    catalogue = Catalog(locale=LOCALE, fuzzy=False)
    for text in extracted():
        if isinstance(text, str):
            catalogue.add(text, f"«{text}»")
        else:
            catalogue.add(text[:2], [f"«{form}|{text[min(form, 1)]}»" for form in range(3)])
    folder = tmp_path_factory.mktemp("locales")
    path = folder / LOCALE / "LC_MESSAGES" / "cinco.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    return folder


@pytest.fixture
def translated(locales):
    messages._catalogue.cache_clear()
    with patch.object(messages, "LOCALES", locales):
        yield
    messages._catalogue.cache_clear()


@pytest.fixture
def ola(world, translated, the_word_is_vogue):
    """A player whose Discord is set to that locale."""
    ola, build = world.person("Ola"), interactions.base_payload

    def payload(*args, **kwargs):
        record, data = build(*args, **kwargs)
        return record, data | ({"locale": LOCALE} if kwargs["user_id"] == ola.id else {})

    with patch.object(interactions, "base_payload", payload):
        yield ola


async def test_each_player_sees_a_board_in_their_own_language(ola, ann):
    for player in (ola, ann):
        await player.slash("cinco start")
    board = await ola.guess("stove")
    assert "### «Cinco practice»\n-# «Guess 2»" in board
    assert "«**Matching: 3**»" in board
    labels = ["Guess", "Check", "Notes", "Hint", "How to play", "Give up"]
    assert list(board.buttons) == [f"«{label}»" for label in labels]
    assert "«" not in await ann.guess("stove")
    form = await ola.open_form(board, "«Guess»")
    assert form.title == "«Cinco practice»"
    assert "«Guess 3»" in await ola.submit(form, text="store")


async def test_refusals_raised_on_the_writer(ola, ann):
    assert (await ola.guess("crane")).text == "«You have no game here yet. Pick one to start.»"
    refusal = "Pick a number from 1 to 10. Today's daily is number 10."
    assert (await ola.slash("cinco daily", number=11)).text == f"«{refusal}»"
    assert (await ann.slash("cinco daily", number=11)).text == refusal
    await ola.slash("wordle start", hard=True)
    await ola.guess("vague")
    assert "⚠️ «VAGUE has been tried already.»" in await ola.guess("vague")
    assert re.fullmatch("⚠️ «[^«]*letter 1 must be V[^«]*»", (await ola.guess("moist")).lines[-1])


async def test_plurals_follow_the_languages_rule(ola):
    for guesses, verdict in [
        (1, "«0|Correct! You got it in 1 guess.»"),
        (2, "«1|Correct! You got it in 2 guesses.»"),
        (5, "«2|Correct! You got it in 5 guesses.»"),
    ]:
        await ola.slash("cinco start")
        assert verdict in await ola.win(guesses)


async def test_a_shared_post_does_not_take_the_language_of_whoever_moved_last(world, ola, ann):
    await ann.slash("challenge", word="crane")
    (post,) = world.posts()
    await ola.click(post, "Play")
    await ola.win()
    assert "Ola" in post
    assert "«" not in post


def test_the_terminal_stays_english(translated, monkeypatch, capsys):
    for variable in ("LANGUAGE", "LC_ALL", "LANG"):
        monkeypatch.setenv(variable, LOCALE)
    monkeypatch.setattr("sys.stdin", io.StringIO("aeiou\nstove\nvogue\n"))
    cli.main(["play", "cinco", "--seed", "1592"])
    shown = capsys.readouterr().out
    assert "Correct! You got it in" in shown
    assert "«" not in shown
    assert (
        str(Refusal("A guess can only have letters in it."))
        == "A guess can only have letters in it."
    )


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def calls():
    """Where each message is, the fields that it names and those that it is passed."""
    for path in sorted((ROOT / "bot").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1]
            if name not in ("_", "ngettext", *REFUSALS):
                continue
            passed = {keyword.arg for keyword in node.keywords}
            if name == "ngettext":
                passed.add("count")
            for text in (text for argument in node.args[:2] for text in literals(argument)):
                fields = {field for _, field, *_ in Formatter().parse(text) if field is not None}
                yield f"{path.relative_to(ROOT)}:{node.lineno}", fields, passed


def test_every_message_is_passed_the_fields_that_it_names():
    found = list(calls())
    assert len(found) > 300
    # None stands for `**fields`, which can't be read from here.
    missing = [(at, named - passed) for at, named, passed in found if None not in passed]
    assert [(at, fields) for at, fields in missing if fields] == []


def test_the_script_extracts_every_kind_of_refusal():
    kinds = [kind for kind in Refusal.__subclasses__() if kind.__module__.startswith("bot.")]
    assert {"Refusal", *(kind.__name__ for kind in kinds)} == set(REFUSALS)


def test_no_marked_message_escapes_extraction():
    """Babel overlooks an `N_` that is inside another marked call."""
    marked = {
        node.args[0].value
        for path in (ROOT / "bot").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "N_"
    }
    assert marked - set(extracted()) == set()


@pytest.mark.parametrize(
    ("locale", "whole", "fraction", "day"),
    [
        ("en-US", "2,324", "3.5", "Saturday, January 10"),
        ("de", "2.324", "3,5", "Samstag, 10. Januar"),
        ("pt-BR", "2.324", "3,5", "sábado, 10 de janeiro"),
        ("ja", "2,324", "3.5", "Saturday, January 10"),  # Its messages are English too.
    ],
)
async def test_numbers_and_dates_follow_the_locale(locale, whole, fraction, day):
    messages.set_locale(locale)
    assert messages._("{words:,} {mean:.1f}", words=2324, mean=3.5) == f"{whole} {fraction}"
    assert messages.ngettext("{count}", "{count}", 2324) == whole
    assert long_date(date(2026, 1, 10)) == day
