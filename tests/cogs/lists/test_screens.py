"""The preview of a word file, and the questions before words are replaced."""

import json

import pytest

from bot.cogs.lists import service as lists
from bot.core.kit.limiter import FILE_BURST
from tests.harness import walk
from tests.helpers.word_files import workbook

ANIMALS = "horse,caballo,noun\nhouse,casa,noun"
BILINGUAL = "English,Spanish\nhorse,caballo\ndog,perro\nsir,señor"
PRACTICE, REPLACE = "Make a practice list", "Replace the server's secret words"
GONE = "That upload was saved, was cancelled or is too old."


def preview(admin, content, file_name="Week_1.csv", **options):
    content = content.encode() if isinstance(content, str) else content
    return admin.slash("admin words", file=(file_name, content), **options)


async def details(admin, *file, **options):
    return await open_details(admin, await preview(admin, *file, **options))


async def open_details(admin, shown):
    return await admin.click(shown, next(each for each in shown.buttons if "language" in each))


async def save(admin, details):
    return await admin.click(await admin.click(details, "Continue"), "Save the list")


def stored(world):
    """Return the words and meanings of each named list, by its name."""
    query = (
        "SELECT name, trim(words), definitions FROM named_lists JOIN word_lists ON word_list = key"
    )
    return {name: (words, meanings.split()) for name, words, meanings in world.sql(query)}


def answers(world):
    return world.sql("SELECT trim(words) FROM places JOIN word_lists ON word_list = key")


async def replace_answers(admin, content):
    return await admin.upload_words(("words.txt", content.encode()))


class TestPreview:
    async def test_it_shows_the_words_and_what_was_left_out_and_changes_nothing(self, world, admin):
        content = "Term,Definition\nenzyme,A *living* catalyst\ncell,\nchloroplast,\ncell wall,\n"
        shown = await preview(admin, content, name="Biology")
        assert shown.lines == [
            r"### Preview of Week\_1.csv",
            "-# Nothing has changed yet.",
            "I found **2 words** in English.",
            "For example: ENZYME, CELL",
            "⚠️ I skipped 2 entries.",
            "Save them as the practice list **Biology**?",
        ]
        assert list(shown.buttons) == ["Save the list", "Columns and language", "Cancel"]
        assert (await admin.click(shown, "Columns and language")).lines == [
            "I found **2 words** in English.",
            "-# 1 with 4 letters · 1 with 6 letters · 1 with a meaning · "
            "0 with no repeated letter, for Cinco",
            r"**ENZYME** · A \*living\* catalyst",
            "**CELL**",
            "-# Skipped 1 entry (not 4 to 8 letters long): 'chloroplast'",
            "-# Skipped 1 entry (not single words): 'cell wall'",
        ]
        assert world.sql("SELECT * FROM word_lists") == world.sql("SELECT * FROM mod_log") == []

    async def test_a_plain_list_has_no_menus_of_columns(self, admin):
        shown = await details(admin, "şeker\nkitap".encode("cp1254"), language="tr")
        assert "For example: ŞEKER, KİTAP" in shown.lines
        assert shown.chosen == ["Language: Türkçe"]

    async def test_one_length_is_not_counted(self, admin):
        shown = await preview(admin, "crane\nslate")
        assert shown.lines[2:4] == ["I found **2 words** in English.", "For example: CRANE, SLATE"]

    async def test_a_row_with_no_word_is_reported_though_the_heading_is_not(self, admin):
        shown = await details(admin, "word,meaning\ncrane,bird\n,rock")
        assert "-# Skipped 1 entry (headings, comments or names): 'rock'" in shown.lines

    async def test_the_menus_choose_the_columns(self, world, admin):
        shown = await preview(admin, ANIMALS, name="Animals")
        assert "I had to guess how to read it" in shown
        assert "Which one has the words?" in await admin.click(shown, "Columns and language")
        assert shown.chosen == [
            "Words: column 1 (horse, house)",
            "Meanings: column 2 (caballo, casa)",
            "Language: English",
        ]
        assert "**CASA** · house" in await admin.pick(shown, "Words: column 2 (caballo, casa)")
        assert "For example: CABALLO, CASA" in await admin.pick(shown, "Meanings: none")
        assert "**5 words**" in await admin.pick(shown, "Words: every column")
        await admin.pick(shown, "Words: column 2 (caballo, casa)")
        await admin.pick(shown, "Meanings: column 3 (noun, noun)")
        await save(admin, shown)
        assert stored(world) == {"Animals": ("caballo casa", ["caballo", "noun", "casa", "noun"])}

    async def test_a_heading_that_is_not_recognised_can_be_left_out(self, world, admin):
        shown = await details(admin, "Animal,Sound\nhorse,neigh\nlion,roar", name="Sounds")
        assert "ANIMAL" not in await admin.click(shown, "Leave out the first row")
        assert "Keep the first row" in shown.buttons
        await save(admin, shown)
        assert stored(world)["Sounds"][0] == "horse lion"

    async def test_a_column_with_no_words_can_be_changed_but_not_saved(self, admin):
        shown = await preview(admin, "word,translation\n사과,apple")
        assert "This column has no words" in shown
        assert list(shown.buttons) == ["Cancel"]
        assert "**APPLE** · 사과" in await admin.pick(shown, "Words: translation (apple)")
        assert PRACTICE in (await admin.click(shown, "Continue")).buttons

    async def test_a_wide_file_fits_the_menus(self, admin):
        heading = [f"{'long heading ' * 9}{number}" for number in range(39)]
        content = f"{','.join(heading)},word\n{('*long text* ' * 30 + ',') * 39}crane"
        shown = await details(admin, content)
        menus = [part["options"] for part in walk(shown.stored.components) if "options" in part]
        assert shown.chosen[0] == "Words: word (crane)"
        assert max(map(len, menus)) <= 25
        assert max(len(option["label"]) for menu in menus for option in menu) <= 100

    async def test_a_workbook_is_read_away_from_the_hints(self, world, admin, monkeypatch):
        monkeypatch.setattr(world.bot.worker, "run", None)
        content = workbook([["Word", "Meaning"], ["crane", "bird"]])
        await admin.upload_words(("birds.xlsx", content), name="Birds")
        assert stored(world) == {"Birds": ("crane", ["crane", "bird"])}


