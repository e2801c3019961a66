"""How Wordle results are read from chat exports and spreadsheets."""

import csv
import io
import json
import pickle
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cogs.history.readers import files, results
from bot.cogs.history.readers.batch import make_batch
from bot.cogs.history.readers.messages import LOSS, OFFICIAL_APP_ID
from bot.cogs.history.readers.results import Score, UnreadReason
from bot.errors import Refusal
from tests.helpers.chat_exports import (
    ANN,
    BOB,
    HIGHEST_ID,
    PASTE,
    THREE,
    as_json,
    as_workbook,
    collect,
    exported,
    exported_recap,
    person,
    read,
    recap,
)
from tests.helpers.word_files import workbook

SCRAPS = [*'"\\,;\r\n\0[]{}@²٣', "null", "\\ud83d", "\\u0000", "9" * 30, "1e999", "0001-01-01"]
scraps = st.sampled_from([scrap.encode() for scrap in SCRAPS]) | st.binary(max_size=3)
values = st.sampled_from([None, True, -1, 1.5, "", "0", "\ud83d", [], ["/6"], {}, {"/6": 1}, [{}]])


def refusal(content):
    with pytest.raises(Refusal) as caught:
        read(content)
    return str(caught.value)


def as_csv(*messages, date="2026-03-27T08:30:05.1200000+01:00", end="\r\n"):
    text = io.StringIO()
    rows = (
        (author, "acct#1234", date, content, "", "👏 (2),🔥 (1)") for author, content in messages
    )
    csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator=end).writerows(rows)
    return f"AuthorID,Author,Date,Content,Attachments,Reactions{end}{text.getvalue()}"


SAMPLES = [
    as_json(exported(), exported_recap(f"3/6: @Junie <@{BOB}>", person(ANN, "Junie"))),
    as_csv((ANN, PASTE), (OFFICIAL_APP_ID, recap(f"👑 3/6: <@{ANN}> @Mira\nX/6: @Tom").text)),
    f"player,date,score\nZoë,27/03/2026,3\n{ANN},2026-03-28,X\nTom,1742,4/6*\n",
    f"date,Zoë,{ANN}\n27/03/2026 9:05 pm,3,X\n",
    f"[27/03/2026, 09:05:00] Zoë: {PASTE}\n[27/03/2026, 09:06:00] Tom: so? {PASTE}\n",
]


def check_results_or_refusal(content):
    try:
        batch = make_batch(collect(content))
    except Refusal as refused:
        assert "{name}" not in str(refused)  # noqa: PT017 (either outcome is right)
        return
    for entry in batch.entries:
        assert entry.player_id is None or 0 <= entry.player_id < 2**63
        assert entry.name.encode() or entry.player_id is not None
        for number, guesses, _hard, _game in json.loads(entry.results):
            assert 0 <= number <= HIGHEST_ID
            assert 1 <= guesses <= LOSS


