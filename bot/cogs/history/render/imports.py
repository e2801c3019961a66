from collections.abc import Sequence

from babel.lists import format_list

from bot.cogs.history.readers.batch import ImportBatch, LeftOut
from bot.cogs.history.readers.games import GAMES, WORDLE
from bot.cogs.history.readers.results import Position, UnreadReason
from bot.cogs.history.render.games import puzzle_date
from bot.cogs.history.service.importing import Import, ImportPreview, NamedEntry, Receipt
from bot.core.render import text
from bot.messages import _, babel_locale, ngettext

_FILE_NAME_LENGTH = 40


def summary(preview: ImportPreview) -> str:
    """Say how many results and players an import has, and which dates it covers."""
    results, players, earliest, latest = preview.totals
    if earliest is None or latest is None:
        return _("No results have a player yet.")
    if earliest == latest:
        return ngettext(
            "{results} of {count} player, on {day}.",
            "{results} of {count} players, on {day}.",
            players,
            results=count(results),
            day=puzzle_date(latest),
        )
    return ngettext(
        "{results} of {count} player, from {first} to {last}.",
        "{results} of {count} players, from {first} to {last}.",
        players,
        results=count(results),
        first=puzzle_date(earliest),
        last=puzzle_date(latest),
    )


def several_names(player_ids: Sequence[int]) -> str:
    """Warn that each of these players gets the results of more than one name."""
    players = format_list([f"<@{each}>" for each in player_ids], locale=babel_locale())
    return text.warning(
        _(
            "More than one name goes to {players}. If two of a player's names have a score "
            "for the same day, I keep only one.",
            players=players,
        )
    )


def left_out(parts: Sequence[LeftOut], *, name_files: bool = False) -> list[str]:
    """Return a line for each reason why parts of the file were left out, with where they are."""
    lines = []
    for reason, times, positions, game in parts:
        line = _why_left_out(reason, times)
        if game != WORDLE or reason is UnreadReason.OFF:
            line = f"{GAMES[game].name}: {line}"
        shown = (_position(each, name_file=name_files) for each in positions)
        if distinct := list(dict.fromkeys(filter(None, shown))):
            where = format_list(distinct, locale=babel_locale())
            see = (
                _("For example, see {where}.", where=where)
                if times > len(positions)
                else _("See {where}.", where=where)
            )
            line = f"{line} {see}"
        lines.append(line)
    return lines


def _why_left_out(reason: UnreadReason, times: int) -> str:
    sentences = {
        UnreadReason.IMPOSSIBLE: ngettext(
            "I left out {count} result with an impossible score or puzzle number.",
            "I left out {count} results with an impossible score or puzzle number.",
            times,
        ),
        UnreadReason.NOBODY: ngettext(
            "I left out {count} recap of a day that nobody solved. It doesn't say who lost.",
            "I left out {count} recaps of days that nobody solved. They don't say who lost.",
            times,
        ),
        UnreadReason.UNDATED: ngettext(
            "I left out {count} message whose date I can't read.",
            "I left out {count} messages whose dates I can't read.",
            times,
        ),
        UnreadReason.ROW: ngettext(
            "I left out {count} entry whose player, date or score I can't read.",
            "I left out {count} entries whose player, date or score I can't read.",
            times,
        ),
        UnreadReason.TALK: ngettext(
            "I left out {count} score that may belong to another game or another person.",
            "I left out {count} scores that may belong to another game or another person.",
            times,
        ),
        UnreadReason.TWO_SCORES: ngettext(
            "I left out {count} score because its player has a different one for that puzzle.",
            "I left out {count} scores because their players have different ones for those "
            "puzzles.",
            times,
        ),
        UnreadReason.NAMESAKES: ngettext(
            "I left out {count} score whose name is in the same recap twice.",
            "I left out {count} scores whose names are in the same recap twice.",
            times,
        ),
        UnreadReason.OFF: ngettext(
            "I left out {count} result, because that game is turned off.",
            "I left out {count} results, because that game is turned off.",
            times,
        ),
        UnreadReason.SHARE: ngettext(
            "I left out {count} result shared with the Wordle app. An export leaves it empty.",
            "I left out {count} results shared with the Wordle app. An export leaves them empty.",
            times,
        ),
    }
    return sentences[reason]


def _position(position: Position, *, name_file: bool) -> str:
    where = _("line {number:,}", number=position.line) if position.line else position.day
    return f"{position.file} {where}".rstrip() if name_file else where


def nothing_found(batch: ImportBatch) -> str:
    if batch.only_empty_messages:
        return _(
            "Every message in that export is empty. Turn on the message content intent for the "
            "bot that made it, and export again."
        )
    return _("I found no results in that.")


def named_entry(entry: NamedEntry) -> str:
    """Show a name from the file, and who gets its results."""
    if entry.player_id:
        owner = f"→ <@{entry.player_id}>"
    else:
        owner = _("Skipped") if entry.skipped else _("No player yet")
    return text.lines(text.join_dots(f"**{text.name(entry.name)}**", count(entry.size)), owner)


def receipt(shown: Receipt) -> str:
    """Say how many results an import added, and what became of the others."""
    repeated = ngettext(
        "{count} result was not added: that player already has a score for that day.",
        "{count} results were not added: those players already have scores for those days.",
        shown.repeated,
    )
    skipped = ngettext(
        "{count} result was skipped, because its name had no player.",
        "{count} results were skipped, because their names had no player.",
        shown.skipped,
    )
    return text.lines(
        added(shown.added), shown.added and shown.repeated and repeated, shown.skipped and skipped
    )


def past_import(shown: Import) -> str:
    """Show an import's size, with its file if it had one, and when it was made."""
    file = shown.file and text.name(shown.file, _FILE_NAME_LENGTH)
    return text.lines(
        f"**{count(shown.added)}**", text.small(text.join_dots(file, text.relative_time(shown.at)))
    )


def undo_question(removed: int, staying: int) -> str:
    question = _(
        "Undo this import? That removes {results}, and any streaks carried over with it.",
        results=count(removed),
    )
    others = ngettext(
        "{count} result stays, because it was also recorded or is in another import.",
        "{count} results stay, because they were also recorded or are in another import.",
        staying,
    )
    return text.lines(question, staying and others)


def count(results: int) -> str:
    return ngettext("{count} result", "{count} results", results)


def added(results: int) -> str:
    if not results:
        return _("Nothing was added: I had all of those already.")
    return ngettext("Added {count} result.", "Added {count} results.", results)
