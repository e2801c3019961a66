"""A server's own words: its named lists, and those that replace its answers."""

import csv
import io
from itertools import islice, product
from string import ascii_lowercase
from unittest.mock import AsyncMock

import pytest

from bot.cogs.lists import service as lists
from bot.cogs.moderation.service import evidence
from bot.cogs.play.service import practice
from bot.cogs.play.service.practice import GameOptions
from bot.core.service import calendar
from bot.core.service.games import vocabulary
from bot.words import builtin

BIOLOGY = "Term,Definition\nenzyme,A *living* catalyst\n"
NO_SUCH_LIST = "This server has no such list."
ANN, BOB = 1, 2


def upload(admin, content=BIOLOGY, name="Biology", encoding="utf-8", **options):
    file = ("words.csv", content.encode(encoding))
    return admin.upload_words(file, name=name, **options)


def rows_of(message):
    return list(csv.DictReader(io.StringIO(message.file.decode("utf-8-sig"))))


def upload_answers(admin, content):
    return admin.upload_words(("words.txt", content))


async def test_a_game_is_unranked_and_ends_with_the_definition(ann, admin):
    await upload(admin)
    assert "catalyst" not in await ann.slash("wordle start", list="biology")
    assert "catalyst" not in await ann.guess("planet")
    board = await ann.guess("enzyme")
    assert r"Meaning: A \*living\* catalyst" in board
    assert (await ann.stats()).ranked == 0
    await ann.click(board, "Play again")
    assert ann.secret == "enzyme"


async def test_the_dailies_are_left_alone(ann, admin):
    await upload(admin, "qwert")
    for command in ("wordle daily", "wordle start"):
        await ann.slash(command)
        assert ann.secret != "qwert"


async def test_a_channel_plays_it_together(world, ann, admin):
    await upload(admin)
    await ann.slash("wordle together", list="Biology")
    await ann.guess("enzyme")
    assert "catalyst" in world.posts()[0]
    assert world.sql("SELECT outcome, list_id FROM games") == [("won", 1)]


async def test_what_cannot_be_played_is_refused(ann, admin):
    await upload(admin)
    assert NO_SUCH_LIST in await ann.slash("wordle start", list="Physics")
    assert "no word that fits" in await ann.slash("wordle start", list="Biology", length=4)
    assert "no word that fits" in await ann.slash("cinco start", list="Biology")
    assert "not with a word list" in await ann.slash("wordle start", list="Biology", seed=1)


async def test_its_language_gives_it_folding_and_guesses(world, ann, admin, monkeypatch):
    monkeypatch.setattr(world.bot.tiles, "request_upload", AsyncMock())  # slow to draw
    await upload(admin, "KADIN", language="tr")
    await ann.slash("wordle start", list="Biology")
    assert ann.secret == "kadın"
    assert "in 2 guesses" in await ann.guess("slate", "kitap", "KADIN")


async def test_a_list_in_another_alphabet_stands_alone(ann, admin):
    await upload(admin, "слово\nкнига", encoding="cp1251")
    await ann.slash("wordle start", list="Biology")
    (other,) = {"слово", "книга"} - {ann.secret}
    await ann.guess("crane")
    assert "Q" not in await ann.guess(other)
    assert "in 2 guesses" in await ann.guess(ann.secret)


async def test_ten_are_kept_and_one_of_them_can_be_replaced(world, ann, admin):
    def fill(db):
        for number in range(10):
            words = lists.Upload(["cell"], {}, "en")
            lists.save(db, world.caller(admin.id, admin.name), f"Week {number}", words)

    await world.write(fill)
    assert "10 lists, which is the limit" in await upload(admin)
    assert "**Week 3** · 2 words" in await upload(admin, "enzyme\ngene", "WEEK 3")
    assert "10 lists" in await admin.slash("admin settings")
    shown = await admin.click(await admin.slash("admin words"), "Next")
    assert "**Week 3** · 2 words" in shown.lines


