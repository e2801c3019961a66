"""This module reads a player's badges, and finds the ones that they are nearest to."""

from typing import NamedTuple

from bot.services.badges.table import BADGES, Badge
from bot.services.common import Caller, Page, Player, StepwiseRead, calendar
from bot.services.common.paging import slice_page
from bot.services.streaks import reading
from bot.storage import Db, badges, places, players

_PAGE_SIZE = 6
_NEAREST = 3


class HeldBadge(NamedTuple):
    badge: Badge
    share: float  # of the server's players who have it


class BadgeProgress(NamedTuple):
    badge: Badge
    done: int
    needed: int


class BadgeCollection(NamedTuple):
    player: Player
    held: int
    page: Page[HeldBadge]  # the rarest first
    nearest: list[BadgeProgress]


def collection(db: Db, caller: Caller, player_id: int, page: int) -> StepwiseRead[BadgeCollection]:
    place = places.get(db, caller.place_id)
    everyone = max(1, players.count(db, place.id))
    shares = {}
    for badge in BADGES:
        yield
        shares[badge] = min(
            1, badges.count_holders(db, place.id, badge.code, badge.steps) / everyone
        )

    steps = badges.step_counts(db, place.id, player_id)
    current = reading.of_player(db, place.id, player_id, calendar.today(place, caller.now))
    streak = max((each.length for each in current.values()), default=0)
    held, missing = [], []
    for badge in BADGES:
        done = steps.get(badge.code, 0)
        if done >= badge.steps:
            held.append(HeldBadge(badge, shares[badge]))
        elif badge.streak:
            missing.append(BadgeProgress(badge, min(streak, badge.streak - 1), badge.streak))
        elif not badge.is_joke:
            missing.append(BadgeProgress(badge, done, badge.steps))
    held.sort(key=lambda each: each.share)
    # The nearest need the fewest more wins. Among those, the commonest are likely the easiest.
    missing.sort(key=lambda each: (each.needed - each.done, -shares[each.badge]))
    name = caller.name if player_id == caller.id else players.name(db, place.id, player_id)
    return BadgeCollection(
        Player(player_id, name), len(held), slice_page(held, page, _PAGE_SIZE), missing[:_NEAREST]
    )
