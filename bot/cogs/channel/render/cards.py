from bot.cogs.channel.render import recaps
from bot.cogs.channel.service.cards import Card, CardDaily, PeriodPodiums
from bot.cogs.channel.service.milestones import Milestone, MilestoneKind
from bot.cogs.channel.service.podiums import Podium, PodiumStep
from bot.cogs.streaks import render as streaks_render
from bot.core.codes import Forgiveness, Period
from bot.core.render import grid, results, text
from bot.core.render.themes import Tiles
from bot.core.service import calendar
from bot.core.service.games.boards import Board
from bot.engine import MODES
from bot.messages import N_, _, ngettext

# Together these stay under the 4,000 characters of a message.
_DAILIES_BYTES, _RECAP_BYTES, _PODIUMS_BYTES = 600, 600, 100
_MILESTONE_BYTES = 60
# A card has about 20 lines, so that its buttons stay in reach on a phone. These are for scores.
_SCORE_LINES, _SCORE_LINES_BESIDE_PODIUMS = 10, 6
_TABLE_BYTES = 200
_SHORT_NAME = 16
_MILESTONES = {
    MilestoneKind.RECORD: N_("🏅 Server record! A **{days}-day** {game} streak: {names}"),
    MilestoneKind.STREAK: N_("🔥 A **{days}-day** {game} streak: {names}"),
    MilestoneKind.FIRST_WIN: N_("🌱 First win: {names}"),
}


def past_results(card: Card) -> list[str]:
    """Return the card's blocks about the past: any podiums, then the previous daily's recap."""
    blocks = [_period_podiums(each) for each in card.period_podiums]
    if card.recap:
        played = [puzzle for puzzle in card.recap.puzzles if puzzle.groups]
        heading = text.heading(_("How daily #{number} ended", number=card.recap.day))
        lines = [
            recaps.brief_puzzle(each, _RECAP_BYTES // 3 // len(played))
            if card.recap_had_card
            else recaps.puzzle(
                each, _RECAP_BYTES // len(played), _SCORE_LINES_BESIDE_PODIUMS // len(played)
            )
            for each in played
        ]
        blocks.append(text.lines(heading, *lines))
    return blocks


def today(card: Card, added: str | None) -> list[str]:
    """Return the card's heading, a block of scores for each daily, and the milestones."""
    date = text.long_date(calendar.date_of(card.day))
    details = text.join_dots(date, card.streak and streaks_render.streak(card.streak))
    heading = text.lines("## " + _("Daily #{number}", number=card.day), text.small(details))
    home = [daily for daily in card.dailies if daily.is_home]
    others = [
        text.join_dots(_title(daily), _figures(daily, card))
        for daily in card.dailies
        if not daily.is_home
    ]
    return [
        text.lines(heading, _forgiven(card)),
        *(
            _daily(daily, card, len(home), crowded=bool(card.period_podiums or added))
            for daily in home
        ),
        text.lines(*others),
        added or "",
        text.lines(*map(_milestone, card.milestones)),
    ]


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


def _daily(daily: CardDaily, card: Card, dailies: int, *, crowded: bool) -> str:
    lines = _SCORE_LINES_BESIDE_PODIUMS if crowded else _SCORE_LINES
    return text.lines(
        _title(daily),
        text.small(_figures(daily, card)),
        recaps.by_score(daily.groups, _DAILIES_BYTES // dailies, lines // dailies),
    )


def _title(daily: CardDaily) -> str:
    title = daily.title and f"✨ {text.escape(daily.title)}"
    return text.join_dots(f"**{MODES[daily.mode].name}**", title)


def _figures(daily: CardDaily, card: Card) -> str:
    played = sum(group.players for group in daily.groups if group.score.finished)
    playing = sum(group.players for group in daily.groups) - played
    figures = text.join_dots(
        played and ngettext("{count} played", "{count} played", played),
        playing and ngettext("{count} playing", "{count} playing", playing),
        daily.is_home
        and daily.average
        and _("{guesses:.1f} guesses on average", guesses=daily.average),
    )
    return figures or (_("Be the first to play.") if card.current else _("Nobody played."))


def _forgiven(card: Card) -> str | None:
    """Say in one line which days since the last card can be missed, and why."""
    if not card.forgiven:
        return None
    days = sorted(card.forgiven)
    numbers = ", ".join(f"#{day}" for day in days)
    if len(days) > 2 and days[-1] - days[0] < len(days):
        numbers = f"#{days[0]}–#{days[-1]}"
    if set(card.forgiven.values()) == {Forgiveness.OUTAGE}:
        return ngettext(
            "🛟 I was offline, so missing daily {numbers} breaks no streak.",
            "🛟 I was offline, so missing dailies {numbers} breaks no streak.",
            len(days),
            numbers=numbers,
        )
    return ngettext(
        "🛟 Daily {numbers} is forgiven, so missing it breaks no streak.",
        "🛟 Dailies {numbers} are forgiven, so missing them breaks no streak.",
        len(days),
        numbers=numbers,
    )


def _milestone(milestone: Milestone) -> str:
    names = [text.name(name, _SHORT_NAME) for name in milestone.names]
    listed = text.name_list(names, milestone.players, _MILESTONE_BYTES)
    game = milestone.mode and MODES[milestone.mode].name
    return _(_MILESTONES[milestone.kind], names=listed, game=game, days=milestone.days)


def _period_podiums(period_podiums: PeriodPodiums) -> str:
    heading = _("🏆 Last week's podium")
    if period_podiums.period == Period.MONTH:
        month = text.month_name(calendar.date_of(period_podiums.first_day))
        heading = _("🏆 The podium for {month}", month=month)
    budget = _PODIUMS_BYTES // 3
    lines = (
        text.join_dots(f"**{MODES[each.mode].name}**", *(_names(s, budget) for s in each.steps))
        for each in period_podiums.podiums
    )
    return text.lines(text.heading(heading), *lines)


def _podiums(podiums: list[Podium]) -> list[str]:
    budget = _PODIUMS_BYTES // max(2, len(podiums)) + _SHORT_NAME
    return [
        text.lines(f"**{MODES[each.mode].name}**", *(_step(step, budget) for step in each.steps))
        for each in podiums
    ]


def _step(step: PodiumStep, budget: int) -> str:
    return text.join_dots(_names(step, budget), results.points(step.points))


def _names(step: PodiumStep, budget: int) -> str:
    names = [text.name(player.name, _SHORT_NAME) for player in step.players]
    return f"{text.rank(step.rank)} {text.name_list(names, len(names), budget)}"
