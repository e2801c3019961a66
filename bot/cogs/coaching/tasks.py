from bot.coach.report import Advice, CoachRequest, GuessReview, Review

_SLICE_SECONDS = 0.1


def review(request: CoachRequest) -> Review:
    from bot.coach import review

    return review.review(request)


def continue_review(
    request: CoachRequest, done: tuple[GuessReview, ...]
) -> Review | tuple[GuessReview, ...]:
    """Work on a review briefly, and return it if it is finished, or else the steps so far."""
    from bot.coach import review

    return review.continue_review(request, done, _SLICE_SECONDS)


def advise(request: CoachRequest) -> Advice:
    from bot.coach import review

    return review.advise(request)
