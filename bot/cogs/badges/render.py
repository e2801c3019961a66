from collections.abc import Sequence

from bot.cogs.badges.service.awarding import NewBadges
from bot.cogs.badges.service.holdings import BadgeCollection, BadgeProgress, HeldBadge
from bot.cogs.badges.service.table import BADGES, Badge
from bot.core.render import text
from bot.core.service.games.boards import Board
from bot.messages import _, ngettext, number


def earned(badges: Sequence[Badge]) -> str:
    """Return the one line that names the badges that a game earned."""
    names = ", ".join(map(_title, badges))
    return ngettext("New badge: {names}", "New badges: {names}", len(badges), names=names)


def collection(found: BadgeCollection) -> list[str]:
    heading = text.heading(_("Badges of {name}", name=text.name(found.player.name)))
    total = _(
        "{held} of {all} badges. Each percentage is how many players here have that one.",
        held=found.held,
        all=len(BADGES),
    )
    return [
        text.lines(heading, text.small(total) if found.held else _("No badges yet.")),
        text.lines(*map(_held, found.page.items)),
        text.lines(
            found.nearest and text.heading(_("Nearest badges")), *map(_nearest, found.nearest)
        ),
    ]


def on_board(board: Board) -> str | None:
    new = board.fact(NewBadges)
    return earned(new.badges) if new and new.badges else None


def _held(held: HeldBadge) -> str:
    # A badge that somebody has is never shown as 0%.
    return _entry(held.badge, number(max(held.share, 0.01), ".0%"))


def _nearest(progress: BadgeProgress) -> str:
    so_far = _("{done} of {needed}", done=progress.done, needed=progress.needed)
    return _entry(progress.badge, so_far if progress.needed > 1 else None)


def _entry(badge: Badge, figure: str | None) -> str:
    description = _(badge.description, days=badge.goal)
    return text.lines(text.join_dots(_title(badge), figure), text.small(description))


def _title(badge: Badge) -> str:
    return f"{badge.emoji} **{_(badge.name)}**"
