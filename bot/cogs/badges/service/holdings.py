"""Reading a player's badges, and finding the ones that they are nearest to."""

from typing import NamedTuple

from bot.cogs.badges import storage
from bot.cogs.badges.service.table import BADGES, Badge
from bot.core.service import Caller, Page, Player, StepwiseRead, calendar
from bot.core.service.paging import slice_page
from bot.core.storage import Db, places, players
from bot.core.storage.players import Member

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
            1, storage.count_holders(db, place.id, badge.code, badge.steps) / everyone
        )

    steps = storage.step_counts(db, place.id, player_id)
    member, today = Member(place.id, player_id), calendar.today(place, caller.now)
    held, missing = [], []
    for badge in BADGES:
        done = steps.get(badge.code, 0)
        if done >= badge.steps:
            held.append(HeldBadge(badge, shares[badge]))
        elif badge.so_far:
            done = min(badge.so_far(db, member, today), badge.goal - 1)
            missing.append(BadgeProgress(badge, done, badge.goal))
        elif not badge.is_joke:
            missing.append(BadgeProgress(badge, done, badge.steps))
    held.sort(key=lambda each: each.share)
    # The nearest need the fewest more wins. Among those, the commonest are likely the easiest.
    missing.sort(key=lambda each: (each.needed - each.done, -shares[each.badge]))
    name = caller.name if player_id == caller.id else players.name(db, place.id, player_id)
    return BadgeCollection(
        Player(player_id, name), len(held), slice_page(held, page, _PAGE_SIZE), missing[:_NEAREST]
    )
