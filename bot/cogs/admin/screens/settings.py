from collections.abc import Awaitable, Callable
from itertools import permutations

from bot.cogs.admin.render import settings as render
from bot.cogs.admin.service import settings
from bot.cogs.admin.service.settings import Overview
from bot.core.kit import Interaction, caller_of, locales, read, reply, write
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Menu, Part, Screen, gather
from bot.core.render import text
from bot.core.seams import Seam
from bot.engine import GAMES
from bot.messages import LOCALE_NAMES, _

SETTINGS: Seam[Callable[[Interaction, Overview], Awaitable[Part]]] = Seam()


async def show(interaction: Interaction, news: str) -> None:
    overview = await read(interaction, settings.overview)
    added = await gather(SETTINGS, interaction, overview)
    screen = Screen(
        news,
        text.lines(render.zone(overview), added.text, *render.failures(overview).values()),
        menus=_menus(overview),
        buttons=[*added.buttons, button(_("Status"), "admin-status")],
    )
    await reply.show_privately(interaction, screen)


async def on_settings(interaction: Interaction, overview: Overview) -> Part:
    return Part(render.games(overview))


@action("admin-settings", check_admin)
async def show_settings(interaction: Interaction) -> None:
    await show(interaction, text.heading(_("Settings")))


@action("server-locale", check_admin)
async def choose_locale(interaction: Interaction, locale: str | None) -> None:
    locales.choose(interaction.client, caller_of(interaction).place_id, locale)
    await write(interaction, settings.set_locale, locale)
    await show(interaction, _("Saved."))


@action("server-dailies", check_admin)
async def choose_dailies(interaction: Interaction, dailies: str) -> None:
    await write(interaction, settings.set_dailies, dailies)
    news = _("Saved. The card, reminders and podiums follow this. Every command still works.")
    await show(interaction, news)


def _menus(overview: Overview) -> list[Menu]:
    languages = {custom_id("server-locale", None): _("Posts in the server's language")} | {
        custom_id("server-locale", locale): _("Posts in {language}", language=name)
        for locale, name in LOCALE_NAMES.items()
    }
    orders = [*permutations(GAMES), *permutations(GAMES, 1)]
    dailies = {custom_id("server-dailies", " ".join(each)): render.dailies(each) for each in orders}
    return [
        menu(_("Dailies"), dailies, chosen=custom_id("server-dailies", overview.place.dailies)),
        menu(_("Posts"), languages, chosen=custom_id("server-locale", overview.place.locale)),
    ]
