"""The Share button."""

from bot.render.play import board as render
from bot.services.play import sharing
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.screen import Screen


@action("share")
async def share(interaction: Interaction, game_id: int) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    board = await db.write(sharing.claim, caller, game_id)
    try:
        await reply.send(interaction, Screen(render.share(board, caller.name)), public=True)
    except Exception:
        await db.write(sharing.release, game_id)
        raise
