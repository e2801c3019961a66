from collections.abc import Sequence

from bot.cogs.moderation.service.evidence import (
    FarmedRating,
    HelpUsed,
    ModerationReport,
    UnlikelyRun,
)
from bot.cogs.play.codes import GameKind
from bot.core.render import text
from bot.engine import MODES
from bot.engine.evidence import rarity
from bot.messages import _, ngettext

_SHORT_NAME = 16


def declared(rows: Sequence[HelpUsed]) -> str:
    """List the players who used hints or the cheat code, or are excluded."""
    return text.lines(
        text.heading(_("Hints and the cheat code")),
        text.small(
            _(
                "These players used hints or the cheat code, which earn no points, or are excluded"
                " from the leaderboards."
            )
        ),
        *map(_help_used, rows),
    )


def heading(findings: ModerationReport) -> str:
    """Return the heading above the suspicious players, or say that there are none."""
    if findings.suspects.items:
        meaning = None
    elif findings.excluded:
        meaning = ngettext(
            "{count} player is excluded. There is nobody else to look at.",
            "{count} players are excluded. There is nobody else to look at.",
            findings.excluded,
        )
    else:
        meaning = _("Nobody. Ordinary luck can explain every result.")
    return text.lines(
        text.heading(_("To look at")),
        meaning,
        not findings.complete and text.small(_("I'm still going through older games.")),
    )


def caveat() -> str:
    return text.small(
        _(
            "This is a clue, not proof, and nothing happens by itself. A player can see that "
            "they are listed here, in `/mydata export`."
        )
    )


def unlikely(name: str, findings: list[UnlikelyRun | FarmedRating]) -> str:
    """Render a suspicious player's name and their first finding."""
    return text.lines(f"**{text.name(name)}**", claim(findings[0]))


def claim(finding: UnlikelyRun | FarmedRating) -> str:
    """Say why a player is worth a look."""
    return _unlikely_run(finding) if isinstance(finding, UnlikelyRun) else _farmed_rating(finding)


def odds(run: UnlikelyRun) -> str:
    meaning = _(
        "Each time, they won while {among:,} or more words were still possible. "
        "Luck does that less than once in {tries:,} tries.",
        among=run.among,
        tries=rarity(run.evidence),
    )
    return text.small(meaning)


def _unlikely_run(run: UnlikelyRun) -> str:
    """Describe a run of lucky wins.

    The run's other games may be ordinary wins, so the sentence mustn't read as "won 7 of 10".
    """
    figures = {"wins": run.wins, "game": MODES[run.mode].name}
    if run.kind == GameKind.DAILY:
        return ngettext(
            "Very lucky in {wins} of {count} {game} daily.",
            "Very lucky in {wins} of {count} {game} dailies.",
            run.games,
            **figures,
        )
    return ngettext(
        "Very lucky in {wins} of {count} {game} practice game.",
        "Very lucky in {wins} of {count} {game} practice games.",
        run.games,
        **figures,
    )


def _farmed_rating(finding: FarmedRating) -> str:
    return _(
        "{fed} of their last {wins} ranked {game} duel wins were against {rivals} opponents who"
        " have hardly played anything else here.",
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
