from discord import ButtonStyle

from bot.cogs.lessons.screens import way
from bot.cogs.versus import render, tasks
from bot.cogs.versus.codes import Level
from bot.cogs.versus.service import playing
from bot.core.kit import Interaction, forms, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.screen import WARNING, Button, Screen, TextWithButton
from bot.core.render import text
from bot.core.screens import board as boards
from bot.core.screens import options
from bot.core.screens.board import Buttons, Controls
from bot.core.screens.guessing import MAX_INPUT_LENGTH
from bot.core.service.games import opening
from bot.core.service.games.boards import Board
from bot.engine import MODES
from bot.errors import Refusal
from bot.messages import _


class VersusControls(Controls):
    def playing(self, board: Board, offered: Buttons) -> Buttons:
        return super().playing(board, [*offered, _why_button(board)])

    def finished(self, board: Board, offered: Buttons) -> Buttons:
        level, code = render.computer_side(board).level.value, board.mode.language.code
        again = button(_("Play again"), "versus?", level, code, style=ButtonStyle.blurple)
        return super().finished(board, [again, _why_button(board), *offered])


@action("versus?")
async def ask_for_word(interaction: Interaction, level: str, language: str | None) -> None:
    levels = {key.value: _(description) for key, description in render.LEVELS.items()}
    form = forms.form(
        custom_id("versus", language),
        _("Play against me"),
        _("We each hide a word, and guess in turn. I only learn your word's counts."),
        forms.text_field(
            "word", _("Your word, with five different letters"), longest=MAX_INPUT_LENGTH
        ),
        forms.choice("level", _("How well I play"), levels, chosen=level),
    )
    await reply.open_form(interaction, form)


@action("versus")
async def submit(interaction: Interaction, language: str | None) -> None:
    answers = forms.answers(interaction)
    await start(interaction, answers["word"], Level(answers["level"]), language)


async def start(interaction: Interaction, typed: str, level: Level, language: str | None) -> None:
    if not (board := await write(interaction, playing.resume)):
        mode = await options.mode_key(interaction, "cinco", language)
        try:
            word = playing.check_word(MODES[mode], typed)
        except Refusal as refusal:
            again = button(
                _("Try again"), "versus?", level.value, language, style=ButtonStyle.blurple
            )
            await reply.send(
                interaction, Screen(text.warning(refusal), buttons=[again], colour=WARNING)
            )
            return
        moves = await interaction.client.worker.run(
            interaction.user.id, tasks.line, mode, level, word
        )
        board = await write(interaction, playing.start, mode, level, moves)
    await boards.send(interaction, board)


@action("versus-why")
async def show_reasons(interaction: Interaction, game_id: int) -> None:
    board = await write(interaction, opening.board_for_button, game_id)
    back = button(_("Back to the board"), "redraw", game_id, style=ButtonStyle.blurple)
    await reply.show(
        interaction, Screen(text.heading(_("My guesses")), *render.reasons(board), buttons=[back])
    )


async def way_to_learn(interaction: Interaction) -> TextWithButton:
    description = _("**Against me**\nYou hide a word too, and we guess in turn.")
    play = button(_("Play"), "versus?", Level.EASY.value, None)
    return way(description, play)


def _why_button(board: Board) -> Button | None:
    return button(_("Why that guess?"), "versus-why", board.id) if board.turns else None
