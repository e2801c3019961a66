from discord import ButtonStyle

from bot.cogs.lessons.screens import way
from bot.cogs.puzzles import render, tasks
from bot.cogs.puzzles.service import playing
from bot.cogs.puzzles.service.making import LEVELS
from bot.cogs.standings.service.stats import Stats
from bot.core.kit import Interaction, read, reply, write
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import Part, Screen, TextWithButton
from bot.core.screens import board as boards
from bot.core.screens import options
from bot.core.screens.board import Buttons, Controls
from bot.core.service.games.boards import Board
from bot.messages import N_, _


class PuzzleControls(Controls):
    def playing(self, board: Board, offered: Buttons) -> Buttons:
        rules = button(_("How to play"), "puzzle-rules", board.id)
        return super().playing(board, [*offered, rules])

    def finished(self, board: Board, offered: Buttons) -> Buttons:
        code = board.mode.language.code
        return [button(_("Next puzzle"), "puzzle", code, style=ButtonStyle.blurple), menu_button()]


@action("puzzle")
async def start(interaction: Interaction, language: str | None) -> None:
    if not (board := await write(interaction, playing.resume)):
        player_id, mode = (
            interaction.user.id,
            await options.mode_key(interaction, "cinco", language),
        )
        level = await read(interaction, playing.level_of, player_id) or LEVELS[0]
        riddle = await interaction.client.worker.run(player_id, tasks.make, mode, level)
        board = await write(interaction, playing.start, mode, riddle)
    await boards.send(interaction, board)


@action("puzzle-rules")
async def explain(interaction: Interaction, game_id: int) -> None:
    back = button(_("Back to my game"), "resume", game_id)
    await reply.send(interaction, Screen(*render.rules(), buttons=[back]))


async def way_to_learn(interaction: Interaction) -> TextWithButton:
    description = _("**Puzzles**\nFind the one word that fits a few guesses.")
    return way(description, button(_("Play"), "puzzle", None))


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    level = await read(interaction, playing.level_of, record.player.id)
    line = N_("🧩 Puzzle level **{level}** of {levels}")
    return Part(
        _(line, level=level, levels=len(LEVELS)) if level and record.mode.gives_counts else None
    )
