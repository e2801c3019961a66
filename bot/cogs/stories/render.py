from bot.cogs.specials import render as specials_render
from bot.cogs.stories.service import HardestWord, Mention, Story, Winners
from bot.core.render import results, text
from bot.core.service import calendar
from bot.engine import MODES, Mode
from bot.messages import N_, _, ngettext

_SHORT_NAME, _NAMES_BYTES = 16, 36


def story(found: Story) -> list[str]:
    first, last = (
        text.day_and_month(calendar.date_of(day)) for day in (found.week, found.week + 6)
    )
    winners = [f"🥇 {_names(each)} · {MODES[mode].name}" for mode, each in found.winners.items()]
    if found.special:
        kind, best = found.special
        winners.append(
            f"🌟 {_names(best)} · {_(kind.name)}, {specials_render.score(kind, best.first[0])}"
        )
    return [
        text.lines(text.heading(_("The week's story")), text.small(f"{first} – {last}")),
        text.lines(*winners) or _("Nobody played."),
        _improved(found.improved, MODES[found.mode]) if found.improved else "",
        _hardest(found.hardest, MODES[found.mode]) if found.hardest else "",
        _escape(found.escape) if found.escape else "",
    ]


def _names(winners: Winners) -> str:
    names = [text.name(each.name, _SHORT_NAME) for each in winners.first]
    return f"**{text.name_list(names, winners.total, _NAMES_BYTES)}**"


def _improved(who: Mention, mode: Mode) -> str:
    title = N_("📈 Most improved: **{name}**") if who.is_best else N_("📈 On the rise: **{name}**")
    detail = _(
        "{gain:.1f} guesses fewer in each {game} than the week before",
        gain=who.figure,
        game=mode.name,
    )
    return text.lines(_(title, name=text.name(who.name, _SHORT_NAME)), text.small(detail))


def _hardest(found: HardestWord, mode: Mode) -> str:
    word = f"||{results.display_word(found.word, mode)}||" if found.word else f"#{found.day}"
    detail = _(
        "{game} #{number} took {mean:.1f} guesses on average.",
        game=mode.name,
        number=found.day,
        mean=found.mean_guesses,
    )
    if who := found.solver:
        guesses = results.guesses(mode.loss_cost - int(who.figure))
        detail += " " + _(
            "**{name}** got it in {guesses}.",
            name=text.name(who.name, _SHORT_NAME),
            guesses=guesses,
        )
    return text.lines(_("🧱 Hardest word: {word}", word=word), text.small(detail))


def _escape(who: Mention) -> str:
    title = N_("😅 Best escape: **{name}**") if who.is_best else N_("😅 A close call: **{name}**")
    detail = ngettext(
        "Won daily #{number} with the last guess.",
        "Won daily #{number} with the last guess, while {count} words still fitted.",
        int(who.figure),
        number=who.day,
    )
    return text.lines(_(title, name=text.name(who.name, _SHORT_NAME)), text.small(detail))
