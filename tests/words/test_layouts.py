"""Reading word files that are tables, JSON, dictionaries, code or glossaries."""

from contextlib import suppress
from random import Random

import pytest

from bot.cogs.lists.render import as_csv
from bot.engine import LANGUAGES, LENGTHS, MODES
from bot.errors import Refusal
from bot.words.reader import MAX_MEANING_LENGTH, SkipReason, read_words
from bot.words.tables import Columns

FILES = {
    "crane,words,cat\nslate,moist,vogue": "crane words slate moist vogue",
    "crane,words,count\nslate,moist,vogue": "crane words count slate moist vogue",
    "crane,slate,12\nmoist,vogue,plant": "crane slate moist vogue plant",
    "crane,word,slate": "crane slate",
    "crane, slate moist": "crane slate moist",
    "rank,lemma,count\n1,crane,5": "crane",
    "solution,used\ncrane,FALSE": "crane",
    "answers,guesses\ncrane,slate": "crane",
    "#,word,notes\n1,crane,birds": "crane",
    "word,count\ncrane,1\nTotal,1": "crane",
    "Birds,Rocks\nword,count\ncrane,1\nword,count\nslate,2": "crane slate",
    "crane,NaN\nslate,80\nmoist,3": "crane slate moist",
    "crane,TRUE\nslate,FALSE": "crane slate",
    "crane\nfalse": "crane false",
    "crane,false\nslate,moist": "crane false slate moist",
    "terms\ncrane": "terms crane",
    "Terms\ncrane": "crane",
    "Words: crane, slate": "crane slate",
    "Level 1\ncrane\nslate\nLevel 2\nmoist": "crane slate moist",
    "1.crane (n.)\nb) slate": "crane slate",
    "crane 120\nslate 80": "crane slate",
    "word count\ncrane 120": "crane",
    "crane\t120\nslate\t80": "crane slate",
    "2\ncrane/SM\nASPCA": "crane",
    'WORDS = ["crane", "slate"]': "crane slate",
    'WORDS = ["crane", "slate"]\nprint(len(WORDS))': "crane slate",
    '{"answers":["crane","words","slate"]}': "crane words slate",
    '// Mine\n{"answers":["words","false",false]}': "words false",
    '```json\n{"answers":["crane"]}\n```': "crane",
    '{"crane":0.1,"words":0.2}': "crane words",
    '{"5":["crane"],"6":["cranes"]}': "crane",
    '[{"word":"crane","level":1}]': "crane",
    '{"word":"crane"}\n{"Word":"slate"}': "crane slate",
    '[{"es":"perro","en":"house"}]': "house",
    "crane\nwell-known\nlong-term": "crane",
}
GLOSSARIES = [
    'word,definition\ncell,"Small, living unit"\nenzyme,Catalyst',
    "Biology,Week 3\nTerm,Definition\nCell,Small, living unit\nEnzyme,Catalyst",
    "Name;Meaning\ncell;Small, living unit\nenzyme;Catalyst",
    "Front\tBack\ncell\tSmall, living unit\nenzyme\tCatalyst",
    "cell\tSmall, living unit\nenzyme\tCatalyst",
    "1. cell - Small, living unit\n2. cell wall - Its coat\n3. enzyme - Catalyst",
    "cell: Small, living unit\nenzyme: Catalyst",
    '{"cell":"Small, living unit","enzyme":"Catalyst"}',
    '[{"term":"cell","meaning":"Small, living unit"},{"term":"enzyme","meaning":"Catalyst"}]',
    'Word,What it means\ncell,"Small, living unit"\nenzyme,Catalyst',
    "Word,Explanation\ncell,Small, living unit\nenzyme,Catalyst",
    "Palabra;Definición\ncell;Small, living unit\nenzyme;Catalyst",
    "Nr;Begriff;Bedeutung\n1;cell;Small, living unit\n2;enzyme;Catalyst",
    "cell,Small, living unit\nenzyme,Catalyst",
    "cell - Small, living unit;enzyme - Catalyst",
    "cell - Small, living unit, enzyme - Catalyst",
    "cell\tSmall, living unit;enzyme\tCatalyst;",
    "cell-Small, living unit\nenzyme-Catalyst",
    "cell / Small, living unit\nenzyme / Catalyst",
    "cell=Small, living unit\nenzyme=Catalyst",
    "#separator:tab\n#deck column:1\nNature\tcell\tSmall, living unit\nNature\tenzyme\tCatalyst",
    "#separator:tab\n#guid column:1\nq;x|Z\tcell\tSmall, living unit\nabcde\tenzyme\tCatalyst",
    "#separator:Pipe\n#html:true\n#notetype column:1\n#tags column:4\n"
    "Basic|<b>cell</b>|Small,<br>living&nbsp;unit|a long list of many tags\n"
    "Basic|enzyme[sound:e.mp3]|Catalyst|a long list of many tags",
    'const all = [{word: "cell", hint: "Small, living unit"}, {word: "enzyme", hint: "Catalyst"}];',
    "export const LIST: Entry[] = [\n  {word: 'cell', hint: 'Small, living unit'}, // it's first\n"
    "  {word: 'enzyme', hint: 'Catalyst', hard: true,},\n];\nexport default LIST;",
    "WORDS = {'cell': 'Small, living unit', 'enzyme': 'Catalyst'}",
]


