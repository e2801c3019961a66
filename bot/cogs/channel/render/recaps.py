from collections import Counter

from bot.cogs.channel.render import sketches
from bot.cogs.channel.service.recaps import DailyResult, DailyScore, PuzzleRecap, Recap, ScoreGroup
from bot.cogs.streaks import render as streaks_render
from bot.core.codes import Outcome
from bot.core.render import results, text
from bot.core.service import calendar
from bot.engine import MODES
from bot.messages import _, ngettext

_ROOM, _ROOM_BESIDE_PICTURE = 16, 8  # lines, for all of a day's dailies
_NAMES_BYTES, _SHORT_NAME = 28, 16  # With its score, a group then takes two lines.


def title(day: int) -> str:
    return text.lines(
        text.heading(_("Recap of daily #{number}", number=day)),
        text.small(text.long_date(calendar.date_of(day))),
    )


def heading(recap: Recap) -> str:
    date = text.long_date(calendar.date_of(recap.day))
    return text.lines(
        text.heading(_("Recap of daily #{number}", number=recap.day)),
        text.small(text.join_dots(date, recap.streak and streaks_render.streak(recap.streak))),
    )


def puzzles(recap: Recap, *, has_picture: bool) -> list[str]:
    """Render each daily's secret, and as many of its players as there is room for."""
    room = _ROOM_BESIDE_PICTURE if has_picture else _ROOM
    each = room / min(2, len(recap.puzzles)) - 1
    first = [
        text.lines(_secret_line(p), by_score(p.groups, each) or text.small(_("Nobody played.")))
        for p in recap.puzzles[:2]
    ]
    return [*first, text.lines(*map(_secret_line, recap.puzzles[2:]))]


def band_title(puzzle: PuzzleRecap) -> str:
    played = sum(group.players for group in puzzle.groups if group.score.finished)
    return text.join_dots(
        MODES[puzzle.mode].name, ngettext("{count} played", "{count} played", played)
    )


def alt_text(recap: Recap) -> str:
    """Describe the day's picture: how many of its grids have each score, best first."""
    lines = [_("Everyone's grids without letters, best first.")]
    for puzzle in recap.puzzles:
        scores = Counter(map(sketches.score, puzzle.grids))
        counts = ", ".join(f"{count} × {score}" for score, count in scores.items())
        lines.append(counts and f"{MODES[puzzle.mode].name}: {counts}.")
    return text.lines(*lines)


def _secret_line(summary: PuzzleRecap) -> str:
    # A daily that nobody opened has no word yet.
    hidden = summary.groups and _("hidden while it can still be played")
    word = (
        f"||{results.display_word(summary.secret, MODES[summary.mode])}||"
        if summary.secret
        else hidden
    )
    return text.join_dots(f"**{MODES[summary.mode].name}**", word)


def by_score(groups: list[ScoreGroup], room: float) -> str:
    """Render the names for each score in about so many lines, and count the players left out."""
    lines = [_group(group, best=group is groups[0]) for group in groups]
    while len(lines) > 1 and text.height(text.lines(*lines)) + (len(lines) < len(groups)) > room:
        lines.pop()
    others = sum(group.players for group in groups[len(lines) :])
    rest = ngettext("and {count} more player", "and {count} more players", others)
    return text.lines(*lines, others and text.small(rest))


def result(entry: DailyResult) -> str:
    """Render one player's result in one daily, on one line."""
    return text.join_dots(
        f"**{text.name(entry.name)}**", MODES[entry.mode].name, _score(entry.score)
    )


def _group(group: ScoreGroup, *, best: bool) -> str:
    names = [text.name(name, _SHORT_NAME) for name in group.names]
    listed = text.name_list(names, group.players, _NAMES_BYTES)
    crown = (
        "👑 "
        if best and group.score.won_in and not (group.score.cheated or group.score.hinted)
        else ""
    )
    return f"{crown}**{text.sentence_case(_score(group.score))}**: {listed}"


def _score(score: DailyScore) -> str:
    if score.finished and not score.won_in:
        return _("not solved, cheated") if score.cheated else _("not solved")
    outcome = Outcome.WON if score.won_in else None
    shown = results.score(outcome, score.won_in or 0, cheated=bool(score.cheated))
    return text.join_dots(shown, score.hinted and _("hint used"))
