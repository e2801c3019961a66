"""How a board and its keyboard are drawn in each mode and theme."""

import json
import re

import pytest

from bot.core.render import themes
from bot.engine import LANGUAGES, MODES
from bot.words import builtin

CRANE = builtin.words("classic").index("crane")
TILE = re.compile(r"\[\w\w\]|<:\w+:\d+>")  # the harness shortens only English's tiles


@pytest.fixture
def every_tile(world, no_uploads):
    """Give the bot every alphabet's tiles, without drawing them."""
    names = themes.all_tiles(*LANGUAGES.values())
    emojis = {name: f"<:{name}:{10**18 + n}>" for n, name in enumerate(names)}
    world.bot.tiles.ready = themes.Tiles.from_emojis(emojis)


def tiles_per_line(board):
    return [len(tiles) for line in board.lines if (tiles := TILE.findall(line))]


async def test_wordle_tiles_and_keyboard(ann):
    await ann.slash("wordle start", seed=CRANE)
    board = await ann.guess("crate", "speed")
    assert "[gc] [gr] [ga] [xt] [ge]\n## [xs] [xp] [ye] [xe] [xd]" in board
    assert "[hq][hw][ge][gr][st]" in board


async def test_greens_shows_nothing_but_letters_in_place(ann):
    await ann.slash("wordle start", mode="greens", seed=CRANE)
    board = await ann.guess("react")
    assert "[ur] [ue] [ga] [uc] [ut]" in board
    assert "[hq][hw][ue][ur][ut]" in board


@pytest.mark.parametrize(
    ("theme", "row"),
    [
        ("contrast", "[ot] [oo] [bn] [oi] [xc]"),
        (
            "text",
            "Guess 1: TONIC (T in place, O in place, N in the wrong spot, "
            "I in place, C not in the word)",
        ),
    ],
)
async def test_themes(world, ann, theme, row):
    assert f"**{theme.title()}**" in await ann.slash("settings", theme=theme)
    await world.restart()
    await ann.slash("wordle start", seed=412351)
    assert row in await ann.guess("tonic")


async def test_a_public_board_masks_an_offensive_guess(ann):
    rude = min(builtin.offensive() & builtin.dictionary())
    await ann.slash("wordle start", seed=CRANE, public=True)
    board = await ann.guess(rude)
    assert "`•••••`" in board
    assert rude not in board.text.lower()


@pytest.mark.parametrize("theme", ["classic", "text"])
@pytest.mark.parametrize(
    "mode", [key for key, mode in MODES.items() if mode.has_one_secret and not mode.limit]
)
async def test_a_very_long_game_fits(world, ann, mode, theme):
    await ann.slash("settings", theme=theme)
    await (ann.slash("cinco start") if mode == "cinco" else ann.slash("wordle start", mode=mode))
    words = sorted(builtin.dictionary() - set(builtin.words("answers")))[:1200]
    world.sql(
        "INSERT INTO moves SELECT ?, key + 1, value, ?, key FROM json_each(?)",
        *(ann.game_id, ann.id, json.dumps(words)),
    )
    world.sql("UPDATE games SET turns = ? WHERE id = ?", len(words), ann.game_id)
    assert "earlier guesses won't fit here" in await ann.slash("board")
    board = await ann.win()
    assert "in 1,201 guesses" in board
    assert "1,181 earlier guesses" in await ann.click(board, "Share")


async def test_untried_letters_are_outlined_or_else_listed(ann):
    await ann.slash("cinco start", seed=1592)
    assert "[hq][hw][ue][hr][ht][hy][hu][hi][uo][hp]" in await ann.guess("hello")
    await ann.slash("settings", theme="text")
    assert "Not tried yet: A B C D F G I J K M N P Q R S T U V W X Y Z" in await ann.slash("board")


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_the_text_theme_speaks_each_mark(ann):
    await ann.slash("settings", theme="text")
    await ann.slash("wordle start")
    board = await ann.guess("grove")
    assert (
        "Guess 1: GROVE (G in the wrong spot, R not in the word, O in the wrong spot, "
        "V in the wrong spot, E in place)" in board
    )
    assert "In place: E\nIn the word: G O V\nRuled out: R\n" in board


@pytest.mark.usefixtures("every_tile")
async def test_a_lists_extra_letter_is_on_the_keyboard(admin, ann):
    await admin.upload_words(("ours.txt", "señor".encode()))
    await ann.slash("wordle start")
    board = await ann.guess("crane")
    assert f"<:h{ord('ñ'):x}:" in board.lines[-2]
    assert sum(tiles_per_line(board)[6:]) == 27


async def test_a_lists_extra_letter_is_listed_as_untried_while_it_has_no_tile(admin, ann):
    await admin.upload_words(("ours.txt", "señor".encode()))
    await ann.slash("cinco start")
    assert re.search(r"Not tried yet: [A-Z ]*Ñ", (await ann.guess("crane")).text)


@pytest.mark.usefixtures("every_tile")
@pytest.mark.parametrize(
    ("game", "language", "length", "secret", "guess"),
    [
        ("cinco", "en", 8, "computer", "elephant"),
        ("wordle", "ru", 5, "книга", "слово"),
        ("wordle", "de", 5, "blume", "tisch"),
    ],
)
async def test_no_line_has_more_than_ten_tiles(ann, rig, game, language, length, secret, guess):
    rig(secret)
    await ann.slash(f"{game} start", language=language, length=length)
    counts = tiles_per_line(await ann.guess(guess))
    rows = MODES[game].limit or 1
    assert counts[:rows] == [length] * rows
    assert sum(counts[rows:]) == len(LANGUAGES[language].alphabet)
    assert max(counts) <= 10


@pytest.mark.parametrize("lines_of_news", [0, 8])
async def test_a_long_meaning_gives_way_to_news(ann, monkeypatch, lines_of_news):
    meaning = " ".join(["a wading bird"] * 12)
    news = "\n".join(f"News {n}" for n in range(lines_of_news))
    monkeypatch.setattr(builtin, "definition", lambda _: meaning)
    monkeypatch.setattr("bot.core.render.board.ENDING_LINES", [lambda _: news])
    await ann.slash("wordle start", seed=CRANE)
    board = await ann.win(4)
    assert news in board
    assert "-# Meaning: a wading bird" in board
    assert (meaning in board) == (not news)
    assert ("…" in board) == bool(news)
