"""What earlier releases offered and stored. Add to these fixtures; never change them."""

import hashlib
import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from discord import AppCommandType, app_commands

import bot.client  # noqa: F401 (it registers the actions)
from bot.cogs.admin.service import settings
from bot.cogs.duels.service import ratings
from bot.cogs.history.readers.games import puzzle_on
from bot.cogs.history.storage.reported import Totals
from bot.cogs.lists import service as lists
from bot.cogs.moderation.service import log
from bot.cogs.play.service import dailies
from bot.cogs.privacy.service import exporting
from bot.cogs.standings.service import leaderboards
from bot.cogs.standings.service.leaderboards import Query
from bot.cogs.streaks.service import reading
from bot.core.kit.actions import ACTIONS
from bot.core.service import Caller, guessing
from bot.core.service.games import active_game
from bot.core.storage import files, upgrading
from bot.core.storage.database import open_database
from bot.errors import Refusal
from tests.helpers.service_server import Server

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED_MIGRATIONS = [
    "41265d9294a0d7b3",
    "6b9b19bf20620009",
    "945d079c7ac2e994",
    "84cbd1d8fd5738c5",
]
ANN, BOB, CY, DELETED = 1, 2, 3, 4

# These said which game /guess meant in a whole server. `seen_boards` has that for each channel.
MOVED_COLUMNS = {"current_game_id", "pressed_game_id", "started_game_id", "shared_game_id"}

# Format 1 logged sentences, which are now codes.
LOG_CODES = {
    "set the time zone to `Europe/Rome`": "zone",
    "sent recaps to <#200>": "recaps on",
    "voided Wordle game 7 of": "void",
    "excluded": "exclude",
    "uploaded 2 words": "own words",
    "started season 2": "season",
}


def lines(kind):
    """Each release's file has what it added."""
    paths = sorted(FIXTURES.glob(f"{kind}*.txt"))
    return [line for path in paths for line in path.read_text().splitlines()]


def by(player_id):
    """At noon on day 12, when the fixture was last written."""
    name = {ANN: "Ann", BOB: "Bob", CY: "Cy", DELETED: "Di"}[player_id]
    return Caller(player_id, name, 100, 200, 1768219200, interaction_id=player_id)


def holds(new, old):
    """Whether `new` has everything in `old`. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old.keys() - MOVED_COLUMNS)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == LOG_CODES.get(old, old)


def as_wordle_alone(place):
    """Return a place's self-reported results as the exports of formats 2 and 3 had them."""
    results = [
        each | {"puzzle": puzzle_on(date.fromisoformat(each["date"])), "guesses": each["score"]}
        for each in place["self_reported"]["results"]
    ]

    rows = place["stored_rows"]

    def with_points(row):
        return row | {"points": 7 * row["played"] - row["total"]}

    return place["self_reported"] | {
        "results": results,
        "totals": with_points(next(iter(rows.get("reported_totals", ())), Totals()._asdict())),
        "weeks_and_months": list(map(with_points, rows.get("reported_tallies", ()))),
    }


@pytest.fixture
async def old(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1.db", tmp_path))
    async with open_database(path) as db:
        assert files.check(path, thorough=True) == len(files.MIGRATIONS)
        yield db


def test_released_migrations_are_unchanged():
    digests = [hashlib.sha256(path.read_bytes()).hexdigest()[:16] for path in files.MIGRATIONS]
    assert digests[: len(RELEASED_MIGRATIONS)] == RELEASED_MIGRATIONS


async def test_every_players_data_is_there(old):
    exports = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))
    for player_id in (ANN, BOB, CY):
        assert holds(
            await old.read_in_steps(exporting.export, by(player_id)), exports[str(player_id)]
        )


async def test_standings_are_there(old):
    ranking = await old.read(leaderboards.ranking, by(ANN), Query("wordle", "daily", season=1))
    assert [(s.name, s.figure) for _, s in ranking.page.items] == [("Ann", 12), ("Bob", 10)]
    assert (await old.read(reading.in_place, by(ANN), ANN, "wordle")).length == 3
    assert await old.read(reading.best, by(ANN), ANN, "wordle") == 3
    assert (await old.read(ratings.standing, by(ANN), ANN, "wordle")).figure == 1105


async def test_settings_and_the_log_are_there(old):
    overview = await old.read(settings.overview, by(ANN))
    place = overview.place
    assert (place.zone, place.season, place.home_channel_id) == ("Europe/Rome", 2, 200)
    assert (await old.read(lists.answers, by(ANN)))[0].own_count == 2
    assert sum([len((await old.read(log.history, by(ANN), n)).items) for n in (0, 1)]) == 6


