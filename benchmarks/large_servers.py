"""Seeded servers that each have one very long history, word list or game."""

import itertools
import json
import string
from pathlib import Path

from bot.cogs.duels.service import invitations
from bot.cogs.history.service import results
from bot.cogs.history.storage import reported
from bot.cogs.lists import service as lists
from bot.cogs.lists.service import Upload
from bot.cogs.nonstop import codes as nonstop_codes
from bot.cogs.nonstop import storage as nonstop_storage
from bot.cogs.nonstop.service import channels as nonstop_channels
from bot.cogs.nonstop.service import words as nonstop_words
from bot.cogs.play.codes import GameKind
from bot.cogs.play.service import dailies, practice
from bot.cogs.play.service.practice import GameOptions
from bot.cogs.tournaments.service import organising, scores
from bot.cogs.tournaments.service.organising import TournamentOptions
from bot.core.codes import Outcome, RankStatus
from bot.core.service import Caller, Player, calendar
from bot.core.service.calendar import DAY, HOUR
from bot.core.service.games import active_game, ending, opening
from bot.core.storage import Db, games, players
from bot.core.storage.jobs import Job
from bot.core.storage.places import Place
from bot.core.storage.players import Member
from tests.standin import load, seeding

GAMES = 20_000
WORDS = 100_000
LONG_GAME_GUESSES = (20, 40, 2_000)  # the guesses made so far in each unfinished game
ENDLESS_GUESSES = 150
LIST_NAME = "Everything"

DUEL_PLAYERS = load.players(200, server=1)  # the first is in every duel
(LONG_HISTORY_PLAYER,) = load.players(1, server=2)
(LARGE_LIST_PLAYER,) = load.players(1, server=3)
LONG_GAME_PLAYERS = dict(
    zip(LONG_GAME_GUESSES, load.players(len(LONG_GAME_GUESSES), server=4), strict=True)
)
ENDLESS_PLAYERS = load.players(2, server=5)
NYT_PLAYERS = load.players(20_000, server=6)
(NAMED_LIST_PLAYER,) = load.players(1, server=7)
DAILY_PLAYERS = load.players(20_000, server=8)
MISSED_DAYS_AGO = 2  # when none of them played
SERVERS = 9

# These are in a database of their own.
NONSTOP_WORDS, NONSTOP_SERVERS = 10_000, 20
NONSTOP_REGULAR, _NONSTOP_SOLVER = load.players(2)

_TEAM_ROLES = range(1, 9)


def fill(folder: Path) -> None:
    """Create the database in `folder`, with all of those servers."""
    with seeding.database(folder) as db:
        for number in range(GAMES):
            ago = (GAMES - number) * HOUR // 4
            _duel(db, DUEL_PLAYERS[0], DUEL_PLAYERS[1 + number % (len(DUEL_PLAYERS) - 1)], ago)
            seeding.win(
                db,
                LONG_HISTORY_PLAYER,
                _start(db, LONG_HISTORY_PLAYER, "wordle", ago),
                number % 4,
                ago,
            )
        spellings = itertools.product(string.ascii_lowercase, repeat=5)
        # Every 101st spelling is taken, so that the words spread over the alphabet.
        words = tuple(map("".join, itertools.islice(spellings, 0, WORDS * 101, 101)))
        lists.replace_answers(db, seeding.caller(LARGE_LIST_PLAYER), Upload(words, {}, "en"))
        meanings = dict.fromkeys(words, "a made-up word")
        lists.save(db, seeding.caller(NAMED_LIST_PLAYER), LIST_NAME, Upload(words, meanings, "en"))
        _report_a_month(db)
        _play_dailies(db)
        for guesses, player in LONG_GAME_PLAYERS.items():
            seeding.miss(db, player, _start(db, player, "cinco"), guesses)
        for player in ENDLESS_PLAYERS:
            seeding.win(db, player, _start(db, player, "endless"), ENDLESS_GUESSES - 1)
        db.execute("UPDATE posts SET message_id = id")  # as if the duels had been announced
        db.execute("DELETE FROM outbox")


