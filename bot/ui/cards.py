"""What the bot posts in a home channel: the day's card and a season's end."""

from typing import TYPE_CHECKING

from discord import ButtonStyle

from bot.engine import MODES
from bot.messages import _
from bot.render import cards as render
from bot.render import text
from bot.services import cards, posts
from bot.services.cards import Card, Unfinished
from bot.services.errands import Errand
from bot.services.standings.leaderboards import Query
from bot.ui import recaps, reminders, standings
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.screen import WARNING, Screen
from bot.ui.play import home, starting
from bot.ui.posts import publish, send_once

if TYPE_CHECKING:
    from bot.client import CincoBot


async def deliver(bot: "CincoBot", errand: Errand) -> None:
    if post := await bot.db.read(posts.get, errand.subject_id):
        card = await bot.db.read_in_steps(cards.card, post, bot.clock.now())
        await publish(bot, errand, post, card_screen(card), followed=card.current)


async def deliver_final_table(bot: "CincoBot", errand: Errand) -> None:
    season = errand.subject_id
    podiums = await bot.db.read(cards.final_table, errand.place_id, season)
    everyone = standings.show_leaderboard.button(
        _("Full table"), 0, *Query(ladder="daily", season=season), 0
    )
    screen = Screen(
        *render.final_table(season, podiums), buttons=[*home.own_daily_buttons(), everyone]
    )
    await send_once(bot, errand, int(errand.lane), screen)


def card_screen(card: Card) -> Screen:
    play = [
        starting.daily.button(
            _("Play {game}", game=MODES[mode].name), mode, style=ButtonStyle.blurple
        )
        for mode in (daily.mode for daily in card.dailies)
    ]
    buttons = [
        *play,
        see_boards.button(_("See boards"), card.day, None, None),
        reminders.remind.button(_("Remind me"), None),
    ]
    return Screen(*render.looking_back(card), *render.today(card), buttons=buttons)


@action("boards")
async def see_boards(
    interaction: Interaction, day: int, mode: str | None, page: int | None
) -> None:
    """A new message, unless a page number says that this is one being leafed through."""
    bot = interaction.client
    try:
        gallery = await bot.db.read(cards.gallery, caller_of(interaction), day, mode, page or 0)
    except Unfinished as refusal:
        screen = Screen(str(refusal), buttons=home.own_daily_buttons(), colour=WARNING)
        await reply.send(interaction, screen)
        return
    title = _("{game} daily #{number}", game=MODES[gallery.mode].name, number=day)
    boards = [render.board(name, board, bot.tiles.ready) for name, board in gallery.page.items]
    screen = Screen(
        text.heading(_("Boards · {game}", game=title)),
        *boards or [_("Everyone who has finished keeps their board to themselves.")],
        text.small(_("Only players who have finished see these. `/settings` can keep yours out.")),
        buttons=[
            *page_buttons(
                gallery.page, lambda label, n: see_boards.button(label, day, gallery.mode, n)
            ),
            *(
                see_boards.button(_("{game} boards", game=MODES[other].name), day, other, 0)
                for other in gallery.other_modes
            ),
            recaps.all_results.button(_("All results"), day, 0),
        ],
    )
    await (reply.send if page is None else reply.show)(interaction, screen)
