"""A server's first nine days against a model that shares no code with the bot."""

import json
from collections import Counter
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.cogs.moderation.service import evidence
from bot.core.service.games import vocabulary
from bot.words import builtin
from tests.harness import TILE

# None of these is in any of the bot's sentences, and no day's word can come up again in the story.
WORDS = {
    "cinco": "vogue fjord nymph waltz quick blitz crumb dwarf glyph jumbo "
    "plumb squid vixen whisk zebra bayou chasm fudge gawky hyena",
    "wordle": "fuzzy mamma kayak llama geese teeth civic rotor madam nanny "
    "pizza igloo cocoa puppy witty gecko koala lilac melee otter",
}
# By day of January, the guesses that each player took. None is a loss.
PLAYED = {
    11: {"cinco": {"Ann": 5, "Bob": 7}, "wordle": {"Ann": 4, "Bob": 3, "Cat": 3}},
    12: {"cinco": {"Bob": 4}, "wordle": {"Ann": 2, "Cat": 5}},
    13: {"cinco": {"Ann": 9, "Dee": 6}, "wordle": {"Bob": None, "Cat": 4}},
    14: {"cinco": {}, "wordle": {"Ann": 3, "Dee": 3}},
    15: {"cinco": {"Dee": 8}, "wordle": {"Bob": 6, "Cat": 2}},
    16: {"cinco": {}, "wordle": {}},
    17: {"cinco": {"Bob": 10}, "wordle": {"Cat": 6, "Dee": 1}},
    18: {"cinco": {"Ann": 6}, "wordle": {"Ann": 6, "Bob": 2}},
    19: {"cinco": {"Cat": 3}, "wordle": {"Dee": 4}},
}
NOBODY = {"cinco": {}, "wordle": {}}
LOSS = {"cinco": 16, "wordle": 7}


def at(day, hour):
    return datetime(2026, 1, day, hour, tzinfo=ZoneInfo("America/New_York"))


def by_score(results):
    for place, score in enumerate(sorted(set(results.values()), key=lambda n: n or 99)):
        label = {None: "Not solved", 1: "1 guess"}.get(score, f"{score} guesses")
        names = ", ".join(name for name in results if results[name] == score)
        yield f"{'👑 ' if score and not place else ''}**{label}**: {names}"


def winners(game, monday):
    points = Counter()
    for day in range(monday - 7, monday):
        for name, guesses in PLAYED.get(day, NOBODY)[game].items():
            points[name] += LOSS[game] - guesses if guesses else 0
    return ", ".join(sorted(name for name in points if points[name] == max(points.values())))


def streak(day):
    return 1 + streak(day - 1) if PLAYED.get(day, NOBODY) != NOBODY else 0


def date_line(day, run):
    return f"-# {at(day, 0):%A}, January {day}" + (f" · 🔥 {run}-day streak" if run else "")


def recap(day, words):
    lines = [f"### Recap of daily #{day}", date_line(day, streak(day))]
    for game, results in PLAYED[day].items():
        if results:
            lines += [f"**{game.title()}** · ||{words[game, day].upper()}||", *by_score(results)]
        else:
            lines += [f"**{game.title()}**", "-# Nobody played."]
    return lines


def card(day, so_far):
    lines = [f"## Daily #{day}", date_line(day, streak(day - 1) + (so_far != NOBODY))]
    for game, results in so_far.items():
        figures = f"{len(results)} played" if results else "Be the first to play."
        lines += [f"**{game.title()}**", f"-# {figures}", *by_score(results)]
    if at(day, 0).weekday() == 0:
        lines.append("**🏆 Last week's podium**")
        lines += [f"🥇 {winners(game, day)} · {game.title()}" for game in LOSS]
    first_wins = {11: "Ann, Bob, Cat", 13: "Dee"}
    if so_far != NOBODY and day in first_wins:
        lines.append(f"🌱 First win: {first_wins[day]}")
    return lines


def without_special(post):
    return [line for line in post.lines if not line.startswith("🌟")]


class Story:
    def __init__(self, world):
        self.world = world
        self.people = {name: world.person(name) for name in ("Ann", "Bob", "Cat", "Dee")}

    @property
    def words(self):
        query = "SELECT mode, number, secret FROM games"
        return {(mode, day): secret for mode, day, secret in self.world.sql(query)}

    def shows(self, day, so_far):
        assert without_special(self.world.posts()[-1]) == card(day, so_far)

    async def play(self, day):
        await self.world.skip_to(at(day, 10))
        for game, results in PLAYED[day].items():
            for name, guesses in results.items():
                await self.people[name].finish_daily(guesses, game)

    async def evening(self, day):
        """The card is whole, and nothing public has held one of today's words."""
        self.shows(day, PLAYED[day])
        await self.world.skip_to(at(day, 18))
        sent = json.dumps([self.world.requests("POST"), self.world.requests("PATCH")])
        shown = "".join(post.text for post in self.world.posts())
        assert not TILE.search(sent)
        live = [word for (_, number), word in self.words.items() if number == day]
        assert [word for word in live if word in (sent + shown).lower()] == []

    async def midnight(self, day):
        await self.world.skip_to(at(day, 0))
        self.shows(day, NOBODY)

    async def ordinary_day(self, day):
        await self.midnight(day)
        await self.play(day)
        await self.evening(day)


