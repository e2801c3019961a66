"""Months of careless chat give the same results live, from its history and from its export."""

from datetime import UTC, datetime, timedelta
from random import Random

import orjson
import pytest
from discord.utils import time_snowflake

from bot.cogs.history.readers import pages
from bot.cogs.history.readers.batch import make_batch
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID, ChatMessage, findings_in
from bot.cogs.history.readers.results import ResultCollector
from bot.cogs.history.service import recording
from bot.core.service import Player
from tests.helpers.chat_exports import ANN, HIGHEST_ID, as_json, collect, person, recap
from tests.helpers.shares import connections, strands, wordle

FIRST_DAY = datetime(2026, 1, 10, tzinfo=UTC)
PLAYERS = range(ANN, ANN + 5)


def months_of_chat(random):
    """Yield each message, with what it said before an edit, if anything."""
    streak, yesterday = random.randrange(30), {}
    for day in range(90):
        midnight, scores = FIRST_DAY + timedelta(day), {}
        streak = streak + 1 if yesterday and random.random() < 0.95 else 0
        if streak:
            lines = "\n".join(f"{wordle(0, n)[-3:]}: <@{id_}>" for id_, n in yesterday.items())
            sent = midnight + timedelta(hours=random.uniform(0, 20))
            yield ChatMessage(OFFICIAL_APP_ID, recap(lines, streak).text, sent), None
        for player in random.sample(PLAYERS, random.randint(1, 5)):
            scores[player] = guesses = random.randint(2, 7)
            others = [connections(day, random.randint(0, 4)), strands(day, random.randint(0, 3))]
            share = "\n".join([wordle(day, guesses), *random.sample(others, random.randint(0, 2))])
            typo = wordle(day + random.choice((0, 0, 0, -1, 1, 900)), random.randint(1, 7))
            habits = [
                [(share, None)], [(share, None)], [(share, None)], [],
                [(typo, None)], [(typo, None), (share, None)], [(share, wordle(day, 1))],
                [(share, None), (f"my mum got {typo}", None)], [(f"> {share}", None)],
            ]  # fmt: skip
            sent = midnight + timedelta(hours=random.uniform(0, 23))
            for minute, (text, before) in enumerate(random.choice(habits)):
                yield ChatMessage(player, text, sent + timedelta(minutes=minute)), before
        yesterday = scores


def record_live(db, chat):
    for message, before in chat:
        for text in filter(None, (before, message.text)):
            found = ResultCollector(*recording.terms(db, 1, int(message.sent.timestamp())))
            found.read_message(message._replace(text=text))
            for app_recap, _ in found.recaps:
                recording.record_recap(db, 1, app_recap, {})
            message_id = time_snowflake(message.sent)
            recording.record_pastes(db, 1, Player(message.author, "Name"), message_id, found)
    return set(db.execute("SELECT player_id, number, score, game FROM reported_results"))


def results_of(batch):
    return {
        (entry.player_id, number, score, game)
        for entry in batch.entries
        for number, score, _hard, game in orjson.loads(entry.results)
    }


@pytest.mark.parametrize("seed", range(8))
async def test_live_history_and_export_agree(db, seed):
    chat = sorted(months_of_chat(Random(seed)), key=lambda each: each[0].sent)
    messages = [message for message, _ in chat]
    page = pages.pack([], filter(None, map(findings_in, messages)))
    export = as_json(
        *(
            {"timestamp": m.sent.isoformat(), "content": m.text, "author": person(m.author)}
            for m in messages
        )
    )
    live = await db.write(record_live, chat)
    assert {game for *_, game in live} == {"nyt", "connections", "strands"}
    assert results_of(pages.collect([page], HIGHEST_ID, None)) == live
    assert results_of(make_batch(collect(export))) == live
