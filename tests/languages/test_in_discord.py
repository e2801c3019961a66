"""Choosing a language, and what a server that plays several sees."""

from itertools import product

import discord
import pytest

from bot.engine import LANGUAGES, LENGTHS, MODES
from bot.render import themes
from bot.services import admin as settings
from bot.services.admin import Setup
from bot.services.play import dailies, guessing, practice
from bot.services.play.practice import GameOptions
from bot.storage import games
from bot.words import builtin
from tests.harness import walk

quietly = pytest.mark.usefixtures("no_uploads")
LONG_NAME = "W_" * 15


def mode_of(person):
    return person.world.sql("SELECT mode FROM games WHERE id = ?", person.game_id)[0][0]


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


async def set_language(world, code):
    setup = Setup(world.channel.id, None, language=code)
    await world.write(lambda db: settings.set_up(db, world.caller(1, "Ada"), setup))


async def give_tiles(world, code):
    for name in themes.all_tiles(LANGUAGES[code]).keys() - themes.all_tiles().keys():
        world.env.backend.create_application_emoji(name)
    await world.restart()


@quietly
class TestChoosing:
    async def test_the_option_then_the_player_then_the_server(self, world, ann):
        async def started(**options):
            await ann.slash("wordle start", **options)
            return mode_of(ann)

        assert await started() == "wordle"
        await set_language(world, "de")
        assert await started() == "wordle-de"
        panel = await ann.slash("settings", language="es")
        assert await started() == "wordle-es"
        assert await started(language="en", length=7) == "wordle-7"
        await ann.pick(panel, "Words in the server's language")
        assert await started(length=4) == "wordle-de-4"

    async def test_the_panel_offers_both_choices(self, ann):
        panel = await ann.slash("play")
        await ann.pick(panel, "Words in Polski")
        await ann.pick(panel, "Practice with 6 letters")
        await ann.click(panel, next(label for label in panel.buttons if "Practise Wordle" in label))
        assert mode_of(ann) == "wordle-pl-6"

    async def test_old_buttons_stay_english(self, world, ann, admin):
        await admin.slash("admin setup", channel=world.channel)
        card = world.posts()[-1]
        assert card.buttons["Play Wordle"].endswith("daily:wordle")
        await ann.slash("settings", language="es")
        await ann.click(card, "Play Wordle")
        assert mode_of(ann) == "wordle"

    async def test_a_challenge_takes_its_length_from_its_word(self, world, ann):
        await ann.slash("challenge", word="Größe", language="de")
        assert world.sql("SELECT mode, secret FROM contests") == [("wordle-de-6", "grösse")]

    async def test_check(self, ann):
        english = await ann.slash("check", word="perro")
        spanish = await ann.slash("check", word="perro", language="es")
        assert "not a word" in english
        assert "not a word" not in spanish

    async def test_an_upload_takes_the_servers_language(self, world, ann, admin):
        await set_language(world, "tr")
        await admin.slash("admin words", file=("ours.txt", b"KADIN"))
        await ann.slash("wordle start")
        assert ann.secret == "kadın"
        assert "Correct!" in await ann.guess("KADIN")
        await ann.slash("wordle start", language="en")
        assert ann.secret != "kadın"

    async def test_settings_do_not_claim_a_list_that_the_language_has_put_aside(
        self, world, ann, admin
    ):
        warning = "Those are for games in English only"
        await admin.slash("admin words", file=("ours.txt", "señor".encode()))
        assert warning not in await admin.slash("admin settings")
        await set_language(world, "es")
        await ann.slash("wordle start")
        key = world.sql("SELECT word_list FROM games")[0][0]
        assert key == builtin.ANSWERS
        assert warning in await admin.slash("admin settings")

    async def test_four_letters_are_not_offered_as_six_guesses(self, ann):
        panel = await ann.slash("play")
        await ann.pick(panel, "Practice with 4 letters")
        await ann.click(panel, "More")
        custom = next(
            part["custom_id"]
            for part in walk(panel.stored.components)
            if "custom?" in part.get("custom_id", "")
        )
        shown = panel.result.response
        form = await ann.actor.click(shown, custom_id=custom)
        assert "six guesses" not in str(form.modal)

    async def test_the_ending_has_the_true_spelling(self, ann, rig):
        language = LANGUAGES["es"]
        answers = builtin.words(builtin.ANSWERS, MODES["wordle-es"])
        secret = next(word for word in answers if "á" in builtin.spelling(word, language))
        rig(secret)
        await ann.slash("wordle start", language="es")
        assert builtin.spelling(secret, language).upper() in await ann.guess(secret)


