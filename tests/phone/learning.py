"""The screens of someone who is learning Cinco."""

from bot.cogs.lessons.service import STEPS
from tests.phone.server import press


async def tour(server, keep):
    player = server.newcomer
    keep("Learn Cinco", await press(player, await player.slash("play"), "learn"))
    keep("The lesson", await player.slash("cinco learn"))
    for number, step in enumerate(STEPS, 2):
        keep(f"Its step {number}", await player.guess(step.answer))
    keep("Its end", await player.win())
    keep("A puzzle", await player.slash("cinco puzzle"))
    keep("Its reasoning", await player.win(2))
    keep("Against the computer", await player.slash("cinco versus", word="qophs"))
    board = keep("… after guess 5", await player.guess(*player.misses(5)))
    keep("A check", await player.slash("check", word="crane"))
    keep("Why that guess", await press(player, board, "versus-why"), long=True)
    keep("Its last screen", await player.win())
