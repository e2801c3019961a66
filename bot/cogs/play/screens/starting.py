import discord

from bot.cogs.play.service import dailies, practice
from bot.cogs.play.service.practice import GameOptions
from bot.core.kit import Interaction, read, reply, sender_of, visiting, write
from bot.core.kit.actions import action, button
from bot.core.kit.screen import Screen, confirmation
from bot.core.render import board as render
from bot.core.render import text
from bot.core.render.looks import LOOKS
from bot.core.screens import board as boards
from bot.core.screens.options import find_list, mode_key
from bot.core.service import variants
from bot.core.service.games import opening
from bot.messages import _


async def start_practice_by_command(
    interaction: Interaction, options: GameOptions, language: str | None, list_name: str | None
) -> None:
    """Start a game from a command's options, whose mode has no language or length yet."""
    # A word number must give everyone the same word, so it ignores the length chosen in /play.
    find_key = variants.practice_key if options.seed is None else variants.key
    key = await read(interaction, find_key, options.mode, language, options.list_length)
    list_id = await find_list(interaction, list_name)
    await start_practice(interaction, options._replace(mode=key, list_id=list_id))


async def start_practice(interaction: Interaction, options: GameOptions) -> None:
    board = await write(interaction, practice.start, options)
    anew = [button(_("Start a new game"), "anew?", board.id, *options)] if board.notice else []
    await boards.send(interaction, board, *anew)


async def start_daily(
    interaction: Interaction, mode: str, *, hard: bool = False, number: int | None = None
) -> None:
    user = sender_of(interaction)
    role_ids = [role.id for role in user.roles] if isinstance(user, discord.Member) else []
    board = await write(
        interaction, dailies.start, mode, hard=hard, number=number, role_ids=role_ids
    )
    await boards.send(interaction, board)


async def daily_by_command(
    interaction: Interaction, base: str, language: str | None, hard: bool, number: int | None
) -> None:
    """Start a daily or, in the DM of someone who plays in servers, ask whose."""
    if not (members := await visiting.memberships(interaction)):
        await daily_here(interaction, base, language, hard, number)
        return
    names = {each.guild.id: each.guild.name for each in members} | {0: _("Just me")}
    buttons = [
        visiting.to(id_, button(name, "daily-here", base, language, hard, number))
        for id_, name in names.items()
    ]
    buttons[0].style = discord.ButtonStyle.blurple
    question = _("Each server has its own word and streak. Whose daily do you want?")
    await reply.send(interaction, Screen(question, buttons=buttons))


@action("daily-here")
async def daily_here(
    interaction: Interaction, base: str, language: str | None, hard: bool, number: int | None
) -> None:
    mode = await mode_key(interaction, base, language)
    await start_daily(interaction, mode, hard=hard, number=number)


async def back_to_board(interaction: Interaction) -> None:
    """Show the player's board, with a button for each of their other unfinished games."""
    board = await write(interaction, opening.resume)
    ways_back = [
        button(_("Resume {game}", game=render.label(other)), "resume", other.id)
        for other in await read(interaction, opening.unfinished_boards)
        if other.id != board.id
    ]
    if board.public and ways_back:  # The channel needn't see the other games' buttons.
        await boards.send(interaction, board)
        await reply.send(interaction, Screen(_("You have other games too."), buttons=ways_back))
    else:
        await boards.send(interaction, board, *ways_back)


@action("daily")
async def daily(interaction: Interaction, mode: str, number: int | None = None) -> None:
    await start_daily(interaction, mode, number=number)


@action("own-daily")
async def own_daily(interaction: Interaction, base: str) -> None:
    """Open today's daily in the language of whoever pressed the button."""
    await start_daily(interaction, await mode_key(interaction, base))


@action("own-practice")
async def own_practice(interaction: Interaction, base: str) -> None:
    await start_practice_by_command(interaction, GameOptions(base), None, None)


@action("casual")
async def casual_practice(interaction: Interaction, base: str) -> None:
    await start_practice_by_command(interaction, GameOptions(base, casual=True), None, None)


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
    board = await write(interaction, opening.resume, game_id)
    await boards.send(interaction, board)


@action("again")
async def play_again(interaction: Interaction, game_id: int) -> None:
    await start_practice(interaction, await read(interaction, practice.options_again, game_id))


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
    casual: bool = False,
) -> None:
    board = await write(interaction, opening.board_for_button, game_id)
    question = text.lines(
        _("To start a new game, you must give this one up."),
        LOOKS[board.kind].cost_of_giving_up(board),
    )
    options = GameOptions(mode, hard, public, seed, list_id, list_length, casual)
    yes = button(_("Give up and start a new game"), "anew", game_id, *options)
    no = button(_("Keep playing"), "redraw", game_id)
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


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
    casual: bool = False,
) -> None:
    options = GameOptions(mode, hard, public, seed, list_id, list_length, casual)
    old, new = await write(interaction, practice.start_anew, game_id, options)
    await boards.update(interaction, old)
    await boards.send(interaction, new)
