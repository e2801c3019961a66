"""How the demo parses a command that is typed as one line."""

import pytest
from discord import AppCommandOptionType as OptionType

from bot.demo.command_parser import parse
from bot.errors import Refusal
from bot.internals.simcord_preview import CommandCatalog


def option(name, kind, **more):
    return {"name": name, "type": kind.value, "description": f"The {name}", **more}


GAME = option("game", OptionType.string, choices=[{"name": "Greens only", "value": "greens"}])
SEED, HARD = option("seed", OptionType.integer, min_value=1), option("hard", OptionType.boolean)
COMMANDS = {
    "play": [],
    "guess": [option("word", OptionType.string, required=True, max_length=8)],
    "cinco start": [SEED],
    "cinco daily": [],
    "wordle start": [GAME, HARD, SEED],
    "duel": [option("opponent", OptionType.user, required=True), GAME],
    "mod void": [
        option("game", OptionType.integer, required=True),
        option("reason", OptionType.string),
    ],
    "admin timezone": [option("zone", OptionType.string, required=True)],
    "admin recap set": [option("channel", OptionType.channel), option("role", OptionType.role)],
    "admin words": [option("file", OptionType.attachment)],
    "mod log": [],
}
ENTITIES = {
    OptionType.user: {"Moderator": 1, "Sample Otter": 2},
    OptionType.channel: {"word-games": 3},
    OptionType.role: {"Staff": 4},
}
CATALOG = CommandCatalog(COMMANDS, [name for name in COMMANDS if name != "mod log"], ENTITIES)


@pytest.mark.parametrize(
    ("line", "name", "values"),
    [
        ("/play", "play", {}),
        ("  /Guess  crane ", "guess", {"word": "crane"}),
        ("/guess word: crane", "guess", {"word": "crane"}),
        ("/cinco start seed:2346", "cinco start", {"seed": 2346}),
        ("/wordle start hard:True", "wordle start", {"hard": True}),
        (
            "/wordle start hard:no game:Greens only",
            "wordle start",
            {"hard": False, "game": "greens"},
        ),
        ("/wordle start 7", "wordle start", {"seed": 7}),
        ("/duel Moderator", "duel", {"opponent": 1}),
        ("/duel @moderator", "duel", {"opponent": 1}),
        ("/duel opponent:Moderator", "duel", {"opponent": 1}),
        ("/duel Sample Otter greens", "duel", {"opponent": 2, "game": "greens"}),
        ("/mod void 12 some words", "mod void", {"game": 12, "reason": "some words"}),
        ("/mod void 12 reason:see rule: 3", "mod void", {"game": 12, "reason": "see rule: 3"}),
        ("/admin timezone New York", "admin timezone", {"zone": "New York"}),
        ("/admin recap set #word-games @Staff", "admin recap set", {"channel": 3, "role": 4}),
    ],
)
def test_a_whole_command_is_read(line, name, values):
    assert parse(line, CATALOG) == (name, values)


@pytest.mark.parametrize(
    ("line", "explanation"),
    [
        ("/", "goes after the slash"),
        ("/gues crane", "no `/gues` command. Did you mean `/guess`?"),
        ("/cinco strat", "no `/cinco strat` command. Did you mean `/cinco start`?"),
        ("/cinko start", "Did you mean `/cinco start`?"),
        ("/start", "Did you mean `/cinco start` or `/wordle start`?"),
        ("/xyzzy", "Try `/help`"),
        ("/cinco", "only the start of a command: `/cinco start`, `/cinco daily`"),
        ("/mod log", "lack the permission for `/mod log`"),
        ("/guess", "`word` is missing: The word\nThe command is `/guess word:…`"),
        ("/guess word:", "`word` has no value"),
        ("/guess wrd:crane", "no `wrd` option"),
        ("/guess word:a word:b", "given twice"),
        ("/guess abcdefghi", "1 to 8 characters"),
        ("/play now", "No option takes `now`"),
        ("/cinco start seed:0", "`seed` takes a whole number from 1, not `0`"),
        (f"/cinco start {'9' * 5000}", "takes a whole number"),
        ("/wordle start hard:maybe", "`True` or `False`"),
        ("/duel Moderatr", "such as Moderator"),
        ("/duel Moderator chess", "`game` takes `greens`, not `chess`"),
        ("/mod void twelve", "`game` takes a whole number"),
        ("/admin words list.txt", "press **Attach a file**"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_explained(line, explanation):
    with pytest.raises(Refusal) as refusal:
        parse(line, CATALOG)
    assert explanation in str(refusal.value)


def test_a_servers_command_in_dms_says_to_switch_to_a_channel():
    with pytest.raises(Refusal, match="`/mod log` only works in a server"):
        parse("/mod log", CATALOG._replace(in_dms=True))
