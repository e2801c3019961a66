"""Whether memory stays flat while new players guess, and open forms that they never submit."""

from collections.abc import AsyncIterator
from functools import partial

from benchmarks import load
from benchmarks.standin.process import megabytes
from benchmarks.standin.server import Discord, stand_in
from benchmarks.table import Row, listed

ROUNDS = 10
GUESSES = 6  # so that every game ends
PLAYERS_A_ROUND = 1667
# By then the bounded caches are full: SQLite's pages, and the 5,000 players of the flood limit.
SETTLED_AFTER = 4
FLAT_MEGABYTES = 2


async def _play(discord: Discord, player_id: int) -> None:
    board = await discord.ask(player_id, "wordle start")
    for word in load.misses(player_id, GUESSES):
        form = await discord.click(player_id, board, "Guess")
        board = await discord.ask(player_id, "guess", word=word)
        if not (form.opened_form and load.is_board(board)):
            raise RuntimeError(f"A player got no form or no board: {board.text}")


async def rows() -> AsyncIterator[Row]:
    sizes = []
    with load.scratch() as folder:
        async with stand_in() as discord, load.running(discord, folder) as bot:
            for number in range(ROUNDS):
                crowd = load.players(PLAYERS_A_ROUND, number * PLAYERS_A_ROUND)
                await load.each(crowd, partial(_play, discord))
                sizes.append(megabytes(bot.pid))
            peak = megabytes(bot.pid, peak=True)
    a_round, growth = PLAYERS_A_ROUND * GUESSES, sizes[-1] - sizes[SETTLED_AFTER - 1]
    what = f"Peak over {ROUNDS * a_round:,} guesses and as many dismissed forms"
    yield Row(what, f"{peak:.1f} MB", "≤ 90 MB", peak <= 90)
    yield Row(f"Memory after each {a_round:,}, in MB", listed(sizes, 0))
    what = f"Growth over the last {(ROUNDS - SETTLED_AFTER) * a_round:,}"
    yield Row(what, f"{growth:+.1f} MB", f"< {FLAT_MEGABYTES} MB", growth < FLAT_MEGABYTES)
