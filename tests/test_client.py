"""A shard's new session, which the simulator doesn't have, told to the client directly."""


async def announce(world, event, *arguments):
    with world.env._bot_scope():
        world.bot.dispatch(event, *arguments)
    await world.env.settle()


async def test_a_server_that_a_new_session_lacks_counts_as_removed(world):
    other = await world.invite()
    kept = world.bot.get_guild(world.server.id)
    await announce(world, "shard_connect", kept.shard_id)
    await announce(world, "guild_available", kept)
    await announce(world, "shard_ready", kept.shard_id)
    assert world.sql("SELECT id FROM places WHERE removed_at") == [(other.server.id,)]


async def test_a_server_that_is_still_loading_gets_its_posts_afterwards(world, card, ann):
    await ann.finish_daily()
    server = world.bot.get_guild(world.server.id)
    server.unavailable = True
    await world.skip(days=1)
    assert len(world.posts()) == 1
    server.unavailable = False
    await world.skip(seconds=30)
    assert len(world.posts()) == 2
