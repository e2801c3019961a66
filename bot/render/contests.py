"""This module renders each kind of contest, on its public post and on its players' boards."""

from bot.engine import Mode
from bot.enums import ContestKind, ContestState, Outcome, Ruling
from bot.messages import N_, _, ngettext
from bot.render import grid, nonstop, results, text
from bot.render.races import TEAMS
from bot.render.themes import Tiles, theme_of
from bot.services.contests import ratings
from bot.services.contests.rules import Challenge, Coop, Duel
from bot.services.contests.views import ContestView, Entrant
from bot.services.play.boards import ContestInfo

_ENTRANTS_BYTES = 2500
_PROGRESS_ROWS = 6
_TABLE_BYTES = 250
_RULINGS: dict[str | None, str] = {
    None: N_("Ratings will change in a moment."),
    Ruling.RATED: N_("Ratings have changed. Press **My board** to see yours."),
    Ruling.MODERATED: N_("Ratings don't change: a moderator decided that."),
    Ruling.INTERRUPTED: N_("Ratings don't change: time ran out while I was offline."),
    Ruling.UNPLAYED: N_("Ratings don't change: neither player finished."),
    Ruling.WALKOVER: N_("The loser made no guess, so only their rating changes."),
    Ruling.TOO_OFTEN: N_(
        "Ratings don't change: only {times} duels with the same opponent count in {days} days."
    ),
    Ruling.TOO_FAR_AHEAD: N_(
        "Ratings don't change: the winner has beaten this opponent too often."
    ),
}


class ContestRenderer:
    """A contest renderer supplies the text that differs from one kind of contest to another."""

    title: str
    join_label = N_("Play")

    def tag(self, contest: ContestInfo) -> str:
        """Return a short phrase that tells a player which of their contests a board is in."""
        return _("in <#{channel}>", channel=contest.channel_id)

    def result(self, contest: ContestInfo, player_id: int | None) -> str | None:
        """Return the contest's result as a line for a player's finished board, if it has one."""
        return None

    def announcement(self, view: ContestView) -> str:
        """Return the message that tells the people who were waiting how the contest ended."""
        return ""

    def post(self, view: ContestView, tiles: Tiles) -> list[str]:
        """Return the blocks below the post's title. A shared board is drawn instead of a post."""
        return []


class ChallengeRenderer(ContestRenderer):
    title = N_("{game} challenge")

    def tag(self, contest: ContestInfo) -> str:
        return _("set by {name}", name=text.name(contest.other))

    def announcement(self, view: ContestView) -> str:
        return _(
            "<@{id}>, your challenge is over. **{solved} of {players}** found your word.",
            id=view.contest.host_id,
            solved=view.solvers,
            players=view.players,
        )

    def post(self, view: ContestView, tiles: Tiles) -> list[str]:
        rows = [f"{_status_emoji(entrant)} {_entrant_line(entrant)}" for entrant in view.entrants]
        listed = text.take_fitting(rows, _ENTRANTS_BYTES)
        count = _("**{solved} of {players} solved it**", solved=view.solvers, players=view.players)
        terms = _(
            "Everyone can play once · closes {when}", when=text.relative_time(view.contest.deadline)
        )
        return [
            text.lines(
                _(
                    "**{name}** has picked a secret word. Can you find it?",
                    name=text.name(view.host),
                ),
                results.answer(view.contest.secret, view.mode)
                if view.contest.secret
                else text.small(terms),
            ),
            text.lines(
                count if view.players else _("No players so far."),
                *listed,
                len(listed) < view.players
                and text.small(text.and_more(view.players - len(listed))),
            ),
        ]