def read_named(text):
    return read_words(text.encode(), "list", lengths=LENGTHS)


@pytest.mark.parametrize(("text", "words"), FILES.items())
def test_takes_the_words_and_nothing_else(text, words):
    assert read_words(text.encode(), "list").words == tuple(words.split())


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [("слово\nкнига", "cp1251", "en"), ("слово\nкнига", "cp1251", "ru"), ("şeker", "cp1254", "tr")],
)
def test_a_windows_code_page_is_read_and_named(text, encoding, language):
    found = read_words(text.encode(encoding), "list", MODES["wordle"].variant(LANGUAGES[language]))
    assert found.words == tuple(text.split())
    assert f"I read it as Windows-{encoding[2:]}" in found.summary.remarks()[0]


@pytest.mark.parametrize("heading", ["English,Spanish", "Inglés,Español", "en,es"])
def test_the_lists_language_picks_the_column(heading):
    content = f"{heading}\nhorse,caballo\nhouse,casa".encode()
    english, spanish = (
        read_words(content, "list", MODES["wordle"].variant(LANGUAGES[code]), LENGTHS)
        for code in ("en", "es")
    )
    assert english.meanings == {"horse": "caballo", "house": "casa"}
    assert spanish.meanings == {"caballo": "horse", "casa": "house"}
    assert (english.words, english.summary.is_guess) == (("horse", "house"), False)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("horse,caballo,noun\nhouse,casa,noun", {"horse": "caballo", "house": "casa"}),
        ("crane\tbird\nslate\trock", {"crane": "bird", "slate": "rock"}),
        ("crane - bird;slate - rock", {"crane": "bird", "slate": "rock"}),
        ("Birds: crane, robin", {"birds": "crane, robin"}),
    ],
)
def test_columns_without_a_heading_are_a_guess(text, meanings):
    found = read_named(text)
    assert (found.words, found.meanings) == (tuple(meanings), meanings)
    assert found.summary.is_guess


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        (Columns(1), "crane robin slate"),
        (Columns(None), "birds crane robin rocks slate"),
        (Columns(0, 1, skip_first_row=True), "rocks"),
    ],
)
def test_other_columns_can_be_chosen(columns, words):
    found = read_words(b"Birds: crane, robin\nRocks: slate", "list", columns=columns)
    assert found.words == tuple(words.split())


def test_languages_are_a_heading_below_a_title_and_beside_other_columns():
    found = read_named("Text,,Marks\nEnglish,Spanish,level\nhorse,caballo,1\nhouse,casa,2")
    assert found.words == ("horse", "house")
    found = read_named("English,Remarks,Spanish,level\nhorse,checked twice,caballo,1")
    assert (found.words, found.meanings) == (("horse",), {"horse": "caballo"})


def test_a_meaning_in_source_code_keeps_its_punctuation():
    found = read_named("""x = [{word: 'cell', hint: 'it\\'s "a: b,]" // c'}]""")
    assert found.meanings == {"cell": """it's "a: b,]" // c"""}


