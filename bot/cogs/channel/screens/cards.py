from collections.abc import Awaitable, Callable, Sequence

from bot.cogs.channel.render import cards as render
from bot.cogs.channel.screens import recaps
from bot.cogs.channel.service import cards, seasons
from bot.cogs.channel.service.cards import Card
from bot.cogs.play.screens.buttons import own_daily_buttons, play_buttons
from bot.cogs.standings.screens import leaderboards
from bot.cogs.standings.service.leaderboards import Query
from bot.core.kit import Bot, Interaction, read, read_in_steps, reply
from bot.core.kit.actions import action, button
from bot.core.kit.screen import MUTED, Button, Part, Screen
from bot.core.screens.posts import publish
from bot.core.seams import Seam
from bot.core.service import posts
from bot.core.service.outbox import OutboxEntry
from bot.messages import _

# Each adds buttons and text to today's card. A blank line parts what can be left out separately.
CARD_PARTS: Seam[Callable[[Bot, Card], Awaitable[Part]]] = Seam()
_BUTTONS = 3  # Features' other buttons are behind More.


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post and (post.message_id or await bot.db.read(cards.home_channel, entry.place_id)):
        shown = await bot.db.read_in_steps(cards.of_post, post, bot.clock.now())
        await publish(
            bot,
            entry,
            post,
            await (
                front(bot, shown) if isinstance(shown, Card) else recaps.screen_of(bot, post, shown)
            ),
            followed=isinstance(shown, Card),
            number=shown.day,
            record_sent=cards.record_sent,
        )


async def front(bot: Bot, card: Card, first_news: Sequence[str] = ()) -> Screen:
    news, buttons = await _added(bot, card)
    return Screen(
        render.heading(card),
        play_buttons(daily.mode for daily in card.dailies if daily.is_home),
        *render.front(card, [*first_news, *news]),
        buttons=[*buttons[:_BUTTONS], button(_("More"), "card-more")],
    )


@action("card-more")
async def show_more(interaction: Interaction) -> None:
    """Show what today's card has no room for."""
    card = await read_in_steps(interaction, cards.todays)
    news, buttons = await _added(interaction.client, card)
    others = play_buttons(daily.mode for daily in card.dailies if not daily.is_home)
    unique = {each.custom_id: each for each in (*others, *buttons[_BUTTONS:])}
    everyone = button(_("All results"), "results", card.day, 0)
    screen = Screen(*render.back(card, news), buttons=[*unique.values(), everyone])
    await reply.send(interaction, screen)


async def _added(bot: Bot, card: Card) -> tuple[list[str], list[Button]]:
    parts = [await add(bot, card) for add in CARD_PARTS]
    by_urgency = sorted(parts, key=lambda part: part.is_minor)
    news = [block for part in by_urgency if part.text for block in part.text.split("\n\n")]
    return news, list(
        {each.custom_id: each for part in parts for each in part.buttons if each}.values()
    )


async def leaderboard_on_card(bot: Bot, card: Card) -> Part:
    return Part(buttons=[button(_("Leaderboard"), "card-leaderboard", card.day)])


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
    day, maybe_sent_at = await bot.db.read(seasons.last_end, entry.place_id)
    entry = entry._replace(tried_at=entry.tried_at or maybe_sent_at)
    # The day alone won't do, since an earlier season's final may be edited after a later one ends.
    await publish(bot, entry, post, screen, number=day * 1000 + season)


@action("card-leaderboard")
async def see_leaderboard(interaction: Interaction, day: int) -> None:
    if query := await read(interaction, cards.leaderboard_behind, day):
        await leaderboards.show_leaderboard(interaction, 0, *query, 0)
    else:
        await recaps.all_results(interaction, day, 0)