class TestExports:
    @pytest.mark.parametrize("escaped", [True, False])
    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
    def test_json(self, escaped, encoding):
        assert read(as_json(exported(), ensure_ascii=escaped).encode(encoding)).results == THREE

    @pytest.mark.parametrize("fraction", ["", ".4", ".1234567"])
    def test_a_recap_is_dated_in_the_zone_of_the_export(self, fraction):
        stamp = {"timestamp": f"2026-03-28T00:30:00{fraction}+13:00"}
        assert read(as_json(exported_recap(f"3/6: <@{ANN}>") | stamp)).results == THREE

    def test_a_rewritten_mention_gets_its_id_back(self):
        found = read(as_json(exported_recap("3/6: @Junie @Mira Vale", person(ANN, "Junie"))))
        assert list(found.results) == [ANN, "Mira Vale"]

    def test_a_name_comes_with_everyone_who_goes_by_it(self):
        found = collect(as_json(exported("hi"), exported("hi", BOB), exported_recap("3/6: @ANN")))
        [entry] = make_batch(found).entries
        assert (entry.player_id, entry.name, entry.candidates) == (None, "ANN", {ANN, BOB})

    def test_a_forwarded_result_is_nobodys(self):
        assert not read(as_json(exported("", type="20", forwardedMessage=exported()))).results

    def test_no_chat_is_kept(self):
        assert "secret" not in repr(make_batch(collect(as_json(exported(f"a secret {PASTE}")))))

    def test_parts_add_up(self):
        found = read(as_json(exported()), as_csv((ANN, PASTE), (ANN, "Wordle 1,741 2/6")))
        assert found.results == {ANN: {1741: Score(2), 1742: Score(3)}}

    @pytest.mark.parametrize("end", ["\n", "\r\n"])
    def test_csv(self, end):
        found = read(as_csv((ANN, f'so close, "again"\n{PASTE}'), (BOB, "well done"), end=end))
        assert (found.results, found.names[ANN]) == (THREE, "acct")

    @pytest.mark.parametrize("date", ["03/28/2026 8:30 AM", "28-Mar-26 08:30 AM"])
    def test_older_dates(self, date):
        assert (
            read(as_csv((OFFICIAL_APP_ID, recap(f"3/6: <@{ANN}>").text), date=date)).results
            == THREE
        )

    def test_only_a_recap_needs_a_date(self):
        found = read(
            as_csv((ANN, PASTE), (OFFICIAL_APP_ID, recap("2/6: @Bob").text), date="28.3. 8h")
        )
        assert (found.results, found.unread) == (THREE, {UnreadReason.UNDATED: 1})

    @pytest.mark.parametrize("rounded", ["4.12346E+17", "4,12346E+17", "412345678901235000"])
    def test_ids_that_a_spreadsheet_rounded(self, rounded):
        assert "rounded the IDs" in refusal(as_csv((rounded, PASTE)))
        assert "rounded the IDs" in refusal(f"player;puzzle;score\n{rounded};1742;3")

    def test_one_round_id_among_others_is_chance(self):
        assert len(read(as_csv((412345678901235000, PASTE), (ANN, PASTE))).results) == 2

    @pytest.mark.parametrize("chat", ["plain", "🟩" * 20, "é" + "🟩" * 20, "abc" + "🟩" * 20])
    def test_the_encoding_is_told_from_a_start_that_may_end_anywhere(self, chat, monkeypatch):
        start = as_csv((ANN, chat)).split(chat)[0]
        monkeypatch.setattr(files, "_SAMPLE_BYTES", len(start) + 30)
        assert read(as_csv((ANN, chat), (ANN, "Wordle 1\xa0742 🎉 3/6"))).results == THREE


