from bot.cogs.moderation.render import evidence
from bot.cogs.moderation.service.evidence import FarmedRating
from bot.cogs.moderation.service.records import GameSummary, ListResult, PlayerRecord
from bot.cogs.moderation.service.sanctions import ExcludeEffect, VoidEffect
from bot.core.render import board, results, text
from bot.core.service.calendar import HOUR, MINUTE
from bot.engine import MODES
from bot.messages import _, ngettext

_SHOWN_GUESSES, _SHOWN_RUNS = 8, 2


def heading(record: PlayerRecord, farmed: list[FarmedRating], *, in_question: bool) -> str:
    """Return the player's name. The games in question come with the reasons for that."""
    runs = record.runs[:_SHOWN_RUNS] if in_question else []
    return text.lines(
        text.heading(_("Games of <@{id}>", id=record.player.id)),
        record.excluded and _("🚫 Excluded from the leaderboards."),
        *(text.lines(evidence.claim(run), run is runs[0] and evidence.odds(run)) for run in runs),
        *map(evidence.claim, farmed[:1]),
    )


def game(summary: GameSummary) -> str:
    """Render a game in three lines: its score, its circumstances and its words."""
    row, cheater = summary.game, summary.cheater
    score = results.score(row.outcome, row.turns, cheated=bool(cheater and not row.shared))
    result = text.join_dots(f"`{row.id}` **{score}**", row.voided and _("🚫 voided"))
    about = text.join_dots(
        board.game_title(row.kind, row.mode, row.number),
        cheater and row.shared and _("{name} used the cheat code", name=text.name(cheater.name)),
        summary.opponent is not None and _("against {name}", name=text.name(summary.opponent)),
        row.hints and _("hint used"),
        row.seed is not None and _("word number used"),
    )
    among = summary.won_among and ngettext(
        "won among {count} possible word", "won among {count} possible words", summary.won_among
    )
    duration = row.finished_ms and _duration((row.finished_ms - row.started_ms) // 1000)
    # A daily's number says when it was.
    started = row.number is None and text.relative_time(row.started_ms // 1000)
    timing = text.join_dots(about, started, duration, among)
    capitals = MODES[row.mode].language.capitals
    guesses = capitals(" ".join(row.guesses[-_SHOWN_GUESSES:]))
    if guesses and row.turns > _SHOWN_GUESSES:
        guesses = f"… {guesses}"
    secret = row.secret and _("word {word}", word=capitals(row.secret))
    words = text.join_dots(secret or _("words hidden while someone is still playing"), guesses)
    return text.lines(result, text.small(timing), text.small(words))


def list_result(row: ListResult) -> str:
    won = _("won {wins:,} of {played:,}", wins=row.wins, played=row.played)
    mean = row.wins and _("{mean:.1f} guesses per win", mean=row.guesses / row.wins)
    return text.lines(text.name(row.name), text.small(text.join_dots(won, mean)))


def void_effect(effect: VoidEffect) -> str:
    """List what voiding the game would change or, if it is void, what restoring it would."""
    changes = _restore_changes(effect) if effect.summary.game.voided else _void_changes(effect)
    return changes or _bullets(_("This game is unranked, so no leaderboard changes."))


def exclude_effect(effect: ExcludeEffect) -> str:
    """List what excluding the player would change or, if they are excluded, readmitting them."""
    name = text.name(effect.player.name)
    if effect.excluded:
        return _bullets(
            _("{name} returns to the leaderboards and daily cards, with every result.", name=name),
            _("Their duels count again, which changes their opponents' ratings too."),
        )
    leaves = ngettext(
        "{name} is removed from every leaderboard and daily card. They have {count} point"
        " this season.",
        "{name} is removed from every leaderboard and daily card. They have {count} points"
        " this season.",
        effect.season_points,
        name=name,
    )
    duels = ngettext(
        "Their {count} ranked duel stops counting, for their opponent too.",
        "Their {count} ranked duels stop counting, for their opponents too.",
        effect.rated_duels,
    )
    can_play = _("They can still play, and will see that they were removed from the leaderboards.")
    return _bullets(leaves, effect.rated_duels and duels, can_play)


def _void_changes(effect: VoidEffect) -> str:
    points = effect.points and ngettext(
        "{name} loses {count} point.",
        "{name} loses {count} points.",
        effect.points,
        name=text.name(effect.summary.name),
    )
    streak = None
    if effect.streaks:
        before, after = effect.streaks
        streak = _("Their streak goes from {before} to {after}.", before=before, after=after)
    return _bullets(
        points,
        streak,
        effect.in_averages and _("The game stops counting in their average and win rate."),
        *(_rating_change(text.name(player), gain) for player, gain in effect.ratings),
        effect.ratings and _("The whole duel stops counting, so its winner loses the win."),
    )


def _rating_change(name: str, gain: int | None) -> str:
    """Say how voiding a duel changes the rating of a player who gained `gain` from it."""
    if not gain:
        return _("This duel stops counting in {name}'s rating.", name=name)
    if gain > 0:
        return _("{name}'s rating goes down by about {change}.", name=name, change=gain)
    return _("{name}'s rating goes up by about {change}.", name=name, change=-gain)


def _restore_changes(effect: VoidEffect) -> str:
    points = effect.points and ngettext(
        "{name} gets {count} point back, and the day counts for their streak.",
        "{name} gets {count} points back, and the day counts for their streak.",
        effect.points,
        name=text.name(effect.summary.name),
    )
    return _bullets(
        points,
        effect.in_averages and _("The game counts again in their average and win rate."),
        effect.ratings and _("The duel can count again, for both players' ratings."),
    )


def _bullets(*lines: object) -> str:
    """Format the lines as a bulleted list, skipping falsy ones."""
    return text.lines(*(f"- {line}" for line in lines if line))


def _duration(seconds: int) -> str:
    if seconds < 2 * MINUTE:
        return _("took {seconds} s", seconds=seconds)
    if seconds < 2 * HOUR:
        return _("took {minutes} min", minutes=seconds // MINUTE)
    return _("took {hours} h", hours=seconds // HOUR)
