"""A day's recap."""

from itertools import groupby

from bot.engine import MODES, capitals
from bot.messages import _, ngettext
from bot.render import text
from bot.render.play import results
from bot.services.common import calendar
from bot.services.recaps import PuzzleRecap, Recap, Result
from bot.terms import Outcome

_PUZZLE_BYTES = 1500
_GROUP_BYTES = 300


def heading(recap: Recap) -> str:
    streak = ngettext(
        "🔥 This server is on a **{count}-day** streak.",
        "🔥 This server is on a **{count}-day** streak.",
        recap.streak,
    )
    return text.lines(
        text.heading(_("Recap of daily #{number}", number=recap.day)),
        text.small(text.long_date(calendar.date_of(recap.day))),
        recap.streak and streak,
    )


def puzzle(summary: PuzzleRecap) -> str:
    hidden = _("hidden while it's still in play")
    word = f"||{capitals(summary.secret)}||" if summary.secret else hidden
    groups: list[str] = []
    for label, tied in groupby(summary.results, key=_score):
        alike = list(tied)
        names = text.leading([text.name(result.name) for result in alike], _GROUP_BYTES)
        more = f" {text.more(len(alike) - len(names))}" if len(names) < len(alike) else ""
        best = not groups and alike[0].outcome == Outcome.WON and not alike[0].cheated
        groups.append(f"{'👑 ' if best else ''}**{label.capitalize()}**: {', '.join(names)}{more}")
    shown = text.leading(groups, _PUZZLE_BYTES)
    in_all = ngettext("{count} player in all", "{count} players in all", len(summary.results))
    return text.lines(
        f"**{MODES[summary.mode].name}** · {word}",
        *shown,
        len(shown) < len(groups) and text.small(in_all),
        not groups and text.small(_("Nobody played.")),
    )


def every_result(recap: Recap) -> list[str]:
    return [
        text.dotted(f"**{text.name(result.name)}**", MODES[summary.mode].name, _score(result))
        for summary in recap.puzzles
        for result in summary.results
    ]


def _score(result: Result) -> str:
    if result.outcome in (None, Outcome.WON):
        return results.score(result.outcome, result.guesses, cheated=result.cheated)
    return _("not solved, cheated") if result.cheated else _("not solved")
