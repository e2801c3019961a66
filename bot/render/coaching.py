"""This module renders reviews and hints, as text that suits both Discord and a terminal."""

from bot.coach.report import Advice, GuessReview, Review
from bot.engine import Language
from bot.messages import N_, _, ngettext
from bot.render import text

_SAMPLED = N_("This list is too large to analyse exactly, so the figures come from a sample.")
_MAX_COACH_GUESSES = 20


def guess_sections(review: Review, language: Language, *, won: bool) -> list[tuple[str, list[str]]]:
    """Return a section for each reviewed guess: its heading, and the lines below it."""
    sections = []
    for number, step in enumerate(review.steps, start=1):
        scores = _scores(step.scored_skill, step.scored_luck)
        heading = text.join_dots(f"{number}. {language.capitals(step.word)}", scores)
        winning = won and number == len(review.steps)
        sections.append((heading, _commentary(step, language, won=winning)))
    return sections


def overall_section(review: Review, secret: str, language: Language) -> tuple[str, list[str]]:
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
        line = _("The coach would have missed it too: {words}", words=words)
    details = [
        line,
        _("Skill is how well a guess used your clues: 99 is as good as the coach."),
        _("Luck is how much more it happened to tell than usual: 50 is average, 99 the most."),
        _("A first guess gets no skill score, and a sure win no luck."),
    ]
    if review.sampled:
        details.append(_(_SAMPLED))
    return text.join_dots(_("Overall"), _scores(review.skill, review.luck)), details


def hint(advice: Advice, hints_taken: int, language: Language, *, forfeit: bool) -> str:
    """Render the first `hints_taken` hints: the number of words left, a letter, then a word."""
    if advice.remaining == 1:
        word_hint = N_("The word is **{word}**.")
    else:
        word_hint = N_("A good guess is **{word}**. It is a test, and may not be the word.")
    hints = [
        ngettext(
            "**{count} word** could still be the secret.",
            "**{count} words** could still be the secret.",
            advice.remaining,
        ),
        _letter_hint(advice, language),
        _(word_hint, word=language.capitals(advice.guess)),
    ]
    return text.lines(
        *(f"💡 {line}" for line in hints[:hints_taken]),
        advice.sampled and text.small(_(_SAMPLED)),
        forfeit
        and text.small(_("This game now counts as a loss in your ranked average and win rate.")),
    )


def _letter_hint(advice: Advice, language: Language) -> str:
    if advice.letter is None:
        return _("You've tried every letter that you need.")
    if advice.remaining == 1:
        return _("The word has the letter **{letter}**.", letter=language.capitals(advice.letter))
    return _(
        "Test the letter **{letter}** next. It may not be in the word, but finding out rules "
        "out the most.",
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
        "Of {before:,} possible, {count} word still fit.",
        "Of {before:,} possible, {count} words still fit.",
        step.after,
        before=step.before,
    )
    remaining = language.capitals(", ".join(step.remaining))
    return [f"{left} {remaining}".rstrip(), _suggestion(step, language)]


def _suggestion(step: GuessReview, language: Language) -> str:
    if step.suggestion == step.word:
        return _("The coach has nothing better.")
    return ngettext(
        "The coach would play {word}, which usually leaves {count} word.",
        "The coach would play {word}, which usually leaves about {count} words.",
        max(1, round(step.mean_words_left)),
        word=language.capitals(step.suggestion),
    )
