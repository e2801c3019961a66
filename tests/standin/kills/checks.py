"""Checks of what a killed bot has left. Each prints its faults and counts them."""

import asyncio
import math
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from bot.core.render.themes import all_tiles
from bot.core.service import calendar
from bot.core.storage import files, places
from bot.core.storage.places import Place
from tests.standin import clock, load, payloads
from tests.standin.kills.walk import Walk
from tests.standin.process import DATABASE, query, until
from tests.standin.server import Discord

PublicText = tuple[int, float, str]  # the server that saw it, when, and what it said

_SETTLE_SECONDS = 60
_WAITING = """SELECT kind, error FROM jobs WHERE failures OR due_at < ?1
    UNION ALL SELECT kind, failures FROM outbox WHERE failures OR ?2"""
_GUESSED_IN_PUBLIC = """SELECT word FROM games JOIN moves ON game_id = id
    WHERE place_id = ? AND shared AND word != secret"""
# Every use of a word in a server, with the time until which it must be kept secret.
_USES = """SELECT secret, coalesce(closed_at, 1e12) FROM contests
        WHERE place_id = ?1 AND kind != 'race'
    UNION ALL SELECT word, max(end_of(day), (
        SELECT coalesce(max(min(deadline, coalesce(finished_ms / 1000, deadline))), 0) FROM games
        WHERE place_id = ?1 AND kind = 'daily' AND number = day AND secret = word)) FROM (
        SELECT secret AS word, number AS day FROM puzzles WHERE place_id = ?1
        UNION SELECT word, day FROM planned_words WHERE place_id = ?1)
    UNION ALL SELECT secret, 0 FROM games WHERE place_id = ?1 AND public AND contest_id IS NULL
    UNION ALL SELECT word, 0 FROM games JOIN moves ON game_id = id
        WHERE place_id = ?1 AND word != secret AND (public OR contest_id IS NOT NULL)"""
_TILES, _TILE_NAME = re.compile(r"(?:<:\w+:\d+> ?)+"), re.compile(r"<:(\w+):")
# Python prints this in a worker that was being started when the bot was killed.
_ORPHANED_WORKER = re.compile(
    r'Traceback .*\n  File "<string>".*\n(?:  .*\n)*EOFError: Ran out of input'
)


def found(fault: str, examples: Sequence[object]) -> Counter[str]:
    for example in examples[:5]:
        print(f"{fault}: {example}", flush=True)
    return Counter({fault: len(examples)})


def logged_errors(log: str) -> Counter[str]:
    entries = re.split(r"\n(?=\d{4}-\d\d-\d\d )", _ORPHANED_WORKER.sub("", log))
    errors = [each for each in entries if re.search("Traceback| ERROR | CRITICAL ", each)]
    return found("errors logged", errors)


async def after_restart(discord: Discord, folder: Path, walk: Walk) -> Counter[str]:
    """Check what the walk has done since the last check."""
    counts = await _guesses(discord, folder, walk)
    texts = list(_take_public_texts(discord, walk))
    counts += _typed_guesses(folder, walk, texts) + leaks(folder, texts)
    report = query(folder, "PRAGMA quick_check")
    return counts + found("failed integrity checks", [] if report == [("ok",)] else [report])


async def stuck_work(folder: Path, *, with_outbox: bool) -> Counter[str]:
    """Wait for the work that is due, for as long as it keeps shrinking. Count what is left.

    A channel takes one post every two seconds, so waiting for the whole outbox takes minutes.
    """
    fewest, shrank_at = math.inf, time.monotonic()
    while True:
        await asyncio.sleep(1)
        waiting = query(folder, _WAITING, clock.now(), with_outbox)
        if len(waiting) < fewest:
            fewest, shrank_at = len(waiting), time.monotonic()
        if not waiting or time.monotonic() - shrank_at > _SETTLE_SECONDS:
            return found("stuck jobs and posts", waiting)


async def _guesses(discord: Discord, folder: Path, walk: Walk) -> Counter[str]:
    guesses = [guess for guess in walk.guesses if guess[0] not in walk.deleted]
    walk.guesses.clear()
    # These may or may not have been committed. Delivered again, each must count once at most.
    cut_off = [exchange for _, _, exchange in guesses if not exchange.callbacks]
    for exchange in cut_off:
        await discord.redeliver(exchange)
    await until(lambda: all(exchange.callbacks for exchange in cut_off))
    stored = Counter[tuple[int, int]]()  # not by word, since a game may fold its accents
    for _, _, exchange in guesses:
        statement = "SELECT player_id, interaction_id FROM moves WHERE interaction_id = ?"
        stored.update(query(folder, statement, exchange.id))
    accepted = [
        (player, exchange.id)
        for player, _, exchange in guesses
        if exchange.messages and not load.is_refusal(exchange)
    ]
    return (
        Counter({"answered": len(accepted), "cut off": len(cut_off)})
        + found("guesses lost", [guess for guess in accepted if guess not in stored])
        + found("guesses stored twice", [guess for guess, times in stored.items() if times > 1])
    )


