from bot.cogs.channel.service.recaps import DailyResult, DailyScore, PuzzleRecap, Recap, ScoreGroup
from bot.core.codes import Outcome
from bot.core.render import results, text
from bot.core.service import calendar
from bot.engine import MODES
from bot.messages import _, ngettext

BYTES = 3000  # for all of a recap's results


def title(day: int) -> str:
    return text.lines(
        text.heading(_("Recap of daily #{number}", number=day)),
        text.small(text.long_date(calendar.date_of(day))),
    )


def heading(recap: Recap) -> str:
    """Return the recap's title, with the server's streak if it has one."""
    streak = ngettext(
        "🔥 This server is on a **{count}-day** streak.",
        "🔥 This server is on a **{count}-day** streak.",
        recap.streak,
    )
    return text.lines(title(recap.day), recap.streak and streak)


def puzzle(summary: PuzzleRecap, budget: int, max_lines: int | None = None) -> str:
    """Render a puzzle's secret, and its players grouped by score."""
    scores = by_score(summary.groups, budget, max_lines) or text.small(_("Nobody played."))
    return text.lines(_secret_line(summary), scores)


def brief_puzzle(summary: PuzzleRecap, budget: int) -> str:
    """Render a puzzle's secret and the players who did best, on one line."""
    best = summary.groups[0]
    crowned = best.score.won_in and not best.score.cheated
    names = text.name_list([text.name(name) for name in best.names], best.players, budget)
    return text.join_dots(_secret_line(summary), crowned and f"👑 {names}")


def _secret_line(summary: PuzzleRecap) -> str:
    hidden = _("hidden while it can still be played")
    word = (
        f"||{results.display_word(summary.secret, MODES[summary.mode])}||"
        if summary.secret
        else hidden
    )
    return f"**{MODES[summary.mode].name}** · {word}"


def by_score(groups: list[ScoreGroup], budget: int, max_lines: int | None = None) -> str:
    """Render a line of names for each score. If some don't fit, the last line counts the rest."""
    lines = [_group(group, budget // 5, best=group is groups[0]) for group in groups]
    if max_lines is not None and len(lines) > max_lines:
        lines = lines[: max(1, max_lines - 1)]
    shown = text.take_fitting(lines, budget)
    others = sum(group.players for group in groups[len(shown) :])
    rest = ngettext("and {count} more player", "and {count} more players", others)
    return text.lines(*shown, others and text.small(rest))


def result(entry: DailyResult) -> str:
    """Render one player's result in one daily, on one line."""
    return text.join_dots(
        f"**{text.name(entry.name)}**", MODES[entry.mode].name, _score(entry.score)
    )


def _group(group: ScoreGroup, budget: int, *, best: bool) -> str:
    listed = text.name_list([text.name(name) for name in group.names], group.players, budget)
    crown = "👑 " if best and group.score.won_in and not group.score.cheated else ""
    return f"{crown}**{_score(group.score).capitalize()}**: {listed}"


def _score(score: DailyScore) -> str:
    if score.finished and not score.won_in:
        return _("not solved, cheated") if score.cheated else _("not solved")
    outcome = Outcome.WON if score.won_in else None
    return results.score(outcome, score.won_in or 0, cheated=bool(score.cheated))
