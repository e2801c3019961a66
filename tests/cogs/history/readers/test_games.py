"""One made-up share of each game, for 10 January 2026, and the things that only look like one."""

from datetime import UTC, datetime

import pytest

from bot.cogs.history.readers.games import GAMES
from bot.cogs.history.readers.messages import ChatMessage
from bot.cogs.history.readers.results import ResultCollector, UnreadReason

TODAY = 1666
GROUPS = "🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟨🟨🟨🟨\n🟪🟪🟪🟪"
MISTAKE = "🟦🟪🟦🟦\n"
SHARES = [
    ("nyt", "Wordle 1,666 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", 2),
    ("nyt", "Wordle 1,666 **3/6**", 3),
    ("nyt", "https://example.org/gameWordle 1,666 3/6", 3),
    ("nyt", "Scoredle 2/6*\n\n14,855\n⬛🟨⬛⬛🟩 48\n🟩🟩🟩🟩🟩", 2),
    ("connections", f"Connections \nPuzzle #944\n{MISTAKE}{GROUPS}", 1),
    ("connections", f"Connections\nPuzzle #944\n🟩🟩🟩🟩\n{MISTAKE * 4}", 4),
    ("strands", "Strands #678\n“Made-up theme”\n🔵💡🔵🟡\n🔵🔵🔵", 1),
    ("timeguessr", "TimeGuessr #955 38,204/50,000\n🌎🟩🟩🟨 📅🟩⬛️⬛️", 38_204),
    ("mini", "I solved the 1/10/2026 New York Times Mini Crossword in 0:58!", 58),
    ("mini", "I solved the January 10, 2026 New York Times Mini Crossword in 1:02!", 62),
    ("mini", "https://www.nytimes.com/badges/games/mini.html?d=2026-01-10&t=58&c=x", 58),
    ("pips-easy", "Pips #146 Easy 🟢\n0:31 🍪", 31),
    ("pips-medium", "Pips #146 Medium 🟡\n2:07", 127),
    ("pips-hard", "Pips #146\nHard 🔴 12:07", 727),
    ("bandle", "Bandle #1242 3/6\n🟥⬛🟩⬜⬜⬜\nBonus Rounds: 2/5", 3),
    ("bandle", "Bandle #1242 x/5", 7),
    ("globle", "🌎 Jan 10, 2026 🌍\n🔥 3 | Avg. Guesses: 7.25\n⬜🟨🟧\n🟥🟩 = 5\n\n#globle", 5),
    ("maptap", "www.maptap.gg January 10\n88🎯 71🌞 95🔥 40🤨 62👏\nFinal score: 655", 655),
    ("minute-cryptic", 'Minute Cryptic - 10 January, 2026\n"A clue" (5)\n⚪️🟡🟣\n🏆 1 hint', 1),
    ("travle", "#travle #1123 +1 (1 hint)\n✅🟧✅✅", 1),
    ("travle", "#travle #1123 (2 away)\n🟥🟧", 20),
]


def read(text, off=()):
    collector = ResultCollector(TODAY + 1, off=off)
    collector.read_message(ChatMessage(1, text, datetime(2026, 1, 10, 9, tzinfo=UTC)))
    found = {puzzle: score.value for puzzle, score in collector.results[1].items()}
    return found, set(collector.unread)


@pytest.mark.parametrize(("game", "share", "score"), SHARES)
def test_a_share_gives_its_day_and_score(game, share, score):
    assert read(share) == read(f"Tough one!\n{share}\nSee you") == ({(game, TODAY): score}, set())
    assert read(share, off=[game]) == ({}, {(UnreadReason.OFF, game)})
    assert read(f">>> from my mum:\n{share}") == ({}, set())


def test_every_game_has_a_share_and_one_message_can_hold_them_all():
    last = {game: (share, score) for game, share, score in SHARES}
    found, _ = read("\n\n".join(share for share, _ in last.values()))
    assert found == {(game, TODAY): last[game][1] for game in GAMES}


@pytest.mark.parametrize(
    ("game", "share"),
    [
        ("nyt", "Wordle 1,666 1/6\n" + "⬛🟨⬛⬛🟩\n" * 3 + "🟩🟩🟩🟩🟩"),
        ("connections", f"Connections\nPuzzle #9440\n{GROUPS}"),
        ("connections", "Connections\nPuzzle #944\n🟩🟩🟩🟩"),
        ("connections", "Connections\nPuzzle #944" + "\n🟩🟩🟩🟩" * 4),
        ("strands", "Strands #678\n“Theme”\n🔵🔵🔵"),
        ("timeguessr", "TimeGuessr #955 58,204/50,000"),
        ("bandle", "Bandle #1242 6/5"),
        ("globle", "🌎 Jan 10, 2026 🌍\n🔥 3 | Avg. Guesses: 7.25\n⬜🟨🟩 = 2"),
    ],
)
def test_a_share_that_contradicts_itself_is_left_out_and_counted(game, share):
    assert read(share) == ({}, {(UnreadReason.IMPOSSIBLE, game)})


@pytest.mark.parametrize(
    "text",
    [
        "Connections: Sports Edition\nPuzzle #474\n🟢🟢🟢🟢\n🔵🔵🔵🔵\n🟡🟡🟡🟡\n🟣🟣🟣🟣",
        "🌎 Jan 10, 2026 🌍\n🔥 3 | Avg. Guesses: 7.25\n🟥🟩 = 2\n\n#globle #capitals",
        "MapTap Challenge Round\n88🎯 71🌞\nFinal score: 655",
        "I have no connections to do the strands or the mini with",
        "my friend got Bandle #1242 3/6",
    ],
)
def test_talk_and_lookalikes_are_ignored(text):
    assert read(text)[0] == {}


def test_a_win_above_a_whole_grid_that_is_unsolved_is_not_stored():
    grid = "\n🟩🟩⬛🟩🟩" * 6
    assert read(f"Wordle 1,666 6/6{grid}") == ({}, {(UnreadReason.IMPOSSIBLE, "nyt")})
    assert read(f"Wordle 1,666 X/6{grid}") == ({("nyt", TODAY): 7}, set())


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
@pytest.mark.parametrize(("game", "share", "score"), SHARES)
def test_lines_may_end_in_any_way(ending, game, share, score):
    assert read(share.replace("\n", ending)) == ({(game, TODAY): score}, set())
