"""Turning uploads into text and rows."""

import io
from datetime import date

import pytest

from bot.sheets.opening import delimiter_of, workbook_rows
from tests.helpers.word_files import workbook


def rows(content):
    return list(workbook_rows(io.BytesIO(content), "that")[0])


@pytest.mark.parametrize(
    ("text", "delimiter"),
    [
        ("Birds, rocks\nword;meaning\ncrane;bird", ";"),
        ("crane;bird,machine,verb", ";"),
        ("Name (first, last);Score", ";"),
        ('"a,b"|c', "|"),
        ("a,b\tc", "\t"),
        ("crane", ","),
    ],
)
def test_the_delimiter(text, delimiter):
    assert delimiter_of(text.splitlines()) == delimiter


def test_cells_keep_their_places_and_read_as_they_were_typed():
    found = rows(workbook([[], [None, 1742.0, 0.1 + 0.2, date(2026, 3, 27), "#N/A"]]))
    assert found == [[""] * 5, ["", "1742", "0.3", "2026-03-27", "#N/A"]]
