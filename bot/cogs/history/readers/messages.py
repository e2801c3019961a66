"""The results in one chat message: a player's pastes, or the official app's daily recap."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from types import MappingProxyType
from typing import NamedTuple

from bot.cogs.history.readers.games import GAMES, LOSS, WORDLE, Game, puzzle_on
from bot.sheets import dates

OFFICIAL_APP_ID = 1211781489931452447

_MARKER = re.compile("|".join({re.escape(game.marker) for game in GAMES.values()}))
_PATTERNS = {
    key: re.compile(rf"(?<![^\W_])(?<!\w-)(?:{game.pattern})", re.IGNORECASE)
    for key, game in GAMES.items()
}
_QUOTE = re.compile(r"^> .*|^>>> (?s:.*)", re.MULTILINE)
_LINK_RUN_ON = re.compile(r"https?://\S{1,300}?(?=Wordle\s)")
_MARKDOWN = " \t*_~`#-"
_STREAK = re.compile(r"on an? (\d{1,5}) day streak")
_SCORE_LINE = re.compile(r"^(?:👑 )?([1-6X])/6: (.*)", re.MULTILINE)
_MENTION = re.compile(r"<@!?([1-8]\d{18}|\d{1,18})>|@(.+?)(?= @\S| <@|$)")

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

    number: int | None  # None if it is of the message's own day
    score: int | None  # None if it is impossible, or contradicts itself
    hard: bool
    starts_line: bool
    ends_sentence: bool  # as in "my friend got Wordle 1,742 6/6", with no grid below it
    game: str = WORDLE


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
    if message.author == OFFICIAL_APP_ID:
        return True
    return not message.by_bot and bool(_MARKER.search(message.text.lower()))


def findings_in(message: ChatMessage) -> Findings | None:
    """Return the results in a message, or None. Every bot but the official app is ignored."""
    author, text = message.author, message.text
    if author == OFFICIAL_APP_ID:  # other bots imitate its wording
        return Findings(author, message.sent, message.line, [], _read_app_message(message))
    pastes = list(_read_pastes(text, message.sent)) if may_have_results(message) else []
    return Findings(author, message.sent, message.line, pastes, None) if pastes else None


def parse_guesses(score: str) -> int:
    """Return the number of guesses in a score such as `3`, or `LOSS` for `X`."""
    return LOSS if score in "xX" else int(score)


def _read_pastes(text: str, sent: datetime | None) -> Iterator[PastedResult]:
    """Yield the results that the author pasted, ignoring any that they quoted."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    own = _LINK_RUN_ON.sub("\n", _QUOTE.sub("", text).replace("||", ""))
    lower = own.lower()
    for game in (game for game in GAMES.values() if game.marker in lower):
        for found in _PATTERNS[game.key].finditer(own):
            parts = found.groupdict()
            line = own[max(0, found.start() - 50) : found.start()].rpartition("\n")[2]
            before = line.strip().strip(_MARKDOWN + "\u200e\ufeff")
            # A star for hard mode is one more than those that close Markdown.
            opened = (line + found[0].partition("/6")[0]).count("*")
            hard = (parts.get("stars") or "").count("*") == opened + 1
            is_talk = before[-1:].isalpha() and not (parts.get("grid") or "").strip()
            number = _puzzle(game, parts, sent)
            yield PastedResult(number, game.score(found), hard, not before, is_talk, game.key)


def _puzzle(game: Game, parts: Mapping[str, str | None], sent: datetime | None) -> int | None:
    """Return the day that a share names, which is -1 if there is no such day."""
    if (digits := parts.get("number")) and game.first_day:
        return puzzle_on(game.first_day) + int(re.sub(r"\D", "", digits)) - 1
    if not (written := parts.get("date") or parts.get("iso")):
        return None
    texts, today = [written], puzzle_on(sent.date()) if sent else 0
    if not re.search(r"\d{4}", written):  # It is of the nearest year.
        texts = [f"{written} {sent.year + years}" for years in (-1, 0, 1)] if sent else []
    moments = filter(None, (dates.parse_time(each, day_first=False) for each in texts))
    numbers = (puzzle_on(moment.date()) for moment in moments)
    return min(numbers, key=lambda number: abs(number - today), default=-1)


def _read_app_message(message: ChatMessage) -> AppMessage:
    scores = [
        (int(id_) if id_ else _resolve_mention(name, message.mentions), parse_guesses(score))
        for score, players in _SCORE_LINE.findall(message.text)
        for id_, name in _MENTION.findall(players.rstrip())
    ]
    streak = _STREAK.search(message.text)
    nobody_solved = message.text.startswith("Nobody got")
    return AppMessage(not message.text, nobody_solved, int(streak[1]) if streak else None, scores)


def _resolve_mention(written: str, mentions: Mapping[str, int]) -> IdOrName:
    """Return the ID for a mentioned name if it is known, or else the name without its escapes."""
    name = re.sub(r"\\(.)", r"\1", written)
    return mentions.get(written) or mentions.get(name) or name
