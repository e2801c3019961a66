from itertools import groupby

from discord import ButtonStyle

from bot.cogs.time_off import service
from bot.core.kit import Interaction, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.screen import Button, Screen, confirmation
from bot.core.render import text
from bot.core.service import calendar
from bot.messages import _, ngettext

_MENU_SIZE = 25


def on_settings() -> Button:
    return button(_("Time off"), "time-off")


@action("time-off")
async def show(interaction: Interaction) -> None:
    _today, coming, left = await read(interaction, service.current)
    screen = Screen(
        text.heading(_("Time off")),
        _(
            "Going away? Tell me beforehand. On those days your streaks are safe wherever you "
            "play now, and I send no reminders."
        ),
        text.lines(*(f"🏖️ **{span}**" for span in _spans(coming))),
        text.small(_("Days left: {left} of {most} in a year.", left=left, most=service.IN_A_YEAR)),
        buttons=[
            button(_("Choose days"), "time-off-add?", style=ButtonStyle.blurple)
            if left > 0
            else None,
            button(_("Cancel them"), "time-off-cancel?") if coming else None,
            button(_("Settings"), "settings"),
        ],
    )
    await reply.show(interaction, screen)


@action("time-off-add?")
async def ask(interaction: Interaction) -> None:
    today, _coming, left = await read(interaction, service.current)
    firsts = {
        str(day): text.long_date(calendar.date_of(day))
        for day in range(today + 1, today + 1 + _MENU_SIZE)
    }
    lengths = {
        str(n): ngettext("{count} day", "{count} days", n)
        for n in range(1, min(max(left, 1), service.AT_ONCE) + 1)
    }
    form = forms.form(
        custom_id("time-off-add"),
        _("Time off"),
        forms.choice("first", _("First day"), firsts, chosen=str(today + 1)),
        forms.choice("count", _("How long it lasts"), lengths, chosen="1"),
    )
    await forms.show(interaction, form)


@action("time-off-add")
async def add(interaction: Interaction) -> None:
    answers = forms.answers(interaction)
    await write(interaction, service.declare, int(answers["first"]), int(answers["count"]))
    await show(interaction)


@action("time-off-cancel?")
async def ask_cancel(interaction: Interaction) -> None:
    question = _("Cancel your days off from tomorrow on? You can use them another time.")
    yes, no = button(_("Yes, cancel it"), "time-off-cancel"), button(_("Keep it"), "time-off")
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("time-off-cancel")
async def cancel(interaction: Interaction) -> None:
    await write(interaction, service.cancel)
    await show(interaction)


def _spans(days: list[int]) -> list[str]:
    runs = (
        [day for _index, day in run]
        for _gap, run in groupby(enumerate(days), lambda pair: pair[1] - pair[0])
    )
    ends = (dict.fromkeys(map(calendar.date_of, (run[0], run[-1]))) for run in runs)
    return [" – ".join(map(text.day_and_month, each)) for each in ends]
