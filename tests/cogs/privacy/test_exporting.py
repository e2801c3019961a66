"""The export of a player's data."""

import json

from bot.cogs.moderation.service import records
from bot.cogs.privacy.service import exporting
from tests.helpers.long_jobs import finish, practise
from tests.helpers.service_server import PLACE

ANN, BOB = 1, 2


async def exported(player):
    reply = await player.slash("mydata export")
    assert reply.private
    return json.loads(reply.file)


async def win_daily(player, guesses=1):
    await player.slash("wordle daily")
    await player.win(guesses)


class TestExport:
    async def test_with_nothing_stored(self, ann):
        assert await exported(ann) == {
            "user_id": str(ann.id),
            "theme": None,
            "deduce": True,
            "boards_hidden": False,
            "language": None,
            "length": None,
            "messages": None,
            "time_zone": "UTC",
            "places": [],
        }

    async def test_it_holds_their_games_from_every_place_and_nobody_elses(self, world, ann, bob):
        await ann.slash("settings", theme="text")
        await win_daily(ann, 2)
        await win_daily(bob)
        await ann.in_dm().slash("cinco start")
        data = await exported(ann)
        places = {int(place["place_id"]): place for place in data["places"]}
        assert data["theme"] == "text"
        assert set(places) == {world.server.id, ann.id}
        (game,) = places[world.server.id]["games"]
        assert (game["kind"], game["number"], game["outcome"]) == ("daily", 10, "won")
        assert game["guesses"] == [*ann.misses(1), ann.secret]
        assert str(bob.id) not in repr(data)

    async def test_it_does_not_give_away_a_word_in_play(self, ann):
        await ann.slash("wordle daily")
        (game,) = (await exported(ann))["places"][0]["games"]
        assert game["secret"] is None

    async def test_it_holds_what_moderators_recorded_even_after_deleting(self, ann, mod):
        await win_daily(ann)
        await mod.slash("mod exclude", player=ann, reason="two accounts")
        assert "two accounts" in repr(await exported(ann))
        await ann.delete_data()
        assert "two accounts" in repr(await exported(ann))


class TestExportingInSteps:
    def test_a_players_has_each_game_once_though_they_play_on(self, server):
        ids = practise(server, ANN, 110)
        steps = exporting.export(server.db, server.caller(ANN))
        next(steps)
        practise(server, ANN, 1)
        data, taken = finish(steps)
        assert [game["id"] for game in data["places"][0]["games"]] == ids[::-1]
        assert taken > 2

    def test_a_step_costs_no_more_for_all_the_games_left_unfinished(self, server):
        def first_step(db):
            next(records.export(db, server.caller(), 0, lambda rows: None))

        practise(server, ANN, 100)
        before = server.work(first_step)
        server.sql(
            """WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 10000)
            INSERT INTO games (id, place_id, player_id, kind, mode, secret, word_list, started_ms)
            SELECT -i, ?, 1000 + i, 'practice', 'wordle', 'vogue', 'answers', 0 FROM n""",
            PLACE,
        )
        assert server.work(first_step) < 1.5 * before
