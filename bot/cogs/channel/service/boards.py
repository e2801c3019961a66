"""Reading the finished boards of a daily, of the players who don't hide them."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from bot.cogs.channel.storage import recaps
from bot.cogs.play import storage as play_storage
from bot.core.service import Caller, StepwiseRead, calendar
from bot.core.service.games import vocabulary
from bot.core.service.paging import Page, fetch_page
from bot.core.storage import Db, games, players, preferences
from bot.engine import MODES, Turn
from bot.errors import Refusal

_MAX_DRAWN = 200
_PAGE_SIZE = 6


class DailyNotFinished(Refusal):
    pass


class Grid(NamedTuple):
    player_id: int
    name: str
    avatar: str | None
    turns: tuple[Turn, ...]  # the recent ones
    guess_count: int
    outcome: str | None
    cheated: bool


class DailyBoards(NamedTuple):
    mode: str
    secret: str
    other_modes: list[str]  # the other dailies that the viewer has finished
    page: Page[Grid]
    theme: str | None  # the viewer's


def grids(db: Db, place_id: int, mode: str, day: int) -> StepwiseRead[list[Grid]]:
    """Return the best of a daily's boards, as many as one picture can hold."""
    found = []
    for game_id in recaps.boards(db, place_id, mode, day, _MAX_DRAWN, 0):
        found += _grids_of(db, [game_id])
        yield
    return found


def page_of(db: Db, caller: Caller, day: int, mode: str | None, number: int) -> DailyBoards:
    """Return some of a daily's boards, for a caller who has finished it too."""
    played = games.modes_played(db, caller.place_id, caller.id)
    attempts = (play_storage.attempt(db, caller.place_id, caller.id, key, day) for key in played)
    secrets = {game.mode: game.secret for game in attempts if game and game.outcome}
    if not secrets and day < calendar.today_in(db, caller.place_id, caller.now):
        raise DailyNotFinished(
            "You can only see other players' boards for a daily that you have finished."
        )
    if not secrets:
        raise DailyNotFinished(
            "Other players' boards would give the word away. Finish that daily first."
        )
    mode = mode if mode in secrets else next(iter(secrets))
    ids = fetch_page(partial(recaps.boards, db, caller.place_id, mode, day), number, _PAGE_SIZE)
    page = Page(_grids_of(db, ids.items), ids.number, ids.more)
    others = [key for key in secrets if key != mode][:2]
    return DailyBoards(mode, secrets[mode], others, page, preferences.get(db, caller.id).theme)


def _grids_of(db: Db, game_ids: Iterable[int]) -> list[Grid]:
    return [
        Grid(
            row.player_id,
            players.name(db, row.place_id, row.player_id),
            players.avatar(db, row.place_id, row.player_id),
            tuple(Turn(vocabulary.masked(w, MODES[row.mode]), clue) for w, clue in row.game.turns),
            row.turns,
            row.outcome,
            bool(row.cheated),
        )
        for row in filter(None, (games.get(db, game_id) for game_id in game_ids))
    ]
