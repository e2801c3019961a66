"""Planning the dailies' words for chosen days."""

from itertools import islice

import pytest

from bot.words import builtin
from tests.helpers.dailies import win_daily, word_of
from tests.helpers.tournaments import preview, schedule


async def test_the_preview_names_every_row_and_changes_nothing(world, admin):
    shown = await preview(
        admin,
        "date,word,definition",
        "2026-01-09,bones,",
        "2026-01-10,grave,",
        "11 Jan,spook,To scare",
        "2026-01-11,ghost,",
        "2026-01-12,pumpkin,",
        "soon,witch,",
        "2026-01-13,spook,",
        "2026-01-14,spuky,",
    )
    assert "**2 words** can be scheduled for the Wordle daily." in shown
    await admin.click(shown, "All rows")
    for row in (
        "❌ Fri, Jan 9, 2026 · **BONES**\n-# This day is over.",
        "**GRAVE**\n-# This day has begun already.",
        "**GHOST**\n-# An earlier row has this date.",
        "**PUMPKIN**\n-# A daily's word needs five letters",
        "❌ soon · **WITCH**\n-# I can't read this date. Write it like",
        "Jan 13, 2026 · **SPOOK**\n-# An earlier row has this word,",
        "✅ Sun, Jan 11, 2026 · **SPOOK**\n-# fits only Wordle · To scare",
        "**SPUKY**\n-# not in my dictionary",
    ):
        assert row in shown
    await admin.pick(await admin.click(shown, "Back"), "For the Cinco daily")
    assert "needs five different letters" in await admin.click(shown, "All rows")
    assert world.sql("SELECT * FROM planned_words") == []


async def test_it_asks_whether_the_day_or_the_month_is_first(world, admin):
    question = await preview(admin, "02/03/2026,ghost")
    await admin.click(await admin.click(question, "Day first: Mar 2, 2026"), "Schedule")
    assert world.sql("SELECT day, word FROM planned_words") == [(61, "ghost")]


async def test_a_planned_word_is_the_dailys_and_tells_nobody_beforehand(world, admin, ann):
    await schedule(admin, "2026-01-11,spuky,A carved lantern")
    await ann.slash("wordle daily")
    assert "I don't know the word SPUKY" in await ann.guess("spuky")
    assert "not a word" in await ann.slash("check", word="spuky")
    await world.skip(days=1)
    assert await word_of(ann, "cinco") != "spuky"
    await ann.slash("wordle daily")
    won = await ann.guess("crane", "spuky")
    assert "Meaning: A carved lantern" in won
    assert "Review ·" in await ann.click(won, "Review")
    await world.skip(days=1)
    await ann.slash("wordle daily")
    assert "Guess 2" in await ann.guess("spuky")


@pytest.mark.parametrize("plays", [True, False])
async def test_whoever_knows_the_word_plays_unranked_and_keeps_their_streak(
    world, card, admin, plays
):
    await admin.finish_daily()
    await schedule(admin, "2026-01-11,ghost")
    await world.skip(days=1)
    if plays:
        assert "unranked.\n-# Your streak is safe." in await admin.slash("wordle daily")
        assert "⭐" not in await admin.win()
        assert "Ada" not in world.posts()[-1].text.partition("## Daily")[2]
    await world.skip(days=1)
    assert "2-day streak" in await win_daily(admin)


async def test_another_admin_is_warned_before_looking_and_may_clear_without(world, admin):
    other = world.person("Max", manage_guild=True)
    await schedule(admin, "2026-01-11,ghost", "2026-01-12,ghoul")
    plan = await other.click(
        await other.click(await other.slash("admin words"), "Planned words"), "Open"
    )
    assert "GHO" not in plan
    question = await other.click(plan, "Show the words")
    assert "unranked" in question
    words = await other.click(question, "Yes, show them")
    assert "**GHOUL**" in words
    await world.skip(days=1)
    assert "unranked" in await other.slash("wordle daily")
    cleared = await other.click(
        await other.click(await other.click(words, "Back"), "Clear"), "Yes, clear them"
    )
    assert "No words are planned." in cleared
    assert world.sql("SELECT word FROM planned_words") == [("ghost",)]
    assert world.sql("SELECT DISTINCT day FROM forgiven_days") == [(11,)]


async def test_a_preview_that_midnight_has_outdated_is_shown_again(world, admin):
    shown = await preview(admin, "2026-01-11,ghost", "2026-01-12,ghoul")
    await world.skip(hours=13)
    assert "have changed since that preview" in await admin.click(shown, "Schedule")
    assert world.sql("SELECT * FROM planned_words") == []