class TestLanguage:
    async def test_it_follows_the_heading_of_the_chosen_column(self, world, admin):
        shown = await details(admin, BILINGUAL, name="Animals")
        assert "**3 words** in Español" in await admin.pick(
            shown, "Words: Spanish (caballo, perro)"
        )
        assert shown.chosen == [
            "Words: Spanish (caballo, perro)",
            "Meanings: English (horse, dog)",
            "Language: Español",
        ]
        await save(admin, shown)
        assert world.sql("SELECT substr(word_list, -3) FROM named_lists") == [(":es",)]

    @pytest.mark.parametrize(
        ("heading", "options", "expected"),
        [
            ("Spanish", {}, "Español"),
            ("Spanish", {"language": "pt"}, "Português"),
            ("Italian", {}, "English"),
        ],
    )
    async def test_the_first_preview_follows_it_too(self, admin, heading, options, expected):
        shown = await details(admin, f"{heading},Definition\nperro,a dog", **options)
        assert shown.chosen[-1] == f"Language: {expected}"

    async def test_the_menu_overrules_the_heading(self, world, admin):
        shown = await details(admin, BILINGUAL, name="Animals")
        await admin.pick(shown, "Language: Deutsch")
        assert "in Deutsch" in await admin.pick(shown, "Meanings: none")
        await save(admin, shown)
        assert world.sql("SELECT substr(word_list, -3) FROM named_lists") == [(":de",)]


class TestDraft:
    async def test_it_survives_a_restart_and_is_saved_once(self, world, admin):
        shown = await preview(admin, ANIMALS)
        await world.restart()
        first, second = [await admin.open_form(shown, PRACTICE) for _ in range(2)]
        assert "The list is saved." in await admin.submit(first, name="One")
        assert GONE in await admin.submit(second, name="Two")
        assert list(stored(world)) == ["One"]
        assert world.sql("SELECT * FROM word_drafts") == []

    async def test_it_lapses_after_a_day(self, world, admin):
        shown = await details(admin, ANIMALS, name="Animals")
        await world.skip(hours=23)
        assert "**2 words**" in await admin.pick(shown, "Meanings: none")
        await world.skip(hours=1, seconds=1)
        assert world.sql("SELECT * FROM word_drafts") == []
        assert GONE in await admin.click(shown, "Continue")

    async def test_cancel_drops_it(self, world, admin):
        done = await admin.click(await preview(admin, ANIMALS), "Cancel")
        assert done.lines[0] == "The upload is cancelled. Nothing has changed."
        assert done.buttons
        assert world.sql("SELECT * FROM word_drafts") == []
        assert world.sql("SELECT * FROM jobs WHERE kind = 'drop word draft'") == []

    async def test_a_server_keeps_only_its_newest(self, world, admin):
        for number in range(lists.MAX_DRAFTS + 1):
            await preview(admin, "crane", f"{number}.txt")
            await world.skip(minutes=1)
        kept = world.sql("SELECT file_name FROM word_drafts ORDER BY id")
        assert (len(kept), kept[0]) == (lists.MAX_DRAFTS, ("1.txt",))

    async def test_it_belongs_to_its_server(self, world, admin):
        shown = await preview(admin, "crane", name="Birds")
        world.sql("UPDATE word_drafts SET place_id = 1")
        assert GONE in await admin.click(shown, "Save the list")


