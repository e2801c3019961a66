from bot.coach.report import CoachRequest
from bot.engine.evidence import WinChance


def win_chances(games: list[tuple[CoachRequest, frozenset[str]]]) -> list[list[WinChance]]:
    """Return each game's win chances, given the words that its player could rule out."""
    from bot.coach.chances import win_chances

    return [win_chances(request, ruled_out) for request, ruled_out in games]