def fill_nonstop(folder: Path) -> None:
    """Create servers with a nonstop channel each. In the first, one player has tried every word."""
    with seeding.database(folder) as db:
        for server in range(NONSTOP_SERVERS):
            admin = seeding.caller(load.players(1, server=server)[0], (NONSTOP_WORDS + 1) * HOUR)
            nonstop_channels.start(db, admin, admin.channel_id, "wordle")
        regular = seeding.caller(NONSTOP_REGULAR)
        next_word = Job(nonstop_codes.NEXT_WORD, regular.place_id, regular.channel_id)
        for ago in range(NONSTOP_WORDS * HOUR, 0, -HOUR):
            game = nonstop_storage.newest_game(db, regular.channel_id)
            assert game
            seeding.miss(db, NONSTOP_REGULAR, game.id, 1, ago)
            seeding.win(db, _NONSTOP_SOLVER, game.id, 0, ago - 60)
            nonstop_words.next_word_step(db, next_word, regular.now - ago + 120)
        db.execute("UPDATE posts SET message_id = id")  # as if every board had been posted
        db.execute("DELETE FROM outbox")


def _start(db: Db, player: int, mode: str, ago: int = 0) -> int:
    return practice.start(db, seeding.caller(player, ago), GameOptions(mode)).id


def _report_a_month(db: Db) -> None:
    """Give each of the `NYT_PLAYERS` a month of reported New York Times results."""
    first = seeding.caller(NYT_PLAYERS[0])
    today = results.todays_number(db, first)
    for player in NYT_PLAYERS:
        # The arithmetic only varies the scores, from 1 to 7, between players and days.
        scores = [(today - ago, 1 + (player + ago * ago) % 7, 0) for ago in range(31)]
        players.save_name(db, first.place_id, player, f"Reporter {player % 100_000}")
        reported.add(db, first.place_id, player, json.dumps(scores), None)
        reported.recount(db, Member(first.place_id, player), ["nyt"])


def _play_dailies(db: Db) -> None:
    """Have each of the `DAILY_PLAYERS` win a daily on either side of a day that they all miss.

    They are all in a tournament of the longest kind, in eight teams.
    """
    organiser = seeding.caller(DAILY_PLAYERS[0], 90 * DAY)
    cup = organising.create(db, organiser, TournamentOptions("Cup", organising.MAX_DAYS))
    organising.set_teams(db, organiser, cup.id, list(_TEAM_ROLES), 3)
    for ago in ((MISSED_DAYS_AGO + 1) * DAY, (MISSED_DAYS_AGO - 1) * DAY):
        for player in DAILY_PLAYERS:
            caller = seeding.caller(player, ago)
            puzzle = dailies.puzzle_for(db, caller.place_id, "wordle", _day(caller))
            # Playing through the services would rank every game against all the others.
            game = opening.create_game(
                db, caller, GameKind.DAILY, "wordle", puzzle, RankStatus.RANKED, number=_day(caller)
            )
            db.execute("UPDATE games SET turns = ? WHERE id = ?", (2 + player % 5, game.id))
            active_game.record_board_sent(db, caller, game)
            scores.enter(db, game, [_TEAM_ROLES[player % len(_TEAM_ROLES)]])
            ending.finish(db, game, Outcome.WON, caller.timestamp)
    db.execute("UPDATE games SET evidence = '[]' WHERE place_id = ?", (caller.place_id,))


def _day(caller: Caller) -> int:
    return calendar.today(Place(caller.place_id), caller.now)


def _duel(db: Db, host: int, guest: int, ago: int) -> None:
    """Play a duel that ended `ago` seconds ago. The host and the guest win by turns."""
    contest_id = invitations.invite(db, seeding.caller(host, ago), "wordle", Player(guest, "Rival"))
    invitations.accept(db, seeding.caller(guest, ago), contest_id)
    winner = host if contest_id % 2 == 1 else guest
    for game in games.of_contest(db, contest_id):
        seeding.win(db, game.player_id, game.id, 0 if game.player_id == winner else 1, ago)
