"""Moderators' tools. Each change is logged and can be undone."""

from collections.abc import Callable
from typing import NamedTuple

from bot.errors import Refusal
from bot.messages import N_
from bot.services import Caller, Page, Player, reactions
from bot.services.common import calendar
from bot.services.common.change import Change
from bot.services.common.paging import fetch_page, slice_page
from bot.services.common.steps import NEWEST, Steps
from bot.services.standings import scoring
from bot.storage import Db, audit, chores, contests, games, places, players
from bot.storage.audit import Entry as Entry
from bot.storage.audit import Oddities
from bot.storage.chores import Chore
from bot.storage.games import GameRow
from bot.terms import Deed, Kind

EXPORT_SIZE = 20_000
RELIST = "relist"

_PAGE_SIZE = 8
_AT_A_TIME = 100


class Flagged(NamedTuple):
    name: str
    oddities: Oddities
    played: int
    excluded: bool

    @property
    def too_many_in_one(self) -> bool:
        return self.oddities.in_one >= 2

    @property
    def too_many_in_two(self) -> bool:
        """Perfect play wins fewer than one game in ten at the second guess."""
        return self.oddities.in_two >= 4 and self.oddities.in_two * 3 > self.played


class GameSummary(NamedTuple):
    """A game for someone else's eyes. `secret` and `words` are blank while they would spoil."""

    game: GameRow
    name: str
    points: int


def flagged(db: Db, caller: Caller, page: int) -> Page[Flagged]:
    excluded = players.excluded(db, caller.place_id)
    played = audit.games_played(db, caller.place_id)
    found = {player_id: Oddities(player_id) for player_id in excluded if player_id > 0}
    found |= {odd.player_id: odd for odd in audit.oddities(db, caller.place_id)}
    rows = [
        Flagged("", odd, played.get(player_id, 0), player_id in excluded)
        for player_id, odd in found.items()
    ]

    def concern(row: Flagged) -> tuple[bool, bool, int, int]:
        unlikely = row.too_many_in_one or row.too_many_in_two
        return unlikely, row.excluded, row.oddities.cheated, row.oddities.hinted

    shown = slice_page(
        sorted((row for row in rows if any(concern(row))), key=concern, reverse=True),
        page,
        _PAGE_SIZE,
    )
    named = [
        row._replace(name=players.name(db, caller.place_id, row.oddities.player_id))
        for row in shown.items
    ]
    return Page(named, shown.number, shown.more)


def games_of(db: Db, caller: Caller, player_id: int, page: int) -> Page[GameSummary]:
    listed = _lister(db, caller)
    return fetch_page(
        lambda *span: list(map(listed, games.of_player(db, caller.place_id, player_id, *span))),
        page,
        _PAGE_SIZE,
    )


def export(
    db: Db, caller: Caller, page: int, write: Callable[[list[GameSummary]], None]
) -> Steps[tuple[int, bool]]:
    """Hands `write` a page of games, a few at a time. Returns how many, and if there are more."""
    before = NEWEST
    for _ in range(page):
        if not (before := games.id_back(db, caller.place_id, EXPORT_SIZE, before=before) or 0):
            break
        yield
    count = 0
    while rows := games.one_step(
        games.of_place(db, caller.place_id, min(_AT_A_TIME, EXPORT_SIZE - count), before=before)
    ):
        write(list(map(_lister(db, caller), (_whole(db, row) for row in rows))))
        count, before = count + len(rows), rows[-1].id
        yield
    if not count and page:
        raise Refusal("There are no games to export on that page.")
    if not count:
        raise Refusal("There are no games to export yet.")
    return count, bool(games.id_back(db, caller.place_id, 1, before=before))


def _whole(db: Db, row: GameRow) -> GameRow:
    if row.turns <= games.RECENT:
        return row
    return row._replace(words=" ".join(games.guesses_between(db, row.id, 0, row.turns)))


def void(db: Db, caller: Caller, game_id: int, reason: str | None, *, undo: bool) -> GameSummary:
    game = games.get(db, game_id)
    if game is None or game.place_id != caller.place_id:
        raise Refusal("This server has no game {id}. `/mod player` lists the numbers.", id=game_id)
    if not game.outcome:
        raise Refusal("Game {id} is still under way, so it has no result to strike.", id=game_id)
    if bool(game.voided) != undo:
        text = N_("Game {id} is not void.") if undo else N_("Game {id} is void already.")
        raise Refusal(text, id=game_id)
    game = games.update(db, game.id, voided=not undo)
    reactions.react(db, game, Change.REVISED, caller.now)
    deed = Deed.RESTORE if undo else Deed.VOID
    log(db, caller, deed, subject_id=game.player_id, reason=reason, mode=game.mode, id=game.id)
    return _lister(db, caller)(game)


def exclude(db: Db, caller: Caller, player: Player, reason: str | None, *, undo: bool) -> None:
    if not players.set_excluded(db, caller.place_id, player.id, excluded=not undo):
        raise Refusal(
            N_("That player is not excluded.") if undo else N_("That player is excluded already.")
        )
    players.remember(db, caller.place_id, *player)
    chores.put(db, Chore(RELIST, caller.place_id, player.id, NEWEST))
    log(db, caller, Deed.READMIT if undo else Deed.EXCLUDE, subject_id=player.id, reason=reason)


def relist_some(db: Db, chore: Chore, now: int) -> int | None:
    """Bring posts and ratings into line with an exclusion."""
    rows = games.of_player(
        db, chore.place_id, chore.subject_id, _AT_A_TIME // 2, before=chore.cursor
    )
    for game in rows:
        reactions.react(db, game, Change.RELISTED, now)
    return rows[-1].id if rows else None


def history(db: Db, caller: Caller, page: int) -> Page[Entry]:
    return fetch_page(lambda *span: audit.entries(db, caller.place_id, *span), page, _PAGE_SIZE)


def log(
    db: Db,
    caller: Caller,
    deed: Deed,
    *,
    subject_id: int | None = None,
    reason: str | None = None,
    **arguments: object,
) -> None:
    entry = Entry(caller.now, caller.id, deed, subject_id, reason, arguments)
    audit.log(db, caller.place_id, entry)


def _lister(db: Db, caller: Caller) -> Callable[[GameRow], GameSummary]:
    today = calendar.today(places.get(db, caller.place_id), caller.now)
    in_play = games.dailies_in_play(db, caller.place_id)
    own = games.under_way(db, caller.place_id, caller.id)
    in_play |= {(game.mode, game.number) for game in own if game.number}
    live = {contest.id for contest in contests.live(db, caller.place_id)}

    def listed(game: GameRow) -> GameSummary:
        spoils = (
            game.outcome is None
            or game.contest_id in live
            or (game.number or 0) >= today
            or (game.mode, game.number) in in_play
        )
        return GameSummary(
            game._replace(secret="", words=None) if spoils else game,
            players.name(db, caller.place_id, game.player_id),
            scoring.points(game) if game.kind == Kind.DAILY else 0,
        )

    return listed
