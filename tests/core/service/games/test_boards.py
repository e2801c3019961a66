"""Tests that a very long game's board forgets nothing and costs no more to make."""

from dataclasses import replace
from random import Random

import pytest

from bot.cogs.moderation.service import records
from bot.cogs.play.service import practice
from bot.cogs.play.service.practice import GameOptions
from bot.cogs.privacy.service import exporting
from bot.core.render.reasoning import reasoning_of
from bot.core.service import guessing
from bot.core.storage import games
from bot.engine import Turn
from bot.words import builtin
from tests.helpers.long_jobs import finish

ANN, BOB = 1, 2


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
        assert len(board.turns) == games.RECENT_MOVES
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
        data, _ = finish(exporting.export(server.db, server.caller(ANN)))
        assert rows[0].game.words.split() == data["places"][0]["games"][0]["guesses"] == words
