"""The moderators' log."""

from bot.engine import MODES
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.services.moderation.log import Entry
from bot.terms import Deed

_DEEDS: dict[str, str] = {
    Deed.VOID: N_("{actor} voided {game} game {id} of {player}"),
    Deed.RESTORE: N_("{actor} restored {game} game {id} of {player}"),
    Deed.EXCLUDE: N_("{actor} excluded {player}"),
    Deed.READMIT: N_("{actor} readmitted {player}"),
    Deed.ZONE: N_("{actor} set the time zone to `{zone}`"),
    Deed.RECAPS_ON: N_("{actor} sent recaps to <#{channel}>"),
    Deed.RECAPS_OFF: N_("{actor} turned recaps off"),
    Deed.CHEATS_ON: N_("{actor} turned the cheat code on for dailies"),
    Deed.CHEATS_OFF: N_("{actor} turned the cheat code off for dailies"),
    Deed.SEASON: N_("{actor} started season {season}"),
    Deed.LANGUAGE: N_("{actor} set the language of the words to {language}"),
    Deed.LIST_KEPT: N_("{actor} uploaded the list {name}"),
    Deed.LIST_REMOVED: N_("{actor} removed the list {name}"),
    Deed.IMPORTED: N_("{actor} imported Wordle results"),
    Deed.IMPORT_UNDONE: N_("{actor} undid an import"),
    Deed.CARRIED: N_("{actor} carried imported streaks over"),
    Deed.HOME: N_("{actor} made <#{channel}> the home channel"),
    Deed.QUIET_ON: N_("{actor} kept public replies to the home channel"),
    Deed.QUIET_OFF: N_("{actor} allowed public replies in every channel"),
    Deed.CHAMPION_ON: N_("{actor} made <@&{role}> the champion's role"),
    Deed.CHAMPION_OFF: N_("{actor} stopped the champion's role"),
    Deed.CLOSED: N_("{actor} closed a {game} game that {player} had opened"),
    Deed.OUR_WORDS: N_("{actor} went back to Cinco's words"),
}


def entry(logged: Entry) -> str:
    detail = text.dotted(text.relative(logged.at), logged.reason and text.plain(logged.reason))
    return text.lines(_deed(logged), text.small(detail))


def _deed(entry: Entry) -> str:
    actor, subject = f"<@{entry.actor_id}>", f"<@{entry.subject_id}>" if entry.subject_id else ""
    if entry.arguments is None:
        return f"{actor} {entry.action} {subject}".rstrip()
    fields = entry.arguments | {"actor": actor, "player": subject}
    if not entry.actor_id:
        fields["actor"] = _("The host")
    if "name" in fields:
        fields["name"] = text.plain(fields["name"])
    if "mode" in fields:
        fields["game"] = MODES[fields["mode"]].name
    if entry.action == Deed.OWN_WORDS:
        count = int(fields.pop("count"))
        return ngettext(
            "{actor} uploaded {count} word", "{actor} uploaded {count} words", count, **fields
        )
    return _(_DEEDS[entry.action], **fields)