async def test_a_title_may_not_give_a_word_away(admin):
    form = await admin.open_form(await schedule(admin, "2026-01-11,ghost"), "Title")
    assert "would give it away" in await admin.submit(form, title="Ghostly week")


async def test_the_dates_can_be_ignored(admin):
    shown = await admin.click(
        await preview(admin, "date,word", "2021-06-19,cigar"), "Ignore the dates"
    )
    assert "Make a practice list" in shown.buttons


@pytest.mark.parametrize(("size", "ranked"), [(199, False), (200, True)])
async def test_practice_on_a_small_list_is_unranked_and_says_so(admin, size, ranked):
    await admin.upload_words(
        ("own.txt", "\n".join(islice(builtin.words("classic"), size)).encode())
    )
    assert ("fewer than 200 secret words" in await admin.slash("wordle start")) != ranked
    await admin.win()
    assert (await admin.stats()).ranked == ranked


async def test_deleting_your_data_does_not_make_a_known_word_rank(world, admin):
    await schedule(admin, "2026-01-11,ghost")
    await admin.delete_data()
    await world.skip(days=1)
    assert world.sql("SELECT * FROM seen_words") == []
    assert "unranked" in await admin.slash("wordle daily")


async def test_a_preview_tells_another_admin_nothing_about_the_planned_words(world, admin):
    await schedule(admin, "2026-01-11,ghost")
    assert "❌" in await preview(admin, "2026-03-20,ghost")
    assert "❌" not in await preview(world.person("Max", manage_guild=True), "2026-03-20,ghost")


async def test_the_recap_withholds_a_word_that_is_planned_again(world, card, admin, ann):
    await ann.finish_daily()
    word = await word_of(ann, "wordle")
    await schedule(admin, f"2026-01-11,{word}")
    await world.skip(days=1)
    assert word.upper() not in world.posts()[-1].text


async def test_a_tournaments_name_gives_no_planned_word_away(admin):
    await schedule(admin, "2026-01-11,crypt")
    assert "planned word CRYPT" in await admin.slash("admin tournament", name="Crypt Cup")
    await admin.slash("admin tournament", name="Ghost Cup")
    assert "would give this word away" in await preview(admin, "2026-01-12,ghost")


async def test_a_sheet_that_is_uploaded_again_keeps_its_title(admin):
    form = await admin.open_form(await schedule(admin, "2026-01-11,ghast"), "Title")
    await admin.submit(form, title="Halloween")
    assert "**Halloween**" in await schedule(admin, "2026-01-11,ghost")


async def test_the_language_comes_from_the_heading_or_the_menu(admin):
    shown = await preview(admin, "Fecha,Spanish", "2026-01-11,señor")
    assert "✅" in shown
    assert "for the Wordle daily" in await admin.pick(shown, "English")


@pytest.mark.parametrize("word", ["absol", "ghost"])
async def test_a_wrong_name_costs_a_guess_whatever_the_planned_word_is(world, admin, ann, word):
    await schedule(admin, f"2026-01-11,{word}")
    await world.skip(days=1)
    assert "Any five letters are a guess" in await ann.slash("wordle daily")
    assert "You can play it in this game." in await ann.slash("check", word="eevee")
    assert "Guess 3" in await ann.guess("eevee", "zubat")


async def test_another_admins_word_is_refused_and_then_counts_as_seen(world, admin):
    other = world.person("Al", manage_guild=True)
    await schedule(admin, "2026-01-11,ghost")
    shown = await other.pick(await preview(other, "2026-01-11,ghost"), "For the Cinco daily")
    assert "another admin has planned it" in await other.click(shown, "Schedule")
    assert world.sql("SELECT mode FROM planned_words") == [("wordle",)]
    await world.skip(days=1)
    assert "unranked" in await other.slash("wordle daily")


async def test_the_sample_sheet_can_be_scheduled_and_clearing_it_says_so(admin):
    words = await admin.slash("admin words")
    assert "A sheet with dates" in words
    sample = await admin.click(await admin.click(words, "Planned words"), "Sample sheet")
    plan = await schedule(admin, sample.file.decode())
    assert "3 words to come" in plan
    assert "plays that daily unranked, and keeps their streak" in plan
    assert "Cleared." in await admin.click(await admin.click(plan, "Clear"), "Yes, clear them")
