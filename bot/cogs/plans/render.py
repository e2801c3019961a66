from bot.cogs.plans.service import CheckedRow, PlannedWord, RowProblem, WordPlan
from bot.core.render import text
from bot.core.service import calendar
from bot.engine import MODES, Language, Mode
from bot.messages import N_, _, ngettext

_MEANING_LENGTH = 60
_PROBLEMS = {
    RowProblem.NO_DATE: N_("I can't read this date. Write it like 2026-10-31."),
    RowProblem.PAST: N_("This day is over."),
    RowProblem.BEGUN: N_("This day has begun already."),
    RowProblem.TOO_FAR: N_("This is more than a year away."),
    RowProblem.REPEATED_DATE: N_("An earlier row has this date."),
    RowProblem.NO_WORD: N_("This row has no word."),
    RowProblem.NOT_PLAYABLE: N_("A daily's word needs five letters of this language's alphabet."),
    RowProblem.OFFENSIVE: N_("This word could offend people."),
    RowProblem.REPEATED_LETTER: N_("Cinco's word needs five different letters."),
    RowProblem.REPEATED_WORD: N_("An earlier row has this word, or you have planned it already."),
    RowProblem.IN_A_TITLE: N_("A title on the daily card would give this word away."),
}


def summary(rows: list[CheckedRow], mode: Mode) -> str:
    usable = [each for each in rows if each.problem is None]
    left_out, replaced = len(rows) - len(usable), sum(each.replaces for each in usable)
    return text.lines(
        ngettext(
            "**{count} word** can be scheduled for the {game} daily.",
            "**{count} words** can be scheduled for the {game} daily.",
            len(usable),
            game=mode.name,
        ),
        left_out
        and text.warning(
            ngettext(
                "{count} row can't be used, and comes first below.",
                "{count} rows can't be used, and come first below.",
                left_out,
            )
        ),
        replaced
        and text.warning(
            ngettext(
                "This replaces {count} word that is planned already.",
                "This replaces {count} words that are planned already.",
                replaced,
            )
        ),
    )


def checked_row(checked: CheckedRow, language: Language) -> str:
    row = checked.row
    when = text.full_date(row.day) if row.day else text.escape(row.written_date) or "?"
    word = row.word and f"**{text.escape(language.capitals(row.word))}**"
    if checked.problem:
        return text.lines(
            text.join_dots(f"❌ {when}", word), text.small(_(_PROBLEMS[checked.problem]))
        )
    notes = text.join_dots(
        not checked.fits_cinco and _("fits only Wordle"),
        not checked.in_dictionary and _("not in my dictionary"),
        row.meaning and text.name(row.meaning, _MEANING_LENGTH),
    )
    return text.lines(text.join_dots(f"✅ {when}", word), notes and text.small(notes))


def plan(found: WordPlan) -> str:
    first, last = (
        text.short_date(calendar.date_of(day)) for day in (found.first_day, found.last_day)
    )
    size = ngettext("{count} word to come", "{count} words to come", found.size)
    title = text.escape(found.title) if found.title else _("No title")
    return text.lines(
        f"**{title}**",
        text.small(
            text.join_dots(
                MODES[found.mode].name, size, first if first == last else f"{first} – {last}"
            )
        ),
    )


def planned_word(planned: PlannedWord, language: Language) -> str:
    return text.lines(
        text.join_dots(
            text.full_date(calendar.date_of(planned.day)), f"**{language.capitals(planned.word)}**"
        ),
        planned.meaning and text.small(text.escape(planned.meaning)),
    )
