"""A shard's new session, which the simulator doesn't have, told to the client directly."""

from simcord.backend import serializers


async def announce(world, event, *arguments):
    with world.env._bot_scope():
        world.bot.dispatch(event, *arguments)
    await world.env.settle()


async def test_a_server_that_a_new_session_lacks_counts_as_removed(world):
    other, backend = await world.invite(), world.env.backend
    await world.bot.before_identify_hook(0, initial=True)
    kept = serializers.guild_create_payload(backend, backend.get_guild(world.server.id))
    world.bot._connection._add_guild_from_data(kept)  # as READY does
    await announce(world, "shard_ready", 0)
    assert world.sql("SELECT id FROM places WHERE removed_at") == [(other.server.id,)]


async def test_one_shards_new_session_removes_no_server_of_another(world):
    await world.bot.before_identify_hook(1, initial=True)
    await announce(world, "shard_ready", 1)
    assert world.sql("SELECT id FROM places WHERE installed") == [(world.server.id,)]


async def test_a_server_that_is_still_loading_gets_its_posts_afterwards(world, card, ann):
    await ann.finish_daily()
    server = world.bot.get_guild(world.server.id)
    server.unavailable = True
    await world.skip(days=1)
    assert len(world.posts()) == 1
    server.unavailable = False
    await world.skip(seconds=30)
    assert len(world.posts()) == 2