class TestTables:
    @pytest.mark.parametrize(
        "table",
        [
            "player,date,score\nZoë,2026-03-27,3",
            "Our scores\n\nName;Puzzle;Guesses\r\n;;\r\n Zoë ; 1.742 ;3,0\r\n",
            "tries\tWordle_Number\tuser\n3/6\t#1742\t@Zoë",
            '"player", "puzzle", "score"\n"Zoë", "1,742", "3"',
            "#,player,date,score\n1,Zoë,2026-03-27,3",
            "player,puzzle,score,guesses\nZoë,1742,4,3",
            "player,puzzle,score\nZoë,１７４２,３",
            "player,puzzle,score\nZoë\0,1742,3",
            "Name (first, last);Puzzle;Score\nZoë;1742;3",
            *(
                f'player,date,score\nZoë,"{day}",3'
                for day in ("27/03/2026", "3/27/26", "27.3.2026", "March 27, 2026", "46108")
            ),
        ],
    )
    def test_layouts(self, table):
        assert read(table).results == {"Zoë": {1742: Score(3)}}

    @pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
    def test_encodings(self, encoding):
        table = "player,puzzle,score\nFrançois,1742,X*\n".encode(encoding)
        assert read(table).results == {"François": {1742: Score(LOSS, hard=True)}}

    @pytest.mark.parametrize("cell", [f"{ANN}", f"<@{ANN}>", f"'{ANN}", f"{ANN}.0"])
    def test_ids(self, cell):
        assert read(f"player,puzzle,score\n{cell},1742,3").results == THREE

    def test_an_id_outranks_a_name(self):
        found = read(f"name,user_id,puzzle,score\nAnn,{ANN},1742,3\nBob,,1742,3")
        assert (list(found.results), found.names) == ([ANN, "Bob"], {ANN: "Ann"})

    def test_a_doubtful_date_is_refused_unless_another_settles_it(self):
        table = "player,date,score\nAnn,03/04/2026,3\n"
        assert "whether 03/04/2026 in that has the day or the month first" in refusal(table)
        assert list(read(table + "Ann,27/03/2026,3").results["Ann"]) == [1749, 1742]
        assert list(read(table + "Ann,03/27/2026,3").results["Ann"]) == [1719, 1742]

    def test_a_weekday_does_not_hide_a_doubtful_date(self):
        table = "player,date,score\nAnn,Fri 03/04/2026,3\n"
        assert "has the day or the month first" in refusal(table)
        assert list(read(table + "Ann,Fri 27/03/2026,3").results["Ann"]) == [1749, 1742]

    def test_bad_rows_are_counted(self):
        rows = [",1742,3", "@,1742,3", "A,soon,3", "A,2026-02-30,3", "A,1742,8", "A,1742"]
        found = read("\n".join(["player,date,score", *rows, "A,9999,3", "A,2020-01-01,3"]))
        assert (found.results, found.unread) == (
            {},
            {UnreadReason.ROW: 6, UnreadReason.IMPOSSIBLE: 2},
        )


def chat(*rows):
    return "\n".join(["AuthorID,Date,Content", *(",".join(map(str, row)) for row in rows)])


def lines_left_out(found):
    return {why: [each.line for each in where] for why, where in found.unread_at.items()}


