"""Notes, deductions and explanations.

The word is VOGUE, so STOVE is Matching 3 and STORE is Matching 2.
"""

import json

import pytest

from bot.core.render.themes import NO_TILES

pytestmark = pytest.mark.usefixtures("the_word_is_vogue")

PLAIN_STOVE = "[us] [ut] [uo] [uv] [ue]\u20023 · 1"
NOTED_STOVE = "[ss] [ut] [uo] [iv] [ue]\u20023 · 1"


@pytest.fixture
async def by_hand(ann, bob):
    """Without automatic notes, which would mark V and R by themselves."""
    for person in (ann, bob):
        await person.slash("settings", deduce=False)


async def note(person, board, inside="", outside="", **switches):
    form = await person.open_form(board, "Notes")
    return await person.submit(form, inside=inside, outside=outside, **switches)


async def two_guesses(person, **options):
    await person.slash("cinco start", **options)
    return await person.guess("stove", "store")


def has_notes(message):
    return "[iv]" in message or "[ss]" in message


async def exported_notes(person):
    data = json.loads((await person.slash("mydata export")).file)
    return [game["notes"] for place in data["places"] for game in place["games"]]


@pytest.mark.usefixtures("by_hand")
async def test_the_keyboard_tells_tried_letters_from_untried(ann):
    board = await two_guesses(ann)
    assert PLAIN_STOVE in board
    assert "[hq][hw][ue][ur][ut][hy][hu][hi][uo][hp]" in board


@pytest.mark.parametrize("theme", ["classic", "contrast"])
@pytest.mark.usefixtures("by_hand")
async def test_notes_colour_every_row_and_the_keyboard(ann, theme):
    await ann.slash("settings", theme=theme)
    board = await note(ann, await two_guesses(ann), inside="v, G", outside="S")
    assert NOTED_STOVE in board
    assert "[ss] [ut] [uo] [ur] [ue]\u20022 · 1" in board
    assert "[ha][ss][hd][hf][ig][hh]" in board
    assert "Purple: in the word · Crossed out: not in the word" in board
    assert "⚠️" not in board


@pytest.mark.usefixtures("by_hand")
async def test_notes_in_the_text_theme(ann):
    await ann.slash("settings", theme="text")
    await two_guesses(ann)
    board = await note(ann, await ann.guess("chick"), inside="v", outside="s")
    assert "Guess 1: STOVE · Matching 3, In-Place 1" in board
    assert (
        "Ruled out: C H I K\nYou marked as in the word: V\nYou marked as not in it: S\n"
        "Not tried yet: A B D F G J L M N P" in board
    )


@pytest.mark.usefixtures("by_hand")
async def test_notes_without_tiles(world, ann):
    world.bot.tiles.ready = NO_TILES
    board = await note(ann, await two_guesses(ann), inside="v", outside="s")
    assert "❌⬜⬜🟪⬜ `STOVE`\u20023 · 1" in board
    assert (
        "🟪 You marked as in the word: V\n❌ You marked as not in it: S\n"
        "🔲 Not tried yet: A B C D F" in board
    )


async def test_contradictions_are_pointed_out_until_they_are_mended(ann):
    board = await two_guesses(ann)
    for inside, outside, warning in [
        ("sto", "", "Check your notes: STORE has Matching 2, but you marked O S T as in the word."),
        (
            "",
            "sto",
            "Check your notes: STOVE has Matching 3, but you marked O S T as not in the word.",
        ),
        ("abcdfg", "", "Check your notes: the word has only 5 letters."),
        ("r", "", "One of your notes must be wrong."),
    ]:
        assert f"⚠️ {warning}" in await note(ann, board, inside, outside)
    assert "⚠️" not in await note(ann, board, "v", "r")


async def test_a_word_between_the_letters_is_not_noted(ann):
    await note(ann, await two_guesses(ann), "r and e")
    assert await exported_notes(ann) == [{"in": "er", "out": ""}]


@pytest.mark.usefixtures("by_hand")
async def test_a_letter_on_both_sides(ann):
    board = await note(ann, await two_guesses(ann), "vs", "s")
    assert "You put S in both boxes, so I left that unmarked." in board
    assert "[us] [ut] [uo] [iv] [ue]" in board
    assert "[us] [ut] [uo] [sv] [ue]" in await note(ann, board, "v", "v")  # a change of mind