def _typed_guesses(folder: Path, walk: Walk, texts: list[PublicText]) -> Counter[str]:
    """Check the words typed in chat that have been answered, which is by a row on a board."""
    typed = {(payloads.server_of(by), word) for by, word in walk.typed if by not in walk.deleted}
    walk.typed.clear()
    answered = typed & {(server, word) for server, _, text in texts for word in _in_tiles(text)}
    stored = "SELECT 1 FROM games JOIN moves ON game_id = id WHERE place_id = ? AND word = ?"
    lost = [guess for guess in answered if not query(folder, stored, *guess)]
    return Counter({"typed": len(answered)}) + found("guesses lost", lost)


def _take_public_texts(discord: Discord, walk: Walk) -> Iterator[PublicText]:
    for channel_id, versions in discord.channels.by_channel.items():
        yield from ((int(channel_id) - 1, shown_at, text) for shown_at, text in versions)
    discord.channels.by_channel.clear()
    for exchange in walk.sent:
        for shown_at, message in exchange.public_messages:
            yield int(exchange.interaction["guild_id"]), shown_at, payloads.text_of(message)
    walk.sent.clear()


def leaks(folder: Path, texts: list[PublicText]) -> Counter[str]:
    """Search texts for the words of contests and dailies that were live, and for planned words.

    A word that its server has used in two ways is passed over, since either could be meant. So is
    one that a player has guessed on a shared board.
    """
    shown = []
    for server in {server for server, _, _ in texts}:
        with files.opened(folder / DATABASE) as db:
            db.create_function("end_of", 1, partial(_end_of, places.get(db, server)))
            uses = db.execute(_USES, (server,)).fetchall()
            guessed = {word for (word,) in db.execute(_GUESSED_IN_PUBLIC, (server,))}
        times_used, secret_until = Counter(word for word, _ in uses), dict(uses)
        shown += [
            (word, text)
            for where, shown_at, text in texts
            for word in _words_in(text) - guessed
            if where == server and times_used[word] == 1 and shown_at < secret_until[word]
        ]
    return Counter({"public texts": len(texts)}) + found("live words shown in public", shown)


def _end_of(place: Place, day: int) -> int:
    """Return when a day ends. One that was over before the zone changed stays over."""
    return calendar.end_of(place, day) if day >= place.earliest_day else 0


def _words_in(text: str) -> set[str]:
    """Return the words that a text shows in capitals or in tiles, as a secret would be shown."""
    return _in_tiles(text) | {word.lower() for word in re.findall(r"\w+", text) if word.isupper()}


def _in_tiles(text: str) -> set[str]:
    tiles = all_tiles()
    rows = (_TILE_NAME.findall(row) for row in _TILES.findall(text))
    return {"".join(tiles[name][0] for name in row if name in tiles) for row in rows}


def deleted_players(discord: Discord, folder: Path, walk: Walk) -> Counter[str]:
    """Look for those who were told that their data is deleted, once all the work is done."""
    answered = ((player, exchange) for player, exchange in walk.deletions if exchange.messages)
    gone = {player for player, exchange in answered if "has been deleted" in exchange.text}
    back = [id_ for (id_,) in query(folder, "SELECT player_id FROM members") if id_ in gone]
    editable = {str(id_) for (id_,) in query(folder, "SELECT message_id FROM posts")}
    named = [
        (message_id in editable, text)
        for message_id, message in discord.channels.messages.items()
        for text in [payloads.text_of(message)]
        if any(
            _naming(player).search(text)
            for player in gone
            # Elsewhere, a longer name that has been cut short may look like theirs.
            if str(payloads.channel_of(payloads.server_of(player))) == str(message["channel_id"])
        )
    ]
    return (
        Counter({"deletions": len(gone), "names on lost posts": sum(not can for can, _ in named)})
        + found("deleted players who are back", back)
        + found("deleted names on editable posts", [text for can, text in named if can])
    )


def _naming(player: int) -> re.Pattern[str]:
    return re.compile(rf"<@{player}>|{payloads.user(player)['global_name']}\b")
