"""Bytes into text."""

import chardet

from bot.engine import ENGLISH, Language
from bot.errors import Refusal

_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# What Windows saves each language in. English stands for any alphabet that we have no language for.
_CODE_PAGES = {
    "en": ["cp1252", "cp1251"],
    "pl": ["cp1250"],
    "tr": ["cp1254"],
    "ru": ["cp1251"],
    "uk": ["cp1251"],
}


def encoding_of(content: bytes, name: str, language: Language = ENGLISH) -> str:
    candidates = _UNICODE + _CODE_PAGES.get(language.code, ["cp1252"])
    found = chardet.detect(
        content, include_encodings=candidates, no_match_encoding="utf-8", max_bytes=len(content) + 1
    )["encoding"]
    if found is None or content.startswith((b"%PDF", b"{\\rtf")):
        raise Refusal("{name} is not a text file. Save it as plain text or CSV.", name=name)
    return found
