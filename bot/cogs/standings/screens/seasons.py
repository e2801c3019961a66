from bot.cogs.admin.screens import settings
from bot.cogs.admin.screens.settings import Setting, settings_button
from bot.cogs.admin.service import settings as settings_service
from bot.cogs.admin.service.settings import Overview
from bot.cogs.standings.service import seasons
from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Screen, confirmation
from bot.core.render import text
from bot.messages import _


@action("admin-season?", check_admin)
async def ask_season(interaction: Interaction) -> None:
    overview = await read(interaction, settings_service.overview)
    old = overview.place.season_on(overview.today)
    if old != overview.place.season:
        await reply.show(interaction, Screen(_planned(overview), buttons=[settings_button()]))
        return
    question = _(
        "Start season {new} with the next puzzle? Its leaderboards begin empty. Streaks and duel"
        " ratings carry on. You can still see the old leaderboards with `/leaderboard` and"
        " `season:{old}`.",
        old=old,
        new=old + 1,
    )
    confirm = button(_("Start season {new}", new=old + 1), "admin-season", old + 1)
    await reply.show(
        interaction, confirmation(question, yes=confirm, no=button(_("Cancel"), "admin-season-no"))
    )


@action("admin-season", check_admin)
async def start_season(interaction: Interaction, season: int) -> None:
    await write(interaction, seasons.start_next, season)
    await settings.show(interaction, _planned(await read(interaction, settings_service.overview)))


@action("admin-season-no")
async def keep_season(interaction: Interaction) -> None:
    news = _("Nothing has changed. The season goes on.")
    await reply.show(interaction, Screen(news, buttons=[button(_("Settings"), "admin-settings")]))


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    current, latest = overview.place.season_on(overview.today), overview.place.season
    state = _("{current}, and {next} from tomorrow", current=current, next=latest)
    return [
        Setting(
            _("Season"), custom_id("admin-season?"), str(current) if current == latest else state
        )
    ]


def _planned(overview: Overview) -> str:
    return _(
        "Season {season} starts with the next puzzle, {when}.",
        season=overview.place.season,
        when=text.relative_time(overview.day_ends),
    )
