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
    assert "Badges" in (await ann.click(page, "My stats")).buttons
    assert "**Race**" in await ann.click(page, "With others")


async def test_the_rules_lead_to_a_game(ann):
    assert "Guess" in (await ann.click(await rules_of("Cinco", ann), "Practise Cinco")).buttons


async def test_help_names_every_command(world, ann):
    listing = await ann.click(await ann.slash("help"), "Commands")
    typed = world.bot.tree.get_commands(type=AppCommandType.chat_input)
    names = {command.name for command in typed} - {"help"}
    assert {name for name in names if not re.search(rf"[`<]/{name}\b", listing.text)} == set()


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
