from bot.cogs.admin.service.status import HostStatus, Status, Week
from bot.core.render import text
from bot.core.render.looks import LOOKS
from bot.core.service import calendar
from bot.engine import MODES
from bot.messages import N_, _, ngettext

CHART_TITLE = N_("Players each day")

_WEEKS_SHOWN, _KINDS_SHOWN = 4, 6


def columns(status: Status) -> dict[str, int]:
    return {_date(day): count for day, count in status.players_by_day.items()}


def describe_chart(status: Status) -> str:
    return f"{_(CHART_TITLE)}: {', '.join(map(str, status.players_by_day.values()))}."


def weeks(status: Status) -> str:
    shown = (each for each in status.weeks[:_WEEKS_SHOWN] if each.players or each.players_before)
    return text.lines(_("**Week by week**"), *map(week, shown))


def played(status: Status) -> str:
    lines = (
        text.join_dots(_(LOOKS[kind].plural, game=MODES[base].name), f"**{count}**")
        for (kind, base), count in status.played[:_KINDS_SHOWN]
    )
    return text.lines(_("**Games played in eight weeks**"), *lines)


def host_troubles(status: HostStatus) -> list[str]:
    """Return a warning for each thing that only the host can mend."""
    jobs = ngettext(
        "{count} background job here keeps failing. Ask whoever runs me to try `cinco doctor`.",
        "{count} background jobs here keep failing. Ask whoever runs me to try `cinco doctor`.",
        status.failing_jobs,
    )
    backups = _("My backups are failing. Ask whoever runs me to try `cinco doctor`.")
    found = ((backups, status.backups_failing), (jobs, status.failing_jobs))
    return [text.warning(line) for line, applies in found if applies]


def outages(status: Status) -> str | None:
    note = _(
        "I was offline on {days}. That is forgiven, so it broke nobody's streak.",
        days=", ".join(map(_date, status.outage_days)),
    )
    return text.small(note) if status.outage_days else None


def week(week: Week) -> str:
    dates = f"{_date(week.first_day)} – {_date(week.first_day + 6)}"
    players = ngettext("**{count}** player", "**{count}** players", week.players)
    came_back = _(
        "{count} of {before} came back from the week before",
        count=week.came_back,
        before=week.players_before,
    )
    return text.lines(text.join_dots(dates, players), week.players_before and text.small(came_back))


def _date(day: int) -> str:
    return text.day_and_month(calendar.date_of(day))
