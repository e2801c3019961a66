"""Commands for the current game, whatever its kind."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.engine import normalise
from bot.render import coaching as render
from bot.services import coaching, play
from bot.ui import Interaction, caller_of, reply
from bot.ui.boards import (
    LONGEST_INPUT,
    ask_give_up,
    board_buttons,
    send_board,
    send_current,
)
from bot.ui.review import review
from bot.ui.screen import GOOD, MUTED, Screen
from bot.worker import jobs


class Play(commands.Cog):
    @app_commands.command(description="Guess a word in the game you opened last")
    @app_commands.describe(word="A five-letter word")
    async def guess(self, interaction: Interaction, word: Range[str, 1, LONGEST_INPUT]) -> None:
        board = await interaction.client.db.write(play.guess, caller_of(interaction), word)
        await (send_current if board.over and board.notice else send_board)(interaction, board)

    @app_commands.command(description="Show your current game again")
    async def board(self, interaction: Interaction) -> None:
        board = await interaction.client.db.write(play.show, caller_of(interaction))
        await send_current(interaction, board)

    @app_commands.command(description="Give up your current game and see the word")
    async def giveup(self, interaction: Interaction) -> None:
        await ask_give_up.run(interaction, None)

    @app_commands.command(description="Ask whether a word is in the dictionary")
    @app_commands.describe(word="A five-letter word")
    async def check(self, interaction: Interaction, word: Range[str, 1, LONGEST_INPUT]) -> None:
        if await interaction.client.db.read(play.is_word, caller_of(interaction), normalise(word)):
            await reply.send(interaction, Screen("It's a word!", colour=GOOD))
        else:
            await reply.send(interaction, Screen("It's not a word!", colour=MUTED))

    @app_commands.command(description="Get a hint in a practice game, which makes it unranked")
    async def hint(self, interaction: Interaction) -> None:
        bot, caller = interaction.client, caller_of(interaction)
        game_id, case = await bot.db.read(coaching.hint_case, caller)
        advice = await bot.worker.run(caller.id, jobs.advise, case)
        step, board = await bot.db.write(coaching.take_hint, caller, game_id, case)
        await reply.send(
            interaction, Screen(render.hint(advice, step), buttons=board_buttons(board))
        )

    @app_commands.command(description="See the skill and luck in your last game")
    async def review(self, interaction: Interaction) -> None:
        await review.run(interaction, None, None)
