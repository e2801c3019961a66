"""People who type commands, guess, chat and press whatever they see, at random."""

import asyncio
import random
from collections import Counter, defaultdict, deque
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from typing import Any

from bot.cogs.history.readers.games import puzzle_on
from bot.engine import CHEAT_CODE, GAMES
from tests.standin import clock, load, payloads
from tests.standin.exchange import Exchange
from tests.standin.kills import servers
from tests.standin.payloads import Json
from tests.standin.process import query
from tests.standin.server import Discord

_GAMES = [f"{game} {kind}" for game in GAMES for kind in ("daily", "daily", "start", "together")]
_OTHERS = ["play", "board", "giveup", "hint", "stats", "leaderboard", "settings", "remind", "help"]
_OTHERS += ["mydata export", "mydata delete", "review"]
_STAFF = [f"admin {name}" for name in ("settings", "status", "season", "tournament", "nonstop")]
_STAFF += ["admin words", "admin import", "mod leaderboard", "mod log"]
_TEXT_FIELD, _MENU, _CHANNEL_MENU, _CHECKBOX = 4, 3, 8, 23
_SOLVE_CHANCE, _CHEAT_CHANCE = 0.35, 0.02
_PATIENCE = 0.3  # seconds. A review takes longer, and some presses are only acknowledged.
_PATIENCE_WITH_FILES = 3
_SECRET = """SELECT secret FROM games WHERE place_id = ?1 AND player_id = ?2 AND outcome IS NULL
    ORDER BY kind != 'race round', id NOT IN (
        SELECT game_id FROM seen_boards WHERE place_id = ?1 AND player_id = ?2)"""
_SHARED_SECRET = "SELECT secret FROM contests WHERE place_id = ? AND kind = 'nonstop' ORDER BY -id"
_A_GAME = "SELECT id FROM games WHERE place_id = ? AND outcome IS NOT NULL ORDER BY -id LIMIT 50"


