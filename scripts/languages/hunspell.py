"""A reader of Hunspell dictionaries, whose format is described in `man 5 hunspell`."""

import ctypes
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SOURCE = Path("/usr/share/hunspell")

Flags = tuple[str, ...]


class DictionaryEntry(NamedTuple):
    """The affix flags and the grammatical tags on a headword's line."""

    flags: Flags
    tags: str


class Affix(NamedTuple):
    """A prefix or suffix and its flags, or a word and its flags."""

    text: str
    flags: Flags  # the affixes that may follow this one


# Each flag's affixes are grouped by what they strip and their condition, to test each pair once.
AffixRules = dict[str, dict[tuple[str, re.Pattern[str]], list[Affix]]]


class HunspellDictionary:
    """A dictionary's headwords, their forms, and its spell checker."""

    def __init__(self, name: str) -> None:
        aff, dic = SOURCE / f"{name}.aff", SOURCE / f"{name}.dic"
        declared = re.search(rb"SET\s+(\S+)", aff.read_bytes())
        self._encoding = declared[1].decode() if declared else "latin-1"
        self._options: dict[str, str] = {}
        self._affixes: dict[str, AffixRules] = {"SFX": {}, "PFX": {}}
        for fields in map(str.split, self._lines(aff)):
            if len(fields) > 3 and fields[0] in self._affixes:
                self._add_affix(*fields[:5])
            elif len(fields) > 1:
                self._options.setdefault(fields[0], fields[1])

        self.entries: dict[str, list[DictionaryEntry]] = defaultdict(list)
        for line in self._lines(dic)[1:]:
            if match := re.fullmatch(r"([^\s/]+)(?:/(\S*))?(\t.*| +\w\w:.*| *)", line):
                entry = DictionaryEntry(self._flags(match[2] or ""), match[3])
                if not self.has_flag(entry, "FORBIDDENWORD") and not self.has_flag(
                    entry, "ONLYINCOMPOUND"
                ):
                    self.entries[match[1]].append(entry)

        self._library = ctypes.CDLL("libhunspell-1.7.so.0")
        self._library.Hunspell_create.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self._library.Hunspell_create(bytes(aff), bytes(dic)))

    def accepts(self, word: str) -> bool:
        """Return whether Hunspell's own spell checker accepts the word."""
        encoded = word.encode(self._encoding, errors="replace")
        return bool(self._library.Hunspell_spell(self._handle, encoded))

    def has_flag(self, entry: DictionaryEntry, option: str) -> bool:
        """Return whether the entry has the flag for an option such as NOSUGGEST."""
        return self._options.get(option) in entry.flags

    def inflections(self, stem: str, longest: int) -> Iterator[Affix]:
        """Yield the stem and its forms with one or two suffixes, each with its flags."""
        for entry in self.entries.get(stem, ()):
            yield Affix(stem, entry.flags)
            # The second suffix may shorten the word again.
            for once in self._suffixed(stem, entry.flags, longest + 1):
                yield Affix(once.text, entry.flags + once.flags)
                for twice in self._suffixed(once.text, once.flags, longest):
                    yield Affix(twice.text, entry.flags + once.flags)

    def prefixed(self, word: str, flags: Flags) -> Iterator[str]:
        """Yield the word with each prefix that its flags allow."""
        for flag in flags:
            for (strip, condition), affixes in self._affixes["PFX"].get(flag, {}).items():
                if word.startswith(strip) and condition.match(word):
                    yield from (affix.text + word[len(strip) :] for affix in affixes)

    def _suffixed(self, word: str, flags: Flags, longest: int) -> Iterator[Affix]:
        for flag in flags:
            for (strip, condition), affixes in self._affixes["SFX"].get(flag, {}).items():
                if word.endswith(strip) and condition.search(word):
                    root = word.removesuffix(strip)
                    for affix in affixes:
                        if len(root) + len(affix.text) <= longest:
                            yield Affix(root + affix.text, affix.flags)

    def _add_affix(
        self, kind: str, flag: str, strip: str, added: str, condition: str = "."
    ) -> None:
        text, _, flags = added.partition("/")
        is_header = strip in ("Y", "N") and added.isdigit()
        if is_header or "-" in text or (kind == "PFX" and "'" in text):  # clitics and elisions
            return
        pattern = re.sub(r"[-()*+?]", r"\\\g<0>", condition) + ("$" if kind == "SFX" else "")
        key = ("" if strip == "0" else strip, re.compile(pattern))
        affix = Affix("" if text == "0" else text, self._flags(flags))
        self._affixes[kind].setdefault(flag, {}).setdefault(key, []).append(affix)

    def _flags(self, text: str) -> Flags:
        pattern = {"long": "..", "num": r"\d+"}.get(self._options.get("FLAG", ""), ".")
        return tuple(re.findall(pattern, text))

    def _lines(self, path: Path) -> list[str]:
        return path.read_text(self._encoding, errors="replace").lstrip("\ufeff").split("\n")