async def test_from_the_invitation_to_the_second_monday(world, monkeypatch):
    lists = {game: words.split() for game, words in WORDS.items()}
    monkeypatch.setattr(
        vocabulary, "candidates", lambda db, place, mode, _: (builtin.ANSWERS, lists[mode.key])
    )
    # Scripted wins look like too much luck for some draws of the words.
    monkeypatch.setattr(evidence, "_unlikely_run", lambda db, series: None)
    await world.skip_to(at(11, 9))
    world = await world.invite()
    ada = world.person("Ada", manage_guild=True, manage_roles=True)
    role = world.server.create_role("Champion")
    story = Story(world)
    cat = story.people["Cat"]

    # Sunday: the welcome leads to the form, and the form to a card.
    (welcome,) = world.posts()
    form = await ada.open_form(welcome, "Set up")
    await ada.submit(form, channel=[world.channel], zone="New York", cheats=True)
    story.shows(11, NOBODY)
    assert "Nobody scored last week." in await ada.slash("admin champion", role=role)
    await cat.click(world.posts()[-1], "Remind me")
    assert "Wordle daily #11" in await story.people["Bob"].click(world.posts()[-1], "Play Wordle")
    assert "-# 1 playing\n**Still playing**: Bob" in world.posts()[-1]
    await story.play(11)
    await story.evening(11)
    assert world.holders(role) == []

    # Monday: Ann won the Cinco, and Bob and Cat the Wordle.
    await story.ordinary_day(12)
    assert world.holders(role) == ["Ann", "Bob", "Cat"]

    # Tuesday: restarts, before and after the games.
    await story.midnight(13)
    await world.restart()
    await story.play(13)
    await world.restart()
    await story.evening(13)

    # Wednesday: somebody deletes the card.
    await story.midnight(14)
    world.env.backend.delete_message(world.channel.id, world.posts()[-1].id)
    await story.play(14)
    await story.evening(14)

    # Thursday: the bot may not post until after the games.
    await world.let_bot_post(False)
    await world.skip_to(at(15, 0))
    await story.play(15)
    assert world.posts()[-1].lines == recap(14, story.words)
    assert "I can't post in" in await ada.slash("admin settings")
    await world.let_bot_post(True)
    await world.skip(minutes=5)
    assert "⚠️" not in await ada.slash("admin settings")
    await story.evening(15)

    for day in (16, 17, 18):  # nobody plays on Friday
        await story.ordinary_day(day)
    assert world.holders(role) == ["Ann", "Bob", "Cat"]

    # The bot is off when the second Monday begins. Bob and Dee have 18 Cinco points to Ann's 17,
    # and Cat has 11 in the Wordle to Ann's and Dee's 10.
    await world.skip(hours=3)
    await world.restart(downtime=timedelta(hours=5))
    story.shows(19, NOBODY)
    await story.play(19)
    await story.evening(19)
    assert world.holders(role) == ["Bob", "Cat", "Dee"]

    assert [without_special(post) for post in world.posts()] == [
        welcome.lines,
        *(recap(day, story.words) for day in range(11, 19)),
        card(19, PLAYED[19]),
    ]
    bodies = world.requests("POST") + world.requests("PATCH")
    assert {json.dumps(body["allowed_mentions"]) for body in bodies} == {'{"parse": []}'}

    cards = dict(zip(PLAYED, world.posts()[1:], strict=True))
    first, *reminders = cat.dms
    assert first.text == "⏰ Your reminders for **Test server** will come here."
    assert [(dm.lines, dm.buttons["Go to the server"]) for dm in reminders] == [
        (
            [
                "⏰ Today's puzzles are waiting in **Test server**.",
                f"🔥 Play today to keep your **{run}-day** Wordle streak.",
                f"-# New puzzles come at <t:{at(day + 1, 0).timestamp():.0f}:t>.",
            ],
            f"https://discord.com/channels/{world.server.id}/{world.channel.id}/{cards[day].id}",
        )
        for day, run in [(14, 3), (16, 1), (18, 1)]
    ]
    assert [name for name, person in story.people.items() if person.dms] == ["Cat"]