class Walk:
    """A walk that goes on from one life of the bot to the next, and keeps what it has sent."""

    def __init__(self, discord: Discord, folder: Path, chance: random.Random) -> None:
        self._discord, self._folder, self._chance = discord, folder, chance
        self._seats = [list(load.players(servers.PLAYERS, server=n)) for n in range(servers.COUNT)]
        # A long board cuts `Player 12` to `Player 1`, so no newcomer begins like a first player.
        self._newcomers = count(100 * servers.PLAYERS)
        self._seen: defaultdict[int, deque[Json]] = defaultdict(lambda: deque(maxlen=3))
        # These are emptied whenever they have been checked.
        self.sent: list[Exchange] = []
        self.guesses: list[tuple[int, str, Exchange]] = []
        self.typed: list[tuple[int, str]] = []  # words said in chat, each with its player
        self.deleted: set[int] = set()  # players who have asked for their data to be deleted
        self.deletions: list[tuple[int, Exchange]] = []
        self.actions: Counter[str] = Counter()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for server in range(servers.COUNT):
                for seat in range(servers.PLAYERS):
                    group.create_task(self._play(server, seat))

    async def _play(self, server: int, seat: int) -> None:
        steps = [self._guess, self._press, self._command, self._chat, self._upload]
        weights = (2, 8, 3, 1, 0.5) if seat == 0 else (9, 4, 3, 1, 0)
        while True:
            await asyncio.sleep(self._chance.uniform(0, 0.15))
            player = self._seats[server][seat]
            if seat == 0:
                self._discord.moderators.add(player)
            [step] = self._chance.choices(steps, weights)
            await step(player)

    async def _guess(self, player: int) -> None:
        word = self._word(player)
        guess = await self._discord.send(player, "guess", word=word)
        self.guesses.append((player, word, guess))
        await self._follow(player, guess)

    async def _chat(self, player: int) -> None:
        text = f"Wordle {puzzle_on(_today())} 4/6"
        if self._chance.random() < 0.8:
            text = self._word(player, _SHARED_SECRET, payloads.server_of(player))
            self.typed.append((player, text))
        await self._discord.say(player, text)

    async def _upload(self, player: int) -> None:
        """Upload a list of words, words for chosen days, or a table of past results."""
        days = [timedelta(days) for days in self._chance.sample(range(2, 30), 5)]
        files = [
            ("admin words", "word", [self._miss() for _ in range(20)]),
            ("admin words", "date,word", [f"{_today() + each},{self._miss()}" for each in days]),
            ("admin import", "player,date,score", [f"<@{player}>,{_today() - d},4" for d in days]),
        ]
        command, heading, lines = self._chance.choice(files)
        file = self._discord.upload("ours.csv", "\n".join([heading, *lines]).encode())
        sent = await self._discord.send(player, command, file=file)
        await self._follow(player, sent, _PATIENCE_WITH_FILES)
        await self._press(player)

    async def _command(self, player: int) -> None:
        chance, server = self._chance, payloads.server_of(player)
        [seats] = (seats for seats in self._seats if player in seats)
        other = payloads.User(chance.choice(seats))
        options: dict[str, Json] = {name: {} for name in _GAMES + _OTHERS}
        options["challenge"] = {"word": self._miss()}
        options["duel"] = {"opponent": other}
        options["race"] = {"rounds": 2, "seconds": 30}
        names = [*options, *_GAMES, "duel", "duel"]
        if player in self._discord.moderators:
            [(game_id,)] = chance.choices(query(self._folder, _A_GAME, server))
            options = {name: {} for name in _STAFF}
            options["mod void"] = {"game": game_id, "undo": chance.random() < 0.3}
            options["mod exclude"] = {"player": other, "undo": chance.random() < 0.8}
            options["mod player"] = {"player": other}
            options["admin timezone"] = {"zone": f"UTC+{chance.randint(1, 9)}"}
            names = list(options)
        name = chance.choice(names)
        await self._follow(player, await self._discord.send(player, name, **options[name]))

    async def _press(self, player: int) -> None:
        """Press something on one of the latest messages. Rare actions are preferred."""
        channel = str(payloads.channel_of(payloads.server_of(player)))
        newest_first = reversed(self._discord.channels.messages.values())
        posts = islice((post for post in newest_first if post["channel_id"] == channel), 6)
        offered = [
            (message, custom_id, custom_id.partition(":")[0])
            for message in (*self._seen[player], *posts)
            for custom_id in _custom_ids(message)
        ]
        if not offered:
            return
        weights = [1 / (1 + self.actions[action]) for _, _, action in offered]
        [(message, custom_id, action)] = self._chance.choices(offered, weights)
        self.actions[action] += 1
        if action == "delete":
            self._replace(player)
        pressed = await self._discord.send_press(player, message, custom_id)
        if action == "delete":
            self.deletions.append((player, pressed))
        await self._follow(player, pressed)

    async def _follow(self, player: int, exchange: Exchange, patience: float = _PATIENCE) -> None:
        """Wait briefly for an answer. Remember a message, and fill in a form."""
        self.sent.append(exchange)
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await exchange.answer()
        self._seen[player] += exchange.messages
        if exchange.callbacks and exchange.opened_form:
            form = exchange.callbacks[0]["data"]
            fields = [part["component"] for part in form["components"] if "component" in part]
            answers = {field["custom_id"]: self._answer(player, field) for field in fields}
            submitted = await self._discord.send_form(player, exchange, answers)
            action = form["custom_id"].partition(":")[0]
            self.actions[action] += 1
            if action in ("guessed", "race-guessed"):
                self.guesses.append((player, answers["text"], submitted))
            await self._follow(player, submitted)

    def _answer(self, player: int, field: Json) -> Any:
        if field["type"] == _TEXT_FIELD:
            is_guess = field["custom_id"] == "text"
            return self._word(player) if is_guess else field.get("value") or "3"
        if field["type"] == _MENU:
            return [self._chance.choice(field["options"])["value"]]
        if field["type"] == _CHANNEL_MENU:
            return [str(payloads.channel_of(payloads.server_of(player)))]
        if field["type"] == _CHECKBOX:
            return self._chance.random() < 0.5
        return [str(payloads.server_of(player))] if field.get("required") else []  # @everyone

    def _word(self, player: int, *secret_query: Any) -> str:
        """Return a wrong word, or sometimes the cheat code or the secret of the player's game."""
        roll = self._chance.random()
        if roll < _CHEAT_CHANCE:
            return CHEAT_CODE
        if roll < _SOLVE_CHANCE:
            statement, *ids = secret_query or (_SECRET, payloads.server_of(player), player)
            for (secret,) in query(self._folder, f"{statement} LIMIT 1", *ids):
                return str(secret)
        return self._miss()

    def _miss(self) -> str:
        return load.misses(self._chance.getrandbits(32), 1)[0]

    def _replace(self, player: int) -> None:
        """Give a seat to a newcomer, since its player's guesses are about to be deleted."""
        self.deleted.add(player)
        for server, seats in enumerate(self._seats):
            if player in seats:
                [seats[seats.index(player)]] = load.players(1, next(self._newcomers), server=server)


def _today() -> date:
    return datetime.fromtimestamp(clock.now(), UTC).date()


def _custom_ids(message: Json) -> list[str]:
    """Return the ids of a message's buttons, and of its menus' options, which work alike."""
    return [
        custom_id
        for part in payloads.parts_of(message)
        if "custom_id" in part and not part.get("disabled")
        for custom_id in [option["value"] for option in part.get("options", ())]
        or [part["custom_id"]]
    ]
