"""The caps on reading a file, and the refusals when its reader passes one or dies."""

import multiprocessing
import os
import signal
import string
import sys
import time
from itertools import islice, product

import pytest

from bot.cli import main
from bot.cogs.history.readers.results import Terms
from bot.cogs.history.tasks import read_history
from bot.engine import MODES
from bot.errors import Refusal
from bot.sheets import capped
from bot.words.reader import read_words
from tests.helpers.word_files import padded_workbook, with_stray_cell

STYLE = b'<xf numFmtId="0" fontId="0"><alignment vertical="center"/></xf>'

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps memory.")


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr(capped, "MAX_SECONDS", 120)


def read(content):
    return capped.run("that", read_words, content, "that", MODES["wordle"], range(4, 9))


def words(length, count):
    return [*map("".join, islice(product(string.ascii_lowercase, repeat=length), count))]


@pytest.mark.parametrize(
    "make",
    [
        lambda: padded_workbook(b"</cellStyleXfs>", STYLE * 50_000),
        lambda: padded_workbook(b"</row>", b"<c/>" * 4_700_000),
    ],
    ids=["leftover styles", "empty cells"],
)
def test_a_workbook_that_unpacks_to_much_is_read(make):
    assert read(make()).words == ("crane",)


def test_the_longest_lists_fit():
    assert len(read("\n".join(words(5, 20_000) + words(10, 170_000)).encode()).words) == 20_000
    glossary = "\n".join(f"{word},a tall {word}" for word in words(5, 100_000))
    assert len(read(glossary.encode()).meanings) == 100_000


@linux_only
@pytest.mark.parametrize(
    "make",
    [
        with_stray_cell,
        lambda: with_stray_cell(b"XFD1048576"),
        lambda: padded_workbook(b"</cellXfs>", b"<xf/>" * 3_800_000),
        lambda: padded_workbook(b"</row>", b"", b"<si><t>a</t></si>" * 2_200_000),
        lambda: b"a\n" * 1_000_000,
    ],
    ids=["far cell", "last cell", "styles", "shared strings", "lines"],
)
def test_a_word_file_that_takes_too_much_memory(make):
    with pytest.raises(Refusal, match="that takes more memory"):
        read(make())


@linux_only
@pytest.mark.parametrize(("start", "filler"), [(b"", b"["), (b'{"messages": ["', b"a" * 25)])
def test_an_export_that_takes_too_much_memory(start, filler):
    with pytest.raises(Refusal, match="that takes more memory"):
        capped.run("that", read_history, start + filler * 2**21, "that", Terms(2000, None, ()))


def test_a_reader_that_runs_out_of_time_is_ended(monkeypatch):
    monkeypatch.setattr(capped, "MAX_SECONDS", 0)
    before = set(multiprocessing.active_children())
    with pytest.raises(Refusal, match="that takes more than the limit of 0 seconds"):
        capped.run("that", time.sleep, 3600)
    assert set(multiprocessing.active_children()) <= before


def test_a_reader_that_dies():
    with pytest.raises(Refusal, match="crashed on that"):
        capped.run("that", signal.raise_signal, signal.SIGTERM)


def test_a_bug_is_not_taken_for_a_bad_file():
    with pytest.raises(ValueError, match="Traceback"):
        capped.run("that", int, "crane")


@linux_only
async def test_a_refused_upload_harms_neither_the_worker_nor_the_next(world, admin, worker):
    pid = await worker.submit(os.getpid)
    refused = await admin.slash("admin words", file=("far.xlsx", with_stray_cell()))
    assert "takes more memory" in refused
    assert "CRANE" in await admin.slash("admin words", file=("words.txt", b"crane"))
    assert await worker.submit(os.getpid) == pid


@linux_only
@pytest.mark.parametrize("command", ["play wordle", "solve wordle --answers"])
def test_the_terminal_has_the_same_caps(command, tmp_path, capsys):
    (path := tmp_path / "far.xlsx").write_bytes(with_stray_cell())
    assert main([*command.split(), str(path)]) == 2
    assert "far.xlsx takes more memory" in capsys.readouterr().err
