from collections.abc import Awaitable, Callable

from bot.cogs.standings.render import stats as render
from bot.cogs.standings.service import stats
from bot.cogs.standings.service.stats import Stats
from bot.core import tasks
from bot.core.kit import Interaction, read_in_steps, reply
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import Attachment, Part, Screen, gather
from bot.core.render.themes import theme_of
from bot.core.screens import audience
from bot.core.seams import Seam
from bot.core.service import Player
from bot.engine import MODES, Mark
from bot.messages import _
from bot.worker import Busy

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
    switches = [
        button(
            _("{game} stats", game=MODES[key].name), "stats", interaction.user.id, player.id, key
        )
        for key in record.other_modes
    ]
    added = await gather(STATS_PARTS, interaction, record)
    return Screen(
        *render.stats(record, added.text),
        await _chart(interaction, record),
        buttons=[*added.buttons, *switches, menu_button()],
    )


async def _chart(interaction: Interaction, record: Stats) -> Attachment | str | None:
    if not record.wins:
        return None
    bars, theme = render.distribution(record), theme_of(record.theme)
    if theme.text_only:
        return render.text_bars(bars)
    title, highlight = _(render.CHART_TITLE), theme.styles[Mark.IN_PLACE]
    try:
        picture = await interaction.client.worker.run(
            interaction.user.id, tasks.chart, title, bars, highlight
        )
    except Busy:
        return render.text_bars(bars)
    return Attachment("guesses.png", picture, render.describe_bars(bars))