def test_counts_are_not_called_skipped():
    assert read_words(b"crane\t120\nslate\t80", "list").summary.remarks() == []


def test_a_word_of_the_wrong_length_is_told_the_right_one():
    remarks = read_words(b"crane\ncat", "list").summary.remarks()
    assert remarks == ["Skipped 1 entry (not 5 letters long): 'cat'"]


def test_what_is_left_out_is_sorted_by_cause():
    found = read_named("word,count\ncell,1\nCell,2\nDNA,3\nstem cell,4\ngene pool,5\n,6\nTotal,21")
    assert found.words == ("cell",)
    assert found.summary.left_out == {
        SkipReason.HEADING: (3, ["word count", "Total 21", "6"]),
        SkipReason.REPEAT: (1, ["cell"]),
        SkipReason.LENGTH: (1, ["dna"]),
        SkipReason.NOT_A_WORD: (2, ["stem cell", "gene pool"]),
    }


def test_terms_of_two_words_stay_whole_but_a_line_of_words_does_not():
    assert read_named("cell wall\nstem cell\ngene").words == ("gene",)
    assert read_named("crane slate\nmoist vogue").summary.count == 4
    assert read_named("cell gene enzyme\natom bond mole").summary.by_length == {4: 5, 6: 1}


@pytest.mark.parametrize("text", GLOSSARIES)
def test_definitions(text):
    found = read_named(text)
    assert found.words == ("cell", "enzyme")
    assert found.meanings == {"cell": "Small, living unit", "enzyme": "Catalyst"}


@pytest.mark.parametrize("meaning", ["10⁶ of CO₂", "Rule #2; see rule # 1", 'A "cell"'])
def test_a_downloaded_list_reads_as_it_was(meaning):
    found = read_words(as_csv(["words", "false"], {"words": meaning}), "list")
    assert (found.words, found.meanings) == (("words", "false"), {"words": meaning})


def test_a_definition_is_one_short_line_of_text():
    found = read_named(f'{{"cell":"a\\n\\ud800b","gene":"{"long " * 99}"}}')
    assert found.meanings["cell"] == "a b"
    assert (len(found.meanings["gene"]), found.meanings["gene"][-1]) == (MAX_MEANING_LENGTH, "…")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"easy":["crane"],"hard":["vogue"]}', "has several lists"),
        ('// Mine\n{"words":\n["crane", "sla', "cut off or broken, at line 3"),
        ("[" * 100_000, "nested too deeply"),
        ('("' * 100_000, "has no 5-letter words"),
        ("1" + "\n" * 100_000 + "a", "has no 5-letter words"),
    ],
    ids=range(5),
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_words(text.encode(), "list")


def mangled(chance):
    text = chance.choice([*FILES, *GLOSSARIES])
    for _ in range(chance.randrange(4)):
        at, other = chance.randrange(len(text) + 1), chance.choice([*FILES, *GLOSSARIES])
        piece = chance.choice([*',;|\t\n\r"[]{}:#=/ 1\0ñİ\u0301\u200b', "\\ud800", "null", other])
        text = (
            text[:at] + piece * chance.randrange(3) + text[at + chance.choice([0, 0, 1, 5, 99]) :]
        )
    encoding = chance.choice(["utf-8"] * 5 + ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
    content = bytearray(text.encode(encoding, errors="replace"))
    if content and chance.random() < 0.2:
        content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content)


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_file_gets_a_result_or_a_refusal(seed):
    chance = Random(seed)
    for _ in range(300):
        language, lengths = LANGUAGES[chance.choice(["en", "tr"])], chance.choice([(5,), LENGTHS])
        with suppress(Refusal):
            found = read_words(mangled(chance), "list", MODES["wordle"].variant(language), lengths)
            assert len(set(found.words)) == len(found.words) > 0
            assert all(len(word) in lengths and language.is_letters(word) for word in found.words)
            assert found.meanings.keys() <= set(found.words)
            assert all(
                text.isprintable() for text in [*found.meanings.values(), *found.summary.remarks()]
            )
