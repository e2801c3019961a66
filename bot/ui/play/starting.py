"""Starting a solo game, or going back to one."""

from discord import ButtonStyle

from bot.messages import _
from bot.render import text
from bot.render.play import board as render
from bot.services import lists
from bot.services.play import dailies, opening, practice, variants
from bot.services.play.practice import GameOptions
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action
from bot.ui.kit.screen import WARNING, Screen
from bot.ui.play import board as boards
from bot.ui.play import quitting


async def mode_key(
    interaction: Interaction, base: str, language: str | None = None, length: int | None = None
) -> str:
    return await interaction.client.db.read(
        variants.key, caller_of(interaction), base, language, length
    )


async def find_list(interaction: Interaction, name: str | None) -> int | None:
    if name is None:
        return None
    return (await interaction.client.db.read(lists.find, caller_of(interaction), name)).id


async def start_practice(interaction: Interaction, options: GameOptions) -> None:
    board = await interaction.client.db.write(practice.start, caller_of(interaction), options)
    anew = [ask_anew.button(_("Start a new game"), board.id, *options)] if board.notice else []
    await boards.send(interaction, board, *anew)


async def start_daily(
    interaction: Interaction, mode: str, *, hard: bool = False, number: int | None = None
) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    board = await db.write(dailies.start, caller, mode, hard=hard, number=number)
    await boards.send(interaction, board)


async def back_to_board(interaction: Interaction) -> None:
    """The player's board, with a way back to each of their other unfinished games."""
    db, caller = interaction.client.db, caller_of(interaction)
    board = await db.write(opening.resume, caller)
    ways_back = [
        resume.button(_("Resume {game}", game=render.label(other)), other.id)
        for other in await db.read(opening.open_boards, caller)
        if other.id != board.id
    ]
    if board.public and ways_back:  # which the channel needn't see
        await boards.send(interaction, board)
        await reply.send(interaction, Screen(_("You have other games too."), buttons=ways_back))
    else:
        await boards.send(interaction, board, *ways_back)


@action("daily")
async def daily(interaction: Interaction, mode: str) -> None:
    await start_daily(interaction, mode)


@action("own-daily")
async def own_daily(interaction: Interaction, base: str) -> None:
    """In the language of whoever presses it."""
    await start_daily(interaction, await mode_key(interaction, base))


@action("own-practice")
async def own_practice(interaction: Interaction, base: str) -> None:
    await start_practice(interaction, GameOptions(await mode_key(interaction, base)))


@action("hard-daily")
async def hard_daily(interaction: Interaction, mode: str) -> None:
    await start_daily(interaction, mode, hard=True)


@action("practice")
async def practise(interaction: Interaction, mode: str, hard: bool) -> None:
    await start_practice(interaction, GameOptions(mode, hard))


@action("play-list")
async def play_list(interaction: Interaction, base: str, list_id: int) -> None:
    await start_practice(interaction, GameOptions(base, list_id=list_id))


@action("resume")
async def resume(interaction: Interaction, game_id: int) -> None:
    board = await interaction.client.db.write(opening.resume, caller_of(interaction), game_id)
    await boards.send(interaction, board)


@action("again")
async def play_again(interaction: Interaction, game_id: int) -> None:
    db, caller = interaction.client.db, caller_of(interaction)
    await start_practice(interaction, await db.read(practice.options_again, caller, game_id))


@action("anew?")
async def ask_anew(
    interaction: Interaction,
    game_id: int,
    mode: str,
    hard: bool,
    public: bool,
    seed: int | None,
    list_id: int | None = None,
    list_length: int | None = None,
) -> None:
    board = await interaction.client.db.write(opening.press, caller_of(interaction), game_id)
    question = text.lines(
        _("To start a new game, you must give this one up."), render.cost_of_giving_up(board)
    )
    options = GameOptions(mode, hard, public, seed, list_id, list_length)
    buttons = [
        start_anew.button(_("Give up and start anew"), game_id, *options, style=ButtonStyle.red),
        quitting.redraw.button(_("Keep playing"), game_id),
    ]
    await reply.show(interaction, Screen(question, buttons=buttons, colour=WARNING))


@action("anew")
async def start_anew(
    interaction: Interaction,
    game_id: int,
    mode: str,
    hard: bool,
    public: bool,
    seed: int | None,
    list_id: int | None = None,
    list_length: int | None = None,
) -> None:
    caller, options = (
        caller_of(interaction),
        GameOptions(mode, hard, public, seed, list_id, list_length),
    )
    old, new = await interaction.client.db.write(practice.start_anew, caller, game_id, options)
    await boards.update(interaction, old)
    await boards.send(interaction, new)
