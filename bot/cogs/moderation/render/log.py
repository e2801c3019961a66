from bot.cogs.moderation.service.log import AuditEntry
from bot.cogs.standings.service.ladders import game_of
from bot.core.render import text
from bot.core.render.notices import LOG_LINES
from bot.messages import _

_FILE_NAME_LENGTH = 60


def entry(logged: AuditEntry) -> str:
    reason = logged.reason and text.escape(logged.reason)
    file = logged.arguments.get("file")
    detail = text.join_dots(file and text.name(file, _FILE_NAME_LENGTH), reason)
    when = text.small(text.relative_time(logged.at))
    return text.lines(when, _description(logged), detail and text.small(detail))


def _description(entry: AuditEntry) -> str:
    fields = entry.arguments | {
        "action": entry.action,
        "actor": f"<@{entry.actor_id}>" if entry.actor_id else _("The host"),
        "player": f"<@{entry.subject_id}>" if entry.subject_id else _("everyone"),
    }
    for typed in ("name", "old_name"):
        fields[typed] = text.escape(fields.get(typed) or "")
    if "mode" in fields:
        fields["game"] = game_of(fields["mode"]).name
    line = LOG_LINES[entry.action]
    return _(line, **fields) if isinstance(line, str) else line(fields)
