from bot.cogs.channel.service.cards import Card
from bot.cogs.history.codes import ALL_ROUND
from bot.cogs.history.readers.games import GAMES
from bot.cogs.history.render.games import score
from bot.cogs.scoreboard import service
from bot.cogs.scoreboard.service import GameDay
from bot.cogs.standings.codes import DAILY, PRACTICE
from bot.cogs.standings.service.leaderboards import Query
from bot.core.codes import Period
from bot.core.kit import Bot, Interaction, read, reply
from bot.core.kit.actions import action, button, custom_id, menu, page_buttons
from bot.core.kit.screen import Part, Screen
from bot.core.render import text
from bot.core.service import calendar
from bot.messages import _, ngettext

_NAMED_GAMES, _SHORT_NAME = 2, 14


async def on_card(bot: Bot, card: Card) -> Part:
    played = await bot.db.read(service.games_on, card.place_id, card.day)
    if not played:
        return Part()
    names = ", ".join(GAMES[key].name for key in list(played)[:_NAMED_GAMES])
    rest = text.and_more(len(played) - _NAMED_GAMES) if len(played) > _NAMED_GAMES else ""
    total = ngettext("{count} result", "{count} results", sum(played.values()))
    return Part(
        f"📋 {total}: {names} {rest}".rstrip(), [button(_("Scoreboard"), "scoreboard", card.day, 0)]
    )


async def on_leaderboard(interaction: Interaction) -> Part:
    has_games = await read(interaction, service.has_games)
    return Part(buttons=[button(_("Scoreboard"), "scoreboard", None, 0) if has_games else None])


@action("scoreboard")
async def show(interaction: Interaction, day: int | None, page_number: int) -> None:
    day, today, page = await read(interaction, service.of_day, day, page_number)
    viewer_id = interaction.user.id
    about = text.join_dots(text.long_date(calendar.date_of(day)), _("self-reported"))
    everyone = {
        custom_id(
            "ranks", viewer_id, *Query(each.game.key, PRACTICE, Period.TODAY), 0
        ): each.game.name
        for each in page.items
        if day == today and each.players > len(each.rows)
    }
    screen = Screen(
        text.lines(text.heading(_("Scoreboard")), text.small(about)),
        *map(_game, page.items),
        None if page.items else _("Nobody has posted a result for this day."),
        menus=[menu(_("All results"), everyone)] if everyone else [],
        buttons=[
            *page_buttons(page, "scoreboard", day),
            button(_("Yesterday"), "scoreboard", day - 1, 0)
            if day == today
            else button(_("Today"), "scoreboard", None, 0),
            button(_("All-round"), "ranks", viewer_id, *Query(ALL_ROUND, DAILY, Period.WEEK), 0),
            button(_("My results"), "my-results", None, 0),
        ],
    )
    await reply.show_privately(interaction, screen)


def _game(shown: GameDay) -> str:
    game, more = shown.game, shown.players - len(shown.rows)
    rows = (
        f"{text.rank(row.rank) if game.is_win(row.score) else '`–`'} "
        f"{text.name(row.name, _SHORT_NAME)} · {score(game, row.score)}"
        for row in shown.rows
    )
    return text.lines(f"**{game.name}**", *rows, more and text.small(text.and_more(more)))
