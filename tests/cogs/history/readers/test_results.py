"""How Wordle results are read from pasted messages and recaps."""

from datetime import timedelta

import pytest

from bot.cogs.history.readers.games import LOSS
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID, ChatMessage
from bot.cogs.history.readers.results import ResultCollector, Score, UnreadReason
from tests.helpers.chat_exports import (
    ANN,
    BOB,
    GRID,
    HIGHEST_ID,
    MORNING,
    PASTE,
    THREE,
    OfWordle,
    as_json,
    exported_recap,
    person,
    read,
    recap,
)


def read_messages(*messages):
    collector = ResultCollector(HIGHEST_ID)
    for message in messages:
        collector.read_message(message)
    return OfWordle(collector)


class TestPastes:
    @pytest.mark.parametrize(
        "number",
        ["1742", "١٬٧٤٢", "۱٬۷۴۲", *(f"1{mark}742" for mark in ",. \xa0\u202f'’")],
    )
    def test_every_way_to_write_the_number(self, number):
        assert (
            read_messages(ChatMessage(ANN, f"Wordle {number} 3/6{GRID}", MORNING)).results == THREE
        )

    @pytest.mark.parametrize(
        ("text", "scores"),
        [
            ("Wordle 1,742 3/6*", {1742: Score(3, hard=True)}),
            ("Wordle 1,742 3/6\\*", {1742: Score(3, hard=True)}),
            ("**Wordle 1,742 3/6**", {1742: Score(3)}),
            ("Wordle 1,742 X/6*", {1742: Score(LOSS, hard=True)}),
            ("wordle 1742 x/6", {1742: Score(LOSS)}),
            ("Wordle 1,000 🎉 4/6", {1000: Score(4)}),
            ("Wordle 0 1/6", {0: Score(1)}),
            ("Wordle 1,743 2/6", {1743: Score(2)}),  # where it is tomorrow already
            ("Wordle 1,742 2/6\n\n⬜\ufe0f🟦⬜⬜🟧\n🟧🟧🟧🟧🟧", {1742: Score(2)}),
            (f"phew\nat last {PASTE}\nyour turn", {1742: Score(3)}),
            ("  Wordle 1,742 1/6  \r\n  🟩🟩🟩🟩🟩 \r\n", {1742: Score(1)}),
            ("||Wordle 1,742 ||3/6||||", {1742: Score(3)}),
            (f"#Worldle #80 2/6\n{PASTE}", {1742: Score(3)}),
            ("Wordle 1742 2/6\n:agrey::ryellow::cgreen:\nThe word: VOGUE", {1742: Score(2)}),
            (f"Wordle 1,741 5/6\n{PASTE}", {1741: Score(5), 1742: Score(3)}),
            (f"> Wordle 1,741 1/6\n{PASTE}", {1742: Score(3)}),
        ],
    )
    def test_forms_and_surroundings(self, text, scores):
        found = read_messages(ChatMessage(ANN, text, MORNING))
        assert (found.results, found.unread) == ({ANN: scores}, {})

    @pytest.mark.parametrize("text", ["Wordle 1,742 0/6", "Wordle 1,742 7/6", "Wordle 1,744 3/6"])
    def test_the_impossible_is_counted_and_left_out(self, text):
        found = read_messages(ChatMessage(ANN, text, MORNING))
        assert (found.results, found.unread) == ({}, {UnreadReason.IMPOSSIBLE: 1})

    @pytest.mark.parametrize("text", ["Wordle was hard, 5/6", "Wordle 1742 3/60", "Swordle 12 3/6"])
    def test_talk_is_not_a_result(self, text):
        found = read_messages(ChatMessage(ANN, text, MORNING))
        assert (found.results, found.unread) == ({}, {})

    def test_the_later_paste_stands_whichever_is_read_first(self):
        wrong = ChatMessage(ANN, "Wordle 1,742 1/6", MORNING)
        right = ChatMessage(ANN, PASTE, MORNING + timedelta(minutes=1))
        assert read_messages(wrong, right).results == read_messages(right, wrong).results == THREE

    @pytest.mark.parametrize("grid", ["", GRID])
    def test_a_friends_score_replaces_nothing(self, grid):
        friends = f"my friend got Wordle 1742 6/6{grid}"
        later = ChatMessage(ANN, friends, MORNING + timedelta(hours=1))
        found = read_messages(ChatMessage(ANN, PASTE, MORNING), later)
        assert (found.results, found.unread.total()) == (THREE, 1)

    @pytest.mark.parametrize("grid", ["", GRID])
    @pytest.mark.parametrize(
        "text",
        ["Not Wordle 210 4/6", "Bird Wordle #12 3/6", "Geo-Wordle 13 2/6", "🐦 Wordle 9 2/6"],
    )
    def test_other_games_are_not_results(self, text, grid):
        assert read_messages(ChatMessage(ANN, text + grid, MORNING)).results == {}

    def test_other_bots_neither_play_nor_recap(self):
        text = f"{recap(f'3/6: <@{ANN}>').text}\n{PASTE}"
        assert not read_messages(ChatMessage(BOB, text, MORNING, by_bot=True)).results


