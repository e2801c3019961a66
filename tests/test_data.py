"""The shipped data files as they are on disk."""

import hashlib
import re
from pathlib import Path

import pytest

from bot.errors import HostError
from bot.words import builtin

DATA = Path(__file__).parent.parent / "data"


def lines(name):
    # Decoded from bytes so that a stray CR is seen rather than translated.
    return (DATA / name).read_bytes().decode().removesuffix("\n").split("\n")


def words(name):
    return set(lines(f"{name}.txt"))


@pytest.fixture(scope="module")
def definitions():
    return dict(line.split("\t") for line in lines("definitions.tsv"))


@pytest.mark.parametrize(
    "name",
    ["answers", "retired_answers", "classic", "familiar", "guesses", "added_guesses", "offensive"],
)
def test_a_list_is_distinct_five_letter_words(name):
    listed = lines(f"{name}.txt")
    assert [word for word in listed if not re.fullmatch("[a-z]{5}", word)] == []
    assert len(listed) == len(set(listed))


@pytest.mark.parametrize(
    "name", ["answers.txt", "familiar.txt", "guesses.txt", "offensive.txt", "definitions.tsv"]
)
def test_a_file_is_sorted(name):
    assert lines(name) == sorted(lines(name))


def test_classic_never_changes_because_seeds_index_it():
    digest = hashlib.sha256((DATA / "classic.txt").read_bytes()).hexdigest()
    assert digest == "52a04f4fb860953c2a29c2769014bd8b12d090a19e7577a460a2a2586bd6d4ce"


def test_classic_has_3834_cinco_secrets():
    assert sum(len(set(word)) == 5 for word in words("classic")) == 3834


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("answers", 2000, 2400), ("familiar", 3800, 4300), ("guesses", 16500, 17500)],
)
def test_a_list_is_about_its_intended_size(name, low, high):
    assert low <= len(words(name)) <= high


@pytest.mark.parametrize(
    ("inner", "outer"), [("answers", "familiar"), ("familiar", "guesses"), ("classic", "guesses")]
)
def test_a_list_is_inside_the_next(inner, outer):
    assert words(inner) - words(outer) == set()


def test_the_cheat_code_is_not_a_word():
    assert "xxxxx" not in words("guesses")


def test_popular_openers_and_modern_words_are_accepted():
    assert {"soare", "roate", "tarse", "salet", "admin", "umami", "vlogs"} <= words("guesses")


def test_plurals_names_and_oddities_are_not_answers():
    assert not {"hands", "baked", "elves", "peter", "roman", "maxes", "gonna"} & words("answers")


@pytest.mark.parametrize("name", ["answers", "familiar"])
def test_nothing_offensive_is_chosen_or_suggested(name):
    assert words(name) & words("offensive") == set()


def test_offensive_has_obscenities_but_not_everyday_words():
    assert {"bitch", "fucks", "whore"} <= words("offensive")
    assert not {"black", "organ", "queen", "screw"} & words("offensive")


def test_every_answer_is_defined(definitions):
    assert (words("answers") | words("retired_answers")) - definitions.keys() == set()


def test_each_definition_is_looked_up_whole(definitions):
    assert {word: builtin.definition(word) for word in definitions} == definitions
    assert [builtin.definition(word) for word in ("hand", "ands", "zzzzz", "")] == [None] * 4


@pytest.mark.parametrize("text", ["\n", "\ncrane\ta bird\nsla\n", "\ncrane\ta\tbird\n"])
def test_damaged_definitions_stop_the_start(monkeypatch, text):
    monkeypatch.setattr(builtin, "_definitions", lambda: text)
    with pytest.raises(HostError, match="missing or damaged"):
        builtin.check()


def test_most_of_classic_is_defined(definitions):
    assert len(words("classic") & definitions.keys()) > 0.85 * len(words("classic"))


def test_only_possible_secrets_are_defined(definitions):
    secrets = words("answers") | words("retired_answers") | words("classic")
    assert definitions.keys() <= secrets - words("offensive")


def test_definitions_are_short_plain_text(definitions):
    # Discord would read these characters as markup.
    plain = re.compile(r"[^\s*_`~|\\][^*_`~|\\\r]{0,139}")
    assert [text for text in definitions.values() if not plain.fullmatch(text)] == []


def test_an_inflection_names_its_base(definitions):
    assert definitions["hands"].startswith("plural of hand: ")


def test_the_font_is_opentype():
    assert (DATA / "fonts" / "Inter-Bold.otf").read_bytes().startswith(b"OTTO")


@pytest.mark.parametrize(
    ("name", "holder"),
    [
        ("inter", "The Inter Project Authors"),
        ("scowl", "J Ross Beresford"),  # his UKACD notice must be reproduced verbatim
        ("stanford-graphbase", "Stanford University"),
        ("wordnet", "Princeton University"),
    ],
)
def test_each_source_has_its_notice(name, holder):
    assert holder in (DATA / "licenses" / f"{name}.txt").read_text(encoding="utf-8")
