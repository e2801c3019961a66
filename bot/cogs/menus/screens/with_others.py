from collections.abc import Awaitable, Callable

from bot.cogs.menus.service import home
from bot.core.kit import Interaction, read, reply
from bot.core.kit.actions import action, menu_button
from bot.core.kit.screen import Block, Screen, TextWithButton
from bot.core.render import text
from bot.core.screens import options
from bot.core.seams import Seam
from bot.messages import _

# Each describes one way to play with others. It is given the mode that the server usually plays.
WAYS_TO_PLAY: Seam[Callable[[Interaction, str], Awaitable[Block]]] = Seam()


@action("with-others")
async def show(interaction: Interaction) -> None:
    mode = await options.mode_key(interaction, await read(interaction, home.usual_game), None)
    screen = Screen(
        text.heading(_("With others")),
        *[_beside_its_button(await way(interaction, mode)) for way in WAYS_TO_PLAY],
        _("`/duel` invites one opponent, and `/challenge` sets a word for the channel."),
        buttons=[menu_button()],
    )
    await reply.show(interaction, screen)


def _beside_its_button(way: Block) -> Block:
    """Keep a description right under its name, where it is nearer to that than to the next."""
    if not isinstance(way, TextWithButton):
        return way
    name, *description = way.text.splitlines()
    return TextWithButton(text.lines(name, *map(text.small, description)), way.button)
