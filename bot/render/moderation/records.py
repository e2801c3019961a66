"""A player's games, and what a sanction would change."""

from bot.engine import MODES
from bot.messages import N_, _, ngettext
from bot.render import results, text
from bot.render.moderation import evidence
from bot.render.play import board
from bot.services.common.calendar import HOUR, MINUTE
from bot.services.moderation.records import GameSummary, Record
from bot.services.moderation.sanctions import ExcludeEffect, VoidEffect

_SHOWN_GUESSES = 8


def heading(record: Record) -> str:
    return text.lines(
        text.heading(_("Games of <@{id}>", id=record.player.id)),
        record.excluded and _("🚫 Excluded from the boards."),
        *map(evidence.run, record.runs[:4]),
    )


def game(summary: GameSummary) -> str:
    row, cheater = summary.game, summary.cheater
    result = text.dotted(
        f"`{row.id}` **{board.game_title(row.kind, row.mode, row.number)}**",
        results.score(row.outcome, row.turns, cheated=bool(cheater and not row.shared)),
        cheater and row.shared and _("{name} used the cheat code", name=text.name(cheater.name)),
        summary.rival is not None and _("against {name}", name=text.name(summary.rival)),
        row.hints and _("hinted"),
        row.seed is not None and _("seeded"),
        row.voided and _("🚫 void"),
    )
    among = row.won_among and ngettext(
        "won among {count} possible word", "won among {count} possible words", row.won_among
    )
    pace = text.dotted(
        text.relative(row.started_ms // 1000),
        row.finished_ms and _took((row.finished_ms - row.started_ms) // 1000),
        among,
    )
    shown = MODES[row.mode].language.capitals(" ".join(row.guesses[-_SHOWN_GUESSES:]))
    words = text.dotted(
        _("word {word}", word=MODES[row.mode].language.capitals(row.secret))
        if row.secret
        else _("words hidden while in play"),
        shown and "… " * (row.turns > _SHOWN_GUESSES) + shown,
    )
    return text.lines(result, text.small(pace), text.small(words))


def void_effect(effect: VoidEffect) -> str:
    changes = _restoring(effect) if effect.summary.game.voided else _voiding(effect)
    return _bullets(changes or [_("It counts on no board, so only its mark changes.")])


def exclude_effect(effect: ExcludeEffect) -> str:
    name = text.name(effect.player.name)
    if effect.excluded:
        return _bullets(
            [
                _("{name} returns to the boards and cards, with every result.", name=name),
                _("Their duels count again, which moves their rivals' ratings too."),
            ]
        )
    return _bullets(
        [
            ngettext(
                "{name} leaves every board and card, with {count} point this season.",
                "{name} leaves every board and card, with {count} points this season.",
                effect.season_points,
                name=name,
            ),
            *[
                ngettext(
                    "Their {count} rated duel stops counting, for their rival too.",
                    "Their {count} rated duels stop counting, for their rivals too.",
                    effect.rated_duels,
                )
            ]
            * bool(effect.rated_duels),
            _("They can still play, and will see that they are off the boards."),
        ]
    )


def _voiding(effect: VoidEffect) -> list[str]:
    name, changes = text.name(effect.summary.name), []
    if effect.points:
        changes.append(
            ngettext(
                "{name} loses {count} point.",
                "{name} loses {count} points.",
                effect.points,
                name=name,
            )
        )
    if effect.streaks:
        before, after = effect.streaks
        changes.append(_("Their streak goes from {before} to {after}.", before=before, after=after))
    if effect.in_averages:
        changes.append(_("It leaves their average and win rate."))
    for duellist, gain in effect.ratings:
        line = N_("{name}'s rating loses this duel.")
        if gain:
            line = (
                N_("{name}'s rating goes down by about {change}.")
                if gain > 0
                else N_("{name}'s rating goes up by about {change}.")
            )
        changes.append(_(line, name=text.name(duellist), change=abs(gain or 0)))
    if effect.ratings:
        changes.append(_("The whole duel stops counting, so its winner loses the win."))
    return changes


def _restoring(effect: VoidEffect) -> list[str]:
    name, changes = text.name(effect.summary.name), []
    if effect.points:
        changes.append(
            ngettext(
                "{name} gets {count} point back, and the day counts for their streak.",
                "{name} gets {count} points back, and the day counts for their streak.",
                effect.points,
                name=name,
            )
        )
    if effect.in_averages:
        changes.append(_("It returns to their average and win rate."))
    if effect.ratings:
        changes.append(_("The duel can count again, for both players' ratings."))
    return changes


def _bullets(lines: list[str]) -> str:
    return text.lines(*(f"- {line}" for line in lines))


def _took(seconds: int) -> str:
    if seconds < 2 * MINUTE:
        return _("took {seconds} s", seconds=seconds)
    if seconds < 2 * HOUR:
        return _("took {minutes} min", minutes=seconds // MINUTE)
    return _("took {hours} h", hours=seconds // HOUR)
