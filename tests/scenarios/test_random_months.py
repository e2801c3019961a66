"""Random months, whose streaks, freezes and badges are compared with a plain recount.

The recount shares no code with the bot. It keeps its own notes of what happened, and goes through
them one day at a time.
"""

import random
from dataclasses import dataclass
from itertools import product

import pytest

from bot.cogs.admin.service import settings
from bot.cogs.badges.service import holdings
from bot.cogs.moderation.service import sanctions
from bot.cogs.play.service import dailies
from bot.cogs.standings.service import leaderboards
from bot.cogs.streaks.service import forgiving, reading
from bot.core.service import guessing, uptime
from bot.core.storage import games
from bot.core.storage.outages import set_last_online
from tests.harness import misses
from tests.helpers.long_jobs import finish

HOUR, DAY = 3600, 86400
DAY_ZERO = 1767139200  # midnight UTC on 31 December 2025, a Wednesday
PLAYERS, MODES = (1, 2, 3), ("wordle", "cinco")
DILIGENCE = {1: 0.99, 2: 0.93, 3: 0.7}


def overlap(outages, start, end):
    return sum(max(0, min(b, end) - max(a, start)) for a, b in outages)


@dataclass
class Attempt:
    id: int
    result: str = "open"
    guesses: int = 0
    voided: bool = False

    @property
    def won(self):
        return self.result == "won" and not self.voided


