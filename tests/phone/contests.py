"""The screens of games with others, each with all 30 players where they can take part."""

from bot.cogs.nonstop.service import channels
from bot.cogs.races.service import lobby
from bot.cogs.tournaments.service import organising
from bot.core.service import guessing
from bot.core.service.contests import lifecycle
from tests.harness import misses
from tests.phone.server import press

_GUESSES = "stare blond chump fight cloud brick vowel jumpy nymph gawky plant drive shock"


async def tour(server, keep):
    menu = await server.regular.slash("play")
    keep("With others", await press(server.regular, menu, "with-others"))
    for part in (_races, _nonstop, _coops, _duels, _challenge, _tournaments):
        await part(server, keep)


def _newest(world):
    """Return the newest contest's id and word."""
    return world.sql("SELECT id, secret FROM contests ORDER BY id DESC LIMIT 1")[0]


def _wrong(world, count):
    return [word for word in _GUESSES.split() if word != _newest(world)[1]][:count]


async def _all(server, service, *arguments):
    """Have the 29 others call a service, which is much quicker than pressing a button."""
    callers = [server.world.caller(each.id, each.name) for each in server.others]
    await server.world.write(lambda db: [service(db, each, *arguments) for each in callers])


async def _play(world, people, *, solve):
    """Have people guess in the newest contest, taking different numbers of guesses."""
    contest_id, secret = _newest(world)

    def play(db):
        for index, person in enumerate(people):
            for word in [*misses(secret, 2 + index % 4), *[secret] * solve]:
                caller = world.caller(person.id, person.name)
                later = caller._replace(timestamp=caller.now + index / 100)
                guessing.join_and_guess(db, later, word, contest_id)

    await world.write(play)


async def _races(server, keep):
    world, player, others = server.world, server.regular, server.others
    for name, game in (("A race", "cinco"), ("A team race", "wordle")):
        await player.slash("race", game=game, rounds=2)
        post = world.posts()[-1]
        await _all(server, lobby.join, _newest(world)[0])
        if game == "wordle":
            await press(player, post, "race-teams")
        await press(player, keep(f"{name}: lobby", post), "race-start")
        await _play(world, [*others, player], solve=True)
        await world.skip(seconds=10)
        post = world.posts()[-1]
        await _play(world, others[:3], solve=True)
        await _play(world, others[3:], solve=False)
        keep(f"{name}: live round", post)
        for number, word in enumerate(_wrong(world, 7 if game == "cinco" else 3), 2):
            board = await player.guess(word)
            if number in (4, 6, 8):
                keep(f"{name}: board at guess {number}", board)
        end = keep(f"{name}: solved board", await player.win())
        await world.skip(seconds=lobby.USUAL_SECONDS[game])
        keep(f"{name}: round's result", post)
        keep(f"{name}: See the others", await press(player, end, "race-watch"))
        await world.skip(seconds=10)
        podium = keep(f"{name}: podium", world.posts()[-1])
    keep("All places", await press(player, podium, "race-places"), long=True)
    keep("My rounds", await press(player, podium, "race-rounds"))


async def _take_turns(server, channel, words):
    for person, word in zip(server.others[4:], words, strict=False):
        await server.world.skip(seconds=4)
        await person.at(channel).guess(word)
    return server.world.posts(channel)[-1]


async def _nonstop(server, keep):
    world = server.world
    channel = world.server.create_text_channel("nonstop")
    await server.admin.slash("admin nonstop", channel=channel, game="cinco")
    keep("Nonstop: a new word", world.posts(channel)[-1])
    keep("Nonstop: at guess 8", await _take_turns(server, channel, _wrong(world, 7)))
    keep("Nonstop: solved", await _take_turns(server, channel, [_newest(world)[1]]))
    await world.write(
        lambda db: channels.stop(db, world.caller(server.admin.id, "Ada"), channel.id)
    )


async def _coops(server, keep):
    world = server.world
    for game, wrong in (("wordle", 4), ("cinco", 7)):
        channel = world.server.create_text_channel(f"{game}-together")
        await server.regular.at(channel).slash(f"{game} together")
        keep(f"A {game} co-op: open", await _take_turns(server, channel, _wrong(world, wrong)))
        keep(f"A {game} co-op: solved", await _take_turns(server, channel, [_newest(world)[1]]))


async def _duels(server, keep):
    world = server.world
    for game, wrong, (host, guest) in (
        ("wordle", 4, server.others[4:6]),
        ("cinco", 11, server.others[6:8]),
    ):
        await host.slash("duel", opponent=guest, game=game)
        post = world.posts()[-1]
        if game == "wordle":
            keep("A duel's invitation", post)
        await press(guest, post, "accept")
        await host.guess(*_wrong(world, wrong))
        await guest.guess(*_wrong(world, wrong + 1))
        keep(f"A {game} duel: open", post)
        await host.win()
        await guest.win()
        keep(f"A {game} duel: closed", post, long=game == "cinco")


async def _challenge(server, keep):
    world, host = server.world, server.regular
    await host.slash("challenge", word="vogue", game="wordle")
    post = world.posts()[-1]
    await _all(server, lifecycle.join, _newest(world)[0])
    await _play(world, server.others[:20], solve=True)
    question = await press(host, keep("A challenge: open", post), "close?")
    await press(host, question, "close")
    keep("A challenge: closed", post)


async def _tournaments(server, keep):
    world, player = server.world, server.regular
    roles = [world.server.create_role(name).id for name in ("Owls", "Larks", "Wrens", "Jays")]
    world.sql("UPDATE tournaments SET teams = ? WHERE id = 1", " ".join(map(str, roles)))
    [(middling,)] = world.sql(
        "SELECT player_id FROM tournament_players WHERE tournament_id = 1"
        " ORDER BY score LIMIT 1 OFFSET 12"
    )
    reader = next(each for each in (player, *server.others) if each.id == middling)
    ways = await press(reader, await reader.slash("play"), "with-others")
    listed = keep("Tournaments", await press(reader, ways, "tournaments"))
    table = keep("A tournament", await reader.click_id(listed, "tournament:1:0"))
    keep("Its full table", await press(reader, table, "tournament-days"), long=True)
    await world.skip(days=organising.USUAL_DAYS)
    finals = (each for each in world.posts() if "tournament-days:1:0" in each.buttons.values())
    keep("Its final", next(finals))