async def test_names_are_suggested_only_in_their_server(world, ann, admin):
    async def suggested(person, command, typed):
        found = await person.actor.autocomplete(person.channel, command, "list", typed)
        return [choice["value"] for choice in found]

    await upload(admin)
    await upload(admin, name="Physics")
    assert await suggested(ann, "wordle start", "") == ["Biology", "Physics"]
    assert await suggested(ann, "cinco together", "LOG") == ["Biology"]
    stranger = (await world.invite()).person("Sam")
    assert await suggested(stranger, "wordle start", "") == []
    assert NO_SUCH_LIST in await stranger.slash("wordle start", list="Biology")


async def test_it_is_downloaded_and_removed_and_a_game_on_it_stays_winnable(world, ann, admin):
    await upload(admin)
    await ann.slash("wordle start", list="Biology")
    shown = await admin.click(await admin.slash("admin words"), "Open")
    download = await admin.click(shown, "Download")
    assert rows_of(download) == [{"word": "enzyme", "definition": "A *living* catalyst"}]
    left = await admin.click(await admin.click(shown, "Remove"), "Yes, remove it")
    assert left.lines[0] == "I removed **Biology**."
    assert "Open" not in left.buttons
    await world.skip(hours=2)
    assert "catalyst" in await ann.guess("enzyme")
    assert NO_SUCH_LIST in await ann.slash("wordle start", list="Biology")


async def test_moderators_see_who_solved_which_word_in_how_many_guesses(ann, bob, mod, admin):
    await upload(admin)
    assert "Nobody has played" in await mod.slash("mod export", list="Biology")
    await ann.slash("wordle start", list="Biology")
    await ann.guess("planet", "enzyme")
    await bob.finish_daily()
    (row,) = rows_of(await mod.slash("mod export", list="Biology"))
    wanted = {"name": "Ann", "secret": "enzyme", "outcome": "won", "guesses": "2", "ranked": "no"}
    assert wanted.items() <= row.items()


async def test_the_board_names_the_list(ann, admin):
    await upload(admin)
    assert "Biology" in await ann.slash("wordle start", list="biology")


async def test_a_past_daily_plays_as_it_did_after_its_list_is_replaced(world, admin, ann, bob):
    await admin.upload_words(("a.csv", b"word,definition\nqwert,keys\nasdfg,keys"))
    await bob.slash("wordle daily")
    await bob.win()
    await world.skip(days=2)
    await admin.upload_words(("b.txt", b"zxcvb"))
    await world.skip(days=2)
    await ann.slash("wordle daily", number=10)
    (other,) = {"qwert", "asdfg"} - {ann.secret}
    assert "Guess 2 of 6" in await ann.guess(other)
    assert "Meaning: keys" in await ann.guess(ann.secret)
    assert "Review · Wordle past daily #10" in await ann.slash("review")


async def test_evidence_outlives_the_list_that_it_was_found_on(world, admin, ann, mod):
    words = "\n".join(builtin.words(builtin.ANSWERS)[:1500]).encode()
    await admin.upload_words(("a.txt", words))
    for _ in range(3):
        await ann.slash("wordle start")
        await ann.win()
    await world.skip(minutes=1)
    for content in (b"qwert", b"zxcvb"):  # The list before the last is kept, for Undo.
        await admin.upload_words(("b.txt", content))
    assert sorted(world.sql("SELECT words FROM word_lists")) == [(" qwert ",), (" zxcvb ",)]
    await mod.slash("mod void", game=ann.game_id)
    assert "Very lucky in 3 of 3" not in await mod.slash("mod leaderboard")
    await mod.slash("mod void", game=ann.game_id, undo=True)
    assert "Very lucky in 3 of 3" in await mod.slash("mod leaderboard")


async def test_a_long_file_does_not_use_the_worker_that_gives_hints(world, admin, monkeypatch):
    monkeypatch.setattr(world.bot.worker, "run", None)
    assert "1 secret word" in await admin.upload_words(("a.txt", b"crane\n" * 4000))


