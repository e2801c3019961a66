"""Taking a guess from /guess or from the form, and asking which game if in doubt."""

import asyncio
import unicodedata
from collections.abc import Awaitable
from typing import TypeVar

from bot.core.kit import Interaction, deferral, forms, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.screen import WARNING, Screen
from bot.core.render import board as render
from bot.core.render import text
from bot.core.screens import board as boards
from bot.core.service import guessing
from bot.core.service.games import opening
from bot.core.service.games.active_game import AmbiguousGame, Contest
from bot.core.service.games.boards import Board
from bot.engine import MODES, Mode
from bot.errors import Refusal
from bot.messages import _

T = TypeVar("T")

MAX_INPUT_LENGTH = 40


async def play(interaction: Interaction, typed: str) -> None:
    try:
        board = await write(interaction, guessing.guess, typed)
    except AmbiguousGame as ambiguous:
        word = unicodedata.normalize("NFC", typed.strip())  # each game folds it in its own way
        languages = [_mode_of(each).language for each in ambiguous.choices]
        if not any(language.is_letters(language.fold(word)) for language in languages):
            raise Refusal("A guess can only have letters in it.") from None
        shown = languages[0].capitals(word)
        question = _("Which game do you want to guess **{word}** in?", word=shown)
        await ask_which(interaction, ambiguous, question, "guess-in", word)
    else:
        await boards.send(interaction, board)


async def ask_which(
    interaction: Interaction, ambiguous: AmbiguousGame, question: str, action_name: str, *more: str
) -> None:
    """Offer a button for each open game, which passes that game's id and `more` to an action.

    Only a guess is ever offered a contest that the player has yet to join.
    """
    over = ambiguous.finished and _("**{game}** is over.", game=render.title(ambiguous.finished))
    buttons = [
        button(render.label(each), action_name, each.id, *more)
        if isinstance(each, Board)
        else button(render.game_title(each.kind, each.mode, None), "guess-joining", each.id, *more)
        for each in ambiguous.choices
    ]
    screen = Screen(text.lines(over, question), buttons=buttons, colour=WARNING)
    await reply.send(interaction, screen)


@action("guess-joining")
async def join_and_play(interaction: Interaction, contest_id: int, word: str) -> None:
    board = await write(interaction, guessing.join_and_guess, word, contest_id)
    await boards.show_move(interaction, board)


@action("cheat")
async def cheat(interaction: Interaction, game_id: int) -> None:
    await boards.show_move(interaction, await write(interaction, guessing.confirm_cheat, game_id))


def _mode_of(choice: Board | Contest) -> Mode:
    return choice.mode if isinstance(choice, Board) else MODES[choice.mode]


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
        return await asyncio.wait_for(work, deferral.DEFER_AFTER / 2)
    except TimeoutError:
        return None
