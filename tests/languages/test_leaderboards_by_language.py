"""The leaderboards and cards of a server that plays several languages."""

from bot.engine import LANGUAGES
from tests.helpers.languages import mode_of, set_language, without_tile_uploads


@without_tile_uploads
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
        playable = [id_ for id_ in world.posts()[-1].buttons.values() if id_.startswith("daily:")]
        assert [id_.rpartition(":")[2] for id_ in playable] == ["cinco-de", "wordle-de"]
