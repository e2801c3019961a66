"""This module detects the encoding of an uploaded file."""

import chardet

from bot.engine import ENGLISH, Language
from bot.errors import Refusal

_UNICODE_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# These are the code pages in which Windows saves each language. English has Cyrillic too, because
# English is the setting for any list whose own language we don't offer.
_CODE_PAGES = {
    "en": ["cp1252", "cp1251"],
    "pl": ["cp1250"], "tr": ["cp1254"], "ru": ["cp1251"], "uk": ["cp1251"],
}  # fmt: skip


def encoding_of(content: bytes, name: str, language: Language = ENGLISH) -> str:
    """Return the file's likeliest encoding, and refuse a file that is not text.

    The candidates are Unicode and the language's Windows code page.
    """
    candidates = _UNICODE_ENCODINGS + _CODE_PAGES.get(language.code, ["cp1252"])
    found = chardet.detect(
        content, include_encodings=candidates, no_match_encoding="utf-8", max_bytes=len(content) + 1
    )["encoding"]
    if found is None or content.startswith((b"%PDF", b"{\\rtf")):
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    return found
