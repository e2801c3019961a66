import pytest

from bot.errors import Refusal
from bot.words.reader import MAX_BYTES, read_words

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
    assert (found.words, found.skipped) == (("crane", "slate"), ())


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
    assert (found.words, len(found.skipped)) == (("crane", "slate"), skipped)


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
        (b"PK\x03\x04\x14\x00\x00\x00crane", "is not a text file"),
        (b"a" * (MAX_BYTES + 1), "is larger than the limit of 2 MB"),
    ],
    ids=range(6),
)
def test_an_error_names_the_file_and_the_cause(content, cause):
    with pytest.raises(Refusal, match=f"mine.txt {cause}"):
        read_words(content, "mine.txt")
