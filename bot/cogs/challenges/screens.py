from bot.cogs.challenges import service
from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import Screen, confirmation
from bot.core.screens.board import Buttons, Controls
from bot.core.service.contests.views import ContestView
from bot.messages import _


class ChallengeControls(Controls):
    def on_post(self, view: ContestView) -> Buttons:
        if view.contest.closed_at:
            return []
        return [*super().on_post(view), button(_("Close"), "close?", view.contest.id)]


@action("close?")
async def ask_close(interaction: Interaction, contest_id: int) -> None:
    await read(interaction, service.closable, contest_id)
    question = _("Close this challenge and show the word? Anyone still playing will be stopped.")
    confirm = button(_("Yes, close it"), "close", contest_id)
    await reply.send(
        interaction, confirmation(question, yes=confirm, no=button(_("Cancel"), "leave-be"))
    )


@action("close")
async def close(interaction: Interaction, contest_id: int) -> None:
    await write(interaction, service.close, contest_id)
    await reply.show(interaction, Screen(_("The challenge is closed."), buttons=[menu_button()]))
