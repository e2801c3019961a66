"""A damaged row is named to the host, whether it stops the next word or the board."""

from bot.cogs.nonstop.service import words
from bot.core.service import health


async def test_a_channel_whose_next_word_fails(world, admin, ann, the_word_is_vogue, caplog):
    await admin.slash("admin nonstop", channel=world.channel)
    await world.bot.db.write(lambda db: db.execute("UPDATE nonstop_channels SET mode = 'odd'"))
    await ann.slash("guess", word="vogue")
    await world.skip(seconds=60)
    assert "KeyError: 'odd'" in await world.bot.db.read(health.failing_jobs)
    caplog.clear()


async def test_a_board_that_cannot_be_drawn(world, admin, caplog):
    await admin.slash("admin nonstop", channel=world.channel)
    await world.bot.db.write(lambda db: db.execute("UPDATE games SET mode = 'odd'"))
    await world.bot.db.write(words.redraw_board, world.channel.id)
    for _ in range(3):
        await world.skip(seconds=60)
    assert "sending" in await world.bot.db.read(health.failing_jobs)
    caplog.clear()