@pytest.mark.usefixtures("by_hand")
async def test_letters_that_no_answer_has_are_not_noted(ann):
    board = await note(ann, await two_guesses(ann), "v, ñ ж", "s")
    assert "This game's alphabet has no Ñ Ж, so I marked only the other letters." in board
    assert NOTED_STOVE in board
    assert "Check your notes" not in board
    assert "notes must be wrong" not in board
    assert (await ann.open_form(board, "Notes")).fields["inside"]["value"] == "V"


@pytest.mark.usefixtures("by_hand")
async def test_notes_outlast_a_restart_but_not_their_game(world, ann):
    await note(ann, await two_guesses(ann), "v", "s")
    await world.restart()
    board = await ann.slash("board")
    assert NOTED_STOVE in board
    fields = (await ann.open_form(board, "Notes")).fields
    assert (fields["inside"]["value"], fields["outside"]["value"]) == ("V", "S")
    await ann.win()
    assert PLAIN_STOVE in await two_guesses(ann)


async def test_deductions_are_on_until_turned_off_and_the_game_still_ranks(ann):
    assert "Automatic notes in Cinco are **on**." in await ann.slash("settings")
    board = await two_guesses(ann)
    assert "[us] [ut] [uo] [iv] [ue]\u20023 · 1\n## [us] [ut] [uo] [sr] [ue]" in board
    assert "[ss] [st] [io] [iv] [ie]" in await note(ann, board, outside="st")
    assert PLAIN_STOVE in await note(ann, board, deduce=False)
    assert "Automatic notes in Cinco are **off**." in await ann.slash("settings")
    await note(ann, board, deduce=True)
    await ann.win()
    assert (await ann.stats()).ranked == 1


async def test_a_public_board_and_share_show_no_notes(world, ann):
    board = await two_guesses(ann, public=True)
    own = await note(ann, board, "v", "s", deduce=True)
    assert own.private
    assert NOTED_STOVE in own
    await ann.guess_by_button(own, "moist")
    await ann.guess_by_button(board, "lymph")
    await ann.slash("board")
    assert PLAIN_STOVE in board
    assert [post for post in world.posts() if "[iv]" in post or "[sr]" in post] == []
    shared = await ann.click(await ann.win(), "Share")
    assert "**Ann**: 5 guesses\n🟩🟨🟨⬛⬛\n🟩🟨⬛⬛⬛\n" in shared
    assert not set(shared.text) & set("🟪❌[")


@pytest.mark.usefixtures("by_hand")
async def test_each_player_of_a_coop_has_their_own_notes(world, ann, bob):
    await ann.slash("cinco together")
    (post,) = world.posts()
    await ann.guess_by_button(post, "stove")
    own = await note(ann, post, "v", "s")
    assert own.private
    assert NOTED_STOVE in own
    await ann.guess_by_button(post, "store")
    await ann.guess("moist")
    assert PLAIN_STOVE in post
    assert not any(map(has_notes, world.posts()))
    assert PLAIN_STOVE in (await bob.open_form(post)).text
    assert NOTED_STOVE in (await ann.open_form(post)).text


async def test_notes_are_exported_and_deleted(world, ann, bob):
    await note(ann, await two_guesses(ann), "vo", "s", deduce=True)
    await note(bob, await two_guesses(bob), "e")
    assert await exported_notes(ann) == [{"in": "ov", "out": "s"}]
    await ann.delete_data()
    assert world.sql("SELECT player_id, inside FROM notes") == [(bob.id, "e")]


async def test_notes_on_a_coop_are_exported_even_without_a_guess(world, ann, bob):
    await bob.slash("cinco together")
    await bob.guess_by_button(world.posts()[0], "stove")
    await note(ann, world.posts()[0], "v", "s")
    assert await exported_notes(ann) == [{"in": "v", "out": "s"}]


async def test_the_first_three_games_put_the_counts_into_words(ann):
    for _ in range(3):
        assert "My word has **5 different letters**." in await ann.slash("cinco start")
        assert (
            "**Matching: 3**\n-# 3 letters of STOVE are in my word.\n"
            "**In-Place: 1**\n-# 1 letter is in the right spot."
        ) in (board := await ann.guess("stove"))
        assert "Tip: guess only words that could be mine." in await ann.click(board, "How to play")
        await ann.win()
    await ann.slash("cinco start")
    board = await ann.guess("stove")
    assert "**Matching: 3** · **In-Place: 1**" in board
    assert "right spot" not in board
    assert "How to play" not in board.buttons