class TestWords:
    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
    async def test_a_file_from_windows(self, world, admin, encoding):
        report = await upload_answers(admin, "crane\r\nslate\r\n\r\n".encode(encoding))
        assert "**2 secret words**" in report
        assert world.sql("SELECT words FROM word_lists") == [(" crane slate ",)]

    async def test_an_answer_outside_the_dictionary_wins_and_may_have_an_enye(self, ann, admin):
        await upload_answers(admin, "SEÑOR".encode())
        for command in ("wordle start", "cinco start"):
            await ann.slash(command)
            board = await ann.guess("crane", "Señor")
            assert "got it in 2 guesses" in board
            assert "SEÑOR" in board

    async def test_cinco_keeps_our_words_if_none_suits_it(self, ann, admin):
        await upload_answers(admin, b"apple")
        await ann.slash("cinco start")
        assert len(set(ann.secret)) == 5

    async def test_running_games_and_begun_dailies_are_left_alone(
        self, world, ann, bob, cat, admin
    ):
        await ann.slash("wordle start")
        word = ann.secret
        await cat.slash("wordle daily")
        assert "any daily that has been begun today" in await upload_answers(admin, b"qwert")
        assert "Correct!" in await ann.guess(word)
        await bob.slash("wordle daily")
        assert bob.secret == cat.secret != "qwert"
        await world.skip(days=1)
        await bob.slash("wordle daily")
        assert bob.secret == "qwert"

    async def test_a_daily_that_nobody_has_begun_uses_them_today(self, ann, admin):
        assert "Today's dailies use them already" in await upload_answers(admin, b"qwert")
        for command in ("wordle daily", "cinco daily"):
            await ann.slash(command)
            assert ann.secret == "qwert"

    async def test_going_back_to_ours_leaves_a_running_game_winnable(self, ann, admin):
        await upload_answers(admin, b"qwert")
        await ann.slash("wordle start")
        question = await admin.click(await admin.slash("admin words"), "Use Cinco's")
        assert "1 secret word" in await admin.slash("admin settings")
        done = await admin.click(question, "Yes, go back")
        assert done.lines[0] == "The server now uses Cinco's secret words."
        assert "**Secret words** Cinco's own" in await admin.slash("admin words")
        assert "Correct!" in await ann.guess("qwert")
        await ann.slash("wordle start")
        assert ann.secret != "qwert"

    async def test_a_bad_file_is_refused_by_name_and_changes_nothing(self, admin):
        too_many = "\n".join(map("".join, islice(product(ascii_lowercase, repeat=5), 100_001)))
        await upload_answers(admin, b"crane")
        for content, cause in (
            (b"", "is empty."),
            (b"cat\ndog", "has no words of 4 to 8 letters."),
            (b"%PDF-1.7", "is not a text file. Save it as plain text or CSV."),
            (b"crane\n" * 350_000, "is larger than the limit of 2 MB."),
            (too_many.encode(), "has more than the limit of 100,000 words."),
        ):
            assert (await upload_answers(admin, content)).text == f"words.txt {cause}"
        assert "1 secret word" in await admin.slash("admin settings")


def test_a_replaced_list_is_dropped_once_its_last_game_is_analysed(server, monkeypatch):
    monkeypatch.setattr(vocabulary, "FEWEST_RANKED_ANSWERS", 1)
    lists.replace_answers(server.db, server.caller(), lists.Upload(("qwert",), {}, "en"))
    board = practice.start(server.db, server.caller(ANN), GameOptions("wordle"))
    for upload in (lists.Upload(("zxcvb",), {}, "en"), None):
        lists.replace_answers(server.db, server.caller(), upload)
    server.now += calendar.HOUR
    server.catch_up()
    assert (" qwert ",) in server.sql("SELECT words FROM word_lists")
    server.win(ANN, board.id)
    server.now += calendar.HOUR
    server.catch_up()
    assert (" qwert ",) in server.sql("SELECT words FROM word_lists")
    evidence.store(server.db, {board.id: []})
    server.now += calendar.HOUR
    server.catch_up()
    assert server.sql("SELECT words FROM word_lists") == [(" zxcvb ",)]
