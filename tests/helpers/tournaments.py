"""Creating tournaments, reading their tables and scheduling dated words."""

import re


def rows_of(message):
    """Return each player's rank and points, by name."""
    ranks = {"🥇": 1, "🥈": 2, "🥉": 3, "`–`": None}
    found = re.findall(r"^(\S+) \*\*(\w+)\*\* · (\d+) point", message.text, re.MULTILINE)
    return {
        name: (ranks[rank] if rank in ranks else int(rank.strip("`#")), int(points))
        for rank, name, points in found
    }


def teams_of(message):
    found = re.findall(r"<@&(\d+)> · (\d+) point", message.text)
    return {int(role_id): int(points) for role_id, points in found}


async def overview(reader):
    """Return the newest tournament's first screen, by way of /leaderboard."""
    listed = await reader.click(await reader.slash("leaderboard"), "Tournaments")
    [(newest,)] = reader.world.sql("SELECT max(id) FROM tournaments")
    return await reader.click_id(listed, f"tournament:{newest}:0")


async def table(reader):
    """Return its full table, if it has anything to list."""
    shown = await overview(reader)
    return await reader.click(shown, "Full table") if "Full table" in shown.buttons else shown


async def preview(admin, *lines):
    return await admin.slash("admin words", file=("plan.csv", "\n".join(lines).encode()))


async def schedule(admin, *lines):
    return await admin.click(await preview(admin, *lines), "Schedule")
