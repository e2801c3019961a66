"""Two weeks of play by a dozen players in New York.

The clocks there go forward on 8 March. What the bot should say is worked out here from a diary of
what everyone did.
"""

import random
import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tests.harness import Stats

ZONE = ZoneInfo("America/New_York")
ONE_DAY = timedelta(days=1)
FORTNIGHT = [date(2026, 2, 26) + n * ONE_DAY for n in range(14)]
NEW_SEASON = date(2026, 3, 5)
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
LOSS_COST = {"cinco": 16, "wordle": 7}
FATES = {"win": 12, "late win": 2, "absent": 3, "give up": 1, "cheat": 1, "abandon": 1}
MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}


class ImportEntry(NamedTuple):
    day: date
    name: str
    game: str
    fate: str
    guesses: int

    @property
    def won(self):
        return self.fate in ("win", "late win")

    @property
    def points(self):
        return LOSS_COST[self.game] - self.guesses if self.won else 0


def plan():
    """Ann never misses a day; the others are human."""
    chance = random.Random(2026)
    for day in FORTNIGHT:
        for name in NAMES:
            for game in LOSS_COST:
                (fate,) = chance.choices(list(FATES), FATES.values())
                if name == "Ann":
                    fate = "win"
                elif game == "cinco" and name not in NAMES[:4]:
                    fate = "absent"
                if fate != "absent":
                    yield ImportEntry(day, name, game, fate, chance.randint(1, 4))


DIARY = list(plan())


def entries(game, first, last, name=None):
    return [
        entry
        for entry in DIARY
        if entry.game == game and first <= entry.day <= last and name in (None, entry.name)
    ]


def run_ending(day, good_days):
    return 1 + run_ending(day - ONE_DAY, good_days) if day in good_days else 0


def streak(game, name, day):
    won = {entry.day: entry.won for entry in entries(game, date.min, day, name)}
    length = freezes = 0
    for each in (each for each in FORTNIGHT if each <= day):
        if won.get(each):
            length += 1
            freezes += length % 7 == 0
        elif each not in won and length and freezes:
            freezes -= 1
        else:
            length = 0
    return length


def best_streak(game, name, last):
    return max(streak(game, name, day) for day in FORTNIGHT if day <= last)


def ranked(scores):
    """A player with no win has a score of 0, and holds no rank."""
    return {
        name: (1 + sum(other > score for other in scores.values()) if score else None, score)
        for name, score in scores.items()
    }


def points_board(game, first, last):
    honest = [entry for entry in entries(game, first, last) if entry.fate != "cheat"]
    return ranked({e.name: sum(o.points for o in honest if o.name == e.name) for e in honest})


def streak_board(lengths):
    return ranked({name: length for name, length in lengths.items() if length})


def label(entry):
    if entry.won:
        return f"{entry.guesses} guess{'es' if entry.guesses > 1 else ''}"
    return "2 guesses, only by cheating" if entry.fate == "cheat" else "not solved"


def number(day):
    return day.timetuple().tm_yday


def local(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), ZONE)


async def read_board(player, **options):
    page, rows = await player.slash("leaderboard", **options), {}
    while True:
        for rank, name, score in re.findall(
            r"^(\S+) \*\*(\w+)\*\* · (\d+)", page.text, re.MULTILINE
        ):
            place = None if rank == "`–`" else MEDALS.get(rank) or int(rank.strip("`#"))
            rows[name] = (place, int(score))
        if "Next" not in page.buttons:
            return rows
        page = await player.click(page, "Next")


def words_of(recap):
    found = re.findall(r"^\*\*(\w+)\*\* · \|*(.*?)\|*$", recap.text, re.MULTILINE)
    return {game.lower(): word for game, word in found}


async def check_recap(reader, recap, day):
    """It crowns each game's best score, and leads to all the others."""
    played = [entries(game, day, day) for game in LOSS_COST]
    best = [min((e for e in each if e.won), key=lambda e: e.guesses) for each in played]
    assert re.findall(r"👑 \*\*(.+?)\*\*", recap.text) == list(map(label, best))
    assert sorted((await reader.click(recap, "All results")).lines[2:]) == sorted(
        f"**{e.name}** · {e.game.title()} · {label(e)}" for each in played for e in each
    )


