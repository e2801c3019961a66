"""Builders of word files."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def workbook(*sheets):
    """Return an .xlsx file. Each sheet is a list of rows, and the last sheet is the open one."""
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.active = len(sheets) - 1
    book.save(file)
    return file.getvalue()


def padded_workbook(end, xml, strings=b""):
    """Return a workbook of the word CRANE, with more XML before a tag, or more strings."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(workbook([["crane"]]))) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            if name != "xl/sharedStrings.xml":
                new.writestr(name, old.read(name).replace(end, xml + end))
        new.writestr("xl/sharedStrings.xml", b"<sst><si><t>crane</t></si>%b</sst>" % strings)
    return file.getvalue()


def with_stray_cell(place=b"XFD650"):
    return padded_workbook(b"</sheetData>", b'<row><c r="%b"><v>1</v></c></row>' % place)
