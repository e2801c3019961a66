from bot.cogs.reminders.service import MAX_IGNORED, Confirmation, ReminderView
from bot.cogs.streaks.service.reading import CurrentStreak
from bot.core.render import text
from bot.engine import MODES
from bot.messages import N_, _, ngettext


def confirmation(reminder: Confirmation) -> str:
    return text.lines(
        _(
            "⏰ On days when you haven't played a daily here by **{hour:02}:00** (`{zone}`), "
            "I'll send you a DM. That is <t:{time}:t> on your clock.",
            hour=reminder.hour,
            zone=reminder.zone,
            time=reminder.due_at,
        ),
        text.small(_("It stops by itself after a week without playing.")),
    )


def first_message(server: str | None) -> str:
    """Return the DM that is sent when a reminder is set up."""
    if server is None:
        return _("⏰ Your reminders will come here.")
    return _("⏰ Your reminders for **{server}** will come here.", server=text.name(server))


def message(view: ReminderView, server: str | None) -> str:
    """Return the reminder itself, which says what missing today would do to each streak."""
    waiting = _("⏰ Today's puzzles are waiting.")
    if server is not None:
        waiting = _("⏰ Today's puzzles are waiting in **{server}**.", server=text.name(server))
    stakes = (
        _stake(streak, MODES[mode].name, begun=mode in view.begun)
        for mode, streak in view.streaks.items()
    )
    is_last_reminder = view.reminder.ignored >= MAX_IGNORED
    return text.lines(
        waiting,
        *stakes,
        text.small(_("New puzzles come at <t:{time}:t>.", time=view.day_ends)),
        is_last_reminder and text.small(_("If you don't play today, I'll stop sending reminders.")),
    )


def _stake(streak: CurrentStreak, game: str, *, begun: bool) -> str:
    if begun:  # an unfinished daily is a loss, which no freeze covers
        line = N_("🔥 Finish today's game to keep your **{days}-day** {game} streak.")
    elif streak.today_is_optional:
        line = N_("🔥 Your **{days}-day** {game} streak is safe today, even if you don't play.")
    elif streak.freezes:
        line = N_("❄️ If you miss today, a freeze will save your **{days}-day** {game} streak.")
    else:
        return ngettext(
            "🔥 Play today to keep your **{count}-day** {game} streak.",
            "🔥 Play today to keep your **{count}-day** {game} streak.",
            streak.length,
            game=game,
        )
    return _(line, days=streak.length, game=game)
