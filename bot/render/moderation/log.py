"""This module renders the entries of the moderators' audit log."""

from bot.engine import MODES
from bot.enums import AuditAction
from bot.messages import N_, _, ngettext
from bot.render import text
from bot.services.moderation.log import AuditEntry

_FILE_NAME_LENGTH = 60
_DESCRIPTIONS: dict[str, str] = {
    AuditAction.VOID: N_("{actor} voided {game} game {id} of {player}"),
    AuditAction.RESTORE: N_("{actor} restored {game} game {id} of {player}"),
    AuditAction.EXCLUDE: N_("{actor} excluded {player}"),
    AuditAction.READMIT: N_("{actor} readmitted {player}"),
    AuditAction.ZONE: N_("{actor} set the time zone to `{zone}`"),
    AuditAction.RECAPS_ON: N_("{actor} sent recaps to <#{channel}>"),
    AuditAction.RECAPS_OFF: N_("{actor} turned recaps off"),
    AuditAction.CHEATS_ON: N_("{actor} turned the cheat code on for dailies and races"),
    AuditAction.CHEATS_OFF: N_("{actor} turned the cheat code off for dailies and races"),
    AuditAction.SEASON: N_("{actor} started season {season}"),
    AuditAction.LANGUAGE: N_("{actor} set the language of the words to {language}"),
    AuditAction.LIST_SAVED: N_("{actor} uploaded the list {name}"),
    AuditAction.LIST_REPLACED: N_("{actor} replaced the words of the list {name}"),
    AuditAction.LIST_REMOVED: N_("{actor} removed the list {name}"),
    AuditAction.IMPORTED: N_("{actor} imported Wordle results"),
    AuditAction.IMPORT_UNDONE: N_("{actor} undid an import"),
    AuditAction.CARRIED: N_("{actor} carried imported streaks over"),
    AuditAction.CORRECTED: N_("{actor} corrected a Wordle result of {player}"),
    AuditAction.HOME: N_("{actor} made <#{channel}> the home channel"),
    AuditAction.QUIET_ON: N_("{actor} kept public replies to the home channel"),
    AuditAction.QUIET_OFF: N_("{actor} allowed public replies in every channel"),
    AuditAction.CHAMPION_ON: N_("{actor} made <@&{role}> the champion's role"),
    AuditAction.CHAMPION_OFF: N_("{actor} stopped the champion's role"),
    AuditAction.CLOSED: N_("{actor} closed a {game} game that {player} had opened"),
    AuditAction.FORGIVE: N_("{actor} forgave daily #{day} for {player}"),
    AuditAction.UNFORGIVE: N_("{actor} stopped forgiving daily #{day} for {player}"),
    AuditAction.OUTAGE: N_("I forgave daily #{day} for everyone, because I was offline"),
    AuditAction.DAILIES: N_("{actor} chose the server's dailies: {dailies}"),
    AuditAction.MORNING_ON: N_("{actor} set a morning ping for <@&{role}> at {hour:02}:00"),
    AuditAction.MORNING_OFF: N_("{actor} stopped the morning ping"),
    AuditAction.TOURNAMENT_CREATED: N_("{actor} created the tournament {name}"),
    AuditAction.TOURNAMENT_RENAMED: N_("{actor} renamed the tournament {old_name} to {name}"),
    AuditAction.TOURNAMENT_CANCELLED: N_("{actor} cancelled the tournament {name}"),
    AuditAction.TOURNAMENT_TEAMS: N_("{actor} chose the teams of the tournament {name}"),
    AuditAction.REPEAT_ON: N_("{actor} made the tournament {name} repeat"),
    AuditAction.REPEAT_OFF: N_("{actor} stopped the tournament {name} repeating"),
    AuditAction.WORDS_PLANNED: N_("{actor} planned {game} words for dailies #{first} to #{last}"),
    AuditAction.PLAN_SEEN: N_("{actor} looked at the {game} words for dailies #{first} to #{last}"),
    AuditAction.PLAN_TITLED: N_("{actor} changed the title of {game} dailies #{first} to #{last}"),
    AuditAction.PLAN_CLEARED: N_(
        "{actor} cleared the {game} words for dailies #{first} to #{last}"
    ),
    AuditAction.NONSTOP_ON: N_("{actor} made <#{channel}> nonstop"),
    AuditAction.NONSTOP_CHANGED: N_("{actor} changed the nonstop settings of <#{channel}>"),
    AuditAction.NONSTOP_OFF: N_("{actor} stopped nonstop play in <#{channel}>"),
    AuditAction.RECORDING_ON: N_("{actor} had the Wordle results in <#{channel}> recorded"),
    AuditAction.RECORDING_OFF: N_("{actor} stopped recording Wordle results"),
    AuditAction.OUR_WORDS: N_("{actor} went back to Cinco's words"),
    AuditAction.WORDS_UNDONE: N_("{actor} undid the last change to the secret words"),
}


def entry(logged: AuditEntry) -> str:
    reason = logged.reason and text.escape(logged.reason)
    file = (logged.arguments or {}).get("file")
    detail = text.join_dots(
        text.relative_time(logged.at), file and text.name(file, _FILE_NAME_LENGTH), reason
    )
    return text.lines(_description(logged), text.small(detail))


def _description(entry: AuditEntry) -> str:
    actor, subject = f"<@{entry.actor_id}>", f"<@{entry.subject_id}>" if entry.subject_id else ""
    if entry.arguments is None:
        return f"{actor} {entry.action} {subject}".rstrip()
    fields = entry.arguments | {"actor": actor, "player": subject or _("everyone")}
    if not entry.actor_id:
        fields["actor"] = _("The host")
    for typed in ("name", "old_name"):
        fields[typed] = text.escape(fields.get(typed) or "")
    if "dailies" in fields:
        fields["dailies"] = ", ".join(MODES[base].name for base in fields["dailies"].split())
    if "mode" in fields:
        fields["game"] = MODES[fields["mode"]].name
    if entry.action == AuditAction.OWN_WORDS:
        count = int(fields.pop("count"))
        return ngettext(
            "{actor} replaced the secret words with {count} word",
            "{actor} replaced the secret words with {count} words",
            count,
            **fields,
        )
    return _(_DESCRIPTIONS[entry.action], **fields)
