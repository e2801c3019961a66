"""Reviews and hints, as text that reads the same in Discord and in a terminal."""

from bot.coach.report import Advice, Review, Step
from bot.engine import capitals, counted
from bot.render import text

_SAMPLED = "This list is too large to analyse exactly, so the figures come from a sample."
_LONGEST_LINE = 20


def step(number: int, move: Step, *, won: bool) -> tuple[str, list[str]]:
    """A guess's heading, and the lines below it."""
    heading = f"{number}. {capitals(move.word)}"
    if move.skill is None:
        return heading, ["The cheat code is not scored."]
    left = "solved" if won else f"{move.after:,} left"
    listed = "" if won or not move.remaining else f": {capitals(', '.join(move.remaining))}"
    agreed = move.suggestion == move.word
    return f"{heading} · skill {move.skill} · luck {move.luck}", [
        f"{counted(move.before, 'word')} → {left}{listed}",
        f"Coach: {'the same' if agreed else capitals(move.suggestion)}, {move.reason}",
    ]


def steps(review: Review, *, won: bool) -> list[tuple[str, list[str]]]:
    last = len(review.steps)
    return [step(n, move, won=won and n == last) for n, move in enumerate(review.steps, start=1)]


def verdict(review: Review, secret: str) -> tuple[str, list[str]]:
    skill, luck = ("–" if score is None else score for score in (review.skill, review.luck))
    line = capitals(" → ".join(review.coach_line[:_LONGEST_LINE]))
    line += " …" * (len(review.coach_line) > _LONGEST_LINE)
    result = "won in" if review.coach_line[-1] == secret else "missed it after"
    details = [
        f"The coach would have {result} {counted(len(review.coach_line), 'guess')}: {line}",
        "Scores run from 0 to 99. Overall skill leaves out the opener.",
    ]
    return f"Skill {skill} · Luck {luck}", details + [_SAMPLED] * review.sampled


def hint(advice: Advice, steps_taken: int) -> str:
    letter = (
        f"Try a word with **{capitals(advice.letter)}**."
        if advice.letter
        else "You've tried every letter that you need."
    )
    hints = [
        f"**{counted(advice.remaining, 'word')}** could still be the secret.",
        letter,
        f"A good guess is **{capitals(advice.guess)}**.",
    ]
    more = " `/hint` again tells you more." if steps_taken < len(hints) else ""
    return text.lines(
        *(f"💡 {line}" for line in hints[:steps_taken]),
        advice.sampled and f"-# {_SAMPLED}",
        f"-# This game is now unranked.{more}",
    )
