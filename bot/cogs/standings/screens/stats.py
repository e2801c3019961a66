from collections.abc import Awaitable, Callable

from bot.cogs.standings import tasks
from bot.cogs.standings.render import stats as render
from bot.cogs.standings.screens.leaderboards import solo_note
from bot.cogs.standings.service import stats
from bot.cogs.standings.service.ladders import game_of
from bot.cogs.standings.service.stats import Stats
from bot.core.kit import Interaction, pictures, read_in_steps, reply
from bot.core.kit.actions import action, custom_id, menu, menu_button
from bot.core.kit.screen import Attachment, Part, Screen, gather
from bot.core.render import text
from bot.core.render.themes import theme_of
from bot.core.screens import audience
from bot.core.seams import Seam
from bot.core.service import Player
from bot.engine import Mark
from bot.messages import _

STATS_PARTS: Seam[Callable[[Interaction, Stats], Awaitable[Part]]] = Seam()


async def send(
    interaction: Interaction, player: Player, mode: str | None, language: str | None
) -> None:
    await audience.send(interaction, await _screen(interaction, player, mode, language))


@action("my-stats")
async def own_stats(interaction: Interaction) -> None:
    player = Player(interaction.user.id, interaction.user.display_name)
    await reply.send(interaction, await _screen(interaction, player, None))


@action("stats")
async def switch_stats(
    interaction: Interaction, opener_id: int, player_id: int, mode: str | None
) -> None:
    name = interaction.user.display_name if player_id == interaction.user.id else ""
    screen = await _screen(interaction, Player(player_id, name), mode)
    await (reply.show if interaction.user.id == opener_id else reply.send)(interaction, screen)


async def _screen(
    interaction: Interaction, player: Player, mode: str | None, language: str | None = None
) -> Screen:
    record = await read_in_steps(interaction, stats.stats, player, mode, language)
    switches = {
        custom_id("stats", interaction.user.id, player.id, key): _(
            "{game} stats", game=game_of(key).name
        )
        for key in (record.mode.key, *record.other_modes)
    }
    added = await gather(STATS_PARTS, interaction, record)
    return Screen(
        text.lines(render.heading(record), solo_note(interaction)),
        await _picture(interaction, record) if record.played else None,
        render.details(record, added.text),
        menus=[menu(_("Game"), switches, chosen=next(iter(switches)))],
        buttons=[*added.buttons, menu_button()],
    )


async def _picture(interaction: Interaction, record: Stats) -> Attachment | str:
    poster, theme = render.poster(record), theme_of(record.theme)
    picture = not theme.text_only and await pictures.drawn(
        interaction.client,
        interaction.user.id,
        render.alt_text(poster),
        tasks.stats,
        poster,
        theme.styles[Mark.IN_PLACE],
    )
    return picture or render.text_form(poster)
