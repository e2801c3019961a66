"""What admins read."""

from bot.engine import MODES
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.services.admin import Overview
from bot.services.errands import UNREACHABLE
from bot.terms import Topic
from bot.words.reader import WordFile

_REFUSED: dict[str, str] = {
    Topic.CONTEST: N_("A game's message couldn't be updated: {cause}"),
    Topic.RECAP: N_("The last recap wasn't posted: {cause}"),
}
_DISCORD_ERRORS = {
    UNREACHABLE: N_("Discord is having trouble. Try again shortly."),
    10003: N_("The channel no longer exists."),
    50001: N_("I can't see the channel."),
    50013: N_("I lack permission to send messages there."),
    50083: N_("The thread is archived."),
    160005: N_("The thread is locked."),
}


def discord_error(code: int) -> str:
    return _(_DISCORD_ERRORS.get(code, N_("Discord refused it (error {code}).")), code=code)


def settings(overview: Overview) -> str:
    place, own = overview.place, overview.own_words
    ends = text.relative(overview.day_ends)
    return text.lines(
        _("**Time zone** `{zone}`", zone=place.zone),
        text.small(_("Daily #{number} ends {when}", number=overview.today, when=ends)),
        _("**Recap** in <#{channel}>", channel=place.recap_channel_id)
        if place.recap_channel_id
        else _("**Recap** off"),
        _("**Cheat code in dailies** on") if place.cheats else _("**Cheat code in dailies** off"),
        _("**Season** {season}", season=place.season),
        ngettext("**Answers** your own {count} word", "**Answers** your own {count} words", own)
        if own
        else _("**Answers** Cinco's"),
        *(_refusal(topic, cause) for topic, cause in overview.refused.items()),
    )


def upload_report(found: WordFile) -> str:
    for_cinco = len(MODES["cinco"].secrets(found.words))
    return text.lines(
        ngettext("Took **{count} word**.", "Took **{count} words**.", len(found.words)),
        found.skipped and text.plain(found.describe_skipped()),
        _("Cinco can use the {count:,} with no repeated letter.", count=for_cinco)
        if for_cinco
        else _("Each of them repeats a letter, so Cinco games keep to our words."),
        text.small(_("Games under way and today's dailies keep their words.")),
    )


def _refusal(topic: str, stored: str) -> str:
    cause = discord_error(int(stored)) if stored.isdigit() else stored  # English, from format 1
    return text.warning(_(_REFUSED[topic], cause=cause))
