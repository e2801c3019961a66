"""Reading words from Excel workbooks, and the limits on them."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from bot.engine import LENGTHS
from bot.errors import Refusal
from bot.words.reader import read_words
from tests.helpers.word_files import workbook

SHEET = "xl/worksheets/sheet1.xml"
CRANE = '<c t="inlineStr"><is><t>crane</t></is></c>'
ENTITY = CRANE.replace("crane", "cr&a;ne")


def read(content):
    return read_words(content, "week.xlsx", lengths=LENGTHS)


def with_sheet(rows, doctype=""):
    """Return a workbook whose sheet has this XML for its rows."""
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'{doctype}<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'
    file = io.BytesIO()
    with ZipFile(io.BytesIO(workbook([]))) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, xml if name == SHEET else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        [["Word", "Meaning"], ["crane", "a tall,\ngrey bird"], ["slate", "a rock"]],
        [["Week 1"], [], [None, 1, "Crane ", "a tall, grey bird"], [None, 2, "Slate", "a rock"]],
        [["crane: a tall, grey bird"], ["slate: a rock"]],
    ],
)
def test_a_sheet_reads_like_text(rows):
    found = read(workbook(rows))
    assert found.meanings == {"crane": "a tall, grey bird", "slate": "a rock"}
    assert found.words == ("crane", "slate")


def test_only_the_open_sheet_is_read_and_a_remark_says_so():
    found = read(workbook([["crane"]], [["slate"]]))
    assert found.words == ("slate",)
    assert found.summary.remarks() == [
        "I read only the sheet that was open when the file was saved."
    ]
    assert read(workbook([["crane"]])).summary.remarks() == []


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: workbook([]), "is empty"),
        (lambda: workbook([["crane"]], []), "Open the sheet that has the words"),
        (lambda: workbook([["crane"]], [["A few notes"]]), "Open the sheet that has the words"),
        (lambda: workbook([["crane"]])[:-99], "can't open week.xlsx as an Excel workbook"),
        (lambda: with_sheet(f'<row r="2000000000">{CRANE}</row>'), "can't open week.xlsx"),
        (lambda: with_sheet('<row><c r="XFD1"/></row>' * 9999), "is empty"),
        (lambda: workbook([["a" * 30_000]] * 80), "limit of 2 MB of text"),
        (
            lambda: with_sheet(f"<row>{ENTITY}</row>", '<!DOCTYPE w [<!ENTITY a "aa">]>'),
            "can't open week.xlsx",
        ),
    ],
    ids=[
        "empty",
        "blank",
        "notes",
        "cut off",
        "far row",
        "far column",
        "text",
        "entities",
    ],
)
def test_a_refusal_names_the_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read(make())
