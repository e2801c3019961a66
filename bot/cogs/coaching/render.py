from bot.coach.report import Advice, CoachRequest, GuessReview, Review
from bot.core.render import results, text
from bot.engine import MODES, Game, Language
from bot.engine.fitting import first_conflict
from bot.messages import N_, _, ngettext

_SAMPLED = N_("This word list is very long, so these scores are estimates.")
_MAX_COACH_GUESSES = 8
_POOR_SKILL = 50


def summary(review: Review, request: CoachRequest) -> list[str]:
    """Return the overall scores, the one thing to do better, and what the coach would have done."""
    language = MODES[request.mode].language
    words = language.capitals(" → ".join(review.coach_guesses[:_MAX_COACH_GUESSES]))
    if len(review.coach_guesses) > _MAX_COACH_GUESSES:
        words += " …"
    coach = _("The coach wouldn't have found it either: {words}", words=words)
    if review.coach_guesses[-1] == request.secret:
        coach = ngettext(
            "The coach would have won in {count} guess: {words}",
            "The coach would have won in {count} guesses: {words}",
            len(review.coach_guesses),
            words=words,
        )
    scores = _scores(review.skill, review.luck)
    legend = _("Skill 99 is as good as the coach, my computer player. Luck 50 is average.")
    return [
        _lesson(review, request),
        scores and text.lines(f"**{text.sentence_case(scores)}**", text.small(legend)),
        text.lines(coach, review.sampled and text.small(_(_SAMPLED))),
    ]


def guesses(review: Review, request: CoachRequest) -> list[str]:
    """Return a block for each reviewed guess."""
    language, blocks = MODES[request.mode].language, []
    for number, step in enumerate(review.steps, start=1):
        heading = f"**{number}. {language.capitals(step.word)}**"
        outcome, *advice = _commentary(step, request, number)
        scores = _scores(step.scored_skill, step.scored_luck)
        blocks.append(
            text.lines(
                text.join_dots(heading, scores), outcome, *map(text.small, filter(None, advice))
            )
        )
    return blocks


def _lesson(review: Review, request: CoachRequest) -> str:
    """Name the one thing to do better next time, which comes from the weakest guess."""
    scored = [
        (s.scored_skill, n, s) for n, s in enumerate(review.steps, 1) if s.scored_skill is not None
    ]
    if not scored:
        return ""
    skill, number, step = min(scored, key=lambda each: each[:2])
    if skill == 99:
        return _("💡 The coach has nothing to teach you from this game.")
    earlier = request.guesses[: number - 1]
    is_swap = any(sum(map(str.__ne__, word, step.word)) == 1 for word in earlier)
    if why := _ignored_clue(step, request, number):
        if is_swap and MODES[request.mode].gives_counts:  # as the lesson does, to show the idea
            advice = _(
                "💡 **Changing one letter is safe but slow. A word that fits your clues tells "
                "more.**"
            )
            return text.lines(advice, why)
        return text.lines(_("💡 **Next time, check that your guess fits your clues.**"), why)
    language = MODES[request.mode].language
    return text.lines(
        _("💡 **Next time, pick a guess that tells more of the words apart.**"),
        _(
            "Your weakest was guess {number}, {word}.",
            number=number,
            word=language.capitals(step.word),
        ),
        _suggestion(step, language),
    )


def _ignored_clue(step: GuessReview, request: CoachRequest, number: int) -> str | None:
    """Name the clue that a poor guess contradicted. A good one may do so on purpose."""
    mode = MODES[request.mode]
    if step.scored_skill is None or step.scored_skill >= _POOR_SKILL:
        return None
    earlier = Game(mode, request.secret).turns_of(request.guesses[: number - 1])
    found = first_conflict(mode, step.word, earlier)
    return results.conflict(found, step.word, mode) if found else None


def _commentary(step: GuessReview, request: CoachRequest, number: int) -> list[str]:
    """Return what the guess achieved and, where it applies, how to do better."""
    language, won = MODES[request.mode].language, step.word == request.secret
    if step.skill is None:
        return [_("Nothing is scored from the cheat code on.")]
    if won and step.before == 1:
        return [_("It was the only word left, and you found it.")]
    if won:
        found = ngettext(
            "You found it among {count} possible word.",
            "You found it among {count} possible words.",
            step.before,
        )
        return [found]
    why = _ignored_clue(step, request, number) or ""
    if step.before == 1:
        word = language.capitals(step.suggestion)
        return [_("Only {word} was left, so this guess told you nothing.", word=word), why]
    left = ngettext(
        "{before:,} words fit before. Now {count} fits.",
        "{before:,} words fit before. Now {count} fit.",
        step.after,
        before=step.before,
    )
    remaining = language.capitals(", ".join(step.remaining))
    return [f"{left} {remaining}".rstrip(), why, _suggestion(step, language)]


def _suggestion(step: GuessReview, language: Language) -> str:
    """Compare averages only, since how many words a guess really left is partly luck."""
    if step.suggestion == step.word:
        return _("The coach has no better guess.")
    word, own, coachs = (
        language.capitals(step.suggestion),
        step.own_words_left,
        step.mean_words_left,
    )
    if round(coachs) >= round(own):
        return _("The coach would play {word}.", word=word)
    return _(
        "On average it leaves {own:,} words, and the coach's {word} leaves {coachs:,}.",
        own=round(own),
        word=word,
        coachs=max(1, round(coachs)),
    )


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
