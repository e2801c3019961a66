"""Opening and starting races."""


async def open_race(starter, *others, **options):
    """Return the lobby of a race that they have all joined."""
    await starter.slash("race", **options)
    lobby = starter.world.posts(starter.channel)[-1]
    for other in others:
        await other.click(lobby, "Join")
    return lobby


async def start_race(starter, *others, **options):
    """Return the first round's post."""
    await starter.click(await open_race(starter, *others, **options), "Start")
    return starter.world.posts(starter.channel)[-1]


async def next_post(world):
    """Wait out the pause after a round, and return the post that follows."""
    await world.skip(seconds=10)
    return world.posts()[-1]