class TestPracticeList:
    async def test_with_no_name_it_is_offered_first_and_named_after_the_file(self, world, admin):
        shown = await preview(admin, "cell\ncrane")
        assert list(shown.buttons)[:2] == [PRACTICE, REPLACE]
        form = await admin.open_form(shown, PRACTICE)
        assert form.fields["name"]["value"] == "Week 1"
        done = await admin.submit(form, name=" Week:  one ")
        assert list(done.buttons)[:2] == ["Play Cinco", "Play Wordle"]
        assert (stored(world), answers(world)) == ({"Week: one": ("cell crane", [])}, [])

    @pytest.mark.parametrize(("old", "new"), [("Week 1", "week 1"), ("Größe", "GRÖSSE")])
    async def test_a_name_that_is_taken_asks_first(self, world, admin, old, new):
        await admin.upload_words(("a.txt", b"crane"), name=old)
        shown = await preview(admin, "slate", name=new)
        assert f"already a list called **{old}**" in await admin.click(shown, "Save the list")
        assert "Preview" in await admin.click(shown, "Back")
        assert stored(world) == {old: ("crane", [])}
        await admin.click(await admin.click(shown, "Save the list"), "Yes, replace it")
        assert stored(world) == {old: ("slate", [])}

    async def test_the_form_asks_too_and_another_name_keeps_both(self, world, admin):
        await admin.upload_words(("a.txt", b"crane"), name="Week 1")
        form = await admin.open_form(await preview(admin, "slate"), PRACTICE)
        question = await admin.submit(form, name="WEEK 1")
        bottom_row = [each["label"] for each in question.stored.components[-1]["components"]]
        assert bottom_row == ["Yes, replace it", "Use another name", "Back"]
        await admin.submit(await admin.open_form(question, "Use another name"), name="Week 2")
        assert stored(world) == {"Week 1": ("crane", []), "Week 2": ("slate", [])}

    async def test_cinco_is_offered_only_if_a_word_fits_it(self, admin):
        saved = await admin.upload_words(("a.txt", b"apple\ncell"), name="Doubles")
        opened = await admin.click(await admin.slash("admin words"), "Open")
        for shown in (saved, opened):
            assert [label for label in shown.buttons if "Play" in label] == ["Play Wordle"]
            assert "Cinco can't use them" in shown


class TestSecretWords:
    async def test_replacing_says_what_will_happen_and_asks(self, world, admin):
        question = await admin.click(await preview(admin, "cell\ncrane\napple"), REPLACE)
        assert "one of these **2 words**. That includes the dailies" in question
        assert "For example: CRANE, APPLE" in question.lines
        assert "At the moment, the server uses Cinco's secret words." in question.lines
        assert answers(world) == []
        await admin.click(question, "Yes, replace them")
        assert answers(world) == [("crane apple",)]

    async def test_a_change_of_language_is_warned_of_and_named(self, admin):
        await replace_answers(admin, "crane")
        assert "will go back" not in await admin.click(await preview(admin, "slate"), REPLACE)
        question = await admin.click(await preview(admin, "perro", language="es"), REPLACE)
        assert "Games in English will go back to Cinco's secret words." in question
        done = await admin.click(question, "Yes, replace them")
        assert "now uses **1 secret word** of your own for games in Español." in done
        assert "Games in Español will go back" in await admin.click(done, "Undo")

    async def test_it_is_not_offered_without_a_five_letter_word(self, admin):
        shown = await preview(admin, "cell\nenzyme")
        assert REPLACE not in shown.buttons
        assert "none has five letters" in shown

    async def test_undo_goes_back_to_ours(self, world, admin, mod):
        question = await admin.click(await replace_answers(admin, "qwert"), "Undo")
        assert "Go back to Cinco's secret words?" in question
        await admin.click(question, "Yes, go back")
        assert answers(world) == []
        assert "undid the last change to the secret words" in await mod.slash("mod log")

    async def test_it_can_be_undone_much_later(self, world, admin, ann):
        for content in ("qwert", "zxcvb", "zxcvb"):
            await replace_answers(admin, content)
        await world.skip(days=9)
        await world.restart()
        shown = await admin.click(await admin.slash("admin words"), "Use the earlier secret words")
        await admin.click(shown, "Yes, go back")
        await ann.slash("wordle start")
        assert ann.secret == "qwert"

    async def test_an_old_question_undoes_no_newer_change(self, world, admin):
        question = await admin.click(await replace_answers(admin, "qwert"), "Undo")
        await replace_answers(admin, "zxcvb")
        assert "have changed since I asked" in await admin.click(question, "Yes, go back")
        assert answers(world) == [("zxcvb",)]


