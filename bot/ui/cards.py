"""This module posts the daily card and a season's final table, and shows others' boards."""

from bot.engine import MODES
from bot.messages import _
from bot.render import cards as render
from bot.render import text
from bot.services import cards, posts, seasons
from bot.services.cards import Card, DailyNotFinished
from bot.services.outbox import OutboxEntry
from bot.services.standings.leaderboards import Query
from bot.ui import mornings, recaps, standings
from bot.ui.buttons import own_daily_buttons, play_buttons
from bot.ui.kit import Bot, Interaction, caller_of, read, reply
from bot.ui.kit.actions import action, button, page_buttons
from bot.ui.kit.screen import MUTED, WARNING, Screen
from bot.ui.posts import publish
from bot.ui.tournaments.tables import table_button


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post and (post.message_id or await bot.db.read(cards.home_channel, entry.place_id)):
        card = await bot.db.read_in_steps(cards.card, post, bot.clock.now())
        offers_role = mornings.offers_role(bot.get_guild(post.place_id), card.morning)
        await publish(
            bot, entry, post, card_screen(card, offers_role=offers_role), followed=card.current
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
    if not (post and post.season):
        return
    podiums = await bot.db.read(seasons.final_table, post.place_id, post.season)
    everyone = button(_("All results"), "ranks", 0, *Query(ladder="daily", season=post.season), 0)
    play = own_daily_buttons(await bot.db.read(cards.games_of, entry.place_id))
    screen = Screen(*render.final_table(post.season, podiums), buttons=[*play, everyone])
    await publish(bot, entry, post, screen)


def card_screen(card: Card, *, offers_role: bool = False) -> Screen:
    modes = [daily.mode for daily in card.dailies]
    modes += [each.tournament.mode for each in card.tournaments]
    buttons = [
        *play_buttons(dict.fromkeys(modes)),
        *(table_button(each.tournament) for each in card.tournaments),
        button(_("Leaderboard"), "card-leaderboard", card.day),
        button(_("See boards"), "boards", card.day, None, None),
        button(_("Remind me"), "remind", None),
        button(_("Morning ping"), "morning-role", None) if offers_role else None,
    ]
    return Screen(*render.past_results(card), *render.today(card), buttons=buttons)


@action("card-leaderboard")
async def see_leaderboard(interaction: Interaction, day: int) -> None:
    if query := await read(interaction, cards.leaderboard_behind, day):
        await standings.show_leaderboard(interaction, 0, *query, 0)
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
