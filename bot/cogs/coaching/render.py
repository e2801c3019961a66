from typing import NamedTuple

from bot.coach.report import Advice, GuessReview, Review
from bot.core.render import text
from bot.engine import Language
from bot.messages import N_, _, ngettext

_SAMPLED = N_("This word list is very long, so these scores are estimates.")
_MAX_COACH_GUESSES = 20


class Section(NamedTuple):
    heading: str
    scores: str
    lines: list[str]


def guess_sections(review: Review, language: Language, *, won: bool) -> list[Section]:
    """Return a section for each reviewed guess: its heading, and the lines below it."""
    sections = []
    for number, step in enumerate(review.steps, start=1):
        scores = _scores(step.scored_skill, step.scored_luck)
        heading = f"{number}. {language.capitals(step.word)}"
        winning = won and number == len(review.steps)
        sections.append(Section(heading, scores, _commentary(step, language, won=winning)))
    return sections


def overall_section(review: Review, secret: str, language: Language) -> Section:
    """Return the overall scores as a heading, with the coach's own guesses and a legend below."""
    words = language.capitals(" → ".join(review.coach_guesses[:_MAX_COACH_GUESSES]))
    if len(review.coach_guesses) > _MAX_COACH_GUESSES:
        words += " …"
    if review.coach_guesses[-1] == secret:
        line = ngettext(
            "The coach would have won in {count} guess: {words}",
            "The coach would have won in {count} guesses: {words}",
            len(review.coach_guesses),
            words=words,
        )
    else:
        line = _("The coach wouldn't have found it either: {words}", words=words)
    details = [
        line,
        _(
            "Skill: how well did your guess use your clues? 99 is as good as the coach,"
            " Cinco's computer player."
        ),
        _(
            "Luck: did your guess rule out more words than expected? 50 is average, 99 is very"
            " lucky."
        ),
        _(
            "Your first guess has no skill score. There is no luck score when only one word"
            " was left."
        ),
    ]
    if review.sampled:
        details.append(_(_SAMPLED))
    return Section(_("Overall"), _scores(review.skill, review.luck), details)


def hint(advice: Advice, hints_taken: int, language: Language, *, forfeit: bool) -> str:
    """Render the first `hints_taken` hints: the number of words left, a letter, then a word."""
    if advice.remaining == 1:
        word_hint = N_("The word is **{word}**.")
    elif advice.last_guess:
        word_hint = N_("**{word}** fits all your clues, so it could be the word.")
    else:
        word_hint = N_(
            "Try **{word}**. It may not be the secret word, but it narrows things down a lot."
        )
    hints = [
        ngettext(
            "Only **{count} word** still fits your clues.",
            "**{count} words** still fit your clues.",
            advice.remaining,
        ),
        _letter_hint(advice, language),
        _(word_hint, word=language.capitals(advice.guess)),
    ]
    return text.lines(
        *(f"💡 {line}" for line in hints[:hints_taken]),
        advice.sampled and text.small(_(_SAMPLED)),
        forfeit and text.small(_("Because of the hint, this game counts as a loss.")),
    )


def _letter_hint(advice: Advice, language: Language) -> str:
    if advice.letter is None:
        return _("You've tried every letter that you need.")
    if advice.remaining == 1 or advice.last_guess:
        return _("The word has the letter **{letter}**.", letter=language.capitals(advice.letter))
    return _(
        "Try a word with **{letter}** in it. Right or wrong, it narrows things down the most.",
        letter=language.capitals(advice.letter),
    )


def _scores(skill: int | None, luck: int | None) -> str:
    return text.join_dots(
        skill is not None and _("skill {score}", score=skill),
        luck is not None and _("luck {score}", score=luck),
    )


def _commentary(step: GuessReview, language: Language, *, won: bool) -> list[str]:
    """Return what the guess achieved and, where it applies, what the coach would have played."""
    if step.skill is None:
        return [_("The cheat code is not scored.")]
    if won and step.before == 1:
        return [_("It was the only word left, and you found it.")]
    if won:
        found = ngettext(
            "You found it among {count} possible word.",
            "You found it among {count} possible words.",
            step.before,
        )
        return [found, _suggestion(step, language)]
    if step.before == 1:
        word = language.capitals(step.suggestion)
        return [_("Only {word} was left, so this guess told you nothing.", word=word)]
    left = ngettext(
        "{before:,} words fit before. Now {count} fits.",
        "{before:,} words fit before. Now {count} fit.",
        step.after,
        before=step.before,
    )
    remaining = language.capitals(", ".join(step.remaining))
    return [f"{left} {remaining}".rstrip(), _suggestion(step, language)]


def _suggestion(step: GuessReview, language: Language) -> str:
    if step.suggestion == step.word:
        return _("The coach has no better guess.")
    return ngettext(
        "The coach would play {word}, which usually leaves {count} word.",
        "The coach would play {word}, which usually leaves about {count} words.",
        max(1, round(step.mean_words_left)),
        word=language.capitals(step.suggestion),
    )
