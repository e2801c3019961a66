import pytest

from bot.cogs.specials import tasks
from bot.cogs.specials.service import kinds, playing
from bot.cogs.specials.service.kinds import KINDS
from bot.engine import LANGUAGES, MODES
from bot.words import builtin


@pytest.fixture
def choose(monkeypatch):
    return lambda key: monkeypatch.setattr(playing, "in_turn", lambda *_: KINDS[key])


async def begin(person):
    return await person.click(await person.click(await person.slash("play"), "🌟 Special"), "Play")


async def solve(person, board):
    while "Correct!" not in board:
        board = await person.guess(*person.secret.split())
    return (
        await solve(person, await person.click(board, "Next game"))
        if "Next game" in board.buttons
        else board
    )


def test_no_kind_comes_again_before_all_the_others():
    turns = [kinds.in_turn(1234567, 5 + 7 * week).key for week in range(40)]
    assert len(KINDS) >= 10
    assert all(set(turns[at : at + len(KINDS)]) == set(KINDS) for at in range(20))


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_kind_can_be_dealt_in_every_language(language):
    for kind in KINDS.values():
        mode = MODES[kind.base].variant(language, kind.length)
        builtin.check_offered(mode)
        assert tasks.deal(kind.key, mode.key, 1) != tasks.deal(kind.key, mode.key, 2)


@pytest.mark.parametrize("key", KINDS)
async def test_each_kind_is_the_same_for_all_and_played_once(world, choose, card, key, ann, bob):
    choose(key)
    board = await begin(ann)
    await begin(bob)
    assert ann.secret == bob.secret
    assert "**#1** in this special" in await solve(ann, board)
    table = await ann.click(card, "🌟 Special")
    assert "🥇 **Ann**" in table
    assert "Play" not in table.buttons
    assert world.sql("SELECT * FROM streaks") == []
    assert world.sql("SELECT * FROM tallies WHERE kind IN ('daily', 'practice')") == []
    await ann.finish_daily()  # which has the card drawn again
    assert KINDS[key].name in card


async def test_its_words_reach_no_moderator_until_the_week_is_over(world, choose, ann, mod):
    choose("six")
    await solve(ann, await begin(ann))
    word = ann.secret.upper()
    assert word not in await mod.slash("mod player", player=ann)
    await world.skip(days=2)
    assert word in await mod.slash("mod player", player=ann)


async def test_cheats_voids_and_deletions_leave_the_table(world, choose, card, ann, bob, cat, mod):
    choose("hard")
    await begin(cat)
    await cat.guess("xxxxx", cat.secret)
    for person in (ann, bob):
        await solve(person, await begin(person))
    await mod.slash("mod void", game=ann.game_id)
    await bob.delete_data()
    table = await cat.click(card, "🌟 Special")
    assert [
        line for line in table.plain_lines if "Ann" in line or "Bob" in line or "Cat" in line
    ] == ["– Cat · lost"]
    assert "before deleting your data" in await begin(bob)


async def test_it_closes_on_sunday_night(world, choose, ann):
    choose("hard")
    await begin(ann)
    old = ann.secret
    await world.skip(days=2)
    assert "Time ran out" in await ann.guess(old)
    assert "Guess 1 of 6" in await begin(ann)


async def test_a_restore_deals_new_words(world, choose, ann, bob):
    choose("sequence")
    await begin(ann)
    await world.restore(world.back_up())
    await begin(bob)
    assert bob.secret != ann.secret


async def test_an_admin_turns_it_off(card, admin, ann):
    shown = await admin.pick(await admin.slash("admin settings"), "Weekly special")
    table = await ann.click(card, "🌟 Special")
    await admin.click(shown, "Turn off")
    assert "🌟" not in card
    assert "🌟 Special" not in (await ann.slash("play")).buttons
    assert "turned the weekly special off" in await ann.click(table, "Play")


@pytest.mark.parametrize(
    ("key", "result"), [("rescue", "**Ann**: 1 guess"), ("triple", "In all: **3 guesses**")]
)
async def test_a_share_agrees_with_the_table_and_leads_to_the_special(
    choose, ann, bob, key, result
):
    choose(key)
    shared = await ann.click(await solve(ann, await begin(ann)), "Share")
    assert result in shared
    board = await bob.click(shared, "Play")
    assert board.private
    assert "Weekly special" in board


async def test_one_lost_game_of_three_is_not_a_lost_special(choose, card, ann):
    choose("triple")
    await begin(ann)
    await ann.click(await ann.slash("giveup"), "Yes, give up")
    assert "**Ann** · 0/3" in await ann.click(card, "🌟 Special")
