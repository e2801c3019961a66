"""Tests that a word is never spent in or shown by a game the player didn't mean."""

import pytest

from bot.words import builtin

DAILY, PRACTICE = "Wordle daily #10", "Cinco practice"
CRANE = builtin.words("classic").index("crane")


@pytest.fixture
def the_dailies_are_crisp(world):
    for mode in ("cinco", "wordle"):
        world.sql(
            "INSERT INTO puzzles VALUES (?, ?, 10, 'crisp', 'answers', 0, 0)",
            world.server.id,
            mode,
        )


def played(world):
    query = "SELECT kind, word FROM moves JOIN games ON id = game_id ORDER BY interaction_id"
    return world.sql(query)


def offered(question, word):
    """The games that a private question about `word` offers."""
    assert question.private
    assert question.text.endswith(f"Which game do you want to guess **{word}** in?")
    return set(question.buttons)


async def in_two_minds(ann):
    """The practice board is her newest message, but she pressed the daily last."""
    daily = await ann.slash("wordle daily")
    await ann.slash("cinco start")
    await ann.open_form(daily)


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_a_word_is_refused_on_an_older_board(world, ann):
    practice = await ann.slash("cinco start")
    await ann.slash("wordle daily")
    assert "don't know the word AEIOU" in await ann.guess_by_button(practice, "aeiou")
    assert offered(await ann.guess("lymph"), "LYMPH") == {DAILY, PRACTICE}
    assert played(world) == []


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_nearly_giving_up_an_older_board(world, ann):
    daily = await ann.slash("wordle daily")
    await ann.slash("cinco start")
    await ann.click(await ann.click(daily, "Give up"), "Keep playing")
    assert offered(await ann.guess("xxxxx"), "XXXXX") == {DAILY, PRACTICE}
    assert world.sql("SELECT cheated, turns FROM games") == [(0, 0), (0, 0)]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_a_guess_by_button_on_an_older_board(world, ann):
    daily = await ann.slash("wordle daily")
    await ann.slash("cinco start")
    await ann.guess_by_button(daily, "slate")
    assert offered(await ann.guess("fight"), "FIGHT") == {DAILY, PRACTICE}
    assert played(world) == [("daily", "slate")]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_a_finished_board_the_word_is_offered_to_the_open_game(world, ann):
    await ann.slash("wordle daily")
    await ann.win()
    await ann.slash("cinco daily")
    await ann.slash("wordle daily")
    question = await ann.guess("dizzy")
    assert question.text.startswith(f"**{DAILY}** is over.\n")
    assert offered(question, "DIZZY") == {"Cinco daily #10"}
    assert played(world) == [("daily", "crisp")]
    assert "**Matching: 1**" in await ann.click(question, "Cinco daily #10")


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_a_guess_by_button_on_a_coop(world, ann, bob):
    await bob.slash("cinco together")
    (post,) = world.posts()
    await ann.slash("wordle daily")
    await ann.guess_by_button(post, "slate")
    assert offered(await ann.guess("might"), "MIGHT") == {DAILY, "Cinco co-op (Bob)"}
    assert played(world) == [("coop", "slate")]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_a_coop_takes_the_word_when_nothing_else_is_open(world, ann, bob):
    await bob.slash("cinco together")
    await ann.guess_by_button(world.posts()[0], "slate")
    await world.skip(minutes=1)  # until she may go again
    await ann.guess("might")
    assert played(world) == [("coop", "slate"), ("coop", "might")]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_a_rival_accepts_a_duel(world, ann, bob):
    await ann.slash("duel", opponent=bob)
    await ann.slash("wordle daily")
    await bob.click(world.posts()[0], "Accept")
    assert offered(await ann.guess("slate"), "SLATE") == {DAILY, "Wordle duel (Bob)"}
    assert played(world) == []


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_a_moderator_nearly_ends_a_coop(world, bob, mod):
    await bob.slash("cinco together")
    await mod.slash("wordle daily")
    await mod.click(await mod.click(world.posts()[0], "End"), "Keep playing")
    assert offered(await mod.guess("crane"), "CRANE") == {DAILY, "Cinco co-op (Bob)"}
    assert played(world) == []


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
@pytest.mark.parametrize(("answer", "kind"), [(DAILY, "daily"), (PRACTICE, "practice")])
async def test_the_answer_is_remembered(world, ann, answer, kind):
    await in_two_minds(ann)
    assert f"### {answer}" in await ann.click(await ann.guess("slate"), answer)
    assert f"### {answer}" in await ann.guess("might", "lymph")
    assert played(world) == [(kind, "slate"), (kind, "might"), (kind, "lymph")]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_one_open_game_is_never_asked_about(world, ann):
    first = await ann.slash("cinco start")
    await ann.guess("slate")
    await ann.guess_by_button(first, "aeiou")
    await ann.guess("might")
    await ann.click(await ann.click(first, "Give up"), "Keep playing")
    await ann.guess("lymph")
    assert played(world) == [("practice", word) for word in ("slate", "might", "lymph")]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_only_a_possible_word_is_asked_about(ann):
    await in_two_minds(ann)
    assert (await ann.guess("cr:ne")).text == "A guess can only have letters in it."


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_hint_asks_too(world, ann):
    await in_two_minds(ann)
    question = await ann.slash("hint")
    assert question.text == "Which game is the hint for?"
    assert world.sql("SELECT sum(hints) FROM games") == [(0,)]
    warning = await ann.click(question, PRACTICE)
    assert f"**{PRACTICE}** counts as a loss" in warning
    assert (await ann.click(warning, "Give me a hint")).text.startswith(f"### Hint · {PRACTICE}\n")
    assert world.sql("SELECT kind FROM games WHERE hints") == [("practice",)]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_giveup_asks_too(world, ann):
    await in_two_minds(ann)
    question = await ann.slash("giveup")
    assert question.text == "Which game do you want to give up?"
    assert set(question.buttons) == {DAILY, PRACTICE}
    warning = await ann.click(question, PRACTICE)
    assert warning.text == f"Give up **{PRACTICE}** and see the word?\nIt counts as a loss."
    await ann.click(warning, "Yes, give up")
    outcomes = dict(world.sql("SELECT kind, outcome FROM games"))
    assert outcomes == {"daily": None, "practice": "gave up"}


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_the_form_names_its_game_and_shows_the_clues(ann):
    daily = await ann.slash("wordle daily")
    await ann.guess("crate")
    practice = await ann.slash("cinco start")
    assert "**5 different letters**" in (await ann.open_form(practice)).text
    await ann.guess("stove")
    form = await ann.open_form(practice)
    assert form.title == PRACTICE
    assert "[us] [ut] [uo] [uv] [ue]\u20023 · 1" in form.text
    form = await ann.open_form(daily)
    assert form.title == DAILY
    assert "[gc] [gr] [xa] [xt] [xe]" in form.text


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_how_to_play_leads_back_to_its_own_game(ann):
    cinco = await ann.slash("cinco start")
    await ann.slash("wordle daily")
    await ann.click(await ann.click(cinco, "How to play"), "Back to my game")
    assert "Cinco practice" in await ann.guess("abaft")


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_a_press_elsewhere_does_not_hide_that_a_duel_has_begun(world, ann, bob):
    await ann.slash("duel", opponent=bob)
    post, daily = world.posts()[-1], await ann.slash("cinco daily")
    await ann.guess_by_button(daily, "abaft")
    await bob.click(post, "Accept")
    await ann.open_form(daily, "Notes")
    assert "Which game do you want to guess **SLATE** in?" in await ann.guess("slate")


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_a_public_board_keeps_the_other_games_private(ann):
    await ann.slash("wordle daily")
    await ann.slash("cinco start", public=True)
    board = await ann.slash("board")
    (others,) = board.followups
    assert not any(label.startswith("Resume") for label in board.buttons)
    assert (others.private, list(others.buttons)) == (True, ["Resume Wordle daily #10"])


