"""The way from /play and /help to the games with other people."""


async def test_play_leads_to_races_tournaments_and_nonstop_channels(world, admin, ann):
    channel = world.server.create_text_channel("words")
    await admin.slash("admin nonstop", channel=channel)
    shown = await ann.click(await ann.slash("play"), "With others")
    assert f"<#{channel.id}>" in shown
    await ann.click_id(shown, "race-new:wordle")
    assert "Join" in world.posts()[-1].buttons


async def test_help_leads_there_too_but_not_in_a_dm(ann):
    assert "With others" in (await ann.slash("help")).buttons
    assert "With others" not in (await ann.in_dm().slash("play")).buttons