async def play(player, entry):
    board = await player.slash(f"{entry.game} daily")
    assert f"daily #{number(entry.day)}\n" in board
    if entry.fate == "win":
        board = await player.win(entry.guesses)
        assert f"⭐ {entry.points} point" in board
        assert f"🔥 {streak(entry.game, entry.name, entry.day)}-day streak" in board
    elif entry.fate == "cheat":
        await player.cheat()
        await player.win()
    elif entry.fate == "abandon":
        await player.guess(*player.misses(1))
    elif entry.fate == "give up":
        await player.click(await player.click(board, "Give up"), "Yes, give up")
    return player.secret.upper()


async def live_through(world, players, day):
    """From 04:00 until 04:00, when nothing of that day is open any more. Returns its words."""
    todays = [entry for entry in DIARY if entry.day == day]
    words = {}
    for moment, shift in ((local(day, 7), todays[::2]), (local(day, 23, 55), todays[1::2])):
        await world.skip_to(moment)
        for entry in shift:
            word = await play(players[entry.name], entry)
            assert words.setdefault(entry.game, word) == word

    if number(day) % 3 == 0:
        await world.restart(downtime=timedelta(minutes=20))
    await world.skip_to(local(day + ONE_DAY, 0, 30))
    still_open = {entry.game for entry in todays if entry.fate in ("late win", "abandon")}
    hidden = dict.fromkeys(still_open, "hidden while it can still be played")
    assert words_of(world.posts()[-1]) == words | hidden

    for entry in todays:
        if entry.fate == "late win":
            await players[entry.name].slash(f"{entry.game} daily", number=number(day))
            await players[entry.name].win(entry.guesses)
    await world.skip_to(local(day + ONE_DAY, 4, 30))
    return words


async def check_boards(reader, game, day):
    today = day + ONE_DAY
    starts = {
        "week": today - today.weekday() * ONE_DAY,
        "month": today.replace(day=1),
        "season": NEW_SEASON if today >= NEW_SEASON else date.min,
        "all": date.min,
    }
    for period, first in starts.items():
        shown = await read_board(reader, game=game, board="daily", period=period)
        assert shown == points_board(game, first, day), (day, game, period)
    shown = await read_board(reader, game=game, board="streak")
    assert shown == streak_board({name: streak(game, name, day) for name in NAMES}), (day, game)


async def check_stats(reader, player, game, day):
    played = entries(game, date.min, day, player.name)
    cheated = sum(entry.fate == "cheat" for entry in played)
    wins = [entry.guesses for entry in played if entry.won]
    assert await reader.stats(player=player, game=game) == Stats(
        played=len(played),
        won=len(wins) + cheated,
        cheated=cheated,
        ranked=len(played),  # a cheated game is a loss
        win_rate=f"{len(wins) / len(played):.0%}" if played else None,
        average=f"{sum(wins) / len(wins):.2f}" if wins else None,
        streak=streak(game, player.name, day),
        best=best_streak(game, player.name, day),
    )


async def test_a_fortnight(world, admin):
    players = {name: world.person(name) for name in NAMES}
    desk = admin.at(world.server.create_text_channel("desk"))
    await desk.slash("settings", theme="text")
    await desk.slash("admin timezone", zone="America/New_York")
    await world.skip_to(local(FORTNIGHT[0], 4))
    await admin.slash("admin recap")

    words = {}
    for day in FORTNIGHT:
        if day == NEW_SEASON - ONE_DAY:
            await desk.click(await desk.slash("admin season"), "Start season 2")
        words[day] = await live_through(world, players, day)
        for game in LOSS_COST:
            await check_boards(desk, game, day)

    last = FORTNIGHT[-1]
    for game in LOSS_COST:
        assert len({words[day][game] for day in FORTNIGHT}) == 14
        old_season = await read_board(desk, game=game, board="daily", season=1)
        assert old_season == points_board(game, date.min, NEW_SEASON - ONE_DAY)
        records = await read_board(desk, game=game, board="streak", period="all")
        assert records == streak_board({name: best_streak(game, name, last) for name in NAMES})
        assert records["Ann"] == (1, 14)
        for player in players.values():
            await check_stats(desk, player, game, last)

    for count, (day, recap) in enumerate(zip(FORTNIGHT, world.posts(), strict=True), start=1):
        assert f"daily #{number(day)}\n-# {day:%A}, {day:%B} {day.day}" in recap
        assert f"🔥 {count}-day streak" in recap
        assert words_of(recap) == words[day]
        await check_recap(admin, recap, day)
