from bot.cogs.moderation.screens import questions
from bot.cogs.streaks import render as streaks_render
from bot.cogs.streaks.service import forgiving
from bot.cogs.streaks.service.forgiving import EVERYONE, ListedDay
from bot.core.kit import Interaction, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import Button, Screen, confirmation
from bot.core.render import text
from bot.core.service import calendar
from bot.engine import MODES
from bot.messages import N_, _


@action("mod-days", check_moderator)
async def show_days(interaction: Interaction, player_id: int, page_number: int) -> None:
    page = await read(interaction, forgiving.days, player_id, page_number)
    days = {custom_id("mod-forgive?", player_id, each.day): _label(each) for each in page.items}
    title = N_("Forgive a day for <@{id}>") if player_id else N_("Forgive a day for everyone")
    screen = Screen(
        text.heading(_(title, id=player_id)),
        _("Missing a forgiven day breaks no streak and costs no freeze. Which day was it?"),
        text.small(
            _("I do this myself when I was offline six hours longer than usual.")
            if player_id == EVERYONE
            else _("To forgive a day for everyone, press **Leaderboard**.")
        ),
        menus=[menu(_("Choose a day"), days)],
        buttons=[
            button(_("Several days"), "mod-range?", player_id, page.number),
            button(_("Earlier days"), "mod-days", player_id, page.number + 1)
            if page.more
            else None,
            button(_("Later days"), "mod-days", player_id, page.number - 1)
            if page.number
            else None,
            *_ways_back(player_id),
        ],
    )
    await reply.show(interaction, screen)


@action("mod-forgive?", check_moderator)
async def ask(
    interaction: Interaction, player_id: int, day: int, log_page: int | None = None
) -> None:
    """Ask whether to forgive a day or, if it is forgiven, whether to undo that."""
    undo = await read(interaction, forgiving.is_forgiven, player_id, day)
    if undo:
        question = N_("Stop forgiving daily #{day} ({date}) for {player}?")
        effect = _("Missing it will then cost a freeze, or break a streak.")
    else:
        question = N_("Forgive daily #{day} ({date}) for {player}?")
        effect = _("Streaks that were broken by missing it come back. A lost game still counts.")
    again = custom_id("mod-forgive?", player_id, day, log_page)
    screen = confirmation(
        _(question, day=day, date=_date(day), player=_who(player_id)),
        effect,
        *questions.reason_blocks(questions.typed_reason(interaction), again),
        yes=button(
            _("Yes, undo it") if undo else _("Yes, forgive it"), "mod-forgive", player_id, day, undo
        ),
        no=questions.cancel_button(log_page, button(_("Cancel"), "mod-days", player_id, 0)),
    )
    await reply.show(interaction, screen)


@action("mod-forgive", check_moderator)
async def forgive(interaction: Interaction, player_id: int, day: int, undo: bool) -> None:
    reason = questions.quoted_reason(interaction)
    done = await write(interaction, forgiving.forgive, player_id, day, reason, undo=undo)
    news = (
        N_("Daily #{day} is no longer forgiven for {player}.")
        if undo
        else N_("Daily #{day} is forgiven for {player}.")
    )
    again = button(_("Undo"), "mod-forgive", player_id, day, not undo)
    await _show_done(interaction, _(news, day=day, player=_who(player_id)), done, player_id, again)


@action("mod-range?", check_moderator)
async def ask_range(interaction: Interaction, player_id: int, page_number: int) -> None:
    page = await read(interaction, forgiving.days, player_id, page_number)
    days = {str(each.day): _label(each) for each in page.items}
    form = forms.form(
        custom_id("mod-range", player_id),
        _("Several days"),
        forms.choice("first", _("First day"), days, chosen=""),
        forms.choice("last", _("Last day"), days, chosen=""),
    )
    await forms.show(interaction, form)


@action("mod-range", check_moderator)
async def submit_range(interaction: Interaction, player_id: int) -> None:
    first, last = sorted(map(int, forms.answers(interaction).values()))
    await forgive_range(interaction, player_id, first, last, False)


@action("mod-forgive-range", check_moderator)
async def forgive_range(
    interaction: Interaction, player_id: int, first: int, last: int, undo: bool
) -> None:
    done = await write(
        interaction, forgiving.forgive_days, player_id, range(first, last + 1), undo=undo
    )
    news = (
        N_("Dailies #{first} to #{last} are no longer forgiven for {player}.")
        if undo
        else N_("Dailies #{first} to #{last} are forgiven for {player}.")
    )
    again = button(_("Undo"), "mod-forgive-range", player_id, first, last, not undo)
    await _show_done(
        interaction, _(news, first=first, last=last, player=_who(player_id)), done, player_id, again
    )


async def _show_done(
    interaction: Interaction, news: str, done: forgiving.Forgiven, player_id: int, undo: Button
) -> None:
    streaks = [
        text.join_dots(
            MODES[mode].name, streaks_render.streak(length) if length else _("no streak")
        )
        for mode, length in done.streaks.items()
    ]
    screen = Screen(
        news,
        _("I'm recounting the streaks now.") if done.recounting else text.lines(*streaks),
        buttons=[
            undo,
            button(_("Another day"), "mod-days", player_id, 0),
            *_ways_back(player_id),
        ],
    )
    await reply.show(interaction, screen)


def _label(listed: ListedDay) -> str:
    state = _("forgiven") if listed.forgiven else listed.missed and _("not played")
    return text.join_dots(f"#{listed.day}", _date(listed.day), state)


def _date(day: int) -> str:
    return text.short_date(calendar.date_of(day))


def _who(player_id: int) -> str:
    return _("everyone") if player_id == EVERYONE else f"<@{player_id}>"


def _ways_back(player_id: int) -> list[Button]:
    games = [button(_("Their games"), "mod-games", player_id, 0, False)] if player_id else []
    return [*games, *questions.next_buttons()]
