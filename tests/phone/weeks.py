"""The screens of the week: its special and story, Form, other games and the newer modes."""

from bot.words import builtin
from tests.phone.server import press


async def tour(server, keep):
    player = server.regular
    card = next(
        post
        for post in server.world.posts()
        if "story:" in str(post.stored.components) and "🌟" in str(post.buttons)
    )
    keep("The week's story", await press(player, card, "story"))
    special = keep("The special", await press(player, card, "special"))
    keep("Its board", await press(player, special, "special-play"))
    keep("Form", await player.slash("leaderboard", board="form"))
    keep("Another player's stats", await player.slash("stats", player=server.others[0]))
    keep("Time off", await press(player, await player.slash("settings"), "time-off"))
    scores = await press(player, await player.slash("leaderboard"), "scoreboard")
    keep("The scoreboard", scores, long=True)
    keep("My results", await press(player, scores, "my-results"))
    keep("All-round", await player.slash("leaderboard", game="all-round", board="daily"), long=True)
    keep("Connections stats", await server.others[0].slash("stats", game="connections"))

    keep("A new sequence", await player.slash("wordle start", mode="sequence"))
    secrets = player.secret.split()
    others = [word for word in builtin.words(builtin.ANSWERS)[::97] if word not in secrets]
    keep("Its second word", await player.guess(*others[:3], secrets[0]))
    keep("After guess 8", await player.guess(*others[3:6], secrets[1]))
    keep("Its last screen", await player.guess(*secrets[2:]))
    keep("A new adversary", await player.slash("wordle start", mode="adversary"))
    keep("After guess 2", await player.guess("crane", "moist"))
