"""The README and the licence texts in each language's folder."""

import shutil
import subprocess
from importlib.metadata import distribution, version
from pathlib import Path
from textwrap import fill

from bot.engine.languages import LANGUAGES

from .draft import lengths

COMMON_LICENSES = Path("/usr/share/common-licenses")

# These are the Debian packages that words come from. Each has the licence that we use it under,
# and then any licence texts that its copyright file only refers to.
DEBIAN: dict[str, dict[str, tuple[str, ...]]] = {
    "en": {"scowl": ("Permissive",), "wordnet-base": ("WordNet 3.0 licence",)},
    "es": {"hunspell-es": ("MPL-1.1", "MPL-1.1"), "wspanish": ("Public domain",)},
    "de": {},
    "fr": {"hunspell-fr-comprehensive": ("MPL-2.0", "MPL-2.0")},
    "pt": {"hunspell-pt-br": ("MPL", "MPL-1.1"), "hunspell-pt-pt": ("MPL-1.1", "MPL-1.1")},
    "nl": {"hunspell-nl": ("BSD",)},
    "pl": {"hunspell-pl": ("Apache-2.0", "Apache-2.0")},
    "sv": {"hunspell-sv": ("LGPL-3", "LGPL-3", "GPL-3")},
    "tr": {"hunspell-tr": ("MPL-2.0", "MPL-2.0")},
    "ru": {"hunspell-ru": ("BSD-style; changed versions must be marked",)},
    "uk": {"hunspell-uk": ("MPL-1.1", "MPL-1.1")},
}
BY_SA_3 = "[CC BY-SA 3.0](https://creativecommons.org/licenses/by-sa/3.0/)"
BY_SA_4 = "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/)"
ODBL = "[ODbL](https://opendatacommons.org/licenses/odbl/1-0/)"
# This gives the use and the licence of each PyPI package whose data affects a list.
PYPI = {
    "wordfreq": "Guesses, and commonness. By Robyn Speer, from SUBTLEX, OpenSubtitles and others"
    f" | {BY_SA_4}",
    "simplemma": f"Base forms. By Adrien Barbaresi | Data: {ODBL}, {BY_SA_4} and others",
    "zeyrek": "Headwords and names | MIT; the origin of its lists is unchecked",
    "pymorphy3-dicts-ru": f"Parts of speech, and spellings with ё | {BY_SA_3}",
    "pymorphy3-dicts-uk": f"Parts of speech | {BY_SA_3}; the package is also labelled GPL-3",
    "glin-profanity": "Removing answers, and some masked words | MIT",
}
EXTRA_PACKAGES = {"tr": ["zeyrek"], "ru": ["pymorphy3-dicts-ru"], "uk": ["pymorphy3-dicts-uk"]}


def write(code: str, folder: Path) -> None:
    licenses = folder / "licenses"
    licenses.mkdir(exist_ok=True)
    rows = []
    for package, (terms, *texts) in DEBIAN[code].items():
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", licenses / f"{package}.txt")
        for text in texts:
            shutil.copyfile(COMMON_LICENSES / text, licenses / f"{text}.txt")
        use = f"Words. Its authors are in [its notice](licenses/{package}.txt)"
        rows.append(f"| {package} (Debian) | {_debian_version(package)} | {use} | {terms} |")
    packages = [] if code == "en" else ["wordfreq", "simplemma", *EXTRA_PACKAGES.get(code, [])]
    for package in packages:
        (licenses / f"{package}.txt").write_text(_notice(package), encoding="utf-8", newline="\n")
    if code != "uk":
        packages.append("glin-profanity")
    rows += [f"| {package} (PyPI) | {version(package)} | {PYPI[package]} |" for package in packages]

    paragraphs = [
        f"# {LANGUAGES[code].name} word lists",
        fill(
            "**These lists are not under the MIT licence.** They are changed extracts of the "
            "packages below, and stay under those packages' terms. `python -m scripts.languages "
            f"{code}` picks out the words of {', '.join(map(str, lengths(code)))} letters, "
            "folds their spelling, filters them, and adds some modern and everyday words. The "
            "curation is model-labelled, and no native speaker has read the lists.",
            100,
        ),
        "\n".join(
            ["| Package | Version | Use and credit | Terms taken |", "|---|---|---|---|", *rows]
        ),
        *(fill(note, 100, break_on_hyphens=False) for note in _notes(code)),
    ]
    (folder / "README.md").write_text(
        "\n\n".join(paragraphs) + "\n", encoding="utf-8", newline="\n"
    )


def _notes(code: str) -> list[str]:
    """Return the paragraphs that follow the README's table of packages."""
    if code == "en":
        return ["The five-letter lists are in `data/` itself."]
    filters = [f"{name} {version(name)}" for name in ("Babel", "Faker", "stopwordsiso")]
    filters.append(f"scowl {_debian_version('scowl')}")
    if code in ("de", "nl"):
        filters.append(f"HanTa {version('HanTa')}")
    notes = [
        "The guesses include wordfreq's common words, and the answers and masked words are chosen "
        "with the help of wordfreq and simplemma. So treat all the lists as adaptations, to be "
        "credited and shared alike. No frequency or rank is included. "
        "`licenses/` has the packages' notices; the links give the other licence texts."
    ]
    if code == "de":
        filters.append(f"hunspell-de-de {_debian_version('hunspell-de-de')}")
        notes.append("The other guesses, and every answer, come from simplemma's German data.")
    return [*notes, f"These only remove words from the answers: {', '.join(filters)}."]


def _notice(package: str) -> str:
    """Return a package's licence file, or what its description says about the terms of its data."""
    found = distribution(package)
    description = found.read_text("METADATA") or ""
    if package == "wordfreq":
        return description[description.index("## License") : description.index("## Citing")]
    if package.startswith("pymorphy3"):
        return description[description.index("License for Python code") :]
    names = ("LICENSE", "licenses/LICENSE")
    return "".join(found.read_text(name) or "" for name in names)


def _debian_version(package: str) -> str:
    return subprocess.check_output(["dpkg-query", "-W", "-f=${Version}", package], text=True)