async def test_games_under_way_carry_on(old):
    for player_id, word in [(ANN, "toxin"), (BOB, "plumb")]:
        board = await old.write(guessing.guess, by(player_id), word)
        assert (board.outcome, len(board.turns)) == ("won", 2)
    assert (await old.write(guessing.guess, by(CY), "abbes")).credits == ("Cy", "Cy")
    with pytest.raises(Refusal, match="before deleting"):
        await old.write(dailies.start, by(DELETED), "wordle")


@pytest.mark.parametrize("name", ["format-2", "format-3", "format-4"])
async def test_later_formats_have_every_players_data_and_their_games_carry_on(tmp_path, name):
    stored = json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    where_and_when = stored["place"], stored["channel"], stored["now"]
    players = {
        Caller(int(player_id), player["name"], *where_and_when, interaction_id=number): player
        for number, (player_id, player) in enumerate(stored["players"].items(), 10**6)
    }
    async with open_database(Path(shutil.copy(FIXTURES / f"{name}.db", tmp_path))) as db:
        for caller, player in players.items():
            export = await db.read_in_steps(exporting.export, caller)
            # Automatic notes came on for everyone, since off used to be the default.
            export, then = json.loads(json.dumps(export)), player["export"] | {"deduce": True}
            for place in export["places"]:
                place["nyt"] = as_wordle_alone(place)
                place["stored_rows"]["nyt_duplicates"] = place["stored_rows"]["reported_duplicates"]
            assert holds(export, then)
        for caller, player in players.items():
            game = await db.read(active_game.require_latest, caller)
            board = await db.write(guessing.guess, caller, player["secret"], game.id)
            assert board.outcome == "won"


def test_the_jobs_of_format_3_end_its_race_and_its_tournament(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-3.db", tmp_path))
    upgrading.migrate(path)
    server = Server(path)
    open_races = "SELECT count(*) FROM contests WHERE kind = 'race' AND closed_at IS NULL"
    tournaments = "SELECT name, state FROM tournaments ORDER BY id"
    with closing(server.db):
        assert server.sql(open_races) == [(1,)]
        assert server.sql(tournaments) == [("Sprint", "finished"), ("Winter Cup", "running")]
        server.go_to(26)
        server.catch_up()
        assert server.sql(open_races) == [(0,)]
        assert server.sql(tournaments) == [("Sprint", "finished"), ("Winter Cup", "finished")]


async def test_format_3_has_its_streaks_and_freezes(tmp_path):
    """Ann holds a freeze, Bob has spent his, and an outage broke nobody's streak."""
    stored = json.loads((FIXTURES / "format-3.json").read_text(encoding="utf-8"))
    caller = Caller(1, "Reader", stored["place"], stored["channel"], stored["now"], 1)
    async with open_database(Path(shutil.copy(FIXTURES / "format-3.db", tmp_path))) as db:
        records = [
            await db.read(reading.in_place, caller, int(id_), "wordle") for id_ in stored["players"]
        ]
    assert [(record.length, record.freezes) for record in records] == [(10, 1), (9, 0), (2, 0)]


async def test_slash_commands_keep_their_options(world):
    menus = world.bot.tree.get_commands(type=AppCommandType.message)
    offered = {menu.name for menu in menus}
    for command in world.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command):
            offered.add(f"/{command.qualified_name}")
            for option in command.parameters:
                need = "required" if option.required else "optional"
                line = f"/{command.qualified_name} {option.display_name} {option.type.name} {need}"
                offered.update([f"{line} {choice.value}" for choice in option.choices] or [line])
    assert set(lines("commands")) - offered == set()


@pytest.mark.parametrize("line", lines("buttons"))
def test_an_old_button_that_still_has_an_action_means_the_same(line):
    """Any other leads to the main menu."""
    name, *arguments = line.split()
    if name in ACTIONS:
        assert list(ACTIONS[name].decoders)[: len(arguments)] == arguments


def test_format_1s_sentences_become_codes(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1.db", tmp_path))
    upgrading.migrate(path)
    with files.opened(path) as db:
        logged = dict(db.execute("SELECT action, arguments FROM mod_log"))
    assert {action: json.loads(fields) for action, fields in logged.items()} == {
        "zone": {"zone": "Europe/Rome"},
        "recaps on": {"channel": 200},
        "void": {"mode": "wordle", "id": 7},
        "exclude": {},
        "own words": {"count": 2},
        "season": {"season": 2},
    }
