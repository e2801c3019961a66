"""The pages of /help. Their examples are worked out by the engine, so they can't go stale."""

from bot.engine import CHEAT_CODE, MODES, Counts, Mark, mark, notation
from bot.render import grid, text
from bot.render.themes import Theme


def rules(theme: Theme) -> list[str]:
    counts = MODES["cinco"].clue("nanny", "crane")
    assert isinstance(counts, Counts)
    marks = mark("geese", "those")
    if theme.spoken:
        key = "A capital is in place, a small letter is elsewhere in the word, and `_` is absent."
        example = f"`{notation('geese', marks)}`"
    else:
        square = {found: style.square for found, style in theme.styles.items()}
        key = (
            f"{square[Mark.IN_PLACE]} is in place, {square[Mark.ELSEWHERE]} is elsewhere in the "
            f"word and {square[Mark.ABSENT]} is absent."
        )
        example = grid.pattern(marks, theme, len(marks))
    return [
        "### How to play\nI think of a five-letter word, and you find it with `/guess`.",
        text.lines(
            "**Cinco** · `/cinco start`",
            "The word has five different letters, and you have as many guesses as you like. "
            "*Matching* counts your letters that are in the word; *In-Place*, those of them that "
            "are in the right spot.",
            f"> NANNY against CRANE is Matching {counts.matching}, In-Place {counts.in_place}: "
            "the A, and just one N, because CRANE has only one.",
        ),
        text.lines(
            "**Wordle** · `/wordle start`",
            f"You have six guesses. {key}",
            f"> GEESE against THOSE is\n> {example}\n> THOSE has one E and your last E took it, "
            "so the other two stay dark.",
            "*Hard* mode makes you use what you've found. *Greens* shows only the letters in "
            "place, and *Endless* is Greens with no limit.",
        ),
        f"Stuck? `{CHEAT_CODE}` shows the word, but then you win only by cheating.",
    ]


def commands() -> list[str]:
    return [
        "### Commands",
        text.lines(
            "**Play**",
            "`/cinco daily` `/wordle daily` today's puzzles",
            "`/cinco start` `/wordle start` practice",
            "`/guess` `/board` `/giveup` your current game",
            "`/hint` `/review` the coach",
            "`/check` is it a word?",
        ),
        text.lines(
            "**With others**",
            "`/challenge` set a word for the channel",
            "`/duel` same word, 30 minutes, fewer guesses wins",
            "`/cinco together` `/wordle together` one board for all",
        ),
        text.lines(
            "**You**",
            "`/stats` `/leaderboard` how you're doing",
            "`/settings` colours, or text for screen readers",
            "`/mydata` export or delete what I keep: your ID, display name and games",
        ),
        "-# Moderators have `/mod` and `/admin`. Cinco is not affiliated with The New York Times.",
    ]
