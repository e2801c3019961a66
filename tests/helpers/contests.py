"""Contests of every kind, started for the tests of their posts."""

KINDS = ["challenge", "duel", "coop"]
SENDS, EDITS = "/channels/*/messages", "/channels/*/messages/*"


async def ask_for(kind, host, guest, game="wordle"):
    if kind == "challenge":
        return await host.slash("challenge", word="vogue", game=game)
    if kind == "duel":
        return await host.slash("duel", opponent=guest, game=game)
    return await host.slash(f"{game} together")


async def begin(kind, host, guest, game="wordle"):
    """The post of a game that the guest has joined."""
    await ask_for(kind, host, guest, game)
    post = host.world.posts(host.channel)[-1]
    label = {"challenge": "Play", "duel": "Accept", "coop": "Join this game"}[kind]
    await guest.click(post, label)
    return post


def shows_one_guess(post):
    return "1 guess" in post or "Guess 2" in post


def thread_in(world, channel):
    thread = world.env.backend.create_thread(channel.id, "thread", world.server.owner.id)
    return next(handle for handle in channel.threads if handle.id == thread.id)
