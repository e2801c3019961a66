"""Moderators' screens."""

from bot.messages import N_, _, ngettext
from bot.render import moderation as render
from bot.render import text
from bot.render.standings import leaderboards as standings
from bot.services import Player, moderation
from bot.services.standings import leaderboards
from bot.services.standings.leaderboards import Query
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import Attachment, Screen


async def exclude(
    interaction: Interaction, player: Player, reason: str | None, *, undo: bool
) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    await db.write(moderation.exclude, caller, player, reason, undo=undo)
    news = (
        N_("**{name}** is back on the boards.")
        if undo
        else N_("**{name}** is off the boards. `undo` puts them back.")
    )
    await reply.send(interaction, Screen(_(news, name=text.name(player.name))))


async def send_export(interaction: Interaction, page: int) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    bot.gate.charge(interaction)
    sheet = render.Spreadsheet()
    count, more = await bot.db.read_in_steps(moderation.export, caller, page - 1, sheet.add)
    summary = text.lines(
        ngettext(
            "{count} game, newest first. Words still in play are left out.",
            "{count} games, newest first. Words still in play are left out.",
            count,
        ),
        more and _("Older ones are in `/mod export` with `page:{page}`.", page=page + 1),
    )
    await reply.send(interaction, Screen(summary, Attachment("cinco-games.csv", sheet.content())))


@action("mod-flagged")
async def show_flagged(
    interaction: Interaction,
    mode: str | None,
    ladder: str | None,
    period: str | None,
    page_number: int,
) -> None:
    check_moderator(interaction)
    db, caller = interaction.client.db, caller_of(interaction)
    page = await db.read(moderation.flagged, caller, page_number)
    query = Query(mode, ladder, period)
    context = await db.read(leaderboards.context, caller)
    if ladder:
        public = standings.leaderboard(await db.read(leaderboards.ranking, caller, query), context)
    else:
        podiums = await db.read(leaderboards.overview, caller, query)
        public = standings.overview(podiums, query, context)
    screen = Screen(
        text.lines(
            text.heading(_("Worth a look")),
            text.lines(*map(render.flagged, page.items))
            or _("No cheats, exclusions or odd results."),
            text.small(
                _(
                    "❓ marks what is hard to believe. It is evidence, and "
                    "nothing follows by itself."
                )
            ),
        ),
        text.lines(*public),
        buttons=page_buttons(
            page, lambda label, n: show_flagged.button(label, mode, ladder, period, n)
        ),
    )
    await reply.show(interaction, screen)


@action("mod-games")
async def show_games(interaction: Interaction, player_id: int, page_number: int) -> None:
    check_moderator(interaction)
    caller = caller_of(interaction)
    page = await interaction.client.db.read(moderation.games_of, caller, player_id, page_number)
    screen = Screen(
        _("### Games of <@{id}>\n-# `/mod void` takes the number before a game.", id=player_id),
        text.lines(*map(render.game, page.items)) or _("No games here."),
        buttons=page_buttons(page, lambda label, n: show_games.button(label, player_id, n)),
    )
    await reply.show(interaction, screen)


@action("mod-log")
async def show_log(interaction: Interaction, page_number: int) -> None:
    check_moderator(interaction)
    page = await interaction.client.db.read(moderation.history, caller_of(interaction), page_number)
    entries = text.lines(*map(render.log_entry, page.items)) or _("Nothing has been changed yet.")
    screen = Screen(text.heading(_("Log")), entries, buttons=page_buttons(page, show_log.button))
    await reply.show(interaction, screen)


@action("mod-restore")
async def restore_game(interaction: Interaction, game_id: int) -> None:
    check_moderator(interaction)
    await void(interaction, game_id, None, undo=True)


async def void(interaction: Interaction, game_id: int, reason: str | None, *, undo: bool) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    listed = await bot.db.write(moderation.void, caller, game_id, reason, undo=undo)
    screen = Screen(
        _(
            N_("Restored this game of **{name}**:")
            if undo
            else N_("Voided this game of **{name}**:"),
            name=text.name(listed.name),
        ),
        render.game(listed),
        buttons=[] if undo else [restore_game.button(_("Undo"), game_id)],
    )
    await reply.show(interaction, screen)
