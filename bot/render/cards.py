"""This module renders the day's card, with the recap and podiums that it may carry."""

from bot.engine import MODES
from bot.enums import Period
from bot.messages import _, ngettext
from bot.render import grid, recaps, results, text
from bot.render.themes import Tiles
from bot.services.cards import Card, CardDaily, PeriodPodiums
from bot.services.common import calendar
from bot.services.play.boards import Board
from bot.services.standings.podiums import Podium, PodiumStep

# Together these stay under the 4,000 characters of a message.
_DAILIES_BYTES, _RECAP_BYTES, _PODIUMS_BYTES = 1100, 600, 100
_TABLE_BYTES = 200
_SHORT_NAME = 16


def past_results(card: Card) -> list[str]:
    """Return the card's blocks about the past: any podiums, then the previous daily's recap."""
    blocks = [_period_podiums(each) for each in card.period_podiums]
    if card.recap:
        played = [puzzle for puzzle in card.recap.puzzles if puzzle.groups]
        heading = text.heading(_("How daily #{number} ended", number=card.recap.day))
        lines = [
            recaps.brief_puzzle(each, _RECAP_BYTES // 3 // len(played))
            if card.recap_had_card
            else recaps.puzzle(each, _RECAP_BYTES // len(played))
            for each in played
        ]
        blocks.append(text.lines(heading, *lines))
    return blocks


def today(card: Card) -> list[str]:
    """Return the card's heading, followed by a block of scores for each daily."""
    date = text.long_date(calendar.date_of(card.day))
    details = text.join_dots(date, card.streak and results.streak(card.streak))
    heading = text.lines("## " + _("Daily #{number}", number=card.day), text.small(details))
    return [heading, *(_daily(daily, card) for daily in card.dailies)]


def final_table(season: int, podiums: list[Podium]) -> list[str]:
    """Return the blocks that announce the end of a season and its podiums."""
    heading = text.heading(_("🏁 Season {season} is over", season=season))
    closing = _("The new season's leaderboards start empty. Streaks and duel ratings carry on.")
    return [heading, *_podiums(podiums), text.small(closing)]


def board(name: str, shown: Board, tiles: Tiles) -> str:
    """Render a player's name and score, above a compact copy of their board."""
    score = results.score(shown.outcome, shown.guess_count, cheated=shown.cheated)
    rows = grid.compact_rows(shown, tiles, _TABLE_BYTES)
    return text.lines(text.join_dots(f"**{text.name(name)}**", score), rows)


def _daily(daily: CardDaily, card: Card) -> str:
    played = sum(group.players for group in daily.groups if group.score.finished)
    playing = sum(group.players for group in daily.groups) - played
    figures = text.join_dots(
        played and ngettext("{count} played", "{count} played", played),
        playing and ngettext("{count} playing", "{count} playing", playing),
        daily.average and _("solved in {guesses:.1f} guesses on average", guesses=daily.average),
    )
    return text.lines(
        f"**{MODES[daily.mode].name}**",
        text.small(
            figures or (_("Be the first to play.") if card.current else _("Nobody played."))
        ),
        recaps.by_score(daily.groups, _DAILIES_BYTES // len(card.dailies)),
    )


def _period_podiums(period_podiums: PeriodPodiums) -> str:
    heading = _("🏆 Last week's podium")
    if period_podiums.period == Period.MONTH:
        month = text.month_name(calendar.date_of(period_podiums.first_day))
        heading = _("🏆 The podium for {month}", month=month)
    return text.lines(text.heading(heading), *_podiums(period_podiums.podiums))


def _podiums(podiums: list[Podium]) -> list[str]:
    budget = _PODIUMS_BYTES // max(2, len(podiums)) + _SHORT_NAME
    return [
        text.lines(f"**{MODES[each.mode].name}**", *(_step(step, budget) for step in each.steps))
        for each in podiums
    ]


def _step(step: PodiumStep, budget: int) -> str:
    names = [text.name(player.name, _SHORT_NAME) for player in step.players]
    listed = text.name_list(names, len(names), budget)
    return text.join_dots(f"{text.rank(step.rank)} {listed}", results.points(step.points))
