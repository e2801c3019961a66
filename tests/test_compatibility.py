"""What earlier releases offered and stored. Add to these fixtures; never change them."""

import hashlib
import inspect
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from discord import AppCommandType, app_commands

from bot.errors import Refusal
from bot.services import Caller, Player, admin, privacy
from bot.services.moderation import log
from bot.services.play import dailies, guessing
from bot.services.standings import leaderboards, stats
from bot.services.standings.leaderboards import Query
from bot.storage import files
from bot.storage.database import open_database
from bot.ui.kit.actions import ACTIONS
from tests.helpers.service_server import Server

FIXTURES = Path(__file__).parent / "fixtures"
RELEASED_MIGRATIONS = ["41265d9294a0d7b3", "6b9b19bf20620009", "945d079c7ac2e994"]
ANN, BOB, CY, DELETED = 1, 2, 3, 4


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
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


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
            await old.read_in_steps(privacy.export, by(player_id)), exports[str(player_id)]
        )


async def test_standings_are_there(old):
    ranking = await old.read(leaderboards.ranking, by(ANN), Query("wordle", "daily", season=1))
    assert [(s.name, s.figure) for _, s in ranking.page.items] == [("Ann", 12), ("Bob", 10)]
    record = await old.read_in_steps(stats.stats, by(ANN), Player(ANN, "Ann"), "wordle")
    assert (record.streak, record.best_streak, record.duels.figure) == (3, 3, 1105)


async def test_settings_and_the_log_are_there(old):
    overview = await old.read(admin.overview, by(ANN))
    place = overview.place
    assert (place.zone, place.season, place.recap_channel_id) == ("Europe/Rome", 2, 200)
    assert overview.own_words == 2
    assert len((await old.read(log.history, by(ANN), 0)).items) == 6


async def test_games_under_way_carry_on(old):
    for player_id, word in [(ANN, "toxin"), (BOB, "plumb")]:
        board = await old.write(guessing.guess, by(player_id), word)
        assert (board.outcome, len(board.turns)) == ("won", 2)
    assert (await old.write(guessing.guess, by(CY), "abbes")).credits == ("Cy", "Cy")
    with pytest.raises(Refusal, match="before deleting"):
        await old.write(dailies.start, by(DELETED), "wordle")


@pytest.mark.parametrize("name", ["format-2", "format-3"])
async def test_later_formats_have_every_players_data_and_their_games_carry_on(tmp_path, name):
    stored = json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    where_and_when = stored["place"], stored["channel"], stored["now"]
    players = {
        Caller(int(player_id), player["name"], *where_and_when, interaction_id=number): player
        for number, (player_id, player) in enumerate(stored["players"].items(), 10**6)
    }
    async with open_database(Path(shutil.copy(FIXTURES / f"{name}.db", tmp_path))) as db:
        for caller, player in players.items():
            export = await db.read_in_steps(privacy.export, caller)
            assert holds(json.loads(json.dumps(export)), player["export"])
        for caller, player in players.items():
            assert (await db.write(guessing.guess, caller, player["secret"])).outcome == "won"


def test_the_jobs_of_format_3_end_its_race_and_its_tournament(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-3.db", tmp_path))
    files.migrate(path)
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
            await db.read_in_steps(stats.stats, caller, Player(int(id_), each["name"]), "wordle")
            for id_, each in stored["players"].items()
        ]
    assert [(record.streak, record.freezes) for record in records] == [(10, 1), (9, 0), (2, 0)]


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
def test_old_buttons_still_fit_their_handlers(line):
    name, *arguments = line.split()
    bound = inspect.signature(ACTIONS[name].run).bind("interaction", *arguments)
    assert list(bound.arguments) == ["interaction", *arguments]