class Months:
    def __init__(self, server, seed):
        self.server, self.db, self.random = server, server.db, random.Random(seed)
        self.offset, self.earliest = 0, 0
        self.attempts = {}  # by player, mode and day
        self.rest, self.forgiven, self.outages = set(), set(), []
        self.spoiled = set()  # the days that are forgiven because of an outage
        set_last_online(self.db, server.now)

    def day_at(self, time):
        return max(self.earliest, (time + self.offset * HOUR - DAY_ZERO) // DAY)

    @property
    def today(self):
        return self.day_at(self.server.now)

    def wait(self, seconds, *, online):
        began, ended = self.server.now, self.server.now + seconds
        if not online:
            self.forgive_outage(began, ended)
        for (player, _, day), attempt in self.attempts.items():
            if (
                attempt.result == "open"
                and (game := games.get(self.db, attempt.id)).deadline <= ended
            ):
                start = game.started_ms // 1000
                had = game.deadline - start - overlap(self.outages, start, game.deadline)
                excused = (not online and had < HOUR) or day in self.spoiled
                attempt.result = "ran out" if game.turns or excused else "unplayed"
                if excused:
                    self.forgiven.add((player, day))
        self.server.now = ended
        if online:
            set_last_online(self.db, ended)
        else:
            uptime.record_online(self.db, ended, just_started=True)
        self.server.catch_up()

    def forgive_outage(self, began, ended):
        self.outages.append((began, ended))
        for day in range(self.day_at(began), self.day_at(ended) + 1):
            start = DAY_ZERO + day * DAY - self.offset * HOUR
            week = [
                overlap(self.outages, start - n * DAY, start - n * DAY + DAY) for n in range(1, 8)
            ]
            usual = sorted([0, 0] + [each for each in week if each < 20 * HOUR])[-2]
            before, after = (
                overlap(o, start, start + DAY) for o in (self.outages[:-1], self.outages)
            )
            if before < min(20 * HOUR, usual + 6 * HOUR) <= after and (0, day) not in self.forgiven:
                self.spoiled.add(day)
                self.forgiven.add((0, day))

    def play(self, player, mode):
        if (player, mode, self.today) not in self.attempts:
            game_id = dailies.start(self.db, self.server.caller(player), mode).id
            self.attempts[player, mode, self.today] = Attempt(game_id)
            if self.random.random() < 0.93:
                self.end(player, self.attempts[player, mode, self.today])
            elif self.random.random() < 0.5:
                [word] = misses(games.get(self.db, game_id).secret, 9)[-1:]
                guessing.guess(self.db, self.server.caller(player), word, game_id)

    def end(self, player, attempt):
        [attempt.result] = self.random.choices(["won", "lost", "cheated"], [60, 1, 1])
        game, attempt.guesses = games.get(self.db, attempt.id), self.random.randint(2, 6)
        words = {
            "won": [*misses(game.secret, attempt.guesses - 1 - game.turns), game.secret],
            "cheated": [game.secret],
        }
        if attempt.result == "cheated":
            guessing.confirm_cheat(self.db, self.server.caller(player), attempt.id)
        for word in words.get(attempt.result, ()):
            guessing.guess(self.db, self.server.caller(player), word, attempt.id)
        guessing.give_up(self.db, self.server.caller(player), attempt.id)

    def finish_late(self):
        for (player, _, _), attempt in self.attempts.items():
            if attempt.result == "open" and self.random.random() < 0.4:
                self.end(player, attempt)

    def change_zone(self):
        today, old, self.offset = self.today, self.offset, self.random.randint(-11, 13)
        settings.set_zone(self.db, self.server.caller(), f"UTC{self.offset:+}")
        self.earliest = today
        if self.offset > old:
            self.rest.update(range(today, self.today + 1))

    def void_or_restore(self):
        finished = [each for each in self.attempts.values() if each.result != "open"]
        voided = [each for each in finished if each.voided]
        attempt = self.random.choice(voided if voided and self.random.random() < 0.6 else finished)
        sanctions.void(self.db, self.server.caller(), attempt.id, None, undo=attempt.voided)
        attempt.voided = not attempt.voided

    def forgive_or_undo(self):
        new = (self.random.choice((0, *PLAYERS)), self.random.randint(9, self.today))
        key = self.random.choice([new, new, *sorted(self.forgiven)[-1:]])
        forgiving.forgive(self.db, self.server.caller(), *key, None, undo=key in self.forgiven)
        self.forgiven ^= {key}
        self.spoiled -= {key[1]} if key[0] == 0 else set()

    def recount(self, player, mode):
        """Return the player's streak, freezes and longest streak."""
        streak = freezes = best = 0
        for day in range(1, self.today + 1):
            attempt = self.attempts.get((player, mode, day))
            forgiven = bool({(0, day), (player, day)} & self.forgiven)
            played = attempt and attempt.result not in ("open", "unplayed")
            if played and forgiven and attempt.result == "ran out" and not attempt.voided:
                played = False
            waiting = attempt and attempt.result == "open"
            if played and attempt.won:
                streak += 1
                freezes = min(3, freezes + (streak % 7 == 0))
            elif played:
                streak = 0
            elif forgiven or waiting or day in self.rest or day == self.today or not streak:
                continue
            elif freezes:
                freezes -= 1
            else:
                streak = 0
            best = max(best, streak)
        return streak, freezes, best

    def expected_badges(self, player):
        theirs = {key[1:]: each for key, each in self.attempts.items() if key[0] == player}
        wins = {key: each.guesses for key, each in theirs.items() if each.won}
        best = max(self.recount(player, mode)[2] for mode in MODES)

        def fewest(wanted):
            return min((n for (mode, _), n in wins.items() if mode == wanted), default=99)

        earned = {
            "first win": wins,
            "streak 7": best >= 7,
            "streak 30": best >= 30,
            "both dailies": any(all((mode, day) in wins for mode in MODES) for _, day in wins),
            "wordle in 3": fewest("wordle") <= 3,
            "wordle in 2": fewest("wordle") <= 2,
            "cinco in 8": fewest("cinco") <= 8,
            "cinco in 5": fewest("cinco") <= 5,
            "last guess": any(mode == "wordle" and n == 6 for (mode, _), n in wins.items()),
            "perfect week": any(
                all((mode, day + n) in wins for n in range(7)) for mode, day in wins if day % 7 == 5
            ),
            "cheat": any(each.result == "cheated" and not each.voided for each in theirs.values()),
        }
        return {code for code, is_earned in earned.items() if is_earned}

    def check(self):
        self.server.catch_up()
        caller = self.server.caller()
        for mode in MODES:
            expected = {player: self.recount(player, mode) for player in PLAYERS}
            for player in PLAYERS:
                length, freezes, _ = reading.in_place(self.db, caller, player, mode)
                best = max(length, reading.best(self.db, caller, player, mode))
                assert (length, freezes, best) == expected[player]
            for period, figure in [("today", 0), ("all", 2)]:
                query = leaderboards.Query(mode, "streak", period)
                rows = leaderboards.ranking(self.db, caller, query).page.items
                assert {row.standing.player_id: row.standing.figure for row in rows} == {
                    player: each[figure] for player, each in expected.items() if each[figure]
                }
        for player in PLAYERS:
            pages = (finish(holdings.collection(self.db, caller, player, n))[0] for n in range(2))
            held = {each.badge.code for page in pages for each in page.page.items}
            assert held == self.expected_badges(player)


@pytest.mark.parametrize("seed", range(8))
def test_streaks_freezes_and_badges_equal_a_recount(server, seed):
    months = Months(server, seed)
    roll, seen_day = months.random.random, 0
    while months.today < 75:
        if months.today != seen_day:
            seen_day = months.today
            for player, mode in product(PLAYERS, MODES):
                if roll() < DILIGENCE[player]:
                    months.play(player, mode)
        months.finish_late()
        for chance, event in [
            (0.03, months.change_zone),
            (0.08, months.void_or_restore),
            (0.08, months.forgive_or_undo),
        ]:
            if roll() < chance:
                event()
        if roll() < 0.3:
            months.check()
        if roll() < 0.08:
            months.wait(months.random.choice([2, 4, 7, 30, 60]) * HOUR, online=False)
        else:
            months.wait(months.random.randint(5, 17) * HOUR + 1, online=True)
    months.check()
    assert server.sql("SELECT 1 FROM games WHERE freezes")
