"""Tests that messages fit Discord's limits in every language and at every length."""

from itertools import product

import pytest

from bot.cogs.play.service import dailies, practice
from bot.cogs.play.service.practice import GameOptions
from bot.core.render import themes
from bot.core.service import guessing
from bot.core.storage import games
from bot.engine import LANGUAGES, LENGTHS, MODES
from bot.words import builtin
from tests.harness import walk
from tests.helpers.languages import set_language

LONG_NAME = "W_" * 15


def misses(key, secret, count):
    words = builtin.secrets(builtin.ANSWERS, MODES[key])[: count + 1]
    return [word for word in words if word != secret][:count]


def assert_fits(message):
    assert message.text  # which checks its length
    assert len(list(walk(message.stored.components))) <= 40
    assert all(len(label) <= 80 and len(id_) <= 100 for label, id_ in message.buttons.items())


def win_daily(world, db, player_id, name, key, guesses):
    game_id = dailies.start(db, world.caller(player_id, name), key).id
    secret = games.get(db, game_id).secret
    for word in (*misses(key, secret, guesses - 1), secret):
        guessing.guess(db, world.caller(player_id, name), word, game_id)


async def give_tiles(world, code):
    for name in themes.all_tiles(LANGUAGES[code]).keys() - themes.all_tiles().keys():
        world.env.backend.create_application_emoji(name)
    await world.restart()


class TestLimits:
    async def test_a_card_with_every_language_beside_podiums(self, world, ann):
        def crowds_play(db):
            for language in LANGUAGES.values():
                for base in ("cinco", "wordle"):
                    key = MODES[base].variant(language).key
                    for n, guesses in enumerate([1, 2, 3, 3, 3, 4, 5, 6], start=1):
                        win_daily(world, db, n, f"{n:02}{LONG_NAME}", key, guesses)

        await world.skip(days=141)  # Sunday 31 May
        await set_language(world, "uk")
        await world.write(crowds_play)
        await world.skip(days=1)
        await world.write(crowds_play)
        card = world.posts()[-1]
        more = await ann.click(card, "More")
        assert all(part in more for part in ("Last week's", "for May", "Daily #152"))
        for message in (*world.posts(), more):
            assert_fits(message)
        assert_fits(await ann.slash("leaderboard"))

    @pytest.mark.parametrize("theme", ["classic", "text"])
    async def test_the_longest_board(self, world, ann, theme):
        await give_tiles(world, "uk")
        await ann.slash("settings", theme=theme, deduce=True)
        await ann.slash("cinco start", language="uk", length=8)
        *early, last = misses("wordle-uk-8", ann.secret, 70)
        await self.play(world, [ann], early)
        assert_fits(await ann.guess("xxxxx", last))
        assert_fits(await ann.guess(ann.secret))

    async def test_the_longest_coop(self, world):
        await give_tiles(world, "uk")
        crowd = [world.person(f"{n}{LONG_NAME}") for n in range(3)]
        for person in crowd:
            await person.slash("cinco together", language="uk", length=8)
        await self.play(world, crowd, misses("wordle-uk-8", crowd[0].secret, 60))
        assert "60" in world.posts()[-1] or "61" in world.posts()[-1]
        assert_fits(world.posts()[-1])
        assert_fits(await crowd[0].guess(crowd[0].secret))
        assert_fits(world.posts()[-1])

    async def test_the_longest_finished_duel(self, world):
        await give_tiles(world, "uk")
        host, guest = (world.person(f"{n}{LONG_NAME}") for n in range(2))
        await host.slash("duel", opponent=guest, game="cinco", language="uk", length=8)
        post = world.posts()[-1]
        await guest.click(post, "Accept")
        secret = guest.secret
        for person, wrong in [(host, 41), (guest, 40)]:
            await person.click(post, "My board")
            await self.play(world, [person], [*misses("wordle-uk-8", secret, wrong), secret])
        (verdict,) = [line for line in post.lines if "wins" in line]
        assert verdict.startswith("🏆 **1")
        assert_fits(post)

    async def test_the_panel_with_a_dozen_games(self, world, ann):
        def begin(db):
            for key in [*(f"wordle-{code}-8" for code in list(LANGUAGES)[1:]), "cinco", "greens"]:
                practice.start(db, world.caller(ann.id, ann.name), GameOptions(key))

        await world.write(begin)
        panel = await ann.click(await ann.slash("play"), "My unfinished games")
        assert "Unfinished games" in panel
        assert_fits(panel)

    async def test_stats_and_rankings_of_someone_who_has_played_everything(self, world, ann):
        def win_all(db):
            for language, length in product(LANGUAGES.values(), LENGTHS):
                key = MODES["wordle"].variant(language, length).key
                game_id = practice.start(db, world.caller(ann.id, ann.name), GameOptions(key)).id
                secret = games.get(db, game_id).secret
                guessing.guess(db, world.caller(ann.id, ann.name), secret, game_id)

        await world.write(win_all)
        for message in (await ann.slash("stats"), await ann.slash("leaderboard", language="uk")):
            assert_fits(message)
            assert all(len(c.get("options", ())) <= 25 for c in walk(message.stored.components))

    @staticmethod
    async def play(world, people, words):
        """They take turns."""
        seats = [(person, person.game_id) for person in people]

        def job(db):
            for turn, word in enumerate(words):
                person, game_id = seats[turn % len(seats)]
                caller = world.caller(person.id, person.name)
                assert guessing.guess(db, caller, word, game_id).notice is None

        await world.write(job)