async def test_guess_goes_to_the_game_opened_last_and_never_spills_over(world, ann):
    await ann.slash("cinco start", seed=1592)
    await ann.slash("wordle start", seed=CRANE)
    extra = await ann.guess("crane", "crane")
    assert world.sql("SELECT count(*) FROM moves") == [(1,)]
    assert "**Wordle practice** is over" in extra
    await ann.click(await ann.slash("board"), "Resume Cinco practice")
    assert "Matching: 2" in await ann.guess("hello")


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_after_how_to_play_on_an_older_board(world, ann):
    practice = await ann.slash("cinco start")
    await ann.slash("wordle daily")
    await ann.click(practice, "How to play")
    assert offered(await ann.guess("fuzzy"), "FUZZY") == {DAILY, PRACTICE}
    assert played(world) == []


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_a_new_coop_in_the_channel_is_asked_about_once(world, ann, bob):
    await ann.slash("wordle daily")
    await bob.slash("cinco together")
    question = await ann.guess("fuzzy")
    assert offered(question, "FUZZY") == {DAILY, "Cinco co-op (Bob)"}
    await ann.click(question, DAILY)
    await ann.guess("slate")
    assert played(world) == [("daily", "fuzzy"), ("daily", "slate")]


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_player_with_no_other_game_joins_the_coop(world, ann, bob):
    await bob.slash("cinco together")
    await ann.guess("fuzzy")
    assert played(world) == [("coop", "fuzzy")]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_a_coop_in_another_channel_is_no_candidate(world, ann, bob):
    await ann.slash("wordle daily")
    await bob.at(world.server.create_text_channel("other")).slash("cinco together")
    await ann.guess("fuzzy")
    assert played(world) == [("daily", "fuzzy")]


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_a_coop_that_has_just_ended_is_asked_about(world, ann, bob, cat):
    for player in (ann, cat):
        await player.slash("wordle daily")
    await bob.slash("wordle together")
    await world.skip(seconds=5)
    await bob.win()
    question = await ann.guess("fuzzy")
    assert question.text.startswith("**Wordle co-op** is over.")
    assert offered(question, "FUZZY") == {DAILY}
    await world.skip(minutes=3)
    await cat.guess("slate")
    assert played(world) == [("coop", "vogue"), ("daily", "slate")]


@pytest.mark.usefixtures("the_word_is_vogue")
async def test_a_word_for_a_finished_game_stays_out_of_an_unopened_duel(world, ann, bob, cat):
    await ann.slash("duel", opponent=cat)
    invitation = world.posts()[0]
    await ann.slash("wordle together")
    await cat.click(invitation, "Accept")
    await world.skip(seconds=5)
    await bob.guess("vogue")
    assert offered(await ann.guess("fuzzy"), "FUZZY") == {"Wordle duel (Cat)"}


@pytest.mark.usefixtures("the_word_is_vogue", "the_dailies_are_crisp")
async def test_a_dailys_word_sent_twice_stays_off_a_public_board(world, ann, bob):
    daily = await ann.slash("wordle daily")
    await bob.slash("wordle together")
    await world.skip(seconds=5)
    await ann.guess_by_button(daily, "crisp")
    assert offered(await ann.guess("crisp"), "CRISP") == {"Wordle co-op (Bob)"}
    assert played(world) == [("daily", "crisp")]
