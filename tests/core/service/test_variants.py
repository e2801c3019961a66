"""How a game's language and length are chosen."""

from bot.engine import LANGUAGES, MODES
from bot.words import builtin
from tests.harness import walk
from tests.helpers.languages import mode_of, set_language, without_tile_uploads


@without_tile_uploads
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
        panel = await ann.click(await ann.slash("play"), "More")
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
        await admin.upload_words(("ours.txt", b"KADIN"))
        await ann.slash("wordle start")
        assert ann.secret == "kadın"
        assert "Correct!" in await ann.guess("KADIN")
        await ann.slash("wordle start", language="en")
        assert ann.secret != "kadın"

    async def test_settings_do_not_claim_a_list_that_the_language_has_put_aside(
        self, world, ann, admin
    ):
        warning = "Your words are only used for games in English"
        await admin.upload_words(("ours.txt", "señor".encode()))
        assert warning not in await admin.slash("admin status")
        await set_language(world, "es")
        await ann.slash("wordle start")
        key = world.sql("SELECT word_list FROM games")[0][0]
        assert key == builtin.ANSWERS
        assert warning in await admin.slash("admin status")

    async def test_four_letters_are_not_offered_as_six_guesses(self, ann):
        panel = await ann.click(await ann.slash("play"), "More")
        await ann.pick(panel, "Practice with 4 letters")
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
