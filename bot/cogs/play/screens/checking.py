from bot.cogs.play.service import checking
from bot.core.kit import Interaction, read, reply
from bot.core.kit.actions import menu_button
from bot.core.kit.screen import GOOD, MUTED, Screen
from bot.messages import _


async def check(interaction: Interaction, typed: str, language: str | None) -> None:
    verdict = await read(interaction, checking.check_word, typed, language)
    if verdict.in_current_game:
        answer = _("It's a word!")
    elif verdict.in_new_games:
        answer = _(
            "You can use it in new games, but not in your current one. This server added"
            " it after that game started."
        )
    else:
        answer = _("It's not a word!")
    colour = GOOD if verdict.in_current_game else MUTED
    await reply.send(interaction, Screen(answer, buttons=[menu_button()], colour=colour))
