"""How custom ids are made and read, and that the first release's still work."""

import ast
import inspect
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

import bot
from bot.core.kit.actions import ACTIONS, action, custom_id, dispatch
from tests.harness import BUTTON, walk


async def handler(interaction, number: int, flag: bool, word: str, seed: int | None = None):
    pass


async def old_message(person, old_id):
    """A private message whose button, Old, has that id."""
    message = await person.slash("help")
    button = next(part for part in walk(message.stored.components) if part["type"] == BUTTON)
    button.update(label="Old", custom_id=old_id)
    return message


async def press(person, old_id):
    return await person.click(await old_message(person, old_id), "Old")


def links():
    """Yield each action that the source names in a button, a custom id or page buttons."""
    positions = {"button": 1, "custom_id": 0, "page_buttons": 1}
    for path in Path(bot.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in positions:
                name, *arguments = call.args[positions[call.func.id] :]
                if isinstance(name, ast.Constant):
                    whole = call.func.id != "page_buttons" and ast.Starred not in map(
                        type, arguments
                    )
                    yield name.value, arguments, whole


def test_a_name_is_taken_once():
    first = ACTIONS["guess"]
    with pytest.raises(ValueError, match="There is an action called guess already"):
        action("guess")(handler)
    assert ACTIONS["guess"] is first


def test_an_id_has_at_most_a_hundred_characters():
    assert len(custom_id("a", 1, True, "w" * 94)) == 100
    with pytest.raises(ValueError, match="don't fit a custom id"):
        custom_id("a", 1, True, "w" * 95)


def test_an_argument_cannot_hold_the_separator():
    with pytest.raises(ValueError, match="don't fit a custom id"):
        custom_id("a", 1, True, "a:b")


@pytest.mark.parametrize(
    ("encoded", "arguments"),
    [
        ("a:-7:1:123:0", [-7, True, "123", 0]),
        ("a:0:0::", [0, False, "", None]),
        ("a:7:1:word", [7, True, "word"]),  # from before the last argument was added
    ],
)
async def test_arguments_are_decoded_by_their_annotations(encoded, arguments):
    decoded = []

    async def record(interaction, number: int, flag: bool, word: str, seed: int | None = None):
        decoded.extend([number, flag, word, seed][: len(arguments)])

    assert custom_id("a", *arguments) == encoded
    with patch.dict(ACTIONS):
        action("a")(record)
        await dispatch(SimpleNamespace(data={"custom_id": encoded}), on_game=print)
    assert [(type(each), each) for each in decoded] == [(type(each), each) for each in arguments]


@pytest.mark.parametrize("annotation", [float, int | str, list[int]])
def test_an_annotation_that_cannot_be_decoded_is_refused(annotation):
    async def odd(interaction, value: annotation):
        pass

    with pytest.raises(TypeError, match="A custom id can't hold"):
        action("a")(odd)


async def test_the_first_releases_buttons_on_a_board(world, ann, the_word_is_vogue):
    await ann.slash("wordle start")
    form = await ann.open_form(await old_message(ann, f"guess:1:{ann.id}"), "Old")
    assert "Guess 2 of 6" in await ann.submit(form, text="crane")
    for old_id in ("resume:1", "redraw:1"):
        assert "Guess 2 of 6" in await press(ann, old_id)
    assert "Give up **Wordle practice** and see the word?" in await press(ann, "giveup?:1")
    assert "You gave up." in await press(ann, "anew:1:wordle:1:0:")
    await press(ann, "anew:2:wordle:0:1:-5")
    await press(ann, "giveup:3")
    await press(ann, "again:2")
    assert world.sql("SELECT hard, public, seed, outcome FROM games ORDER BY id") == [
        (0, 0, None, "gave up"),
        (1, 0, None, "gave up"),
        (0, 1, -5, "gave up"),
        (1, 0, None, None),
    ]
    assert "**Ann**: gave up" in await press(ann, "share:1")
    assert "### Review · Wordle practice" in await press(ann, "review:1:")


async def test_the_first_releases_other_buttons(world, ann, mod):
    assert "### Wordle daily #10" in await press(ann, "daily:wordle")
    await ann.win()
    for query in (":::", "wordle:daily:week:", "wordle:daily::1"):
        shown = await press(ann, f"ranks:{ann.id}:{query}:0")
        assert "Ann" in shown
        assert "6 points" in shown
    assert "Your theme is **Text**" in await press(ann, "theme:text")
    assert "Wordle daily #10" in await press(mod, f"mod-games:{ann.id}:0")
    await press(ann, "coop:cinco")
    form = await mod.open_form(await old_message(mod, "guess:2:"), "Old")
    assert form.title == "Cinco co-op (Ann)"


def test_every_link_names_an_action_and_fits_its_arguments():
    found = list(links())
    assert len(found) > 100
    for name, arguments, whole in found:
        signature = inspect.signature(ACTIONS[name].run)
        (signature.bind if whole else signature.bind_partial)("interaction", *arguments)


@pytest.mark.parametrize("old_id", ["unheard-of:1", "resume", "resume:soon", "resume:1:2:3"])
async def test_a_button_that_no_longer_exists_answers_with_the_main_menu(ann, old_id):
    menu = await press(ann, old_id)
    assert menu.private
    assert menu.text == (await ann.slash("play")).text
