"""This module takes a guess from /guess or from the form, and asks which game if in doubt."""

import asyncio
import unicodedata
from collections.abc import Awaitable
from typing import TypeVar

from bot.errors import Refusal
from bot.messages import _
from bot.render import text
from bot.render.play import board as render
from bot.services.play import guessing, opening
from bot.services.play.active_game import AmbiguousGame
from bot.services.play.boards import Board
from bot.ui.buttons import menu_button
from bot.ui.kit import Interaction, forms, read, reply, write
from bot.ui.kit.actions import action, button, custom_id
from bot.ui.kit.screen import GOOD, MUTED, WARNING, Screen
from bot.ui.play import board as boards

T = TypeVar("T")

MAX_INPUT_LENGTH = 40


async def play(interaction: Interaction, typed: str) -> None:
    try:
        board = await write(interaction, guessing.guess, typed)
    except AmbiguousGame as ambiguous:
        word = unicodedata.normalize("NFC", typed.strip())  # each game folds it in its own way
        language = ambiguous.choices[0].mode.language
        if not any(
            each.mode.language.is_letters(each.mode.language.fold(word))
            for each in ambiguous.choices
        ):
            raise Refusal("A guess can only have letters in it.") from None
        question = _("Which game do you want to guess **{word}** in?", word=language.capitals(word))
        await ask_which(interaction, ambiguous, question, "guess-in", word)
    else:
        await boards.send(interaction, board)


async def check(interaction: Interaction, typed: str, language: str | None) -> None:
    verdict = await read(interaction, guessing.check_word, typed, language)
    if verdict.in_current_game:
        answer = _("It's a word!")
    elif verdict.in_new_games:
        answer = _(
            "You can use it in new games, but not in your current one. This server added"
            " it after that game started."
        )
    else:
        answer = _("It's not a word!")
    colour = GOOD if verdict.in_current_game else MUTED
    await reply.send(interaction, Screen(answer, buttons=[menu_button()], colour=colour))


async def ask_which(
    interaction: Interaction, ambiguous: AmbiguousGame, question: str, action_name: str, *more: str
) -> None:
    """Offer a button for each open game, which passes that game's id and `more` to an action."""
    over = ambiguous.finished and _("**{game}** is over.", game=render.title(ambiguous.finished))
    buttons = [
        button(render.label(choice), action_name, choice.id, *more) for choice in ambiguous.choices
    ]
    screen = Screen(text.lines(over, question), buttons=buttons, colour=WARNING)
    await reply.send(interaction, screen)


@action("guess-in")
async def play_in(interaction: Interaction, game_id: int, word: str) -> None:
    board = await write(interaction, guessing.choose_and_guess, word, game_id)
    await boards.show_move(interaction, board)


@action("guess")
async def open_form(interaction: Interaction, game_id: int, owner_id: int | None) -> None:
    if owner_id not in (None, interaction.user.id):
        raise Refusal(opening.NOT_YOURS)
    board = await if_quick(write(interaction, opening.board_for_button, game_id))
    if board and board.over:  # The button was on an old message, so update that instead.
        await boards.update(interaction, board)
        return
    await ask_for_guess(interaction, custom_id("guessed", game_id), board)


async def ask_for_guess(interaction: Interaction, form_id: str, board: Board | None) -> None:
    form = forms.form(
        form_id,
        render.label(board) if board else _("Your guess"),
        render.clues(board, interaction.client.tiles.ready) if board else None,
        forms.text_field("text", _("Your guess"), longest=MAX_INPUT_LENGTH),
    )
    await reply.open_form(interaction, form)


@action("guessed")
async def submit(interaction: Interaction, game_id: int) -> None:
    word = forms.answers(interaction)["text"]
    board = await write(interaction, guessing.guess, word, game_id)
    await boards.show_move(interaction, board)


async def if_quick(work: Awaitable[T]) -> T | None:
    """Return what the database gives, or None if it is slow, since a form can't wait."""
    try:
        return await asyncio.wait_for(work, reply.DEFER_AFTER / 2)
    except TimeoutError:
        return None
