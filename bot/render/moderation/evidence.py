"""This module shows moderators who used help openly, and whose results look suspicious."""

from bot.engine import MODES
from bot.engine.evidence import rarity
from bot.enums import GameKind
from bot.messages import _, ngettext
from bot.render import text
from bot.services.moderation.evidence import FarmedRating, HelpUsed, ModerationReport, UnlikelyRun

_SHORT_NAME = 16


def declared(findings: ModerationReport) -> str | None:
    """List the players who used hints or the cheat code or are excluded, or return None if none."""
    if not findings.declared.items:
        return None
    return text.lines(
        text.heading(_("Declared help")),
        text.small(_("The cheat code and hints, which earn nothing; and who is off the boards.")),
        *map(_help_used, findings.declared.items),
    )


def heading(findings: ModerationReport) -> str:
    """Return the heading above the suspicious players, or say that there are none."""
    meaning = _(
        "This is evidence, not a verdict. Only moderators see it, and nothing follows by itself."
    )
    return text.lines(
        text.heading(_("To look at")),
        text.small(meaning) if findings.unlikely else _("Nobody. Luck can explain every result."),
        not findings.complete and text.small(_("I'm still going through older games.")),
    )


def unlikely(name: str, findings: list[UnlikelyRun | FarmedRating]) -> str:
    """Render a suspicious player's name and their first two findings."""
    reasons = (
        unlikely_run(each) if isinstance(each, UnlikelyRun) else _farmed_rating(each)
        for each in findings[:2]
    )
    return text.lines(f"**{text.name(name)}**", *reasons)


def unlikely_run(run: UnlikelyRun) -> str:
    """Describe a run of wins, and how rarely luck would produce it."""
    figures = {"wins": run.wins, "among": run.among, "game": MODES[run.mode].name}
    if run.kind == GameKind.DAILY:
        claim = ngettext(
            "Won {wins} of {count} {game} daily with {among:,} or more words still possible.",
            "Won {wins} of {count} {game} dailies with {among:,} or more words still possible.",
            run.games,
            **figures,
        )
    else:
        claim = ngettext(
            "Won {wins} of {count} {game} practice game with {among:,} or more words "
            "still possible.",
            "Won {wins} of {count} {game} practice games with {among:,} or more words "
            "still possible.",
            run.games,
            **figures,
        )
    rare = _("Luck does that less than once in {tries:,} tries.", tries=rarity(run.evidence))
    return text.lines(claim, text.small(rare))


def _farmed_rating(finding: FarmedRating) -> str:
    return _(
        "{fed} of their {wins} rated {game} duel wins were against {rivals} rivals who have played "
        "next to nothing else here.",
        fed=finding.suspect_wins,
        wins=finding.wins,
        game=MODES[finding.mode].name,
        rivals=finding.inactive_opponents,
    )


def _help_used(row: HelpUsed) -> str:
    return text.join_dots(
        f"**{text.name(row.name, _SHORT_NAME)}**" if row.name else f"<@{row.player_id}>",
        row.excluded and _("🚫 excluded"),
        row.cheats and _("cheated in {games}", games=row.cheats),
        row.hinted and _("hinted in {games}", games=row.hinted),
    )
