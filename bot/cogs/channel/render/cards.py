from bot.cogs.channel.render import recaps
from bot.cogs.channel.service.cards import Card, CardDaily, PeriodPodiums
from bot.cogs.channel.service.milestones import Milestone, MilestoneKind
from bot.cogs.channel.service.podiums import Podium, PodiumStep
from bot.cogs.standings.service.ladders import REPORTED_GAMES, game_of
from bot.cogs.streaks import render as streaks_render
from bot.core.codes import Forgiveness, Period
from bot.core.render import results, text
from bot.core.service import calendar
from bot.engine import MODES
from bot.messages import N_, _, ngettext

_ROOM, _ROOM_BEHIND = 16, 26  # lines: on the card between its buttons, and behind More
_LEAST_DAILY, _ROOM_FOR_PODIUMS = 5, 18  # lines
_PODIUMS_BYTES, _MILESTONE_BYTES = 100, 40
_SHORT_NAME = 16
_MILESTONES = {
    MilestoneKind.RECORD: N_("🏅 Server record! A **{days}-day** {game} streak: {names}"),
    MilestoneKind.STREAK: N_("🔥 A **{days}-day** {game} streak: {names}"),
    MilestoneKind.FIRST_WIN: N_("🌱 First win: {names}"),
}


def final_table(season: int, podiums: list[Podium]) -> list[str]:
    """Return the blocks that announce the end of a season and its podiums."""
    heading = text.heading(_("🏁 Season {season} is over", season=season))
    closing = _("The new season's leaderboards start empty. Streaks and duel ratings carry on.")
    return [heading, *_podiums(podiums), text.small(closing)]


def _daily(daily: CardDaily, room: float) -> str:
    top = text.lines(_title(daily), text.small(_figures(daily)))
    return text.lines(top, recaps.by_score(daily.groups, room - text.height(top)))


def _title(daily: CardDaily) -> str:
    title = daily.title and f"✨ {text.escape(daily.title)}"
    return text.join_dots(f"**{MODES[daily.mode].name}**", title)


def _figures(daily: CardDaily) -> str:
    played = sum(group.players for group in daily.groups if group.score.finished)
    playing = sum(group.players for group in daily.groups) - played
    figures = text.join_dots(
        played and ngettext("{count} played", "{count} played", played),
        playing and ngettext("{count} playing", "{count} playing", playing),
    )
    return figures or _("Be the first to play.")


def _podium_title(found: PeriodPodiums) -> str:
    if found.period == Period.MONTH:
        month = text.month_name(calendar.date_of(found.first_day))
        return _("🏆 The podium for {month}", month=month)
    return _("🏆 Last week's podium")


def _winners(found: PeriodPodiums) -> str:
    lines = (
        text.join_dots(_names(each.steps[0], _SHORT_NAME + 4), game_of(each.mode).name)
        for index, each in enumerate(found.podiums)
        if index < 2 or each.mode in REPORTED_GAMES
    )
    return text.lines(f"**{_podium_title(found)}**", *lines)


def _forgiven(card: Card) -> str | None:
    """Say in one line which days since the last card can be missed, and why."""
    if not card.forgiven:
        return None
    days = sorted(card.forgiven)
    numbers = ", ".join(f"#{day}" for day in days)
    if len(days) > 2 and days[-1] - days[0] < len(days):
        numbers = f"#{days[0]}–#{days[-1]}"
    if Forgiveness.RESTORE in card.forgiven.values():
        line = N_(
            "🛟 My host restored a backup, and some results were lost. No streak ends by that."
        )
        return _(line)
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


def _podiums(podiums: list[Podium]) -> list[str]:
    budget = _PODIUMS_BYTES // max(2, len(podiums)) + _SHORT_NAME
    return [
        text.lines(f"**{game_of(each.mode).name}**", *(_step(step, budget) for step in each.steps))
        for each in podiums
    ]


def _step(step: PodiumStep, budget: int) -> str:
    return text.join_dots(_names(step, budget), results.points(step.points))


def _names(step: PodiumStep, budget: int) -> str:
    names = [text.name(player.name, _SHORT_NAME) for player in step.players]
    return f"{text.rank(step.rank)} {text.name_list(names, len(names), budget)}"


def heading(card: Card) -> str:
    date = text.long_date(calendar.date_of(card.day))
    details = text.join_dots(date, card.streak and streaks_render.streak(card.streak))
    return text.lines("## " + _("Daily #{number}", number=card.day), text.small(details))


def front(card: Card, added: list[str]) -> list[str]:
    """Return the scores of each daily, and the news that fits. Scores take what room is left."""
    home = [daily for daily in card.dailies if daily.is_home]
    winners = [_winners(each) for each in card.period_podiums]
    room = _ROOM - _LEAST_DAILY * len(home)
    news = text.within(room, [_forgiven(card), *winners, *added, *_lesser_news(card)])
    each = (_ROOM - text.height(text.lines(*news))) / len(home)
    return [*(_daily(daily, each) for daily in home), text.lines(*news)]


def back(card: Card, added: list[str]) -> list[str]:
    """Return all of the news. A second period's podiums, or very long ones, show only winners."""
    podiums = list(map(_winners, card.period_podiums))
    for first in card.period_podiums[:1]:
        full = text.lines(text.heading(_podium_title(first)), *_podiums(first.podiums))
        if text.height(full) <= _ROOM_FOR_PODIUMS:
            podiums[0] = full
    news = [_forgiven(card), *added, text.lines(*_lesser_news(card))]
    return text.within(_ROOM_BEHIND, [heading(card), *podiums, *news])


def _lesser_news(card: Card) -> list[str]:
    others = (text.join_dots(_title(d), _figures(d)) for d in card.dailies if not d.is_home)
    return [*map(_milestone, card.milestones), *others]
