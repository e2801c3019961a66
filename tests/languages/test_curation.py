"""Tests that the build stops at a curated word that it can't use."""

import pytest

from scripts.languages import curation
from scripts.languages.draft import Draft

DRAFT = Draft({"gatos", "perro", "malos"}, {"perro": "perro"}, [], {"malos"}, {}, {})


def build():
    known, masked = curation.guesses("es", DRAFT), curation.masked("es", DRAFT)
    original = curation.original_answers("es", DRAFT, masked)
    curation.added_answers("es", original, known, masked)
    curation.retired_answers("es", original)


@pytest.mark.parametrize(
    ("name", "word", "fault"),
    [
        ("extra_guesses", "app", "not playable"),
        ("extra_guesses", "wi-fi", "not playable"),
        ("extra_guesses", "селфи", "not playable"),
        ("retired", "gatos", "not answers"),
        ("extra_answers", "perro", "already answers"),
        ("extra_answers", "sushi", "not guesses"),
        ("extra_answers", "malos", "masked"),
    ],
)
def test_the_build_names_the_file_and_the_word(tmp_path, monkeypatch, name, word, fault):
    monkeypatch.setattr("curated.SOURCE", tmp_path)
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / f"{name}.txt").write_text(f"# A comment\n{word}\n", encoding="utf-8")
    with pytest.raises(SystemExit, match=f"curated/es/{name}.txt: {fault}: {word}"):
        build()
