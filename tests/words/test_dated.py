"""Reading sheets that have a column of dates."""

import json
from datetime import date

import pytest

from bot.engine import ENGLISH
from bot.sheets.dates import parse_day
from bot.words import dated
from tests.helpers.chat_exports import as_workbook
from tests.helpers.word_files import workbook

TODAY, HALLOWEEN = date(2026, 10, 1), date(2026, 10, 31)


def read(content, day_first=None):
    data = content.encode() if isinstance(content, str) else content
    return dated.read(data, "that", ENGLISH, TODAY, day_first)


@pytest.mark.parametrize(
    "written",
    [
        "2026-10-31", "2026/10/31", "20261031", "2026-10-31T00:00:00", "2026-10-31 00:00", "46326",
        "31/10/2026", "10/31/26", "31.10.2026", "31.10.", "10/31", "10/31/2026 12:00:00 AM",
        "31 October", "Oct 31", "31-Oct", "31-Oct-26", "October 31st, 2026", "Sat 31st Oct",
        "Saturday, October 31, 2026", "31. Oktober 2026", "31 de octubre de 2026", "sam. 31 oct.",
        "31 de outubro", "31 октября 2026 г.",
    ],
)  # fmt: skip
@pytest.mark.parametrize("layout", ['date,word\n"{}",ghost', "Word;Datum\nGHOST;{}"])
def test_a_date_however_it_is_written(written, layout):
    sheet = read(layout.format(written))
    assert ([(row.day, row.word) for row in sheet.rows], sheet.ambiguous) == (
        [(HALLOWEEN, "ghost")],
        None,
    )


@pytest.mark.parametrize(
    "content",
    [
        "2026-10-31,ghost,A spirit",
        "Halloween words\n\nword,meaning,date\nghost,A spirit,31 Oct\n,,\n",
        "October 31, 2026,ghost,A spirit",
        "Saturday\t31/10/2026\tghost\tA spirit",
        "31 October: ghost - A spirit",
        "ghost: A spirit 2026-10-31",
        "Added,Date,Word,Definition\n2026-01-05,2026-10-31,ghost,A spirit",
        "date,word,definition\n2026-10-31,ghost,A spirit".encode("utf-16"),
        json.dumps([{"date": "2026-10-31", "word": "ghost", "definition": "A spirit"}]),
        pytest.param(
            as_workbook(["Date", "Word", "Clue"], [HALLOWEEN, "Ghost", "A spirit"]),
            id="xlsx",
        ),
    ],
)
def test_a_sheet_however_it_is_laid_out(content):
    assert [row[1:] for row in read(content).rows] == [(HALLOWEEN, "ghost", "A spirit")]


@pytest.mark.parametrize(
    ("dates", "ambiguous", "first"),
    [
        (["11/12", "13/12"], None, date(2026, 12, 11)),
        (["11/12", "11/13"], None, date(2026, 11, 12)),
        (["11.12.2026"], None, date(2026, 12, 11)),
        (["11/11", "11/12"], "11/12", date(2026, 11, 11)),
        (["13/11", "11/14", "11/12"], "13/11", date(2026, 11, 13)),
    ],
)
def test_the_other_dates_settle_the_order_or_it_is_asked(dates, ambiguous, first):
    sheet = read("\n".join(f"{each},ghost" for each in dates))
    assert (sheet.ambiguous, sheet.rows[0].day) == (ambiguous, first)


def test_a_row_with_a_bad_date_is_kept_even_if_it_is_the_first():
    sheet = read("32 October,ghost\n2026-10-30,ghoul\n2026-10-31,crypt\n,witch")
    assert [(row.word, bool(row.day)) for row in sheet.rows] == [
        ("ghost", False), ("ghoul", True), ("crypt", True), ("witch", False),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "content",
    [
        "ghost\nghoul",
        "ghost,3.5\nghoul,2.11",
        "ghost 12 3 4\nghoul 7 9 1",
        "ghost 45000\nghoul 46000",
        "1 march\n2 crane\n3 slate",
    ],
)
def test_numbers_beside_words_are_no_dates(content):
    assert read(content) is None


@pytest.mark.parametrize(
    ("written", "day"), [("5 Jan", date(2027, 1, 5)), ("20 Sept", date(2026, 9, 20))]
)
def test_a_day_without_a_year_is_the_next_unless_it_has_just_passed(written, day):
    assert parse_day(written, day_first=True, today=TODAY) == day


@pytest.mark.parametrize(
    "content",
    [
        "30.10,ghost\n31.10,witch",
        "10-30 ghost\n10-31 witch",
        "Month,Day,Word\nOctober,30,ghost\nOctober,31,witch",
        "Year,Month,Day,Word\n2026,10,30,ghost\n2026,10,31,witch",
        "Friday, Oct 30: ghost\nSaturday, Oct 31: witch",
        "Oct 30 - ghost - a spirit, often white\nOct 31 - witch",
        "Oct 30:ghost\n10/31=witch",
        "1. Oct 30 ghost\n2. Oct 31 witch",
        "Day 1 (Oct 30): ghost\nDay 2 (Oct 31): witch",
        "Date,Picked by,Word of the day\nOct 30,Sarah,ghost\nOct 31,James,witch",
    ],
)
def test_dates_that_have_no_plain_column_of_their_own(content):
    found = [(row.day, row.word) for row in read(content).rows]
    assert found == [(date(2026, 10, 30), "ghost"), (HALLOWEEN, "witch")]


@pytest.mark.parametrize(
    "content",
    [
        "Ocotber 29 - ghost\nOct 30 - witch\nOct 31 - crypt",
        "Date,Word\nOcotber 29,pumpkin\nOct 30,witch",
        "Day,Word\nMonday,ghost",
        "Date,Word\nOct 20-26,ghost\nOct 30,witch",
    ],
)
def test_a_first_row_whose_date_is_unreadable_is_returned(content):
    assert read(content).rows[0].day is None


def test_a_second_column_of_words_is_named():
    assert read("Date,Wordle,Cinco\nOct 29,spook,ghost").other_words == "ghost"


def test_a_cover_sheet_with_a_past_date_is_no_dated_sheet():
    words, cover = [[HALLOWEEN, "ghost"]], [["Exported", date(2026, 6, 10)]]
    assert read(workbook(words, cover)) is None
    assert read(workbook(cover, words)).rows[0].day == HALLOWEEN
