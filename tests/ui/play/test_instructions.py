"""This module tests /help and /check."""

import re

import pytest
from discord import AppCommandType


async def test_check_and_help(ann):
    assert (await ann.slash("check", word=" THERE")).text == "It's a word!"
    assert (await ann.slash("check", word="thinl")).text == "It's not a word!"
    rules = await ann.slash("help")
    assert "NANNY against CRANE is Matching 2, In-Place 1" in rules
    assert "If the word is THOSE:\n> ⬛⬛⬛🟩🟩 `GEESE`" in rules


async def test_help_names_every_command(world, ann):
    listing = await ann.click(await ann.slash("help"), "Commands")
    typed = world.bot.tree.get_commands(type=AppCommandType.chat_input)
    names = {command.name for command in typed} - {"help"}
    assert {name for name in names if not re.search(rf"[`<]/{name}\b", listing.text)} == set()


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_help_says_which_letter_of_nanny_is_in_place(ann):
    rules = await ann.slash("help")
    assert "NANNY against CRANE is Matching 2, In-Place 1." in rules
    assert "The N in fourth place is the one in place." in rules
