"""Word files as teachers, archives and spreadsheets really write them."""

import json
from datetime import date

import pytest

from bot.engine import ENGLISH, LANGUAGES, LENGTHS, MODES
from bot.errors import Refusal
from bot.words import dated
from bot.words.reader import read_words
from tests.helpers.word_files import workbook

HEADINGS = ["Word,Definition,Year", "Wort,Bedeutung,Jahr", "Palabra,Significado,Curso"]


def read(content, code="en"):
    data = content.encode() if isinstance(content, str) else content
    return read_words(data, "that", MODES["wordle"].variant(LANGUAGES[code]), LENGTHS)


def read_dated(content):
    data = content.encode() if isinstance(content, str) else content
    return dated.read(data, "that", ENGLISH, date(2025, 11, 1), None)


def rows(content):
    return [row[1:] for row in read_dated(content).rows]


class TestArticles:
    @pytest.mark.parametrize("code", ["de", "en"])
    @pytest.mark.parametrize(
        "content",
        [
            "Wort,Bedeutung\nder Hund,hound\ndie Katze,kitty",
            "der Hund,hound\ndie Katze,kitty",
            "der Hund - hound\ndie Katze - kitty",
            "der Hund, -e;hound\ndie Katze (-n);kitty",
            "Hund, der\thound\nKatze (die)\tkitty",
        ],
    )
    def test_nouns_keep_their_meanings(self, content, code):
        assert read(content, code).meanings == {"hund": "hound", "katze": "kitty"}

    @pytest.mark.parametrize(
        ("code", "content", "words"),
        [
            ("en", "to bleed", "bleed"),
            ("en", "to bleed\ncrane\n(to) swim\nan apple", "bleed crane swim apple"),
            ("fr", "l’arbre\nla maison\ns'asseoir\nlever", "arbre maison asseoir lever"),
            ("es", "el/la artista\nlos perros", "artista perros"),
            ("sv", "att springa\nett äpple", "springa äpple"),
            ("en", "The Planets\nvenus\nearth", "venus earth"),
            ("en", "crane\nde facto\ndie hard\nto give up", "crane"),
        ],
    )
    def test_only_an_article_and_one_word_is_shortened(self, code, content, words):
        assert read(content, code).words == tuple(words.split())

    def test_the_preview_says_so(self):
        assert read("crane\nto bleed").summary.remarks() == [
            "I kept only the main word of entries such as 'to bleed'."
        ]

    def test_on_a_dated_sheet(self):
        assert rows("2025-11-13,to bleed") == [(date(2025, 11, 13), "bleed", "")]


class TestCalendarColumns:
    @pytest.mark.parametrize(
        "content",
        [
            "Date,Answer,Weekday\n2025-11-13,TINGE,Thursday",
            "Date,Answer,Wochentag\n2025-11-13,TINGE,Donnerstag",
            "Date,Answer,Month\n13 Nov 2025,TINGE,November",
            "2025-11-13,TINGE,Thu",
            "Thursday,13 Nov 2025,TINGE",
        ],
    )
    def test_they_are_neither_words_nor_meanings(self, content):
        assert read(content)[:2] == (("tinge",), {})
        assert rows(content) == [(date(2025, 11, 13), "tinge", "")]

    def test_a_weekday_can_be_a_translation(self):
        assert read("lunes,Monday\nmiércoles,Wednesday", "es").meanings == {"lunes": "Monday"}


@pytest.mark.parametrize(
    "line",
    [
        "Jan {day} 2026 Day {number} {word}",
        "Jan {day} 2026 - Wordle #{number}: {word}",
        "Jan {day} 2026 {number} {word}",
        "Jan {day} 2026 {word} (#{number})",
        "Wordle {number:,} {word} Jan {day} 2026",
        "No. {number} Jan {day} 2026 {word}",
        "January {day}, 2026 Day {number} {word}",
    ],
)
def test_a_puzzles_number_is_no_part_of_its_word(line):
    days = [(11, 1667, "MACHO"), (12, 1668, "TRIAL")]
    content = "\n".join(line.format(day=d, number=n, word=w) for d, n, w in days)
    assert rows(content) == [(date(2026, 1, 11), "macho", ""), (date(2026, 1, 12), "trial", "")]
    assert read(content)[:2] == (("macho", "trial"), {})


class TestMeanings:
    @pytest.mark.parametrize(
        "meaning",
        [
            "👩‍💻 at work",
            "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f \U0001fa77",
            "11 ㎡ at 43 ℃… № 1º ™ 10⁶",
            "起重机，DNA（鹤）",
            "एक लंबा पक्षी",
        ],
        ids=["joined", "flag", "signs", "wide", "combining"],
    )
    def test_they_stay_as_typed(self, meaning):
        record = {"date": "2025-11-13", "word": "crane", "meaning": meaning}
        table = [list(record), list(record.values())]
        for content in ("\n".join(map(",".join, table)), json.dumps([record]), workbook(table)):
            assert read(content).meanings == {"crane": meaning}
            assert rows(content) == [(date(2025, 11, 13), "crane", meaning)]

    @pytest.mark.parametrize("word", ["ﬂame", "ｆｌａｍｅ", "fla\u200dme", "\x1b[32mflame\x1b[0m"])
    def test_words_are_still_made_plain(self, word):
        assert read(f"word,meaning\n{word},fire").meanings == {"flame": "fire"}

    def test_wide_punctuation_still_parts_a_word_from_its_meaning(self):
        found = read("crane：鹤，起重机\nslate：石板")
        assert found.meanings == {"crane": "鹤，起重机", "slate": "石板"}


class TestWhatIsAboveTheWords:
    @pytest.mark.parametrize("heading", HEADINGS)
    def test_a_heading_of_two_rows(self, heading):
        found = read(f"Details,,Values\n{heading}\ncrane,A bird,7\nslate,A rock,8")
        assert found[:2] == (("crane", "slate"), {"crane": "A bird", "slate": "A rock"})

    def test_a_title_of_one_word(self):
        assert read("Values,\ncrane,A bird\nslate,A rock").words == ("crane", "slate")

    @pytest.mark.parametrize("heading", HEADINGS)
    def test_a_heading_alone_is_no_word(self, heading):
        with pytest.raises(Refusal, match="has no words"):
            read(heading)

    @pytest.mark.parametrize(
        "content",
        [
            "Autumn words,\n,\n2025-11-13,tinge",
            '```json\n[{"date": "2025-11-13", "word": "tinge"}]\n```',
            '// Mine\n[{"date": "2025-11-13", "word": "tinge"}]',
        ],
    )
    def test_a_title_or_a_comment_above_dates(self, content):
        assert rows(content) == [(date(2025, 11, 13), "tinge", "")]

    def test_a_dated_workbook_counts_its_sheets(self):
        assert read_dated(workbook([["Notes"]], [["2025-11-13", "tinge"]])).sheet_count == 2
