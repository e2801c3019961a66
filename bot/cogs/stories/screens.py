from bot.cogs.channel.service.cards import Card
from bot.cogs.form.codes import FORM
from bot.cogs.standings.codes import DAILY
from bot.cogs.standings.service.leaderboards import Query
from bot.cogs.stories import render, service
from bot.core.codes import Period
from bot.core.kit import Bot, Interaction, read_in_steps, reply
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import Part, Screen
from bot.core.service import calendar
from bot.messages import _


async def on_first_card(bot: Bot, card: Card) -> Part:
    is_first = any(each.period == Period.WEEK for each in card.period_podiums)
    return await on_card(bot, card) if is_first else Part()


async def on_card(bot: Bot, card: Card) -> Part:
    last_week = calendar.days_around(card.day, Period.WEEK).start - 7
    return Part(buttons=[button(_("The week's story"), "story", last_week)])


@action("story")
async def show(interaction: Interaction, week: int) -> None:
    story, viewer_id = await read_in_steps(interaction, service.of_week, week), interaction.user.id
    buttons = [
        button(_("Last week"), "ranks", viewer_id, *Query(story.mode, DAILY, "last week"), 0),
        button(_("Form"), "ranks", viewer_id, *Query(story.mode, FORM), 0),
        menu_button(),
    ]
    await reply.send(interaction, Screen(*render.story(story), buttons=buttons))
