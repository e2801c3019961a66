"""The day's card, with the recap and podiums that it may carry."""

from bot.engine import MODES
from bot.messages import _, ngettext
from bot.render import recaps, text
from bot.render.play import grid, results
from bot.render.play.pens import pen_for
from bot.render.themes import Tiles
from bot.services.cards import Card, Daily, Honours
from bot.services.common import calendar
from bot.services.common.calendar import Period
from bot.services.play.boards import Board
from bot.services.standings.podiums import Podium, Step

# Together these stay under the 4,000 characters of a message.
_DAILY_BYTES, _RECAP_BYTES, _STEP_BYTES = 650, 400, 60
_TABLE_BYTES = 200
_SHORT_NAME = 16


def looking_back(card: Card) -> list[str]:
    blocks = [_honours(honours) for honours in card.honours]
    if card.recap:
        played = [puzzle for puzzle in card.recap.puzzles if puzzle.groups]
        heading = text.heading(_("How daily #{number} ended", number=card.recap.day))
        blocks.insert(0, text.lines(heading, *(recaps.puzzle(p, _RECAP_BYTES) for p in played)))
    return blocks


def today(card: Card) -> list[str]:
    streak = ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", card.streak)
    heading = text.lines(
        f"## {_('Daily #{number}', number=card.day)}",
        text.small(text.dotted(text.long_date(calendar.date_of(card.day)), card.streak and streak)),
    )
    return [heading, *map(_daily, card.dailies)]


def final_table(season: int, podiums: list[Podium]) -> list[str]:
    heading = text.heading(_("🏁 Season {season} is over", season=season))
    closing = _("The new season's boards start empty. Streaks and duel ratings carry on.")
    return [heading, *map(_podium, podiums), text.small(closing)]


def board(name: str, shown: Board, tiles: Tiles) -> str:
    score = results.score(shown.outcome, shown.made, cheated=shown.cheated)
    rows = grid.rows(shown, pen_for(shown, tiles), {}, table_bytes=_TABLE_BYTES)
    return text.lines(text.dotted(f"**{text.name(name)}**", score), rows)


def _daily(daily: Daily) -> str:
    played = sum(group.players for group in daily.groups if group.score.finished)
    playing = sum(group.players for group in daily.groups) - played
    figures = text.dotted(
        played and ngettext("{count} played", "{count} played", played),
        playing and ngettext("{count} playing", "{count} playing", playing),
        daily.average and _("average {guesses:.1f}", guesses=daily.average),
    )
    return text.lines(
        f"**{MODES[daily.mode].name}**",
        text.small(figures or _("Be the first to play.")),
        recaps.by_score(daily.groups, _DAILY_BYTES),
    )


def _honours(honours: Honours) -> str:
    heading = _("🏆 Last week's podium")
    if honours.period == Period.MONTH:
        month = text.month_name(calendar.date_of(honours.first_day))
        heading = _("🏆 The podium for {month}", month=month)
    return text.lines(text.heading(heading), *map(_podium, honours.podiums))


def _podium(podium: Podium) -> str:
    return text.lines(f"**{MODES[podium.mode].name}**", *map(_step, podium.steps))


def _step(step: Step) -> str:
    names = [text.name(player.name, _SHORT_NAME) for player in step.players]
    points = ngettext("{count} point", "{count} points", step.points)
    return text.dotted(
        f"{text.rank(step.rank)} {text.some(names, len(names), _STEP_BYTES)}", points
    )
