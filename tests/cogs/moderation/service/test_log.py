"""What the audit log records, and undoing from it."""

import re

import pytest

from bot.cogs.history.codes import IMPORTED
from bot.cogs.lists.codes import LIST_SAVED, OWN_WORDS
from bot.core.service import audit
from tests.helpers.cheating import count, told_the_dailies


async def win(player, command="wordle daily", guesses=1, **options):
    await player.slash(command, **options)
    await player.win(guesses)
    return player.game_id


@pytest.mark.usefixtures("the_word_is_vogue")
class TestEntries:
    async def test_the_log_undoes_a_void_and_offers_only_what_stands(self, world, ann, mod):
        await told_the_dailies(world, ann, days=3)
        await mod.slash("mod void", game=2)
        question = await mod.click(await mod.slash("mod log"), "Undo")
        assert "Ann gets 4 points back, and the day counts for their streak." in question
        await mod.click(question, "Yes, restore it")
        assert "🥇 Ann · 12 points" in await ann.slash("leaderboard")
        assert (await ann.stats()).streak == 3
        await mod.slash("mod void", game=2)
        assert count(await mod.slash("mod log"), "Undo") == 1

    async def test_closing_another_players_challenge_is_logged(self, world, ann, mod):
        for closer in (ann, mod):
            await ann.slash("challenge", word="vogue", game="wordle")
            await closer.click(await closer.click(world.posts()[-1], "Close"), "Yes, close it")
        assert (await mod.slash("mod log")).lines[2::2] == [
            f"<@{mod.id}> closed a Wordle game that <@{ann.id}> had opened"
        ]


async def test_the_log_says_who_changed_what(ann, mod, admin):
    assert "Nothing has been changed yet." in await mod.slash("mod log")
    await mod.slash("mod void", game=await win(ann), reason="**told** by a friend")
    await mod.slash("mod void", game=1, undo=True)
    await mod.slash("mod exclude", player=ann)
    await mod.slash("mod exclude", player=ann, undo=True)
    await admin.slash("admin timezone", zone="Europe/Rome")
    await admin.slash("admin cheats", enabled=False)
    log = await mod.slash("mod log")
    assert log.lines[2::2] + (await mod.click(log, "Next")).lines[2::2] == [
        f"<@{admin.id}> turned the cheat code off for dailies and races",
        f"<@{admin.id}> set the time zone to `Europe/Rome`",
        f"<@{mod.id}> readmitted <@{ann.id}>",
        f"<@{mod.id}> excluded <@{ann.id}>",
        f"<@{mod.id}> restored Wordle game 1 of <@{ann.id}>",
        f"<@{mod.id}> voided Wordle game 1 of <@{ann.id}>",
    ]
    assert log.text.endswith(r"\*\*told\*\* by a friend")


async def test_an_entry_names_its_file_as_plain_text(world, mod, admin):
    def upload(db):
        caller = world.caller(admin.id, "Ada")
        audit.record(db, caller, IMPORTED, file="_old_ <@1>.csv")
        audit.record(db, caller, OWN_WORDS, count=2, file="a" * 300)
        audit.record(db, caller, LIST_SAVED, name="Week 1", file=None)

    await world.write(upload)
    files = [line for line in (await mod.slash("mod log")).lines if re.match("-# (?!<t)", line)]
    assert files == [f"-# {'a' * 59}…", r"-# \_old\_ \<\@1\>.csv"]
