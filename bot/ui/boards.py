"""A board on screen, and its buttons."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.engine import Refusal
from bot.render import board as render
from bot.render.themes import Tiles
from bot.services import dailies, play, practice, together
from bot.services.boards import Board
from bot.services.practice import Wish
from bot.storage import posts
from bot.storage.games import Outcome
from bot.ui import Interaction, caller_of, reply
from bot.ui.actions import action, submitted_text, text_form
from bot.ui.review import review
from bot.ui.screen import BRAND, GOOD, MUTED, WARNING, Button, Screen

LONGEST_INPUT = 40
_MOST_RESUMES = 10


def board_screen(board: Board, tiles: Tiles, *more: Button, public: bool) -> Screen:
    if board.notice:
        colour = WARNING
    else:
        colour = GOOD if board.outcome == Outcome.WON else MUTED if board.over else BRAND
    return Screen(
        render.draw(board, tiles),
        render.footer(board, tiles),
        buttons=[*board_buttons(board, public=public), *more],
        colour=colour,
    )


def board_buttons(board: Board, *, public: bool = False) -> list[Button | None]:
    company = board.company
    if not board.over:
        return [
            open_guess.button("Guess", board.id, board.owner_id, style=ButtonStyle.blurple),
            ask_give_up.button("Give up" if board.owner_id else "End", board.id),
            join.button("Join for /guess", company.contest_id) if company and public else None,
        ]
    if board.owner_id is None:
        return [review.button("Review", board.id, None)]
    return [
        share.button("Share", board.id, style=ButtonStyle.green),
        None if company else play_again.button("Play again", board.id),
        review.button("Review", board.id, None),
    ]


async def send_board(interaction: Interaction, board: Board, *more: Button) -> None:
    """In a new message, which is public if the game is and there is nothing to complain of."""
    public = board.public and not board.notice
    await reply.send(interaction, _screen(interaction, board, more, public=public), public=public)
    if public:
        await _whisper_secret(interaction, board)


async def update_board(interaction: Interaction, board: Board) -> None:
    """In place of the message that was clicked, unless that would complain in public."""
    public = reply.from_public_message(interaction)
    if public and board.notice:
        await send_board(interaction, board)
        return
    await reply.show(interaction, _screen(interaction, board, (), public=public))
    if public:
        await _whisper_secret(interaction, board)
    if public and board.company:
        # Two players' replies can cross, so the publisher has the last word on a shared message.
        await interaction.client.db.write(posts.touch_contest, board.company.contest_id)
        interaction.client.publisher.refresh(board.company.channel_id)


async def send_current(interaction: Interaction, board: Board) -> None:
    """A board, with a way back to each of the player's other unfinished games."""
    caller = caller_of(interaction)
    others = await interaction.client.db.read(play.others_under_way, caller, board.id)
    await send_board(interaction, board, *map(_resume_button, others[:_MOST_RESUMES]))


async def start_practice(interaction: Interaction, wish: Wish) -> None:
    board = await interaction.client.db.write(practice.start, caller_of(interaction), wish)
    anew = start_anew.button("Give up and start anew", board.id, *wish, style=ButtonStyle.red)
    await send_board(interaction, board, *([anew] if board.notice else []))


async def start_daily(
    interaction: Interaction, mode: str, *, hard: bool = False, number: int | None = None
) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    board = await db.write(dailies.start, caller, mode, hard=hard, number=number)
    await send_board(interaction, board)


@action("guess")
async def open_guess(interaction: Interaction, game_id: int, owner_id: int | None) -> None:
    # The owner is in the id because a form must open at once, whatever the database is doing.
    if owner_id not in (None, interaction.user.id):
        raise Refusal(play.NOT_YOURS)
    form = text_form(submit_guess.custom_id(game_id), "Your guess", "Word", LONGEST_INPUT)
    await reply.ask(interaction, form)


@action("guessed")
async def submit_guess(interaction: Interaction, game_id: int) -> None:
    caller, word = caller_of(interaction), submitted_text(interaction)
    await _show_move(
        interaction, await interaction.client.db.write(play.guess, caller, word, game_id)
    )


@action("resume")
async def resume(interaction: Interaction, game_id: int) -> None:
    board = await interaction.client.db.write(play.show, caller_of(interaction), game_id)
    await send_board(interaction, board)


@action("join")
async def join(interaction: Interaction, contest_id: int) -> None:
    board = await interaction.client.db.write(together.join, caller_of(interaction), contest_id)
    await send_board(interaction, board)


@action("redraw")
async def redraw(interaction: Interaction, game_id: int) -> None:
    board = await interaction.client.db.write(play.show, caller_of(interaction), game_id)
    await update_board(interaction, board)


@action("giveup?")
async def ask_give_up(interaction: Interaction, game_id: int | None) -> None:
    board = await interaction.client.db.read(play.may_give_up, caller_of(interaction), game_id)
    question = (
        f"Give up this **{render.title(board)}** game? It counts as a loss."
        if board.owner_id
        else "End this game for everyone and show the word?"
    )
    buttons = [
        give_up.button("Yes, give up", board.id, style=ButtonStyle.red),
        redraw.button("Keep playing", board.id),
    ]
    # A co-op's message is everyone's, so its question is asked aside.
    answer = reply.show if board.owner_id else reply.send
    await answer(interaction, Screen(question, buttons=buttons, colour=WARNING))


@action("giveup")
async def give_up(interaction: Interaction, game_id: int) -> None:
    board = await interaction.client.db.write(play.give_up, caller_of(interaction), game_id)
    await _show_move(interaction, board)


@action("anew")
async def start_anew(
    interaction: Interaction, game_id: int, mode: str, hard: bool, public: bool, seed: int | None
) -> None:
    caller, wish = caller_of(interaction), Wish(mode, hard, public, seed)
    old, new = await interaction.client.db.write(practice.start_anew, caller, game_id, wish)
    await update_board(interaction, old)
    await send_board(interaction, new)


@action("again")
async def play_again(interaction: Interaction, game_id: int) -> None:
    wish = await interaction.client.db.read(practice.wish_again, caller_of(interaction), game_id)
    await start_practice(interaction, wish)


@action("share")
async def share(interaction: Interaction, game_id: int) -> None:
    caller = caller_of(interaction)
    board = await interaction.client.db.read(play.look, caller, game_id)
    await reply.send(interaction, Screen(render.share(board, caller.name)), public=True)


async def _show_move(interaction: Interaction, board: Board) -> None:
    """The channel follows a public game even when it is played from a private message."""
    await update_board(interaction, board)
    if board.public and not (board.notice or reply.from_public_message(interaction)):
        await send_board(interaction, board)


def _resume_button(board: Board) -> Button:
    whose = f" ({board.company.other})" if board.company else ""
    return resume.button(f"Resume {render.title(board)}{whose}", board.id)


def _screen(
    interaction: Interaction, board: Board, more: Iterable[Button], *, public: bool
) -> Screen:
    bot = interaction.client
    if board.company:
        bot.publisher.refresh(board.company.channel_id)
    shown = board.for_everyone() if public else board
    return board_screen(shown, bot.tiles.ready, *more, public=public)


async def _whisper_secret(interaction: Interaction, board: Board) -> None:
    """After the cheat code on a public board, tell the one who typed it."""
    if board.secret and board.turns and board.turns[-1].clue is None and not board.over:
        await reply.send(interaction, Screen(render.reveal(board.secret)))
