from textwrap import indent

from bot.core.render import board, text
from bot.core.render.letters import LetterRenderer, TextOnlyRenderer
from bot.core.render.themes import Theme
from bot.core.seams import Seam
from bot.engine import CHEAT_CODE, MODES, Counts, Mark, Mode
from bot.messages import N_, _, ngettext, reader_language

GAME_DESCRIPTIONS = {
    "cinco": N_("Each guess tells you how many letters are right, but not which."),
    "wordle": N_("You get six guesses. Colours show which letters are right."),
}

# The lines that features add to the list of commands, in each of its three sections.
SOLO_COMMANDS: Seam[str] = Seam()
GROUP_COMMANDS: Seam[str] = Seam()
OWN_COMMANDS: Seam[str] = Seam()
COMMAND_PAGES = {
    N_("Playing alone"): SOLO_COMMANDS,
    N_("With others"): GROUP_COMMANDS,
    N_("You"): OWN_COMMANDS,
}


def opening() -> str:
    return text.lines(
        text.heading(_("How to play")),
        _("I think of a five-letter word. Press **Guess**, or type `/guess`, to find it."),
    )


def summary(game: str) -> str:
    return text.lines(f"**{MODES[game].name}**", _(GAME_DESCRIPTIONS[game]))


def rules_of(mode: Mode, theme: Theme, *, hard: bool) -> list[str]:
    """Return the rules of one game, in its own mode, length and language."""
    rule, example, *tips = _cinco(mode) if mode.gives_counts else _wordle(mode, theme)
    language = _("Language of the words: {language}.", language=mode.language.name)
    return [
        text.lines(text.heading(_("How to play {game}", game=mode.name)), rule),
        _("**Hard mode**: each guess must use the letters that you have found.") if hard else "",
        text.lines(
            (mode.language.code != "en" or reader_language() != "en") and text.small(language),
            board.spelling_note(mode.language),
        ),
        text.lines(
            not mode.is_five_letter_english
            and text.small(_("This example has short English words.")),
            example,
        ),
        *tips,
        text.small(_cheat_code()),
    ]


def _cinco(mode: Mode) -> list[str]:
    counts = MODES["cinco"].clue("trace", "crane")
    assert isinstance(counts, Counts)
    return [
        text.lines(board.goal(mode), _("I don't say which letters they are."), _limit(mode)),
        _(
            "> My word is CRANE, and you guess TRACE.\n"
            "> **Matching: {matching}** (R, A, C, E)\n"
            "> **In-Place: {in_place}** (R, A, E)",
            **counts._asdict(),
        ),
        _(
            "Tip: guess only words that could be mine. **Check** tells you for free whether one "
            "fits your clues. A letter that you use twice matches only once."
        ),
    ]


def _wordle(mode: Mode, theme: Theme) -> list[str]:
    squares = {found.name.lower(): theme.styles[found].square for found in Mark}
    key = N_("{in_place} right letter, right spot\n{unknown} not in this spot")
    explanation = N_("Only S and the last E are in the right spot.")
    if mode.marks_every_letter:
        key = N_(
            "{in_place} right letter, right spot\n{elsewhere} right letter, wrong spot\n"
            "{absent} not in my word"
        )
        explanation = N_("THOSE has only one E, so only one of your Es gets a colour.")
    renderer = TextOnlyRenderer(theme) if theme.text_only else LetterRenderer(theme)
    clue = mode.clue("geese", "those")
    assert not isinstance(clue, Counts)
    example = text.lines(_("My word is THOSE:"), renderer.word("geese", clue), _(explanation))
    return [
        text.lines(board.goal(mode), _limit(mode), not theme.text_only and _(key, **squares)),
        indent(example, "> "),
    ]


def _limit(mode: Mode) -> str:
    if mode.limit is None:
        return _("You can guess as often as you like.")
    return ngettext("You have {count} guess.", "You have {count} guesses.", mode.limit)


def _cheat_code() -> str:
    return _(
        "Stuck? Guess `{code}` to see the word. Other players will see that you won only by "
        "cheating, and a ranked game counts as a loss.",
        code=CHEAT_CODE,
    )


def commands(page: str) -> list[str]:
    """Return one page of commands, with what each does below its name."""
    entries = (_(line).rpartition("` ") for line in COMMAND_PAGES[page])
    return [
        text.heading(text.join_dots(_("Commands"), _(page))),
        *(
            text.lines(f"{names}`".replace("` `", "` · `"), text.small(what))
            for names, _end, what in entries
        ),
    ]


def small_print() -> str:
    return text.small(
        _(
            "Moderators start at `/mod leaderboard`, and admins at `/admin setup`. "
            "Cinco is not affiliated with The New York Times."
        )
    )
