"""The encodings, limits and simplest forms of word files."""

from itertools import islice, product

import pytest

from bot.engine import LENGTHS
from bot.errors import Refusal
from bot.words.reader import MAX_BYTES, MAX_WORDS, SkipReason, read_words

CLEAN = "crane\r\nslate\r\n\r\n"


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        b"crane\rslate",
        b"  CRANE \n\n\nSlate",
        b"crane, slate",
        b"crane;slate;",
        b"crane\tslate",
        b"crane slate",
        b'"crane","slate"',
        b'["crane", "slate"]',
        b"1. crane\n2. slate",
        b"- crane\n- slate",
        b"crane # birds\nslate",
        "crane\u00a0\n\u200bslate".encode(),
    ],
)
def test_reads_like_a_clean_file(content):
    found = read_words(content, "list")
    assert (found.words, found.summary.left_out) == (("crane", "slate"), {})


@pytest.mark.parametrize(
    ("content", "skipped"),
    [
        (b"Words\ncrane\nslate", 1),
        (b"Words:\ncrane,slate", 1),
        (b"My great words list\n\ncrane\nslate", 1),
        (b"# crane, birds\ncrane\nslate", 1),
        (b"id,word,notes\n1,crane,birds\n2,slate,rocks", 1),
        (b"crane\ncrane\ncranes\ncran3\nxxxxx\nslate", 4),
    ],
)
def test_counts_what_it_skips(content, skipped):
    found = read_words(content, "list")
    assert (found.words, sum(n for n, _ in found.summary.left_out.values())) == (
        ("crane", "slate"),
        skipped,
    )


def test_words_is_a_word_when_it_is_no_heading():
    assert read_words(b"crane\nwords\nslate", "list").words == ("crane", "words", "slate")


@pytest.mark.parametrize(
    "content", ["SEÑOR".encode(), "SEÑOR".encode("cp1252"), "sen\u0303or".encode()]
)
def test_letters_beyond_z(content):
    assert read_words(content, "list").words == ("señor",)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"cat\ndog", "has no 5-letter words"),
        (b"word,notes", "has no 5-letter words"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00crane", "is not a text file"),
        (b"a" * (MAX_BYTES + 1), "is larger than the limit of 2 MB"),
    ],
    ids=range(6),
)
def test_an_error_names_the_file_and_the_cause(content, cause):
    with pytest.raises(Refusal, match=f"mine.txt {cause}"):
        read_words(content, "mine.txt")


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("", "{}: a big bird\n"),
        ("word,definition\n", "{},a b of the c\n"),
        ("word,count,level,day,rank,id\n", "{},12,3,4,5,6\n"),
        ("", "{} 12 3 4\n"),
        ("", '{{"word":"{}"}}\n'),
    ],
)
def test_the_longest_list_allowed_is_read(heading, row):
    words = ["".join(each) for each in islice(product("bcdfghklmnp", repeat=5), MAX_WORDS)]
    content = heading + "".join(map(row.format, words))
    assert read_words(content.encode(), "list").words == tuple(words)


@pytest.mark.parametrize(
    ("text", "script"),
    [("사과\n학교", "Korean"), ("苹果\n学校", "Chinese"), ("りんご", "Japanese")],
)
@pytest.mark.parametrize("lengths", [(5,), LENGTHS])
def test_a_script_of_syllables_is_named(text, script, lengths):
    with pytest.raises(Refusal, match=f"{script} .*script"):
        read_words(text.encode(), "list", lengths=lengths)


def test_a_whole_dictionary_still_gives_its_five_letter_words():
    longer = map("".join, islice(product("bcdfghk", repeat=6), MAX_WORDS))
    found = read_words("\n".join(["crane", *longer]).encode(), "list", lengths=LENGTHS)
    assert found.words == ("crane",)
    assert found.summary.left_out[SkipReason.TOO_MANY][0] == MAX_WORDS
