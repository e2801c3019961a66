from bot.cogs.admin.screens import settings
from bot.cogs.admin.service import settings as settings_service
from bot.cogs.admin.service.settings import Overview
from bot.cogs.standings.service import seasons
from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Part, Screen, confirmation
from bot.core.render import text
from bot.messages import _


async def ask_season(interaction: Interaction) -> None:
    overview = await read(interaction, settings_service.overview)
    old = overview.place.season_on(overview.today)
    question = _(
        "Start season {new} with the next puzzle? Its leaderboards begin empty. Streaks and duel"
        " ratings carry on. You can still see the old leaderboards with `/leaderboard` and"
        " `season:{old}`.",
        old=old,
        new=old + 1,
    )
    confirm = button(_("Start season {new}", new=old + 1), "admin-season", old + 1)
    await reply.send(
        interaction, confirmation(question, yes=confirm, no=button(_("Cancel"), "admin-season-no"))
    )


@action("admin-season", check_admin)
async def start_season(interaction: Interaction, season: int) -> None:
    await write(interaction, seasons.start_next, season)
    overview = await read(interaction, settings_service.overview)
    news = _(
        "Season {season} starts with the next puzzle, {when}.",
        season=season,
        when=text.relative_time(overview.day_ends),
    )
    await settings.show(interaction, news)


@action("admin-season-no")
async def keep_season(interaction: Interaction) -> None:
    news = _("Nothing has changed. The season goes on.")
    await reply.show(interaction, Screen(news, buttons=[button(_("Settings"), "admin-settings")]))


async def on_settings(interaction: Interaction, overview: Overview) -> Part:
    place = overview.place
    coming = _("Season {season} starts with the next puzzle.", season=place.season)
    current = _("**Season** {season}", season=place.season_on(overview.today))
    return Part(text.lines(current, place.season_first_day > overview.today and text.small(coming)))