class TestRecaps:
    def test_mentions_and_names(self):
        lines = f"👑 3/6: <@{ANN}> @Mira Vale\r\n6/6: @old\\_tom <@!{BOB}> @a-1: b \nX/6: @Zoë"
        guesses = {ANN: 3, "Mira Vale": 3, "old_tom": 6, BOB: 6, "a-1: b": 6, "Zoë": LOSS}
        assert read_messages(recap(lines)).results == {
            who: {1742: Score(n)} for who, n in guesses.items()
        }

    @pytest.mark.parametrize("order", [list, reversed])
    def test_the_streak_dates_one_that_came_before_midnight(self, order):
        hours = {17: 24, 18: 39, 19: 72, 20: 96}
        recaps = [recap(f"{n - 16}/6: <@{ANN}>", n, hours[n]) for n in hours]
        recaps[1] = recaps[1]._replace(text=recaps[1].text.replace("a 18", "an 18"))
        assert read_messages(*order(recaps)).results == {
            ANN: {1741 + n: Score(n) for n in range(1, 5)}
        }

    def test_a_new_streak_is_dated_afresh(self):
        found = read_messages(
            *(recap("3/6: @Ann", n, day * 24) for day, n in [(1, 9), (3, 1), (5, 1), (6, 2)])
        )
        assert list(found.results["Ann"]) == [1742, 1744, 1746, 1747]

    @pytest.mark.parametrize(("number", "hours"), [(1741, -20), (1743, 23), (1743, 40)])
    def test_the_same_score_on_another_day_doesnt_move_it(self, number, hours):
        paste = ChatMessage(ANN, f"Wordle {number} 3/6", MORNING + timedelta(hours=hours))
        found = read_messages(paste, recap(f"3/6: <@{ANN}>"))
        assert found.results == {ANN: {number: Score(3), 1742: Score(3)}}

    def test_one_paste_dates_a_whole_streak(self):
        recaps = [recap(f"{n}/6: <@{ANN}>", streak=n, hours=24 * n - 18) for n in (1, 2, 3)]
        found = read_messages(ChatMessage(ANN, "Wordle 1742 1/6", MORNING), *recaps)
        assert found.results == {ANN: {1741 + n: Score(n) for n in (1, 2, 3)}}

    def test_a_day_that_nobody_solved(self):
        text = f"Nobody got yesterday's Wordle... but today is a new day <@{ANN}> @Mira 🌞"
        found = read_messages(ChatMessage(OFFICIAL_APP_ID, text, MORNING))
        assert (found.results, found.unread) == ({}, {UnreadReason.NOBODY: 1})

    @pytest.mark.parametrize("text", ["Mira and 2 others were playing", "Wordle 1742 4/6", ""])
    def test_the_app_has_no_results_of_its_own(self, text):
        assert not read_messages(ChatMessage(OFFICIAL_APP_ID, text, MORNING)).results

    @pytest.mark.parametrize(("pasted", "score"), [("1/6*", Score(3)), ("3/6*", Score(3, True))])
    def test_it_outranks_a_paste_but_for_hard_mode(self, pasted, score):
        paste = ChatMessage(ANN, f"Wordle 1,742 {pasted}", MORNING)
        assert read_messages(recap(f"3/6: <@{ANN}>"), paste).results == {ANN: {1742: score}}

    def test_two_players_of_one_name_are_left_out(self):
        found = read(as_json(exported_recap("2/6: @Sam\n3/6: @Sam @Ann", person(BOB, "Sam"))))
        assert (found.results, found.unread) == (
            {"Ann": {1742: Score(3)}},
            {UnreadReason.NAMESAKES: 2},
        )