async def test_the_log_is_given_the_files_name(world, admin):
    await admin.upload_words(("birds.txt", b"crane"), name="Birds")
    await admin.upload_words(("ours.txt", b"crane"))
    logged = [json.loads(text)["file"] for (text,) in world.sql("SELECT arguments FROM mod_log")]
    assert logged == ["birds.txt", "ours.txt"]


async def test_the_log_says_what_was_replaced(admin, mod):
    await admin.upload_words(("a.txt", b"crane"), name="Birds")
    shown = await preview(admin, "robin", name="Birds")
    await admin.click(await admin.click(shown, "Save the list"), "Yes, replace it")
    await replace_answers(admin, "crane slate")
    log = await mod.slash("mod log")
    assert log.text.count("uploaded the list Birds") == 1
    assert "replaced the words of the list Birds" in log
    assert "replaced the secret words with 2 words" in log


async def test_previews_and_refusals_do_not_count_toward_the_limit_on_files(admin):
    assert "is empty" in await preview(admin, " ")
    for number in range(FILE_BURST - 1):
        shown = await details(admin, ANIMALS, name=f"Week {number}")
        await save(admin, await admin.pick(shown, "Meanings: none"))
    assert "Nobody has played" in await admin.click(shown, "Results")
    assert (await admin.click(shown, "Download")).file
    for _ in range(2):  # Being told to wait gives nothing back.
        assert "Try again in a minute" in await admin.click(shown, "Download")


@pytest.mark.parametrize("earlier_answers", [[], ["qwert"], ["qwert", "zxcvb"]])
async def test_every_list_is_on_some_page(world, admin, earlier_answers):
    def fill(db):
        caller = world.caller(admin.id, admin.name)
        for number in range(lists.MAX_LISTS):
            lists.save(db, caller, f"Week {number}", lists.Upload(["cell"], {}, "en"))
        for word in earlier_answers:
            lists.replace_answers(db, caller, lists.Upload([word], {}, "en"))

    await world.write(fill)
    shown = await admin.click(await preview(admin, "crane"), "Cancel")
    seen = shown.text
    while "Next" in shown.buttons:
        seen += (await admin.click(shown, "Next")).text
    assert seen.count("**Week ") == lists.MAX_LISTS


async def test_a_name_makes_a_list_of_a_sheet_that_has_dates(world, admin):
    content = "Word,Definition,Test date\ncrane,bird,2027-03-15\nslate,👩‍💻㎡,2027-03-16"
    shown = await details(admin, content, name="Year 7")
    assert "**SLATE** · 👩‍💻㎡" in shown.lines
    await save(admin, shown)
    assert list(stored(world)) == ["Year 7"]


@pytest.mark.parametrize(
    "notes",
    [
        [["How to use this workbook"], ["The words are on the next sheet."]],
        [["Made by", "Ms Jones"], ["Last changed", "2025-06-10"]],
    ],
)
async def test_a_first_sheet_of_notes_says_which_sheet_is_read(admin, notes):
    shown = await preview(admin, workbook([["crane"]], notes), "Words.xlsx")
    if "I had to guess" in shown:
        await open_details(admin, shown)
    assert "open sheet" in shown.text or "only the sheet that was open" in shown.text


async def test_results_are_summed_by_player_and_by_word_with_the_file_behind(admin, ann, bob):
    saved = await admin.upload_words(("a.txt", b"crane"), name="Birds")
    for player, guesses in ((bob, 4), (ann, 2)):
        await player.slash("wordle start", list="Birds")
        await player.win(guesses)
    await bob.slash("wordle start", list="Birds")
    await bob.guess("xxxxx", "crane")
    question = await admin.click(saved, "Remove")
    assert list(question.buttons) == ["Yes, remove it", "Download", "Results", "Cancel"]
    results = await admin.click(question, "Results")
    assert results.lines[2:] == [
        "Ann",
        "-# won 1 of 1 · 2.0 guesses per win",
        "Bob",
        "-# won 1 of 2 · 4.0 guesses per win",
    ]
    assert "CRANE\n-# won 2 of 3 · 3.0 guesses per win" in await admin.click(results, "By word")
    assert len((await admin.click(results, "Every game, as a file")).file.splitlines()) == 4
