"""Servers with very long histories, lists and games. Each is a server of its own."""

import itertools
import json
import string
from pathlib import Path

from benchmarks import load, seeding
from bot.services import Player, lists
from bot.services.common.calendar import HOUR
from bot.services.contests import duel
from bot.services.history import results
from bot.services.lists import Upload
from bot.services.play import practice
from bot.services.play.practice import GameOptions
from bot.storage import Db, games, players
from bot.storage.history import nyt

GAMES = 20_000
WORDS = 100_000
BOARDS = (20, 40, 2_000)  # guesses so far
ENDLESS = 150
LIST = "Everything"

DUELLISTS = load.players(200, server=1)  # the first is in every duel
(VETERAN,) = load.players(1, server=2)
(ARCHIVIST,) = load.players(1, server=3)
STUCK = dict(zip(BOARDS, load.players(len(BOARDS), server=4), strict=True))
WANDERERS = load.players(2, server=5)
REPORTERS = load.players(20_000, server=6)
(PUPIL,) = load.players(1, server=7)
SERVERS = 8


def fill(folder: Path) -> None:
    with seeding.database(folder) as db:
        for number in range(GAMES):
            ago = (GAMES - number) * HOUR // 4
            _duel(db, DUELLISTS[0], DUELLISTS[1 + number % (len(DUELLISTS) - 1)], ago)
            seeding.win(db, VETERAN, _start(db, VETERAN, "wordle", ago), number % 4, ago)
        spellings = itertools.product(string.ascii_lowercase, repeat=5)
        words = tuple(map("".join, itertools.islice(spellings, 0, WORDS * 101, 101)))
        lists.replace_answers(db, seeding.caller(ARCHIVIST), Upload(words, {}, "en"))
        meanings = dict.fromkeys(words, "a made-up word")
        lists.save(db, seeding.caller(PUPIL), LIST, Upload(words, meanings, "en"))
        _report_a_month(db)
        for guesses, player in STUCK.items():
            seeding.miss(db, player, _start(db, player, "cinco"), guesses)
        for player in WANDERERS:
            seeding.win(db, player, _start(db, player, "endless"), ENDLESS - 1)
        db.execute("UPDATE posts SET message_id = id")  # as if the duels had been announced
        db.execute("DELETE FROM outbox")


def _start(db: Db, player: int, mode: str, ago: int = 0) -> int:
    return practice.start(db, seeding.caller(player, ago), GameOptions(mode)).id


def _report_a_month(db: Db) -> None:
    first = seeding.caller(REPORTERS[0])
    today = results.todays_number(db, first)
    for player in REPORTERS:
        scores = [(today - ago, 1 + (player + ago * ago) % 7, 0) for ago in range(31)]
        players.save_name(db, first.place_id, player, f"Reporter {player % 100_000}")
        nyt.add(db, first.place_id, player, json.dumps(scores), None)
        nyt.recount(db, first.place_id, player)


def _duel(db: Db, host: int, guest: int, ago: int) -> None:
    contest_id = duel.invite(db, seeding.caller(host, ago), "wordle", Player(guest, "Rival"))
    duel.accept(db, seeding.caller(guest, ago), contest_id)
    for game in games.of_contest(db, contest_id):
        seeding.win(db, game.player_id, game.id, (game.player_id == host) ^ contest_id % 2, ago)