class TestChats:
    RECAP = (OFFICIAL_APP_ID, "2026-01-08T14:00Z", f"3/6: <@{ANN}>")

    @pytest.mark.parametrize(
        ("zone", "number"), [(ZoneInfo("Australia/Sydney"), 1664), (None, 1663)]
    )
    def test_a_recap_is_dated_in_the_servers_zone(self, zone, number):
        assert read(chat(self.RECAP), zone=zone).results == {ANN: {number: Score(3)}}

    def test_a_time_without_an_offset_is_not_moved(self):
        late = chat((OFFICIAL_APP_ID, "2026-01-08 23:00", f"3/6: <@{ANN}>"))
        assert list(read(late, zone=ZoneInfo("Australia/Sydney")).results[ANN]) == [1663]

    @pytest.mark.parametrize("zone", [None, ZoneInfo("America/Chicago")])
    def test_a_paste_dates_a_recap_before_any_zone_does(self, zone):
        before = (ANN, "2026-01-07T02:00Z", "Wordle 1663 5/6")
        paste = (ANN, "2026-01-08T02:00Z", "Wordle 1664 3/6")
        assert read(chat(paste, self.RECAP), zone=zone).results == {ANN: {1664: Score(3)}}
        found = read(chat(before, paste, self.RECAP), zone=zone)
        assert found.results == {ANN: {1663: Score(5), 1664: Score(3)}}

    def test_a_paste_dates_a_recap_that_gives_only_names(self):
        found = read(
            f"AuthorID,Author,Date,Content\n{ANN},ann,2026-01-08T02:00Z,Wordle 1664 3/6\n"
            f"{OFFICIAL_APP_ID},Wordle,2026-01-08T14:00Z,3/6: @Ann"
        )
        assert found.results["Ann"] == {1664: Score(3)}

    def test_other_headings(self):
        found = read(f"author_id,author_name,date,content\n{ANN},Ann,2026-03-27,Wordle 1742 3/6")
        assert (found.results, found.names) == (THREE, {ANN: "Ann"})
        assert read("Sender;Message\nZoë;Wordle 1742 3/6").results == {"Zoë": {1742: Score(3)}}

    def test_a_later_date_shows_that_the_day_comes_first(self):
        first = (OFFICIAL_APP_ID, "01/12/2025 9:05 am", f"3/6: <@{ANN}>")
        second = (OFFICIAL_APP_ID, "25/12/2025 9:05 pm", f"4/6: <@{ANN}>")
        assert read(chat(first, second)).results == {ANN: {1625: Score(3), 1649: Score(4)}}
        assert list(read(chat(first, (BOB, second[1], "hi"))).results[ANN]) == [1625]
        assert "whether 01/12/2025 in that has the day or the month" in refusal(chat(first))

    def test_pm_is_later_than_am(self):
        evening = (ANN, "27/03/2026 1:05\u202fPM", "Wordle 1742 3/6")
        night = (ANN, "27/03/2026 12:30 a.m.", "Wordle 1742 5/6")
        assert read(chat(evening, night)).results == THREE

    @pytest.mark.parametrize(
        "stamp",
        [
            "[08/01/2026, 09:05:00] ",
            "\u200e[1/8/26, 9:05:00\u202fAM] ~\u202f",
            "08.01.26, 09:05 - ",
            "2026-01-08 09:05 - ",
        ],
    )
    def test_whatsapp(self, stamp):
        found = read(
            f"{stamp}Bob joined\n{stamp}Ann: Wordle 1,664 4/6\n\n🟩🟩🟩🟩🟩\n"
            f"{stamp}Bob B: oh no\nWordle 1,664 X/6\n{stamp}Cat: Wordle 1,664 0/6"
        )
        assert found.results == {"Ann": {1664: Score(4)}, "Bob B": {1664: Score(LOSS)}}
        assert lines_left_out(found) == {UnreadReason.IMPOSSIBLE: [7]}

    def test_a_very_long_message(self):
        assert read(as_csv((ANN, f"{'a' * 140_000}\n{PASTE}"))).results == THREE

    def test_a_message_is_named_by_its_first_line(self):
        found = read(as_csv((ANN, PASTE), (BOB, "oops\nWordle 1,742 9/6"), (OFFICIAL_APP_ID, "")))
        assert lines_left_out(found) == {UnreadReason.IMPOSSIBLE: [7], UnreadReason.SHARE: [9]}


class TestTrackers:
    def test_author_headings(self):
        found = read(f"author_id,author_name,puzzle,score\n{ANN},Ann,1742,3")
        assert (found.results, found.names) == (THREE, {ANN: "Ann"})

    def test_seven_is_a_loss(self):
        assert read("player,puzzle,score\nAnn,1664,7").results == {"Ann": {1664: Score(LOSS)}}

    @pytest.mark.parametrize(
        "table",
        [
            "date,Ann,Bob\n2026-01-08,4,X",
            "Wordle,our scores\nDay;Date;Word;Ann;Bob;Cat;Average\nThu;2026-01-08;VOGUE;4;X;-;5,5",
            "puzzle,Ann,Bob\n1663,,\n1664,4,7",
            "player,1663,2026-01-08,Total\nAnn,,4,4\nBob,,X,7",
        ],
    )
    def test_grids(self, table):
        found = read(table)
        assert found.results == {"Ann": {1664: Score(4)}, "Bob": {1664: Score(LOSS)}}
        assert not found.unread

    @pytest.mark.parametrize(("time", "number"), [("14:00", 1665), ("00:00", 1664)])
    def test_a_timestamp_is_in_the_servers_zone(self, time, number):
        table = f"player,timestamp,score\nAnn,2026-01-08T{time}Z,3"
        assert list(read(table, zone=ZoneInfo("Australia/Sydney")).results["Ann"]) == [number]

    def test_a_grid_with_a_row_of_notes_below_its_heading(self):
        found = read("puzzle,Ann\n(number),(guesses)\n1664,4")
        assert found.results == {"Ann": {1664: Score(4)}}
        assert lines_left_out(found) == {UnreadReason.ROW: [2]}

    def test_rows_left_out_are_named_by_line(self):
        found = read("Scores\nplayer,puzzle,score\nAnn,901,3\n\nAnn,902,?\nAnn,9999,3\nAnn,901,4")
        assert lines_left_out(found) == {
            UnreadReason.ROW: [5],
            UnreadReason.IMPOSSIBLE: [6],
            UnreadReason.TWO_SCORES: [7],
        }


