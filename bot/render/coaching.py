"""Reviews and hints, as text that reads the same in Discord and in a terminal."""

from bot.coach.report import Advice, Review, Step
from bot.engine import Language
from bot.messages import N_, _, ngettext
from bot.render import text

_SAMPLED = N_("This list is too large to analyse exactly, so the figures come from a sample.")
_LONGEST_LINE = 20


def steps(review: Review, language: Language, *, won: bool) -> list[tuple[str, list[str]]]:
    """Each guess's heading, and the lines below it."""
    return [
        (
            text.dotted(
                f"{n}. {language.capitals(step.word)}",
                _scores(step.counted_skill, step.counted_luck),
            ),
            _commentary(step, language, won=won and n == len(review.steps)),
        )
        for n, step in enumerate(review.steps, start=1)
    ]


def verdict(review: Review, secret: str, language: Language) -> tuple[str, list[str]]:
    words = language.capitals(" → ".join(review.coach_line[:_LONGEST_LINE]))
    words += " …" * (len(review.coach_line) > _LONGEST_LINE)
    if review.coach_line[-1] == secret:
        line = ngettext(
            "The coach would have won in {count} guess: {words}",
            "The coach would have won in {count} guesses: {words}",
            len(review.coach_line),
            words=words,
        )
    else:
        line = _("The coach would have missed it too: {words}", words=words)
    details = [
        line,
        _("Skill is how well a guess used your clues: 99 is as good as the coach."),
        _("Luck is how much more it happened to tell than usual: 50 is average, 99 the most."),
        _("A first guess gets no skill score, and a sure win no luck."),
        *[_(_SAMPLED)] * review.sampled,
    ]
    return text.dotted(_("Overall"), _scores(review.skill, review.luck)), details


def hint(advice: Advice, steps_taken: int, language: Language, *, forfeit: bool) -> str:
    hints = [
        ngettext(
            "**{count} word** could still be the secret.",
            "**{count} words** could still be the secret.",
            advice.remaining,
        ),
        _letter_hint(advice, language),
        _(
            N_("The word is **{word}**.")
            if advice.remaining == 1
            else N_("A good guess is **{word}**. It is a test, and may not be the word."),
            word=language.capitals(advice.guess),
        ),
    ]
    return text.lines(
        *(f"💡 {line}" for line in hints[:steps_taken]),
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
    return text.dotted(
        skill is not None and _("skill {score}", score=skill),
        luck is not None and _("luck {score}", score=luck),
    )


def _commentary(step: Step, language: Language, *, won: bool) -> list[str]:
    if step.skill is None:
        return [_("The cheat code is not scored.")]
    if won and step.before == 1:
        return [_("It was the only word left, and you found it.")]
    if won:
        return [
            ngettext(
                "You found it among {count} possible word.",
                "You found it among {count} possible words.",
                step.before,
            ),
            _advice(step, language),
        ]
    if step.before == 1:
        return [
            _(
                "Only {word} was left, so this guess told you nothing.",
                word=language.capitals(step.suggestion),
            )
        ]
    left = ngettext(
        "Of {before:,} possible, {count} word still fit.",
        "Of {before:,} possible, {count} words still fit.",
        step.after,
        before=step.before,
    )
    return [
        f"{left} {language.capitals(', '.join(step.remaining))}".rstrip(),
        _advice(step, language),
    ]


def _advice(step: Step, language: Language) -> str:
    word = language.capitals(step.suggestion)
    if step.suggestion == step.word:
        return _("The coach has nothing better.")
    return ngettext(
        "The coach would play {word}, which usually leaves {count} word.",
        "The coach would play {word}, which usually leaves about {count} words.",
        max(1, round(step.usually_left)),
        word=word,
    )
