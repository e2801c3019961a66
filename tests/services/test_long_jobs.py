"""Work that grows with a history is done in steps, and comes out as if it were done at once."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import pytest

from bot.engine import Turn
from bot.enums import JobKind
from bot.errors import Refusal
from bot.render.play.reasoning import reasoning_of
from bot.services import Player, lists, privacy
from bot.services.common import calendar
from bot.services.contests import challenge, lifecycle, ratings
from bot.services.moderation import evidence, records, sanctions
from bot.services.play import dailies, guessing, practice
from bot.services.play.practice import GameOptions
from bot.services.privacy import deleting
from bot.services.standings import scoring
from bot.storage import games, jobs
from bot.storage.jobs import Job
from bot.words import builtin
from tests.bare import PLACE

ANN, BOB = 1, 2


def finish(steps):
    """The result of a read in steps, and how many it took."""
    for taken in range(1, 1000):
        try:
            next(steps)
        except StopIteration as end:
            return end.value, taken
    raise AssertionError("It never ended")


class TestRatings:
    @pytest.fixture(autouse=True)
    def short_steps(self, monkeypatch):
        monkeypatch.setattr(ratings, "_BATCH_SIZE", 4)
        monkeypatch.setattr(deleting, "_BATCH_SIZE", 4)

    @pytest.fixture
    def wins(self, server):
        chance = Random(1)
        return [server.duel(*chance.sample(range(1, 6), 2)) for _ in range(24)]

    def table(self, server):
        rulings = server.sql("SELECT ruling FROM contests ORDER BY id")
        return server.sql("SELECT * FROM ratings ORDER BY player_id"), rulings

    def at_once(self, server):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(ratings, "_BATCH_SIZE", 10_000)
            assert (
                ratings.replay_step(server.db, Job(JobKind.REPLAY_RATINGS, PLACE), server.now)
                is None
            )
        return self.table(server)

    def test_voiding_and_restoring_a_duel_leaves_them_as_they_were(self, server, wins):
        before = self.table(server)
        sanctions.void(server.db, server.caller(), wins[0], None, undo=False)
        assert server.catch_up() > 5
        assert self.table(server) != before
        sanctions.void(server.db, server.caller(), wins[0], None, undo=True)
        server.catch_up()
        assert self.table(server) == before

    @pytest.mark.parametrize("event", ["duel", "restart", "void", "exclusion"])
    def test_a_replay_survives_what_happens_midway(self, server, wins, event):
        sanctions.void(server.db, server.caller(), wins[3], None, undo=False)
        server.step(), server.step()
        assert jobs.find(server.db, JobKind.REPLAY_RATINGS, PLACE)
        match event:
            case "duel":
                server.duel(ANN, 9)
            case "restart":
                server.restart()
            case "void":
                sanctions.void(server.db, server.caller(), wins[1], None, undo=False)
            case "exclusion":
                sanctions.exclude(server.db, server.caller(), Player(BOB, "Bob"), None, undo=False)
        server.catch_up()
        in_steps = self.table(server)
        assert (None,) not in in_steps[1]
        assert in_steps == self.at_once(server)

    def test_a_duellist_deletes_their_data_during_a_replay(self, server, wins):
        sanctions.void(server.db, server.caller(), wins[3], None, undo=False)
        deleting.begin(server.db, server.caller(ANN))
        server.catch_up()
        assert not server.sql("SELECT * FROM ratings WHERE player_id = ?", ANN)
        assert self.table(server) == self.at_once(server)

    def test_a_void_costs_the_same_however_many_duels_there_are(self, server, wins):
        def void(game_id):
            return server.work(sanctions.void, server.caller(), game_id, None, undo=False)

        early = void(wins[-1])
        server.catch_up()
        for rival in range(10, 80):
            last = server.duel(ANN, rival)
        assert void(last) <= 1.3 * early


class TestStreaks:
    def expected(self, results, voided):
        """Each day's streak and each period's tally, straight from the rules."""
        streaks, tallies = {}, defaultdict(lambda: [0, 0, 0, 0])
        for day, guesses in results.items():
            won = bool(guesses) and day not in voided
            streaks[day] = streaks.get(day - 1, 0) + 1 if won else 0
            for period in calendar.periods(day, 1).items() if day not in voided else ():
                played, wins, points, best = tallies[period]
                points += 7 - guesses if won else 0
                tallies[period] = [played + 1, wins + won, points, max(best, streaks[day])]
        return streaks, dict(tallies)

    def stored(self, server):
        rows = server.sql("SELECT period, ordinal, played, wins, points, streak FROM tallies")
        tallies = {(period, ordinal): figures for period, ordinal, *figures in rows}
        return dict(server.sql("SELECT number, streak FROM games")), tallies

    @pytest.mark.parametrize("seed", range(18, 28))
    def test_any_voids_and_restores_end_in_the_right_figures(self, server, monkeypatch, seed):
        monkeypatch.setattr(scoring, "_BATCH_SIZE", 3)
        chance, results, ids, voided = Random(seed), {}, {}, set()

        def play(day):
            server.go_to(day)
            results[day] = chance.randint(1, 3) if chance.random() < 0.96 else 0
            if results[day]:
                ids[day] = server.daily(ANN, results[day])
            else:
                ids[day] = give_up_daily(server)

        for day in range(10, 50):
            if chance.random() < 0.98:
                play(day)
        for _ in range(6):
            suspects = chance.sample(sorted(ids), 3)
            for _ in range(8):
                day = chance.choice(suspects)
                sanctions.void(server.db, server.caller(), ids[day], None, undo=day in voided)
                voided ^= {day}
                for _ in range(chance.randrange(6)):
                    server.step()
                if chance.random() < 0.1:
                    play(max(ids) + 1)
            server.catch_up()
            streaks, tallies = self.expected(results, voided)
            assert self.stored(server) == (streaks, tallies)
            assert server.sql("SELECT streak FROM streaks") == [(streaks[max(streaks)],)]

    def test_a_void_rewrites_only_a_steps_worth_of_a_long_streak(self, server):
        ids = []
        for day in range(10, 130):
            server.go_to(day)
            ids.append(server.daily(ANN))
        sanctions.void(server.db, server.caller(), ids[0], None, undo=False)
        assert server.sql("SELECT count(*) FROM games WHERE streak = number - 10") == [(40,)]
        server.restart()
        server.catch_up()
        assert server.sql("SELECT streak FROM streaks") == [(119,)]


def give_up_daily(server):
    game_id = dailies.start(server.db, server.caller(ANN), "wordle").id
    guessing.give_up(server.db, server.caller(ANN), game_id)
    return game_id


def practise(server, player_id, times):
    ids = []
    for _ in range(times):
        ids.append(practice.start(server.db, server.caller(player_id), GameOptions("wordle")).id)
        server.win(player_id, ids[-1])
    return ids


class TestDeleting:
    def test_it_finishes_after_a_restart(self, server):
        practise(server, ANN, 120)
        server.duel(ANN, BOB)
        bobs = practise(server, BOB, 2)
        deleting.begin(server.db, server.caller(ANN))
        assert deleting.run_step(server.db, server.caller(ANN))
        assert server.sql("SELECT 1 FROM games WHERE player_id = ?", ANN)
        server.restart()
        server.catch_up()
        for table in ("games", "moves", "members", "tallies", "streaks", "ratings"):
            assert not server.sql(f"SELECT * FROM {table} WHERE player_id = ?", ANN)
        assert not server.sql("SELECT * FROM contests WHERE ? IN (host_id, winner_id)", ANN)
        assert all(games.get(server.db, game_id) for game_id in bobs)

    def test_long_jobs_take_turns(self, server):
        practise(server, ANN, 160)
        practise(server, BOB, 1)
        for player_id in (ANN, BOB):
            deleting.begin(server.db, server.caller(player_id))
        for _ in range(4):
            server.step()
        assert server.sql("SELECT DISTINCT player_id FROM games") == [(ANN,)]


class TestExports:
    def page(self, server, number):
        rows = []
        (count, more), steps = finish(
            records.export(server.db, server.caller(), number, rows.extend)
        )
        assert count == len(rows)
        assert steps > count / 4
        return [row.game.id for row in rows], more

    @pytest.mark.parametrize("total", [9, 10, 11, 20, 25])
    def test_a_moderators_pages_hold_every_game_once(self, server, monkeypatch, total):
        monkeypatch.setattr(records, "EXPORT_SIZE", 10)
        monkeypatch.setattr(records, "_BATCH_SIZE", 4)
        ids = practise(server, ANN, total)[::-1]
        pages = [ids[start : start + 10] for start in range(0, total, 10)]
        for number, expected in enumerate(pages):
            assert self.page(server, number) == (expected, number + 1 < len(pages))
        for number in (len(pages), 1_000_000):
            with pytest.raises(Refusal, match="on that page"):
                self.page(server, number)

    def test_a_players_has_each_game_once_though_they_play_on(self, server):
        ids = practise(server, ANN, 110)
        steps = privacy.export(server.db, server.caller(ANN))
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


@pytest.mark.usefixtures("the_word_is_vogue")
class TestLongGames:
    WORDS = sorted(set(builtin.dictionary()) - builtin.offensive() - {"vogue"})

    def play(self, server, words, mode="cinco"):
        board = practice.start(server.db, server.caller(ANN), GameOptions(mode))
        for word in words:
            board = guessing.guess(server.db, server.caller(ANN), word)
            assert board.notice is None
        return board

    def check_keyboard(self, board, words):
        everything = tuple(Turn(word, board.mode.clue(word, "vogue")) for word in words)
        for deduce in (False, True):
            shown = replace(board, deduce=deduce)
            assert reasoning_of(shown) == reasoning_of(
                replace(shown, informative_turns=(), turns=everything)
            )

    @pytest.mark.parametrize("mode", ["cinco", "endless"])
    @pytest.mark.parametrize("seed", range(4))
    def test_the_keyboard_forgets_nothing(self, server, mode, seed):
        chance = Random(seed)
        start = chance.randrange(len(self.WORDS) - 100)
        alike = self.WORDS[start : start + 100]
        words = alike if seed % 2 else chance.sample(self.WORDS, 100)
        board = self.play(server, words, mode)
        assert len(board.turns) == games.RECENT
        self.check_keyboard(board, words)

    def test_the_keyboard_forgets_nothing_after_many_guesses_that_told_little(self, server):
        """A and O always come together, so nothing says which of them is in the word."""
        wary = [w for w in self.WORDS if not set(w) & set("azvogue")]
        paired = [w for w in self.WORDS if {"a", "o"} <= set(w) and not set(w) & set("zvgue")]
        words = list(dict.fromkeys([*paired[:100], "fuzzy", *wary[:45]]))
        self.check_keyboard(self.play(server, words), words)

    @pytest.mark.parametrize("earlier", [0, 39, 40, 58, 59, 98])
    def test_a_repeat_is_refused_at_guess_100(self, server, earlier):
        words = Random(0).sample(self.WORDS, 99)
        self.play(server, words, "endless")
        board = guessing.guess(server.db, server.caller(ANN), words[earlier])
        assert "has been tried already" in str(board.notice)
        assert board.guess_count == 99

    def test_a_board_and_a_guess_cost_the_same_at_guess_400_as_at_50(self, server):
        def cost(word):
            return server.work(guessing.guess, server.caller(ANN), word)

        words = Random(0).sample(self.WORDS, 400)
        self.play(server, words[:49], "endless")
        early = cost(words[49])
        for word in words[50:-1]:
            guessing.guess(server.db, server.caller(ANN), word)
        assert cost(words[-1]) <= 1.1 * early

    def test_an_export_has_every_guess(self, server):
        words, rows = [*self.WORDS[:60], "vogue"], []
        self.play(server, words, "endless")
        finish(records.export(server.db, server.caller(), 0, rows.extend))
        data, _ = finish(privacy.export(server.db, server.caller(ANN)))
        assert rows[0].game.words.split() == data["places"][0]["games"][0]["guesses"] == words


class TestACrowdedChallenge:
    @pytest.fixture
    def closed(self, server):
        contest_id = challenge.set_word(server.db, server.caller(ANN), "wordle", "vogue")
        for player_id in range(10, 110):
            lifecycle.join(server.db, server.caller(player_id), contest_id)
        challenge.close(server.db, server.caller(ANN), contest_id)

    def test_nobody_can_play_the_word_once_it_is_shown(self, server, closed):
        (game_id, player_id), *_ = server.sql(
            "SELECT id, player_id FROM games WHERE outcome IS NULL"
        )
        board = guessing.guess(server.db, server.caller(player_id), "vogue", game_id)
        assert (board.over, board.guess_count) == (True, 0)

    def test_everyone_is_stopped_alike(self, server, closed):
        server.catch_up()
        outcomes = server.sql("SELECT outcome, count(*) FROM games GROUP BY 1")
        assert outcomes == [("stopped", 100)]


def test_a_replaced_list_is_dropped_once_its_last_game_is_analysed(server):
    lists.replace_answers(server.db, server.caller(), lists.Upload(("qwert",), {}, "en"))
    board = practice.start(server.db, server.caller(ANN), GameOptions("wordle"))
    lists.replace_answers(server.db, server.caller(), None)
    server.now += calendar.HOUR
    server.catch_up()
    assert server.sql("SELECT words FROM word_lists") == [(" qwert ",)]
    server.win(ANN, board.id)
    server.now += calendar.HOUR
    server.catch_up()
    assert server.sql("SELECT words FROM word_lists") == [(" qwert ",)]
    evidence.store(server.db, {board.id: []})
    server.now += calendar.HOUR
    server.catch_up()
    assert not server.sql("SELECT words FROM word_lists")
