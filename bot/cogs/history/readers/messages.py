"""The Wordle results in one chat message: a player's pastes, or the official app's daily recap."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from types import MappingProxyType
from typing import NamedTuple

OFFICIAL_APP_ID = 1211781489931452447
LOSS = 7  # the number of guesses that is recorded for X/6

_PASTED_RESULT = re.compile(
    r"(?<![^\W_])(?<!\w-)wordle\s+#?(\d{1,2}[,.'’٬\s]\d{3}|\d{1,5})\s+(?:🎉\s+)?([\dx])/6(?!\d)(\\?\*(?!\*))?",
    re.IGNORECASE,
)
_MARKDOWN = " \t*_~`#-"
_GRID = re.compile(r"[\s*]*[⬛⬜🟨🟩🟦🟧]")
_STREAK = re.compile(r"on an? (\d{1,5}) day streak")
_SCORE_LINE = re.compile(r"^(?:👑 )?([1-6X])/6: (.*)", re.MULTILINE)
_MENTION = re.compile(r"<@!?([1-8]\d{18}|\d{1,18})>|@(.+?)(?= @| <@|$)")

IdOrName = int | str  # a player's ID, or a name that has not been matched to one yet


class ChatMessage(NamedTuple):
    """The part of a message, live or exported, that results come from."""

    author: IdOrName
    text: str
    sent: datetime | None
    by_bot: bool = False
    # An export writes a mention as a name. This maps each such name back to its ID.
    mentions: Mapping[str, int] = MappingProxyType({})
    line: int = 0


class PastedResult(NamedTuple):
    """One result in a player's message, with how it sits among the words."""

    number: int
    score: str  # a digit or X, which may be impossible
    hard: bool
    starts_line: bool
    ends_sentence: bool  # as in "my friend got Wordle 1,742 6/6", with no grid below it


class AppMessage(NamedTuple):
    """What the official app said, which is mostly a recap of the day before."""

    is_empty: bool
    nobody_solved: bool
    streak: int | None
    scores: list[tuple[IdOrName, int]]


class Findings(NamedTuple):
    """All that matters in one message. It has none of the text."""

    author: IdOrName
    sent: datetime | None
    line: int
    pastes: list[PastedResult]
    from_app: AppMessage | None


def may_have_results(message: ChatMessage) -> bool:
    return message.author == OFFICIAL_APP_ID or ("/6" in message.text and not message.by_bot)


def findings_in(message: ChatMessage) -> Findings | None:
    """Return the results in a message, or None. Every bot but the official app is ignored."""
    author, text = message.author, message.text
    if author == OFFICIAL_APP_ID:  # other bots imitate its wording
        return Findings(author, message.sent, message.line, [], _read_app_message(message))
    pastes = list(_read_pastes(text)) if may_have_results(message) else []
    return Findings(author, message.sent, message.line, pastes, None) if pastes else None


def parse_guesses(score: str) -> int:
    """Return the number of guesses in a score such as `3`, or `LOSS` for `X`."""
    return LOSS if score in "xX" else int(score)


def _read_pastes(text: str) -> Iterator[PastedResult]:
    """Yield the results that the author pasted, ignoring any that they quoted."""
    own_lines = (line for line in text.splitlines() if not line.startswith("> "))
    for match in _PASTED_RESULT.finditer("\n".join(own_lines).replace("||", "")):
        digits, score, star = match.groups()
        before = _text_before(match)
        ends_sentence = before[-1:].isalpha() and not _GRID.match(match.string, match.end())
        yield PastedResult(
            int(re.sub(r"\D", "", digits)), score, bool(star), not before, ends_sentence
        )


def _read_app_message(message: ChatMessage) -> AppMessage:
    scores = [
        (int(id_) if id_ else _resolve_mention(name, message.mentions), parse_guesses(score))
        for score, players in _SCORE_LINE.findall(message.text)
        for id_, name in _MENTION.findall(players.rstrip())
    ]
    streak = _STREAK.search(message.text)
    nobody_solved = message.text.startswith("Nobody got")
    return AppMessage(not message.text, nobody_solved, int(streak[1]) if streak else None, scores)


def _text_before(match: re.Match[str]) -> str:
    """Return the last of what comes before a result on its line, without any Markdown."""
    before = match.string[max(0, match.start() - 50) : match.start()]
    return before.rpartition("\n")[2].strip().strip(_MARKDOWN + "\u200e\ufeff")


def _resolve_mention(written: str, mentions: Mapping[str, int]) -> IdOrName:
    """Return the ID for a mentioned name if it is known, or else the name without its escapes."""
    name = re.sub(r"\\(.)", r"\1", written)
    return mentions.get(written) or mentions.get(name) or name
