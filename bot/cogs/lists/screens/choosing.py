"""Letting a player choose one of the server's practice lists."""

from bot.cogs.play.screens.buttons import practice_label
from bot.core.kit import Interaction, caller_of, reply
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.screen import Part, Screen
from bot.core.render import text
from bot.core.storage import named_lists
from bot.engine import GAMES
from bot.messages import _


async def on_menu(interaction: Interaction) -> Part:
    found = await interaction.client.db.read(named_lists.of_place, caller_of(interaction).place_id)
    return Part(buttons=[button(_("Word lists"), "choose-list") if found else None])


@action("choose-list")
async def show(interaction: Interaction) -> None:
    found = await interaction.client.db.read(named_lists.of_place, caller_of(interaction).place_id)
    menus = [
        menu(
            practice_label(game),
            {custom_id("play-list", game, each.id): each.name for each in found},
            chosen=None,
        )
        for game in GAMES
        if found
    ]
    screen = Screen(
        text.lines(
            text.heading(_("Word lists")),
            _("Practise with this server's own words. These games are unranked."),
        ),
        menus=menus,
        buttons=[button(_("Back"), "play-back")],
    )
    await reply.show_privately(interaction, screen)
