from dataclasses import replace

from bot.cogs.duels.codes import Ruling
from bot.cogs.duels.service import ratings
from bot.cogs.duels.service.rules import DuelResult
from bot.cogs.standings.render.ladders import LadderLook
from bot.cogs.standings.service.leaderboards import RankedRow, Ranking
from bot.core.codes import ContestState
from bot.core.render import grid, looks, results, text
from bot.core.render.looks import Look
from bot.core.render.themes import Tiles, theme_of
from bot.core.service.contests.views import ContestView, Entrant
from bot.core.service.games.boards import Board
from bot.engine import Mode
from bot.messages import N_, _, ngettext, number

_ROWS = 6  # of each player's, which is the whole of a Wordle
_TABLE_BYTES = 250
_RULINGS: dict[object, str] = {
    None: N_("Ratings will change in a moment."),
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


class DuelLook(Look):
    title, plural = N_("{game} duel"), N_("{game} duels")

    def tag(self, board: Board) -> str | None:
        return _("against {name}", name=text.name(board.contest.other)) if board.contest else None

    def cost_of_giving_up(self, board: Board) -> str:
        return _("It counts as a loss.")

    def result(self, board: Board) -> str | None:
        if not board.contest:
            return None
        opponent, duel = text.name(board.contest.other), board.fact(DuelResult)
        if not duel:
            return _("⏳ {name} is still playing. I'll tell you who wins.", name=opponent)
        if duel.voided:
            return _("🚫 A moderator has voided a game, so this duel has no winner.")
        if duel.ruling == Ruling.INTERRUPTED:
            result = _("The duel has no winner.")
        elif board.contest.winner_id is None:
            result = _("🤝 The duel is a draw.")
        elif board.contest.winner_id == board.owner_id:
            result = _("🏆 You win the duel.")
        else:
            result = _("{name} wins.", name=opponent)
        rating = duel.rating and _("⚔️ Your rating: **{rating:,}**", rating=duel.rating)
        if rating and duel.rating_change:
            rating += f" ({duel.rating_change:+})"
        why = duel.ruling != Ruling.RATED and text.small(_ruling(duel.ruling))
        return text.lines(result, rating, why)

    def announcement(self, view: ContestView) -> str:
        duel = view.contest
        ids = {"host": duel.host_id, "guest": duel.guest_id}
        if duel.state == ContestState.OPEN:
            news = N_("<@{id}>, **{guest}** has accepted. Press **My board** to play.")
            return _(news, id=duel.host_id, guest=text.name(view.guest))
        if duel.state == ContestState.DECLINED:
            return _("<@{host}>, <@{guest}> said no to your duel.", **ids)
        if duel.state == ContestState.EXPIRED:
            return _("<@{host}>, <@{guest}> didn't answer your duel in time.", **ids)
        if view.details == Ruling.INTERRUPTED:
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
        elif view.details == Ruling.INTERRUPTED:
            result = _("The duel has no winner.")
        elif view.winner is None:
            result = _("🤝 It's a draw.")
        else:
            result = _("🏆 **{name}** wins.", name=text.name(view.winner))
        word = results.display_word(view.contest.secret, view.mode)
        return text.lines(
            result,
            view.contest.secret and _("The word was **{word}**.", word=word),
            view.details != Ruling.RATED and text.small(_ruling(view.details)),
        )

    def _side(self, entrant: Entrant, mode: Mode, tiles: Tiles) -> str:
        """Render one player's half of the post: their board if visible, or else its clues."""
        if entrant.board:
            newest = replace(entrant.board, turns=entrant.board.turns[-_ROWS:])
            earlier = entrant.guesses - len(newest.turns)
            note = ngettext("{count} earlier guess", "{count} earlier guesses", earlier)
            rows = text.lines(
                earlier and text.small(note), grid.compact_rows(newest, tiles, _TABLE_BYTES)
            )
        else:
            clues = entrant.clues[-_ROWS:]
            rows = results.patterns(
                clues, theme_of(None), length=mode.length, total=entrant.guesses
            )
        return text.lines(looks.entrant_line(entrant), rows)


class DuelLadderLook(LadderLook):
    name, title, minimum = N_("Duels"), N_("{game} duels"), ratings.MINIMUM_OPPONENTS

    def figure(self, row: RankedRow) -> str:
        rating, rivals = row.standing.figure, row.standing.qualifying_count
        if rivals >= self.minimum:
            return number(rating)
        line = N_("{rating:,.0f} ({rivals} of {needed} opponents)")
        return _(line, rating=rating, rivals=rivals, needed=self.minimum)

    def scoring(self, ranking: Ranking) -> str:
        return _(
            "Win duels to raise your rating. Players with fewer than {needed} different opponents"
            " are listed last. Only {times} duels per opponent count in {days} days.",
            times=ratings.RATED_PER_PAIR,
            days=ratings.PAIR_WINDOW_DAYS,
            needed=self.minimum,
        )


def _ruling(ruling: object) -> str:
    return _(_RULINGS[ruling], times=ratings.RATED_PER_PAIR, days=ratings.PAIR_WINDOW_DAYS)