@quietly
class TestRankings:
    async def test_each_language_has_its_own_dailies_streaks_and_boards(self, world, ann, bob):
        for _ in range(2):
            await world.skip(days=1)
            await ann.slash("wordle daily", language="es")
            await ann.guess(ann.secret)
        await bob.finish_daily()
        await ann.slash("wordle daily")
        assert (mode_of(ann), ann.secret) == ("wordle", bob.secret)
        assert (await ann.stats(game="wordle", language="es")).streak == 2
        assert (await ann.stats(game="wordle")).streak == 0
        spanish = await ann.slash("leaderboard", language="es")
        english = await ann.slash("leaderboard", game="wordle", board="daily")
        assert ("Ann" in spanish, "Bob" in spanish) == (True, False)
        assert ("🥇 Ann" in english, "Bob" in english) == (False, True)

    async def test_practice_ranks_by_length(self, world, ann):
        for length in (4, 5, 8):
            await ann.slash("wordle start", length=length)
            await ann.guess(ann.secret)
        assert (await ann.stats(game="wordle")).ranked == 1

    async def test_an_english_server_sees_nothing_new(self, world, ann, admin):
        elsewhere = (await world.invite()).person("Eva")
        await elsewhere.slash("wordle daily", language="es")
        await elsewhere.guess(elsewhere.secret)
        await admin.slash("admin setup", channel=world.channel)
        await ann.finish_daily()
        await world.skip(days=2)
        for message in (*world.posts(), await ann.slash("leaderboard"), await ann.slash("stats")):
            shown = str(message.stored.components)
            assert not [each.name for each in LANGUAGES.values() if each.name in shown]
            assert "Wordle (" not in shown

    async def test_a_german_servers_card(self, world):
        await set_language(world, "de")
        playable = [id_ for id_ in world.posts()[-1].buttons.values() if "daily:" in id_]
        assert [id_.rpartition(":")[2] for id_ in playable] == ["cinco-de", "wordle-de"]


class TestLimits:
    async def test_a_card_with_every_language_beside_a_recap_and_podiums(self, world, ann):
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
        assert all(part in card for part in ("ended", "Last week's", "for May", "Daily #152"))
        assert_fits(card)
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
        panel = await ann.slash("play")
        assert "Under way" in panel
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


class TestTiles:
    SPANISH, GERMAN = (
        themes.all_tiles(LANGUAGES[code]).keys() - themes.all_tiles().keys()
        for code in ("es", "de")
    )

    @staticmethod
    def uploaded(world):
        names = (emoji.name for emoji in world.env.backend.application_emojis.values())
        return [name for name in names if name not in themes.all_tiles()]

    async def test_an_alphabet_uploads_when_it_is_first_played(self, world, ann):
        await ann.slash("wordle start", length=8)
        assert self.uploaded(world) == []
        await ann.slash("wordle start", language="es")
        assert sorted(self.uploaded(world)) == sorted(self.SPANISH)

    async def test_one_that_discord_refuses_does_not_hold_back_another(
        self, world, ann, bob, monkeypatch
    ):
        upload = world.bot.create_application_emoji

        async def refuse_german(*, name, image):
            if name in self.GERMAN:
                raise discord.DiscordException("Invalid image")
            return await upload(name=name, image=image)

        monkeypatch.setattr(world.bot, "create_application_emoji", refuse_german)
        await ann.slash("wordle start", language="de")
        await bob.slash("wordle start", seed=412351)
        assert "[gt] [go] [yn] [gi] [xc]" in await bob.guess("tonic")
        await ann.slash("wordle start", language="es")
        for _ in range(len(self.SPANISH)):
            await world.skip(minutes=30)
        assert set(self.uploaded(world)) == self.SPANISH
