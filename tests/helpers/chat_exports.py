"""Builders and readers of sample messages and chat exports that hold Wordle results."""

import io
import json
from collections import Counter
from datetime import UTC, datetime, timedelta

from openpyxl import Workbook

from bot.cogs.history.readers import files
from bot.cogs.history.readers.games import WORDLE
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID, ChatMessage
from bot.cogs.history.readers.results import ResultCollector, Score

ANN, BOB = 412345678901234567, 1098765432109876543
HIGHEST_ID = 2000
MORNING = datetime(2026, 3, 27, 8, 30, tzinfo=UTC)  # of puzzle 1,742
GRID = "\n\n⬛🟨⬛⬛🟩\n🟨⬛🟩⬛🟩\n🟩🟩🟩🟩🟩"
PASTE = f"Wordle 1,742 3/6{GRID}"
THREE = {ANN: {1742: Score(3)}}


class OfWordle:
    """A finished collector, with its Wordle results by number and what it left out by reason."""

    def __init__(self, collector):
        self._collector = collector
        collector.finish()
        self.results = {
            player: {number: score for (game, number), score in scores.items() if game == WORDLE}
            for player, scores in collector.results.items()
        }
        self.unread = Counter({reason: n for (reason, _), n in collector.unread.items()})
        self.unread_at = {reason: at for (reason, _), at in collector.unread_at.items()}

    def __getattr__(self, name):
        return getattr(self._collector, name)


def read(*contents, zone=None):
    return OfWordle(collect(*contents, zone=zone))


def collect(*contents, zone=None):
    collector = ResultCollector(HIGHEST_ID, zone)
    for content in contents:
        data = content.encode() if isinstance(content, str) else content
        files.read(io.BytesIO(data), "that", collector)
    return collector


def recap(lines, streak=23, hours=24):
    text = f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:\n{lines}"
    return ChatMessage(OFFICIAL_APP_ID, text, MORNING + timedelta(hours=hours))


def person(player_id, nickname="Ann"):
    return {"id": str(player_id), "name": "acct", "nickname": nickname, "isBot": False}


def exported(content=PASTE, author=ANN, **fields):
    stamp = "2026-03-27T08:30:05.12+01:00"
    return {"timestamp": stamp, "content": content, "author": person(author), **fields}


def exported_recap(lines, *mentions):
    app = person(OFFICIAL_APP_ID, "Wordle") | {"isBot": True}
    fields = {"author": app, "mentions": mentions, "timestamp": "2026-03-28T07:02:11+01:00"}
    return exported(recap(lines).text) | fields


def as_json(*messages, **options):
    whole = {"guild": {"id": "1"}, "messages": messages, "messageCount": len(messages)}
    return json.dumps(whole, indent=2, **options)


def as_workbook(*rows):
    workbook, file = Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append(row)
    workbook.save(file)
    return file.getvalue()
