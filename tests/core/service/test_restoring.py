"""What a restore must not bring back, and must not give away."""

from bot.core.storage import posts
from tests.helpers.dailies import win_days, word_of
from tests.helpers.duels import begin, rating
from tests.helpers.tournaments import rows_of, schedule, table


def cards(world, day):
    return [post for post in world.posts() if f"## Daily #{day}\n" in post]


async def test_a_word_that_was_drawn_in_the_lost_time_is_drawn_anew(world, card, ann):
    await ann.finish_daily()
    copy = world.back_up()
    await world.skip(days=1)
    seen = [await word_of(ann, game) for game in ("cinco", "wordle")]
    await ann.guess(*ann.misses(6))
    await world.restore(copy)
    assert [await word_of(ann, game) for game in ("cinco", "wordle")] != seen
    assert "🔥 2-day streak" in await ann.win()
    [today] = cards(world, 11)
    assert "Ann" in today.text.partition("## Daily")[2]


async def test_a_word_that_was_drawn_before_it_ranks_no_more(world, ann, bob):
    await win_days(ann, 2)
    await bob.slash("wordle daily")
    copy = world.back_up()
    await ann.slash("wordle daily")
    await ann.guess(*ann.misses(6))
    await world.restore(copy)
    assert "You may have seen this word" in await ann.slash("wordle daily")
    for player in (ann, bob):
        assert "⭐" not in await player.win()
    await world.skip(days=1)
    await ann.finish_daily()
    assert (await ann.stats()).streak == 3


async def test_a_planned_word_of_the_lost_day_ranks_no_more(world, admin, ann):
    await schedule(admin, "2026-01-11,ghost", "2026-01-12,witch")
    copy = world.back_up()
    await world.skip(days=1)
    await world.restore(copy)
    assert "unranked" in await ann.slash("wordle daily")
    await world.skip(days=1)
    assert "unranked" not in await ann.slash("wordle daily")


async def test_games_under_way_count_for_nothing(world, ann, bob, cat):
    await cat.slash("wordle start")
    duel = await begin(ann, bob)
    await bob.win(3)
    await world.restore(world.back_up())
    assert "The duel has no winner" in duel
    assert await rating(bob) is None
    await cat.win()
    assert (await cat.stats()).ranked == 0


async def test_a_nonstop_channel_goes_on_with_another_word(world, admin, ann):
    await admin.slash("admin nonstop", channel=world.channel)
    await world.restore(world.back_up())
    await world.skip(seconds=15)
    assert world.sql("SELECT outcome FROM games") == [("interrupted",), (None,)]


async def test_a_lost_games_button_never_means_a_new_game(world, ann):
    copy = world.back_up()
    lost = await ann.slash("wordle start")
    await world.restore(copy)
    await ann.slash("cinco start")
    assert "no longer stored" in await ann.click(lost, "Give up")


async def test_a_deletion_holds_and_is_not_repeated(world, card, ann, bob):
    for player in (ann, bob):
        await player.finish_daily()
    copy = world.back_up()
    await bob.delete_data()
    await world.restore(copy)
    await ann.finish_daily(mode="cinco")
    assert not [post for post in world.posts() if "Bob" in post]
    assert world.sql("SELECT name FROM members WHERE player_id = ?", bob.id) == []
    await bob.slash("wordle start")
    await bob.win()
    await world.restart()
    assert (await bob.stats()).played == 1


async def test_a_lost_day_is_not_recapped_again(world, card, ann):
    await ann.finish_daily()
    copy = world.back_up()
    for _ in range(3):
        await world.skip(days=1)
        await ann.finish_daily()
    before = [post.id for post in world.posts()]
    await world.restore(copy)
    await world.skip(minutes=2)
    assert [post.id for post in world.posts()] == before


async def test_a_lost_card_is_found_even_if_it_is_held_up_until_the_next_day(world, card, ann):
    await ann.finish_daily()
    copy = world.back_up()
    for hours in (13, 11):
        await world.skip(hours=hours)
    await world.restore(copy)
    await world.skip(hours=20)
    before = [post.id for post in world.posts()]
    [(post_id,)] = world.sql("SELECT id FROM posts WHERE card = 11")
    world.sql("UPDATE posts SET message_id = NULL WHERE id = ?", post_id)
    await world.bot.db.write(lambda db: posts.enqueue_redraw(db, posts.get(db, post_id), 0))
    await world.skip(minutes=10)
    assert world.sql("SELECT message_id > 0 FROM posts WHERE id = ?", post_id) == [(1,)]
    assert [post.id for post in world.posts()] == before


async def test_a_seasons_final_is_found_after_a_long_loss(world, card, admin, ann):
    await ann.finish_daily()
    await admin.click(await admin.slash("admin season"), "Start season 2")
    copy = world.back_up()
    for _ in range(4):
        await world.skip(days=1)
    await world.restore(copy)
    await world.skip(minutes=2)
    assert len([post for post in world.posts() if "Season 1 is over" in post]) == 1


async def test_a_corrected_final_is_not_taken_for_the_next_seasons(world, card, admin, ann, bob):
    for season in (2, 3):
        await ann.finish_daily()
        await bob.finish_daily()
        await admin.click(await admin.slash("admin season"), f"Start season {season}")
        if season == 2:
            await world.skip(days=1)
    await bob.delete_data()
    await world.skip(minutes=1)
    await world.skip(days=1)
    finals = [post for post in world.posts() if " is over" in post]
    assert len({post.stored.components[0]["id"] for post in finals}) == len(finals) == 2


async def test_a_word_that_was_seen_scores_in_no_tournament(world, admin, ann):
    await admin.slash("admin tournament", name="Cup")
    await schedule(admin, "2026-01-11,ghost")
    copy = world.back_up()
    await world.skip(days=1)
    await ann.finish_daily(None)
    await world.restore(copy)
    await ann.finish_daily(1)
    assert rows_of(await table(ann)) == {}


async def test_a_lost_day_is_named_on_the_card_and_in_the_log(world, card, ann, mod):
    await ann.finish_daily()
    copy = world.back_up()
    await world.skip(days=1)
    await ann.finish_daily()
    await world.skip(days=1)
    await world.restore(copy)
    [today] = cards(world, 12)
    assert "My host restored a backup" in today
    log = await mod.slash("mod log")
    assert "I forgave daily #11 for everyone, because a restore lost results" in log
