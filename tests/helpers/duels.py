"""Starting and winning duels, and reading a player's rating."""

import re


async def invite(host, guest, game="wordle"):
    await host.slash("duel", opponent=guest, game=game)
    return host.world.posts()[-1]


async def begin(host, guest, game="wordle"):
    post = await invite(host, guest, game)
    await guest.click(post, "Accept")
    return post


async def beat(winner, loser):
    post = await begin(winner, loser)
    await winner.win(1)
    await loser.win(2)
    return post


async def rating(person, game="wordle"):
    found = re.search(r"Duel rating \*\*([\d,]+)", (await person.slash("stats", game=game)).text)
    return found and int(found[1].replace(",", ""))
