import discord

from bot.cogs.menus.render import instructions as pages
from bot.cogs.menus.service import settings
from bot.cogs.play.screens.buttons import practice_label
from bot.core.kit import Interaction, in_dm, read, reply
from bot.core.kit.actions import action, button, menu_button, page_buttons
from bot.core.kit.screen import Button, Screen, TextWithButton, link
from bot.core.render.looks import LOOKS
from bot.core.render.themes import Theme, theme_of
from bot.core.screens.board import Buttons
from bot.core.service.games.boards import Board
from bot.core.service.paging import slice_page
from bot.core.service.rules import RULES
from bot.engine import GAMES, MODES
from bot.messages import _


@action("explain")
async def explain(interaction: Interaction, mode: str, game_id: int, hard: bool = False) -> None:
    """Show one game's rules in a new message, so that its board stays."""
    blocks = pages.rules_of(MODES[mode], await _theme(interaction), hard=hard)
    buttons = [button(_("Back to my game"), "resume", game_id), button(_("Commands"), "commands")]
    await reply.send(interaction, Screen(*blocks, buttons=buttons))


@action("rules")
async def show_help(interaction: Interaction) -> None:
    topics = {
        pages.summary(game): button(_("{game} rules", game=MODES[game].name), "game-rules", game)
        for game in GAMES
    }
    streaks = _(
        "**Streaks**\nWin the daily to build a streak. Every seventh win earns a freeze, which "
        "saves it on a day that you miss."
    ).replace("\n", "\n-# ")
    others = None if in_dm(interaction) else button(_("With others"), "with-others")
    screen = Screen(
        pages.opening(),
        *(TextWithButton(*topic, full_width=True) for topic in topics.items()),
        streaks,
        buttons=[
            menu_button(),
            others,
            button(_("Commands"), "commands"),
            _install_link(interaction),
        ],
    )
    await reply.show(interaction, screen)


@action("game-rules")
async def show_rules(interaction: Interaction, mode: str) -> None:
    blocks = pages.rules_of(MODES[mode], await _theme(interaction), hard=False)
    game = MODES[mode].base
    practise = button(practice_label(game), "own-practice", game)
    await reply.show(
        interaction, Screen(*blocks, buttons=[practise, button(_("How to play"), "rules")])
    )


@action("commands")
async def show_commands(interaction: Interaction, number: int = 0) -> None:
    page = slice_page(list(pages.COMMAND_PAGES), number, 1)
    screen = Screen(
        *pages.commands(page.items[0]),
        None if page.more else pages.small_print(),
        buttons=[*page_buttons(page, "commands"), menu_button()],
    )
    await reply.show(interaction, screen)


def on_board(board: Board) -> Buttons:
    is_known = board.turns and not (board.mode.gives_counts and board.explained)
    # These rules speak of Check, so a kind without aids explains itself.
    if board.over or LOOKS[board.kind].compact or is_known or not RULES[board.kind].has_aids:
        return []
    return [button(_("How to play"), "explain", board.mode.key, board.id, board.hard)]


async def _theme(interaction: Interaction) -> Theme:
    chosen = await read(interaction, settings.current)
    return theme_of(chosen.theme)


def _install_link(interaction: Interaction) -> Button | None:
    """Return the link that adds Cinco to a player's account, if its host allows that."""
    application = interaction.client.application
    if not (application and application.user_integration_config):
        return None
    url = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
    return link(_("Add to my chats"), f"{url}&integration_type=1")
