"""Whether memory stays flat while new players guess and dismiss forms."""

from collections.abc import AsyncIterator
from functools import partial

from benchmarks import workload
from benchmarks.table import Row, comma_separated
from tests.standin import load
from tests.standin.process import megabytes
from tests.standin.server import Discord, stand_in

BUDGET_MEGABYTES = 100
ROUNDS = 10
GUESSES = 6  # so that every game ends
PLAYERS_PER_ROUND = 1667
# After this many rounds the bounded caches are full: SQLite's pages, and the 5,000 players that
# the flood limit remembers.
SETTLED_AFTER = 4
MAX_GROWTH_MEGABYTES = 2


def budget_row(what: str, peak: float, note: str = "") -> Row:
    """Return a row that compares the bot's peak memory, in megabytes, with its budget."""
    return Row(what, f"{peak:.1f} MB{note}", f"≤ {BUDGET_MEGABYTES} MB", peak <= BUDGET_MEGABYTES)


async def _play(discord: Discord, player_id: int) -> None:
    """Lose a game, and open the guess form before each guess without submitting it."""
    board = await discord.ask(player_id, "wordle start")
    for word in load.misses(player_id, GUESSES):
        form = await discord.click(player_id, board, "Guess")
        board = await discord.ask(player_id, "guess", word=word)
        if not (form.opened_form and load.is_board(board)):
            raise RuntimeError(f"A player got no form or no board: {board.text}")


async def rows() -> AsyncIterator[Row]:
    sizes = []
    with workload.temp_folder() as folder:
        async with stand_in() as discord, load.running(discord, folder) as bot:
            for number in range(ROUNDS):
                player_ids = load.players(PLAYERS_PER_ROUND, number * PLAYERS_PER_ROUND)
                await workload.for_each_player(player_ids, partial(_play, discord))
                sizes.append(megabytes(bot.pid))
            peak = megabytes(bot.pid, peak=True)
    per_round, growth = PLAYERS_PER_ROUND * GUESSES, sizes[-1] - sizes[SETTLED_AFTER - 1]
    what = f"Peak over {ROUNDS * per_round:,} guesses and as many dismissed forms"
    yield budget_row(what, peak)
    yield Row(f"Memory after each {per_round:,}, in MB", comma_separated(sizes, 0))
    what = f"Growth over the last {(ROUNDS - SETTLED_AFTER) * per_round:,}"
    yield Row(
        what, f"{growth:+.1f} MB", f"< {MAX_GROWTH_MEGABYTES} MB", growth < MAX_GROWTH_MEGABYTES
    )
