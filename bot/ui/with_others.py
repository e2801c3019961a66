"""This module has the screen that leads to every way of playing with other people."""

from bot.messages import _
from bot.render import text
from bot.services.nonstop import channels
from bot.services.play import home
from bot.services.races.lobby import USUAL_ROUNDS, RaceOptions
from bot.ui import races
from bot.ui.buttons import menu_button
from bot.ui.kit import Interaction, read, reply
from bot.ui.kit.actions import action, button
from bot.ui.kit.screen import Screen, TextWithButton
from bot.ui.play import starting


@action("with-others")
async def show(interaction: Interaction) -> None:
    nonstop = ", ".join(
        f"<#{each.channel_id}>" for each in await read(interaction, channels.listed)
    )
    mode = await starting.mode_key(interaction, await read(interaction, home.usual_game), None)
    ways = {
        _("**Race**\nA few timed rounds, with the same word for everyone."): button(
            _("Start"), "race-new", mode
        ),
        _("**Co-op**\nOne board that the whole channel guesses on."): button(
            _("Start"), "coop", mode
        ),
        _("**Tournaments**\nJust play the daily, and your best days count."): button(
            _("See"), "tournaments", 0
        ),
    }
    screen = Screen(
        text.heading(_("With others")),
        *(TextWithButton(*way, full_width=True) for way in ways.items()),
        text.lines(
            _("**Nonstop**\nA channel whose board is always open."),
            nonstop or text.small(_("An admin can add one with `/admin nonstop`.")),
        ),
        _("`/duel` invites one opponent, and `/challenge` sets a word for the channel."),
        buttons=[menu_button()],
    )
    await reply.show(interaction, screen)


@action("race-new")
async def start_race(interaction: Interaction, mode: str) -> None:
    await races.open_lobby(interaction, RaceOptions(mode, USUAL_ROUNDS, None, None, None))
