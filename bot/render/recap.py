"""A day's recap."""

from itertools import groupby

from bot.engine import MODES, capitals, counted
from bot.render import board, text
from bot.services import calendar
from bot.services.recaps import PuzzleRecap, Recap, Result
from bot.storage.games import Outcome

_PUZZLE_BYTES = 1500
_GROUP_BYTES = 300


def heading(recap: Recap) -> str:
    return text.lines(
        f"### Recap of daily #{recap.day}",
        f"-# {text.long_date(calendar.date_of(recap.day))}",
        recap.streak and f"🔥 This server is on a **{recap.streak}-day** streak.",
    )


def puzzle(summary: PuzzleRecap) -> str:
    word = (
        f"||{capitals(summary.secret)}||" if summary.secret else "hidden while it's still in play"
    )
    groups: list[str] = []
    for label, tied in groupby(summary.results, key=_score):
        results = list(tied)
        names = text.leading([text.name(result.name) for result in results], _GROUP_BYTES)
        more = f" and {len(results) - len(names)} more" if len(names) < len(results) else ""
        best = not groups and results[0].outcome == Outcome.WON and not results[0].cheated
        groups.append(f"{'👑 ' if best else ''}**{label.capitalize()}**: {', '.join(names)}{more}")
    shown = text.leading(groups, _PUZZLE_BYTES)
    return text.lines(
        f"**{MODES[summary.mode].name}** · {word}",
        *shown,
        len(shown) < len(groups) and f"-# {counted(len(summary.results), 'player')} in all",
        not groups and "-# Nobody played.",
    )


def every_result(recap: Recap) -> list[str]:
    return [
        text.dotted(f"**{text.name(result.name)}**", MODES[summary.mode].name, _score(result))
        for summary in recap.puzzles
        for result in summary.results
    ]


def _score(result: Result) -> str:
    missed = result.outcome not in (None, Outcome.WON)
    outcome = "not solved" if missed else result.outcome
    return board.score(outcome, result.guesses, cheated=result.cheated)
