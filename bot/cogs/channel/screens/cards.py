from collections.abc import Awaitable, Callable

from bot.cogs.channel.render import cards as render
from bot.cogs.channel.screens import recaps
from bot.cogs.channel.service import cards, seasons
from bot.cogs.channel.service.cards import Card, DailyNotFinished
from bot.cogs.play.codes import GameKind
from bot.cogs.play.screens.buttons import own_daily_buttons, play_buttons
from bot.cogs.standings.screens import leaderboards
from bot.cogs.standings.service.leaderboards import Query
from bot.core.kit import Bot, Interaction, caller_of, read, reply
from bot.core.kit.actions import action, button, page_buttons
from bot.core.kit.screen import MUTED, WARNING, Part, Screen, gather
from bot.core.render import text
from bot.core.screens.board import Buttons
from bot.core.screens.posts import publish
from bot.core.seams import Seam
from bot.core.service import posts
from bot.core.service.games.boards import Board
from bot.core.service.outbox import OutboxEntry
from bot.engine import MODES
from bot.messages import _

CARD_PARTS: Seam[Callable[[Bot, Card], Awaitable[Part]]] = Seam()


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post and (post.message_id or await bot.db.read(cards.home_channel, entry.place_id)):
        card = await bot.db.read_in_steps(cards.card, post, bot.clock.now())
        screen = card_screen(card, await gather(CARD_PARTS, bot, card))
        await publish(
            bot,
            entry,
            post,
            screen,
            followed=card.current,
            number=card.day,
            record_sent=cards.record_sent,
        )


async def deliver_old_card(bot: Bot, entry: OutboxEntry) -> None:
    """Replace a card that was left behind with a notice of where the cards are now."""
    if post := await bot.db.read(posts.get, entry.subject_id):
        notice = _("An admin has turned the daily card off. You can still play.")
        if channel_id := await bot.db.read(cards.home_channel, entry.place_id):
            notice = _("The daily card has moved to <#{channel}>.", channel=channel_id)
        play = own_daily_buttons(await bot.db.read(cards.games_of, entry.place_id))
        await publish(bot, entry, post, Screen(notice, buttons=play, colour=MUTED))
        await bot.db.write(posts.delete, post)


async def deliver_final_table(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post is None:
        return
    season, podiums = await bot.db.read(seasons.final_table, post)
    everyone = button(_("All results"), "ranks", 0, *Query(ladder="daily", season=season), 0)
    play = own_daily_buttons(await bot.db.read(cards.games_of, entry.place_id))
    screen = Screen(*render.final_table(season, podiums), buttons=[*play, everyone])
    await publish(bot, entry, post, screen, number=season)


def card_screen(card: Card, added: Part) -> Screen:
    return Screen(
        *render.past_results(card), *render.today(card, added.text), buttons=added.buttons
    )


async def play_on_card(bot: Bot, card: Card) -> Part:
    return Part(buttons=play_buttons(daily.mode for daily in card.dailies))


async def results_on_card(bot: Bot, card: Card) -> Part:
    leaderboard = button(_("Leaderboard"), "card-leaderboard", card.day)
    return Part(buttons=[leaderboard, button(_("See boards"), "boards", card.day, None, None)])


def on_board(board: Board) -> Buttons:
    if board.over and board.kind == GameKind.DAILY:
        return [button(_("See boards"), "boards", board.number, board.mode.key, None)]
    return []


@action("card-leaderboard")
async def see_leaderboard(interaction: Interaction, day: int) -> None:
    if query := await read(interaction, cards.leaderboard_behind, day):
        await leaderboards.show_leaderboard(interaction, 0, *query, 0)
    else:
        await recaps.all_results(interaction, day, 0)


@action("boards")
async def see_boards(
    interaction: Interaction, day: int, mode: str | None, page: int | None
) -> None:
    """Show the finished boards of a daily. With a page number, it replaces the message."""
    bot = interaction.client
    try:
        daily_boards = await read(interaction, cards.daily_boards, day, mode, page or 0)
    except DailyNotFinished as refusal:
        games = await bot.db.read(cards.games_of, caller_of(interaction).place_id)
        screen = Screen(str(refusal), buttons=own_daily_buttons(games), colour=WARNING)
        await reply.send(interaction, screen)
        return
    title = _("{game} daily #{number}", game=MODES[daily_boards.mode].name, number=day)
    boards = [render.board(name, board, bot.tiles.ready) for name, board in daily_boards.page.items]
    screen = Screen(
        text.heading(_("Boards · {game}", game=title)),
        *boards or [_("Everyone who has finished has hidden their board.")],
        text.small(
            _("Only players who have finished can see these. You can hide yours in `/settings`.")
        ),
        buttons=[
            *page_buttons(daily_boards.page, "boards", day, daily_boards.mode),
            *(
                button(_("{game} boards", game=MODES[other].name), "boards", day, other, 0)
                for other in daily_boards.other_modes
            ),
            button(_("All results"), "results", day, 0),
        ],
    )
    await (reply.send if page is None else reply.show)(interaction, screen)
