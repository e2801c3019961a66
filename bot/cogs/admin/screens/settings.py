from collections.abc import Awaitable, Callable
from itertools import permutations
from typing import NamedTuple

from discord import ButtonStyle

from bot.cogs.admin.render import settings as render
from bot.cogs.admin.screens import status
from bot.cogs.admin.service import settings
from bot.cogs.admin.service.settings import Overview
from bot.core.kit import Interaction, caller_of, forms, locales, read, reply, write
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Block, Button, Screen
from bot.core.render import text
from bot.core.seams import Seam
from bot.core.service.zones import MAX_ZONE_LENGTH
from bot.engine import GAMES, MODES
from bot.messages import LOCALE_NAMES, _

_FEW_LINES = 8
_MAX_LINES = 13  # Any further settings are only in the menu, which has room for 25.


class Setting(NamedTuple):
    """One thing that an admin can do: a line of /admin settings, and an option of its menu."""

    name: str
    opens: str  # the custom id that leads to its own screen
    state: str | None = None  # in a few words, or None while it is off
    suggestion: str | None = None  # why to turn it on. The first of these is shown.
    listed: bool = True  # False keeps it to the menu


SETTINGS: Seam[Callable[[Interaction, Overview], Awaitable[list[Setting]]]] = Seam()


async def show(interaction: Interaction, news: str) -> None:
    """Show the state of everything, below the one thing that is most worth doing."""
    overview = await read(interaction, settings.overview)
    found = [each for find in SETTINGS for each in await find(interaction, overview)]
    on = [f"**{each.name}** {each.state}" for each in found if each.listed and each.state]
    off = [each.name for each in found if each.listed and not each.state]
    screen = Screen(
        news,
        *await status.attention(interaction, has_room=len(on) <= _FEW_LINES) or _suggestion(found),
        text.lines(
            *on[:_MAX_LINES],
            on[_MAX_LINES:] and text.small(text.and_more(len(on) - _MAX_LINES)),
            off and text.small(_("Not in use: {features}", features=", ".join(off))),
        ),
        menus=[menu(_("Change or open…"), {each.opens: each.name for each in found})],
    )
    await reply.show_privately(interaction, screen)


def settings_button() -> Button:
    return button(_("Settings"), "admin-settings")


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    place = overview.place
    dailies = ", ".join(MODES[base].name for base in place.dailies.split())
    return [
        Setting(_("Status"), custom_id("admin-status"), listed=False),
        Setting(_("Time zone"), custom_id("admin-zone"), f"`{place.zone}`"),
        Setting(_("Dailies"), custom_id("admin-dailies"), dailies),
        Setting(_("Language of the posts"), custom_id("admin-locale"), listed=False),
    ]


@action("admin-settings", check_admin)
async def show_settings(interaction: Interaction) -> None:
    await show(interaction, text.heading(_("Settings")))


@action("admin-zone", check_admin)
async def show_zone(interaction: Interaction) -> None:
    await _show_zone(interaction)


@action("server-zone?", check_admin)
async def ask_zone(interaction: Interaction) -> None:
    field = zone_field((await read(interaction, settings.overview)).place.zone)
    await forms.show(interaction, forms.form(custom_id("server-zone"), _("Time zone"), field))


@action("server-zone", check_admin)
async def submit_zone(interaction: Interaction) -> None:
    await choose_zone(interaction, forms.answers(interaction)["zone"])


async def choose_zone(interaction: Interaction, zone: str) -> None:
    await write(interaction, settings.set_zone, zone)
    await _show_zone(interaction, _("The time zone is set, and everyone's streak is safe."))


def zone_field(zone: str | None) -> forms.Field:
    note = _("A city, a country, PST or UTC+2. New puzzles start at midnight there.")
    return forms.text_field("zone", _("Time zone"), longest=MAX_ZONE_LENGTH, value=zone, note=note)


@action("admin-dailies", check_admin)
async def show_dailies(interaction: Interaction) -> None:
    await _show_dailies(interaction)


@action("server-dailies", check_admin)
async def choose_dailies(interaction: Interaction, dailies: str) -> None:
    await write(interaction, settings.set_dailies, dailies)
    news = _("Saved. The card, reminders and podiums follow this. Every command still works.")
    await _show_dailies(interaction, news)


@action("server-cheats", check_admin)
async def choose_cheats(interaction: Interaction, enabled: bool) -> None:
    await write(interaction, settings.set_cheats, enabled=enabled)
    await _show_dailies(interaction, _("Saved."))


@action("admin-locale", check_admin)
async def show_locale(interaction: Interaction) -> None:
    await _show_locale(interaction)


@action("server-locale", check_admin)
async def choose_locale(interaction: Interaction, locale: str | None) -> None:
    locales.choose(interaction.client, caller_of(interaction).place_id, locale)
    await write(interaction, settings.set_locale, locale)
    await _show_locale(interaction, _("Saved."))


def _suggestion(found: list[Setting]) -> list[Block]:
    for each in found:
        if each.suggestion and not each.state:
            start = button(each.name, *each.opens.split(":"), style=ButtonStyle.blurple)
            return [f"💡 {each.suggestion}", [start]]
    return []


async def _show_zone(interaction: Interaction, news: str | None = None) -> None:
    zone = render.zone(await read(interaction, settings.overview))
    change = button(_("Change"), "server-zone?", style=ButtonStyle.blurple)
    await reply.show(interaction, Screen(news, zone, buttons=[change, settings_button()]))


async def _show_dailies(interaction: Interaction, news: str | None = None) -> None:
    overview = await read(interaction, settings.overview)
    place, orders = overview.place, [*permutations(GAMES), *permutations(GAMES, 1)]
    dailies = {custom_id("server-dailies", " ".join(each)): render.dailies(each) for each in orders}
    label = _("Forbid the cheat code") if place.cheats else _("Allow the cheat code")
    screen = Screen(
        news or text.heading(_("Dailies")),
        render.games(overview),
        menus=[menu(_("Dailies"), dailies, chosen=custom_id("server-dailies", place.dailies))],
        buttons=[button(label, "server-cheats", not place.cheats), settings_button()],
    )
    await reply.show(interaction, screen)


async def _show_locale(interaction: Interaction, news: str | None = None) -> None:
    place = (await read(interaction, settings.overview)).place
    languages = {custom_id("server-locale", None): _("Posts in the server's language")} | {
        custom_id("server-locale", locale): _("Posts in {language}", language=name)
        for locale, name in LOCALE_NAMES.items()
    }
    screen = Screen(
        news or text.heading(_("Language of the posts")),
        _("This is for the messages that everyone sees. Players choose their own in `/settings`."),
        menus=[menu(_("Posts"), languages, chosen=custom_id("server-locale", place.locale))],
        buttons=[settings_button()],
    )
    await reply.show(interaction, screen)
