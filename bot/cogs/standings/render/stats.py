from math import ceil

from bot.cogs.standings.service.ladders import REPORTED_GAMES
from bot.cogs.standings.service.stats import Stats
from bot.core.render import text
from bot.messages import N_, _, ngettext

CHART_TITLE = N_("Ranked wins by number of guesses")

_MAX_BARS = 12
_BAR_WIDTH = 12


def stats(record: Stats, added: str | None) -> list[str]:
    """Return blocks for all of a player's games, their ranked games, and what features add."""
    reported = REPORTED_GAMES.get(record.mode.key)
    heading = text.lines(
        text.heading(f"{text.name(record.player.name)} · {record.mode.name}"),
        reported and text.small(_(reported.description)),
        record.excluded and _("🚫 A moderator has removed this player from the leaderboards."),
    )
    if record.played:
        return [text.lines(heading, _all_games(record)), _ranked_games(record), added or ""]
    nothing = (
        N_("No solo {game} games finished here yet.")
        if added
        else N_("No {game} games finished here yet.")
    )
    return [heading, text.lines(_(nothing, game=record.mode.name), added)]


def _all_games(record: Stats) -> str:
    hinted, wins = record.hinted_wins, record.cheated_wins
    losses = record.cheated - wins
    notes = text.join_dots(
        hinted and ngettext("{count} win with a hint", "{count} wins with a hint", hinted),
        wins and ngettext("{count} win only by cheating", "{count} wins only by cheating", wins),
        losses
        and ngettext(
            "{count} loss with the cheat code", "{count} losses with the cheat code", losses
        ),
    )
    return text.lines(
        _("Played **{played}** · Won **{won}**", played=record.played, won=record.won),
        notes and text.small(notes),
    )


def _ranked_games(record: Stats) -> str:
    meaning = _(
        "Dailies and practice games are ranked. Past dailies, word lists and games with a word"
        " number are not."
    )
    games = record.ranked + record.forfeits
    if not games:
        return text.lines(_("No ranked games yet."), text.small(meaning))
    forfeits = ngettext(
        "The win rate counts {count} game as a loss, because a hint or the cheat code was used.",
        "The win rate counts {count} games as losses, because a hint or the cheat code was used.",
        record.forfeits,
    )
    return text.lines(
        _("Ranked games **{games}** · Win rate **{rate:.0%}**", games=games, rate=record.win_rate),
        record.average and _("Guesses per win **{average:.2f}**", average=record.average),
        record.forfeits and text.small(forfeits),
        games < record.played and text.small(meaning),
    )


def distribution(record: Stats) -> dict[str, int]:
    """Count ranked wins by number of guesses, with a long tail gathered into the last bar."""
    last = record.mode.limit or max(record.wins)
    first = 1 if record.mode.limit else min(record.wins)
    cut = min(last, first + _MAX_BARS - 1)
    bars = {str(guesses): record.wins.get(guesses, 0) for guesses in range(first, cut)}
    tail = sum(count for guesses, count in record.wins.items() if guesses >= cut)
    return bars | {f"{cut}+" if cut < last else str(cut): tail}


def describe_bars(bars: dict[str, int]) -> str:
    """Describe the chart in a sentence, for its alt text."""
    counts = ", ".join(
        ngettext("{count} win in {guesses}", "{count} wins in {guesses}", count, guesses=label)
        for label, count in bars.items()
    )
    return f"{_(CHART_TITLE)}: {counts}."


def text_bars(bars: dict[str, int]) -> str:
    """Draw the chart in characters, for the text theme or when the worker is busy."""
    longest = max(bars.values())
    rows = (
        f"{label:>3}: {count:<3} {'█' * ceil(count * _BAR_WIDTH / longest)}".rstrip()
        for label, count in bars.items()
    )
    return text.lines(_(CHART_TITLE), "```", *rows, "```")
