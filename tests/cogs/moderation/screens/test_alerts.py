from tests.helpers.cheating import told_the_dailies

NEWS = "worth a moderator's look"


async def test_each_moderator_is_told_once_and_privately(world, ann, bob, mod, admin):
    other = world.person("Max", manage_messages=True)
    assert not (await mod.slash("play")).followups
    await told_the_dailies(world, ann)
    await world.skip(minutes=1)
    assert not (await bob.slash("play")).followups
    for moderator in (mod, other):
        [line] = (await moderator.slash("leaderboard")).followups
        assert line.private
        assert NEWS in line
        assert not (await moderator.slash("play")).followups
    assert "Very lucky" in await other.click(line, "Look")
    assert NEWS in await admin.slash("admin status")
    await mod.slash("mod exclude", player=ann)
    assert NEWS not in await admin.slash("admin status")


async def test_a_moderator_who_has_just_looked_is_not_told(world, ann, mod):
    await told_the_dailies(world, ann)
    assert not (await mod.slash("mod leaderboard")).followups


async def test_a_nonstop_word_is_the_channels_in_the_export(world, admin, mod):
    await admin.slash("admin nonstop", channel=world.channel)
    assert b",The channel,nonstop," in (await mod.slash("mod export")).file