class TestOtherNumberings:
    @pytest.mark.parametrize(
        ("table", "cause"),
        [
            ("player,puzzle,guesses,started_utc\nAnn,310,3,2026-01-08 09:00:00", "on its dates"),
            ("Datum,puzzle,Ann,Bob\n08.01.2026,1445,3,4", "on its dates"),
            ("player,puzzle,score\nAnn,1,3\nAnn,400,4", "a count of its own"),
            ("day,Ann,Bob\n1,3,4\n2,4,X", "a count of its own"),
            ("player,1,2\nAnn,3,4", "a count of its own"),
        ],
    )
    def test_they_are_refused(self, table, cause):
        assert cause in refusal(table)

    @pytest.mark.parametrize(
        "rows",
        [
            "Ann,1,3/6,2021-06-20\nAnn,2,4/6,2021-06-21",
            "Ann,1,3/6,\nAnn,1990,4/6,",  # from the archive
            "Ann,900,3,08/01/2026\nAnn,1664,4,08/01/2026",  # filled in later
        ],
    )
    def test_the_timess_own_early_or_late_numbers_are_read(self, rows):
        assert len(read(f"player,puzzle,score,added\n{rows}").results["Ann"]) == 2

    def test_rows_of_other_games_are_left_out(self):
        found = read("game,player,puzzle,score\nWordle,Ann,1664,4\nWorldle,Ann,1445,2")
        assert found.results == {"Ann": {1664: Score(4)}}
        assert lines_left_out(found) == {UnreadReason.TALK: [3]}


@pytest.mark.parametrize("again", ["ZOË", "Zoe\u0308", "Ｚｏë"])
@pytest.mark.parametrize(
    "file",
    [
        "player,puzzle,score\nZoë,1663,3\n{},1664,4",
        "sender,message\nZoë,Wordle 1663 3/6\n{},Wordle 1664 4/6",
        chat(
            (OFFICIAL_APP_ID, "2026-01-08", "3/6: @Zoë"),
            (OFFICIAL_APP_ID, "2026-01-09", "4/6: @{}"),
        ),
    ],
)
def test_a_name_is_one_player_however_it_is_written(file, again):
    assert read(file.format(again)).results == {"Zoë": {1663: Score(3), 1664: Score(4)}}


class TestWorkbooks:
    @pytest.mark.parametrize(
        "rows",
        [
            [["Scores"], [], ["player", "date", "score"], [str(ANN), date(2026, 3, 27), 3]],
            [["author_id", "author_name", "puzzle", "score"], [str(ANN), "Ann", 1742.0, "3/6"]],
            [["date", str(ANN), "Bob"], [date(2026, 3, 27), 3]],
            [
                ["AuthorID", "Date", "Content", "Reactions"],
                [str(ANN), datetime.fromisoformat("2026-03-27 08:30"), PASTE],
            ],
        ],
    )
    def test_every_kind_of_table(self, rows):
        found = read(as_workbook(*rows))
        assert (found.results, found.unread) == (THREE, {})

    def test_a_row_is_named_by_its_number(self):
        found = read(as_workbook(["player", "puzzle", "score"], [], ["Ann", 1742]))
        assert lines_left_out(found) == {UnreadReason.ROW: [3]}

    def test_a_refusal_says_that_only_one_of_several_sheets_was_read(self):
        with pytest.raises(Refusal) as caught:
            read(workbook([["player", "puzzle", "score"], ["Ann", 1742, 3]], [["Notes"]]))
        from_worker = str(pickle.loads(pickle.dumps(caught.value)))
        assert from_worker.startswith("that is neither")
        assert from_worker.endswith("I read only the sheet that was open.")
        assert "sheet that was open" not in refusal(as_workbook(["Notes"]))

    def test_ids_that_were_typed_as_numbers(self):
        rows = ["player", "puzzle", "score"], [float(ANN), 1742, 3]
        assert "rounded the IDs" in refusal(as_workbook(*rows))


