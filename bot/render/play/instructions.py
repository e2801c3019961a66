"""This module explains the games and the commands. The engine marks the examples."""

from textwrap import indent

from bot.engine import CHEAT_CODE, MODES, Counts, Language, Mark, Mode
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.render.letters import LetterRenderer, TextOnlyRenderer
from bot.render.themes import Theme

GAME_DESCRIPTIONS = {
    "cinco": N_("Each guess tells you how many letters are right, but not which."),
    "wordle": N_("You get six guesses. Colours show which letters are right."),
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
        text.lines(text.small(language), spelling_note(mode.language)),
        text.lines(
            not mode.is_five_letter_english
            and text.small(_("This example has short English words.")),
            example,
        ),
        *tips,
        _cheat_code(),
    ]


def goal(mode: Mode) -> str:
    """Say in a few lines what the player must find, and what a guess will tell them."""
    if mode.gives_counts:
        rule = N_(
            "My word has **{length} different letters**.\n"
            "**Matching**: how many of your letters are in my word.\n"
            "**In-Place**: how many are also in the right spot."
        )
    elif mode.marks_every_letter:
        rule = N_(
            "My word has **{length} letters**. After each guess, I show which of your letters are "
            "in it, and which are in the right spot."
        )
    else:
        rule = N_(
            "My word has **{length} letters**. After each guess, I show only the letters that are "
            "in the right spot."
        )
    return _(rule, length=mode.length)


def spelling_note(language: Language) -> str | None:
    """Say how to type the letters that a language's game writes as other letters."""
    if "ß" in language.folds:
        return text.small(_("ß is written as SS, and counts as two letters."))
    return None


def _cinco(mode: Mode) -> list[str]:
    counts = MODES["cinco"].clue("trace", "crane")
    assert isinstance(counts, Counts)
    return [
        text.lines(goal(mode), _("I don't say which letters they are."), _limit(mode)),
        _(
            "> My word is CRANE, and you guess TRACE.\n"
            "> **Matching: {matching}** (R, A, C, E)\n"
            "> **In-Place: {in_place}** (R, A, E)",
            **counts._asdict(),
        ),
        _(
            "Tip: change one letter at a time. If Matching goes up, the new letter is in my word. "
            "Press **Notes** to mark it. A letter that you use twice matches only once."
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
        text.lines(goal(mode), _limit(mode), not theme.text_only and _(key, **squares)),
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


def commands() -> list[str]:
    return [
        text.lines(text.heading(_("Commands")), _("`/play` has a button for every solo game.")),
        _(
            "**Play**\n"
            "`/cinco daily` `/wordle daily` today's puzzles\n"
            "`/cinco start` `/wordle start` practice\n"
            "`/guess` `/board` `/giveup` your current game\n"
            "`/hint` `/review` the coach\n"
            "`/check` is it a word?"
        ),
        _(
            "**With others**\n"
            "`/race` a few timed rounds for everyone\n"
            "`/challenge` set a word for the channel\n"
            "`/duel` same word, 30 minutes, fewer guesses wins\n"
            "`/cinco together` `/wordle together` one board for all"
        ),
        _(
            "**You**\n"
            "`/stats` `/leaderboard` streaks, badges and tournaments\n"
            "`/settings` languages, colours, deductions, text for screen readers\n"
            "`/remind` a DM on days when you haven't played\n"
            "`/mydata export` `/mydata delete` what I keep: your ID, display name and games"
        ),
        _(
            "Played the Times's Wordle? Paste your result, hold that message and "
            "choose Apps, then **Record Wordle result**."
        ),
        text.small(
            _(
                "Moderators start at `/mod leaderboard`, and admins at `/admin setup`. "
                "Cinco is not affiliated with The New York Times."
            )
        ),
    ]
