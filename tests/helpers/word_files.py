"""This module makes word files for tests."""

import io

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