class TestRefusals:
    @pytest.mark.parametrize(
        ("content", "cause"),
        [
            (b"", "is empty"),
            (b" \r\n", "is empty"),
            (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(50), "not a text file"),
            (b"PK\3\4\x14\0\0\0" + bytes(range(256)), "as an Excel workbook"),
            (b"%PDF-1.7\n", "not a text file"),
            (b"<!DOCTYPE html><html></html>", "neither"),
            (b"player,score\nAnn,3", "neither"),
            (b'["vogue"]', "no messages"),
            (b'{"messages": []}', "no messages"),
            (b'{"messages": [{"from": "Ann", "text": "hi"}]}', "no messages"),
            (b'{"messages": [{"author": {"id": 4.1e17}}]}', "no messages"),
            (b"[draft] notes\nhello", "neither"),
            (b"date,score\n2026-01-08,3", "neither"),
        ],
        ids=lambda value: repr(value[:20]),
    )
    def test_foreign_files(self, content, cause):
        assert cause in refusal(content)

    def test_a_number_too_long_for_python(self):
        assert "broken" in refusal('{"messages": [' + "9" * 5000 + "]}")

    def test_json_cut_off_anywhere(self):
        whole = as_json(exported())
        assert all("cut off" in refusal(whole[:end]) for end in range(1, len(whole), 7))

    def test_an_export_cut_off_inside_a_character(self):
        for whole in (as_json(exported(), ensure_ascii=False), as_csv((ANN, PASTE))):
            data = whole.encode()
            assert "cut off" in refusal(data[: data.rindex("🟩".encode()) + 2])

    @pytest.mark.parametrize("after", ['"4123', f'"{ANN}"', "Wordle 1,7", '🟩"', '🟩",""'])
    def test_csv_cut_off(self, after):
        whole = as_csv((BOB, PASTE), (ANN, PASTE))
        assert "cut off" in refusal(whole[: whole.rindex(after) + len(after)])

    def test_damage_after_the_start(self, monkeypatch):
        monkeypatch.setattr(files, "_SAMPLE_BYTES", 10)
        assert "damaged text" in refusal(b"player,puzzle,score\nZo\xeb,1742,3")

    def test_too_many_people(self, monkeypatch):
        monkeypatch.setattr(results, "MAX_PEOPLE", 2)
        table = "player,puzzle,score\nAnn,901,3\nBob,901,3\n"
        assert len(read(table).results) == 2
        assert "limit of 2 people" in refusal(table + "Cat,901,3")


@settings(max_examples=200)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=True), st.lists(scraps, max_size=4))
def test_mangled_files_give_results_or_refusals(sample, chance, insertions):
    content = bytearray(sample.encode())
    for scrap in insertions:
        at = chance.randrange(len(content) + 1)
        content[at : at + chance.choice([0, 1, 8])] = scrap
    check_results_or_refusal(bytes(content))


@settings(max_examples=100)
@given(st.data(), values)
def test_fields_of_the_wrong_kind_give_results_or_refusals(data, value):
    paste, summary = messages = json.loads(SAMPLES[0])["messages"]
    part = data.draw(st.sampled_from([paste, paste["author"], summary, *summary["mentions"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    check_results_or_refusal(as_json(*messages))
