"""A server lives with no admin. Form and each week's story are checked against its own notes."""

import re
from random import Random
from statistics import fmean

import pytest

from bot.cogs.form import service as form_service
from bot.cogs.form import storage as form_storage
from bot.cogs.play.service import dailies
from bot.cogs.specials import tasks
from bot.cogs.specials.service import playing
from bot.cogs.standings import storage as standings
from bot.cogs.stories import service as stories
from bot.core.sample import sample_guess
from bot.core.service import guessing
from bot.core.storage import games
from tests.harness import misses

FIRST_MONDAY, LOSS = 12, 7


class Server:
    def __init__(self, world, size, seed):
        self.world, self.random = world, Random(seed)
        self.people = [world.person(f"Player{number:02}") for number in range(size)]
        self.habits = {
            p: (self.random.uniform(3.4, 5), self.random.uniform(0.5, 1)) for p in self.people
        }
        self.guesses = {}  # by player and day, of the results that count
        self.deleted = set()  # They can't play a special again, so they stay out of them.

    def play_day(self, db, day):
        hardness = self.random.gauss(0, 0.5)
        for person, (skill, keenness) in self.habits.items():
            if self.random.random() > keenness:
                continue
            needed = max(2, min(LOSS, round(self.random.gauss(skill + hardness, 1))))
            self.guesses[person, day] = needed
            if needed == LOSS and self.random.random() < 0.5:  # They walk away from it.
                board = dailies.start(db, self.caller(person), "wordle")
                guessing.guess(
                    db, self.caller(person), *misses(games.get(db, board.id).secret, 1), board.id
                )
            else:
                self.world.play(db, person.id, person.name, "wordle", needed % LOSS)
            if self.random.random() < 0.12 and person not in self.deleted:
                self.play_special(db, person)

    def play_special(self, db, person):
        for _ in range(3):
            try:
                board = playing.start(db, self.caller(person))
            except playing.Undealt as undealt:
                dealt = tasks.deal(undealt.special.kind, undealt.special.mode, undealt.seed)
                board = playing.deal_and_start(db, self.caller(person), undealt.special, dealt)
            while not (game := games.get(db, board.id)).outcome:
                guessing.guess(
                    db, self.caller(person), sample_guess(db, game, self.random), game.id
                )

    def caller(self, person):
        return self.world.caller(person.id, person.name)

    async def disturb(self, mod, today):
        person, day = self.random.choice([key for key in self.guesses if key[1] < today])
        if self.random.random() < 0.2:
            await person.delete_data()
            self.deleted.add(person)
            self.guesses = {key: n for key, n in self.guesses.items() if key[0] is not person}
        else:
            query = "SELECT id FROM games WHERE player_id = ? AND number = ?"
            await mod.slash("mod void", game=self.world.sql(query, person.id, day)[0][0])
            del self.guesses[person, day]

    def on(self, days, person=None):
        return {k: n for k, n in self.guesses.items() if k[1] in days and person in (None, k[0])}

    def form(self, today):
        leads = {}
        for (person, day), own in self.on(range(today - 28, today)).items():
            if others := [n for (other, _), n in self.on([day]).items() if other is not person]:
                leads.setdefault(person.name, []).append(fmean(others) - own)
        return {
            name: (len(each), pytest.approx(fmean(each), abs=1e-5)) for name, each in leads.items()
        }

    def check(self, story):
        week, before = range(story.week, story.week + 7), range(story.week - 7, story.week)
        points = {p.name: sum(LOSS - n for n in self.on(week, p).values()) for p in self.people}
        best = {name for name in points if points[name] == max(points.values())}
        assert story.winners["wordle"].total == len(best)
        assert {each.name for each in story.winners["wordle"].first} <= best

        means = {d: fmean(self.on([d]).values()) for d in week if len(self.on([d])) > 1}
        assert story.hardest.mean_guesses == pytest.approx(max(means.values()))
        assert means[story.hardest.day] == pytest.approx(max(means.values()))

        gains = {
            p.name: fmean(self.on(before, p).values()) - fmean(self.on(week, p).values())
            for p in self.people
            if min(len(self.on(week, p)), len(self.on(before, p))) >= 3
        }
        if who := story.improved:
            assert who.figure == pytest.approx(gains[who.name], abs=0.051)
            assert not who.is_best or max(gains.values()) - gains[who.name] < 0.1
        else:
            assert max(gains.values(), default=0) < 0.05
        close = {(p.name, day) for (p, day), n in self.on(week).items() if n == 6}
        assert (story.escape.name, story.escape.day) in close if close else not story.escape


async def live(world, mod, size, weeks, seed):
    """Yield each Monday's card and its story."""
    server = Server(world, size, seed)
    await world.skip(days=2)
    for day in range(FIRST_MONDAY, FIRST_MONDAY + 7 * weeks):
        await world.write(lambda db, day=day: server.play_day(db, day))
        await world.skip(days=1)
        if server.random.random() < 0.3:
            await server.disturb(mod, day + 1)
        source = form_storage.ranking_query("wordle")
        rows = standings.page(world.connection, world.server.id, source, 100, 0)
        assert {row.name: (row.played, row.figure) for row in rows} == server.form(day + 1)
        if (day + 1 - FIRST_MONDAY) % 7 == 0:
            caller = server.caller(mod)
            server.check(await world.bot.db.read_in_steps(stories.of_week, caller, day - 6))
            card = world.posts()[-1]
            yield card, await mod.click(card, "The week's story")


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2, 3))])
async def test_form_and_stories_hold_through_voids_and_deletions(
    world, card, mod, seed, monkeypatch
):
    monkeypatch.setattr(form_service, "_PLAYERS_A_STEP", 2)
    assert len([story async for _, story in live(world, mod, 4, 5, seed)]) == 5


@pytest.mark.long
async def test_twelve_weeks_bring_twelve_specials_and_name_many_players(world, card, mod):
    specials, named = set(), set()
    async for monday, story in live(world, mod, 25, 12, 0):
        print(monday.text, story.text, sep="\n")  # for reading with `pytest -s`
        specials.update(re.findall(r"This week: \*\*(.+)\*\*", monday.text))
        named.update(re.findall(r"Player\d\d", story.text))
        assert "<@" not in monday.text + story.text
    print(len(named), "players were named")
    assert len(specials) == 12
    assert len(named) > 12
