"""/help and /check."""

import re

import pytest
from discord import AppCommandType


async def rules_of(game, person):
    return await person.click(await person.slash("help"), f"{game} rules")


async def test_check_and_help(ann):
    assert (await ann.slash("check", word=" THERE")).text == "It's a word!"
    assert (await ann.slash("check", word="thinl")).text == "It's not a word!"
    assert "My word is CRANE, and you guess TRACE." in await rules_of("Cinco", ann)
    assert "My word is THOSE:\n> ⬛⬛⬛🟩🟩 `GEESE`" in await rules_of("Wordle", ann)


async def test_help_is_short_and_leads_to_the_rest(ann):
    page = await ann.slash("help")
    assert len(page.text.splitlines()) <= 12
    assert "earns a freeze" in page
    assert "**Race**" in await ann.click(page, "With others")


async def test_the_rules_lead_to_a_game(ann):
    assert "Guess" in (await ann.click(await rules_of("Cinco", ann), "Practise Cinco")).buttons


async def test_help_names_every_command(world, ann):
    page = await ann.click(await ann.slash("help"), "Commands")
    listing = page.text
    while "Next" in page.buttons:
        listing += (await ann.click(page, "Next")).text
    typed = world.bot.tree.get_commands(type=AppCommandType.chat_input)
    names = {command.name for command in typed} - {"help"}
    assert {name for name in names if not re.search(rf"[`<]/{name}\b", listing)} == set()


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_help_says_which_letters_of_its_example_are_in_place(ann):
    rules = await rules_of("Cinco", ann)
    assert "**Matching: 4** (R, A, C, E)" in rules
    assert "**In-Place: 3** (R, A, E)" in rules
    assert "A letter that you use twice matches only once." in rules


@pytest.mark.usefixtures("no_uploads")
async def test_how_to_play_has_the_length_of_its_board(ann):
    rules = await ann.click(await ann.slash("cinco start", length=8), "How to play")
    assert "**8 different letters**" in rules
    assert "five" not in rules


async def test_how_to_play_greens_has_no_yellow(ann):
    rules = await ann.click(await ann.slash("wordle start", mode="greens"), "How to play")
    assert "only the letters that are in the right spot" in rules
    assert "🟨" not in rules


async def test_how_to_play_explains_hard_mode_only_in_hard_mode(ann, bob):
    hard = await ann.click(await ann.slash("wordle start", hard=True), "How to play")
    usual = await bob.click(await bob.slash("wordle start"), "How to play")
    assert ("**Hard mode**" in hard, "**Hard mode**" in usual) == (True, False)


@pytest.mark.usefixtures("no_uploads")
async def test_a_german_board_and_its_rules_say_how_to_type_sharp_s(ann):
    board = await ann.slash("wordle start", language="de")
    assert "ß is written as SS" in board
    rules = await ann.click(board, "How to play")
    assert "ß is written as SS" in rules
    assert "Deutsch" in rules


async def test_help_says_that_others_see_a_cheated_win(ann):
    assert "Other players will see that you won only by cheating" in await rules_of("Wordle", ann)


@pytest.mark.usefixtures("no_uploads")
async def test_check_and_the_cheat_code_in_an_eight_letter_game(ann):
    await ann.slash("wordle start", length=8)
    verdict = await ann.slash("check", word="crane")
    assert verdict.text == "It's a word, but your game needs 8 letters."
    assert f"Secret Word is: {ann.secret}" in await ann.guess("x" * 8)


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_the_check_button_says_whether_a_word_fits_without_playing_it(world, ann):
    await ann.slash("cinco start")
    form = await ann.open_form(await ann.guess("stove"), "Check")
    verdict = await ann.submit(form, text="crane")
    assert "Guess 1, STOVE, has Matching 3. For CRANE, it would have 1." in verdict
    verdict = await ann.submit(await ann.open_form(verdict, "Check another"), text="vogue")
    assert "**VOGUE** fits all your clues." in verdict
    assert world.sql("SELECT turns FROM games") == [(1,)]
    assert "Correct!" in await ann.click(verdict, "Guess VOGUE")


async def test_only_the_contrast_theme_needs_a_legend(ann):
    await ann.slash("wordle start")
    assert "wrong spot" not in await ann.guess(*ann.misses(1))
    await ann.slash("settings", theme="contrast")
    assert "🟧 right spot · 🔵 wrong spot" in await ann.slash("board")
