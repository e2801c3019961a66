"""A fortnight's tournament, against a table worked out independently."""

import json
import random
from datetime import UTC, datetime, timedelta

from tests.harness import Person
from tests.helpers.tournaments import rows_of, schedule, table, teams_of

DAYS, BEST, TEAM_SIZE = range(11, 25), 10, 2
OUTAGE_DAY, ZONE_DAY, LATE_DAY = 15, 18, 17
PLANNED = {12: "ghoul", 13: "crypt", 20: "spuky"}
TEAMS = {"Ann": 0, "Bob": 0, "Cat": 0, "Dee": 1, "Eve": 1, "Fay": None}


def at(day, hour):
    return datetime(2026, 1, day, tzinfo=UTC) + timedelta(hours=hour)


def expected_table(results):
    totals = {}
    for name in {name for name, _ in results}:
        days = sorted((points for (n, _), points in results.items() if n == name), reverse=True)
        totals[name] = (sum(days[:BEST]), sum(days[BEST : BEST + 1]))
    return {
        name: (1 + sum(other > own for other in totals.values()), own[0])
        for name, own in totals.items()
    }


def expected_teams(results, roles):
    def on(day, team):
        points = [p for (name, d), p in results.items() if d == day and TEAMS[name] == team]
        return sum(sorted(points)[-TEAM_SIZE:])

    return {role.id: sum(on(day, team) for day in DAYS) for team, role in enumerate(roles)}


async def test_a_fortnight(world, card, admin, mod, no_meanings):
    chance, results, cheats_games = random.Random(4), {}, {}
    roles = [world.server.create_role(name) for name in ("Owls", "Foxes")]
    people = {}
    for name, team in TEAMS.items():
        # The Owls hold both roles, and belong to the first.
        held = [] if team is None else roles[team:]
        member = world.server.add_member(world.env.create_user(name), roles=held)
        people[name] = Person(world, member, world.channel)
    created = await admin.slash("admin tournament", name="Winter Cup", days=14)
    await admin.submit(await admin.open_form(created, "Teams"), roles=roles, size=[str(TEAM_SIZE)])
    plan = await schedule(admin, *(f"2026-01-{day},{word}" for day, word in PLANNED.items()))
    await admin.submit(await admin.open_form(plan, "Title"), title="Spooky days")

    for day in DAYS:
        if day == OUTAGE_DAY:
            await world.skip_to(at(day, 1))
            await world.restart(timedelta(hours=9))
        await world.skip_to(at(day, 12))
        if day == ZONE_DAY:
            await admin.slash("admin timezone", zone="UTC+3")
            # A change of role moves nobody to another team.
            world.env.backend.remove_member_role(world.server.id, people["Bob"].id, roles[0].id)
        for name, person in people.items():
            if (name == "Eve" and day < LATE_DAY) or (name != "Ann" and chance.random() < 0.15):
                continue
            await person.slash("wordle daily")
            guesses = 1 if name == "Ann" else chance.randint(2, 5)
            assert person.secret == PLANNED.get(day, person.secret)
            end = await person.win(guesses)
            assert "🏆 Winter Cup: " in end or "New badge" in end  # which may take its room
            results[name, day] = 7 - guesses
        cheats_games[day] = people["Ann"].game_id
        todays_card = next(post for post in world.posts() if f"## Daily #{day}" in post)
        assert f"**Winter Cup** · day {day - 10} of 14\n🥇 Ann" in todays_card
        assert ("Spooky days" in todays_card) == (day in PLANNED)
        public = json.dumps(world.requests("POST") + world.requests("PATCH")).lower()
        assert not [word for when, word in PLANNED.items() if when >= day and word in public]
        shown = await people["Bob"].click_more(todays_card, "🏆 Winter Cup")
        shown = await people["Bob"].click(shown, "Full table")
        assert rows_of(shown) == expected_table(results)
        assert teams_of(shown) == expected_teams(results, roles)

    assert "Its leaders are Ann" in await mod.click(
        await mod.slash("mod leaderboard"), "Leaderboards"
    )
    await admin.slash("wordle daily")
    await world.skip_to(at(24, 21.5))  # The day is over, but one game isn't.
    assert not any("is over" in post for post in world.posts())
    await world.restart(timedelta(hours=3))
    [final] = [post for post in world.posts() if "Winter Cup is over" in post]
    assert "**Ann** wins!" in final
    assert "Trophies **1**: Winter Cup" in await people["Ann"].slash("stats")

    await world.skip(days=50)
    for day in DAYS[:9]:
        await mod.slash("mod void", game=cheats_games[day])
        del results["Ann", day]
    expected = expected_table(results)
    assert rows_of(await table(people["Bob"])) == expected
    assert rows_of(final) == {name: row for name, row in expected.items() if row[0] <= 3}
    assert teams_of(final) == expected_teams(results, roles)
    best_team = max(range(2), key=lambda team: teams_of(final)[roles[team].id])
    for name, person in people.items():
        trophy = "Winter Cup" if expected[name][0] == 1 else None
        trophy = trophy or (TEAMS[name] == best_team and "Winter Cup (team)")
        lines = [line for line in (await person.slash("stats")).lines if "Trophies" in line]
        assert lines == ([f"🏆 Trophies **1**: {trophy}"] if trophy else [])
    assert expected["Ann"][0] > 1