class DuelRenderer(ContestRenderer):
    title = N_("{game} duel")
    join_label = N_("My board")

    def tag(self, contest: ContestInfo) -> str:
        return _("against {name}", name=text.name(contest.other))

    def result(self, contest: ContestInfo, player_id: int | None) -> str:
        opponent = text.name(contest.other)
        if not contest.closed:
            return _("⏳ {name} is still playing. I'll tell you who wins.", name=opponent)
        if contest.voided:
            return _("🚫 A moderator has voided a game, so this duel has no winner.")
        if contest.ruling == Ruling.INTERRUPTED:
            result = _("The duel has no winner.")
        elif contest.winner_id is None:
            result = _("🤝 The duel is a draw.")
        elif contest.winner_id == player_id:
            result = _("🏆 You win the duel.")
        else:
            result = _("{name} wins.", name=opponent)
        rating = contest.rating and _("⚔️ Your rating: **{rating:,}**", rating=contest.rating)
        if rating and contest.rating_change and contest.ruling in (Ruling.RATED, Ruling.WALKOVER):
            rating += f" ({contest.rating_change:+})"
        why = contest.ruling != Ruling.RATED and text.small(_ruling(contest.ruling))
        return text.lines(result, rating, why)

    def announcement(self, view: ContestView) -> str:
        duel = view.contest
        ids = {"host": duel.host_id, "guest": duel.guest_id}
        if duel.state == ContestState.DECLINED:
            return _("<@{host}>, <@{guest}> said no to your duel.", **ids)
        if duel.state == ContestState.EXPIRED:
            return _("<@{host}>, <@{guest}> didn't answer your duel in time.", **ids)
        if duel.ruling == Ruling.INTERRUPTED:
            return _(
                "<@{host}> and <@{guest}>, your duel's time ran out while I was offline. "
                "It doesn't count.",
                **ids,
            )
        if duel.winner_id is None:
            return _("🤝 The duel between <@{host}> and <@{guest}> is a draw.", **ids)
        loser = duel.opponent_of(duel.winner_id)
        return _(
            "🏆 <@{winner}> won the duel against <@{loser}>.", winner=duel.winner_id, loser=loser
        )

    def post(self, view: ContestView, tiles: Tiles) -> list[str]:
        sides = [self._side(entrant, view.mode, tiles) for entrant in view.entrants]
        return [self._status(view), *sides]

    def _status(self, view: ContestView) -> str:
        names = {"host": text.name(view.host), "guest": text.name(view.guest)}
        when = text.relative_time(view.contest.deadline)
        match view.contest.state:
            case ContestState.INVITED:
                invitation = N_(
                    "<@{id}>, **{host}** wants to duel you. You both get the same word, and"
                    " whoever needs fewer guesses wins."
                )
                expiry = text.small(_("Expires {when}", when=when))
                return text.lines(_(invitation, id=view.contest.guest_id, **names), expiry)
            case ContestState.DECLINED | ContestState.WITHDRAWN:
                return _("The duel between **{host}** and **{guest}** was cancelled.", **names)
            case ContestState.EXPIRED:
                return _("**{guest}** didn't answer **{host}** in time.", **names)
            case ContestState.OPEN:
                return text.small(_("Press **My board** to play · ends {when}", when=when))
        if any(entrant.voided for entrant in view.entrants):
            result = _("🚫 A moderator has voided a game, so this duel has no winner.")
        elif view.contest.ruling == Ruling.INTERRUPTED:
            result = _("The duel has no winner.")
        elif view.winner is None:
            result = _("🤝 It's a draw.")
        else:
            result = _("🏆 **{name}** wins.", name=text.name(view.winner))
        return text.lines(
            result,
            view.contest.secret and results.answer(view.contest.secret, view.mode),
            text.small(_ruling(view.contest.ruling)),
        )

    def _side(self, entrant: Entrant, mode: Mode, tiles: Tiles) -> str:
        """Render one player's half of the post: their board if visible, or else its clues."""
        if entrant.board:
            rows = grid.compact_rows(entrant.board, tiles, _TABLE_BYTES)
        else:
            clues = entrant.clues[-_PROGRESS_ROWS:]
            rows = results.patterns(
                clues, theme_of(None), length=mode.length, total=entrant.guesses
            )
        return text.lines(_entrant_line(entrant), rows)


class CoopRenderer(ContestRenderer):
    title = N_("{game} co-op")
    join_label = N_("Join this game")


class NonstopRenderer(ContestRenderer):
    title = N_("{game} nonstop")

    def tag(self, contest: ContestInfo) -> str:
        return nonstop.in_a_row(contest.nonstop) if contest.nonstop else ""

    def result(self, contest: ContestInfo, player_id: int | None) -> str | None:
        return nonstop.ending(contest.nonstop) if contest.nonstop else None


class RoundRenderer(ContestRenderer):
    """This class has the text on a racer's board. `render.races` draws the posts."""

    title = N_("{game} race")

    def tag(self, contest: ContestInfo) -> str:
        info = contest.round
        if not info:
            return ""
        # On a phone the round's post is out of sight, so the board says how the others are doing.
        solved = ngettext("{count} has solved it", "{count} have solved it", info.solved)
        number = _("round {number} of {rounds}", number=info.number, rounds=info.rounds)
        return text.join_dots(
            number, info.team is not None and _(TEAMS[info.team]), info.solved and solved
        )

    def result(self, contest: ContestInfo, player_id: int | None) -> str | None:
        if not (info := contest.round):
            return None
        if not info.counts:
            return _("This round doesn't count.")
        following = N_("The next round starts when everyone has finished, or the time is up.")
        if info.number == info.rounds:
            following = N_("The podium comes when everyone has finished, or the time is up.")
        return text.lines(
            f"⭐ {results.points(info.points)}", not contest.closed and text.small(_(following))
        )


RENDERERS: dict[str, ContestRenderer] = {
    Challenge.kind: ChallengeRenderer(),
    Duel.kind: DuelRenderer(),
    Coop.kind: CoopRenderer(),
    ContestKind.NONSTOP: NonstopRenderer(),
    ContestKind.ROUND: RoundRenderer(),
}


def _ruling(ruling: str | None) -> str:
    return _(_RULINGS[ruling], times=ratings.RATED_PER_PAIR, days=ratings.PAIR_WINDOW_DAYS)


def _entrant_line(entrant: Entrant) -> str:
    result = results.score(entrant.outcome, entrant.guesses, cheated=entrant.cheated)
    so_far = not entrant.outcome and entrant.guesses and results.guesses(entrant.guesses)
    name = f"**{text.name(entrant.name)}**"
    return text.join_dots(name, result, so_far, entrant.voided and _("🚫 voided"))


def _status_emoji(entrant: Entrant) -> str:
    if entrant.cheated:
        return "🕵️"
    if entrant.outcome == Outcome.WON:
        return "✅"
    return "❌" if entrant.outcome else "⏳"
