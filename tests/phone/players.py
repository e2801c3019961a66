"""The screens of someone who plays alone."""

from bot.words import builtin
from tests.phone.server import press

_GUESSES = """stare blond chump fight cloud brick vowel jumpy nymph gawky fuzzy plant
    drive shock grump whelk swift banjo"""


async def tour(server, keep):
    world, player, newcomer = server.world, server.regular, server.newcomer
    yesterday, card = world.posts()[-2:]
    keep("Today's card", card)
    keep("Behind the card's More", await press(player, card, "card-more"), long=True)
    keep("Yesterday's card", yesterday)
    keep("/play, for a newcomer", await newcomer.slash("play"))
    keep(
        "More ways to play",
        await press(newcomer, await newcomer.slash("play"), "more-ways"),
        long=True,
    )
    help_ = keep("/help", await newcomer.slash("help"))
    keep("Cinco's rules", await press(newcomer, help_, "game-rules"), long=True)
    keep("Commands", await press(newcomer, await newcomer.slash("help"), "commands"), long=True)
    keep("/settings", await newcomer.slash("settings"))

    keep("A new Cinco board", await newcomer.slash("cinco start"))
    words = [word for word in _GUESSES.split() if word != newcomer.secret]
    for number, word in enumerate(words[:16], 1):
        board = await newcomer.guess(word)
        if number in (2, 5, 6, 8, 16):
            keep(f"Cinco after guess {number}", board, long=number > 8)
    await newcomer.slash("settings", theme="text")
    keep("The same in the Text theme", await newcomer.slash("board"), long=True)
    await newcomer.slash("settings", theme="classic")
    more = [word for word in builtin.words("answers")[:30] if word != newcomer.secret]
    keep("Cinco after guess 45", await newcomer.guess(*more[:29]), long=True)
    await newcomer.slash("settings", theme="contrast")
    await newcomer.slash("wordle start")
    keep("Wordle in the Contrast theme", await newcomer.guess(*newcomer.misses(5)))

    keep("A new Wordle daily", await player.slash("wordle daily"))
    keep("Wordle after guess 3", await player.guess(*player.misses(3)))
    end = keep("Wordle's last screen", await player.win())
    keep("Wordle's review", await press(player, end, "review"))
    keep("See boards", await press(player, end, "boards"))
    await player.slash("cinco daily")
    await player.guess(*[word for word in words if word != player.secret][:7])
    keep("/play, for a regular", await player.slash("play"))
    end = keep("Cinco's last screen", await player.win())
    review = keep("Cinco's review", await press(player, end, "review"))
    keep("Its guesses", await press(player, review, "review"), long=True)
    stats = keep("/stats", await player.slash("stats"))
    keep("Badges", await press(player, stats, "badges"), long=True)
    keep("/leaderboard", await player.slash("leaderboard"))
    keep(
        "One leaderboard",
        await player.slash("leaderboard", game="wordle", board="daily"),
        long=True,
    )
