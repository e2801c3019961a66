"""This module renders the pages of /help. The engine marks the examples, so they stay right."""

from bot.engine import CHEAT_CODE, MODES, Counts, Mark, mark
from bot.messages import _
from bot.render import text
from bot.render.letters import LetterRenderer, TextOnlyRenderer
from bot.render.themes import Theme


def rules(theme: Theme) -> list[str]:
    return [
        text.lines(
            text.heading(_("How to play")),
            _("I think of a five-letter word. Press **Guess**, or type `/guess`, to find it."),
            text.small(_("`/play` also has other languages, and words of four to eight letters.")),
        ),
        *cinco(),
        wordle(theme),
        _(
            "Stuck? Guessing `{code}` shows the word, but then you win only by cheating, "
            "and a ranked game counts as a loss.",
            code=CHEAT_CODE,
        ),
    ]


def cinco() -> list[str]:
    counts = MODES["cinco"].clue("nanny", "crane")
    assert isinstance(counts, Counts)
    return [
        _(
            "**Cinco**\n"
            "The word has five different letters, and you have as many guesses as you like. "
            "*Matching* counts your letters that are in the word; *In-Place*, those of them that "
            "are in the right spot. You aren't told which.\n"
            "> NANNY against CRANE is Matching {matching}, In-Place {in_place}. The A and one N "
            "match, since CRANE has only one N. The N in fourth place is the one in place.",
            **counts._asdict(),
        ),
        _(
            "**Working it out**\n"
            "Compare guesses that share letters. If CRANE is Matching 2 and CRATE is Matching 3, "
            "then T is in the word and N isn't. Press **Notes** to mark that, and every row is "
            "coloured to match. A switch there lets me mark whatever follows by logic alone."
        ),
    ]


def wordle(theme: Theme) -> str:
    squares = {found.name.lower(): theme.styles[found].square for found in Mark}
    key = _(
        "{in_place} is in place, {elsewhere} is elsewhere in the word and {absent} is absent.",
        **squares,
    )
    renderer = TextOnlyRenderer(theme) if theme.text_only else LetterRenderer(theme)
    return text.lines(
        _("**Wordle**\nYou have six guesses, and each letter gets a mark."),
        not theme.text_only and key,
        _(
            "> If the word is THOSE:\n> {example}\n> THOSE has one E and your last E took it, so "
            "the other two count as absent.",
            example=renderer.word("geese", mark("geese", "those")),
        ),
        _(
            "*Hard* mode makes you use what you've found. *Greens* shows only the letters in "
            "place, and *Endless* is Greens with no limit."
        ),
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
            "`/challenge` set a word for the channel\n"
            "`/duel` same word, 30 minutes, fewer guesses wins\n"
            "`/cinco together` `/wordle together` one board for all"
        ),
        _(
            "**You**\n"
            "`/stats` `/leaderboard` how you're doing\n"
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
