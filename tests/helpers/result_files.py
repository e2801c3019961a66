"""Building and importing files of Wordle results.

In the simulated server, today's puzzle is TODAY.
"""

import orjson

from bot.cogs.history.readers.messages import OFFICIAL_APP_ID

TODAY = 1666


def table(*rows):
    """Each row is a person or a name, how many days ago, and the score."""
    lines = (f"{getattr(who, 'id', who)},{TODAY - ago},{score}" for who, ago, score in rows)
    return "scores.csv", "\n".join(["player,puzzle,score", *lines]).encode()


def run(who, scores, *, until=1):
    """Rows for days in a row, the last of them `until` days ago."""
    return [(who, ago, score) for ago, score in enumerate(reversed(scores), until)]


def message(author_id, name, content, day="2026-01-09"):
    author = {"id": str(author_id), "name": name, "isBot": author_id == OFFICIAL_APP_ID}
    return {"timestamp": f"{day}T09:00:00+00:00", "content": content, "author": author}


def export(*messages):
    return "wordle.json", orjson.dumps({"messages": messages})


def recap(*lines):
    heading = "**Your group is on a 9 day streak!** 🔥 Here are yesterday's results:"
    return "\n".join([heading, *lines])


async def bring(admin, *rows):
    return await admin.click(await admin.slash("admin import", file=table(*rows)), "Import")


def kept(world):
    """Each result's player, age in days, and guesses."""
    query = "SELECT player_id, ? - number, score FROM reported_results"
    return set(world.sql(query, TODAY))
