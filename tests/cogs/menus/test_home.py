"""/play, from which every solo game is reached by buttons alone."""

from tests.harness import walk

SECTION = 9


def press_beside(person, message, words):
    """Several buttons have one label, so this one is given its own before it is pressed."""
    (section,) = (
        part
        for part in walk(message.stored.components)
        if part["type"] == SECTION and part["components"][0]["content"].startswith(f"**{words}**")
    )
    section["accessory"]["label"] = words
    return person.click(message, words)


async def more(person):
    return await person.click(await person.slash("play"), "More")


def games(world):
    return world.sql("SELECT kind, mode, hard, number FROM games ORDER BY id")


async def choose(person, label):
    return await person.open_form(await more(person), label)


async def test_the_dailies_and_practice(world, ann):
    panel = await ann.slash("play")
    assert panel.private
    assert "Everyone here gets the same words" in panel
    for game in ("Cinco", "Wordle"):
        assert f"### {game} daily #10" in await press_beside(ann, panel, f"{game} daily")
        assert f"### {game} practice" in await ann.click(panel, f"Practise {game}")
    assert games(world) == [
        ("daily", "cinco", 0, 10),
        ("practice", "cinco", 0, None),
        ("daily", "wordle", 0, 10),
        ("practice", "wordle", 0, None),
    ]


async def test_the_variants(world, ann):
    page = await more(ann)
    for words in ("Hard Wordle", "Greens", "Endless", "Today's Wordle, in hard mode"):
        await ann.click(page, words)
    assert games(world) == [
        ("practice", "wordle", 1, None),
        ("practice", "greens", 0, None),
        ("practice", "endless", 0, None),
        ("daily", "wordle", 1, 10),
    ]


async def test_an_earlier_daily(world, ann):
    refusal = await ann.submit(await choose(ann, "A past daily"), mode=["wordle"], number="three")
    assert refusal.text == "That needs to be a whole number, such as 12."
    await ann.submit(await choose(ann, "A past daily"), mode=["wordle"], number="#3")
    assert games(world) == [("archive", "wordle", 0, 3)]


async def test_your_own_rules(world, ann):
    form = await choose(ann, "Your own rules")
    board = await ann.submit(form, mode=["wordle"], seed="2346", hard=True, public=True)
    assert not board.private
    assert world.sql("SELECT mode, seed, hard, public FROM games") == [("wordle", 2346, 1, 1)]


async def test_it_shows_where_the_player_stands(ann):
    await ann.slash("wordle daily")
    await ann.win(2)
    await ann.slash("cinco daily")
    await ann.guess(*ann.misses(1))
    await ann.slash("wordle start")
    panel = await ann.slash("play")
    assert "**Cinco daily**\n⏳ Guess 2\n" in panel
    assert "**Wordle daily**\n✅ Solved in 2 guesses\n-# 🔥 1-day streak" in panel
    assert "### Wordle practice" in await ann.click(panel, "Resume Wordle practice")


async def test_it_fits_a_message_with_a_dozen_games_open(world, ann):
    for game in ("cinco", "wordle"):
        for number in range(1, 7):
            await ann.slash(f"{game} daily", number=number)
    assert len(games(world)) == 12
    panel = await ann.click(await ann.slash("play"), "My unfinished games")
    assert "### Unfinished games\n**Wordle past daily \\#6**" in panel
    assert len(list(walk(panel.stored.components))) <= 40


async def test_guess_with_no_game_offers_the_same_choices(world, ann):
    offer = await ann.guess("crane")
    assert offer.private
    assert offer.text == "You have no game here yet. Pick one to start."
    assert list(offer.buttons) == [
        "Today's Cinco", "Today's Wordle", "Practise Cinco", "Practise Wordle", "Main menu",
    ]  # fmt: skip
    assert "### Cinco daily #10" in await ann.click(offer, "Today's Cinco")
    assert world.sql("SELECT * FROM moves") == []


async def test_commands_are_mentions_even_after_a_restart(world, ann):
    await world.restart()
    ids = {command.name: command.id for command in await world.bot.tree.fetch_commands()}
    page, sent = await ann.click(await ann.slash("help"), "Commands"), ""
    while True:
        sent += str(page.stored.components)
        if "Next" not in page.buttons:
            break
        await ann.click(page, "Next")
    assert "`/" not in sent
    for name in ("play", "guess", "cinco daily", "mod leaderboard"):
        assert f"</{name}:{ids[name.split()[0]]}>" in sent


async def test_todays_number_as_a_past_daily_asks_first(world, ann):
    question = await ann.submit(await choose(ann, "A past daily"), mode=["wordle"], number="10")
    assert "is today's daily, which is ranked" in question
    assert games(world) == []
    await ann.click(question, "Today's Wordle")
    assert games(world) == [("daily", "wordle", 0, 10)]


async def test_a_daily_played_before_a_deletion_is_not_offered(ann):
    await ann.finish_daily()
    await ann.delete_data()
    panel = await ann.slash("play")
    assert "**Wordle daily**\n-# You played it before deleting your data." in panel
    assert panel.buttons["Play"] == "daily:cinco"


async def test_it_leads_to_the_servers_practice_lists(ann, admin):
    assert "Word lists" not in (await ann.slash("play")).buttons
    await admin.upload_words(("animals.txt", b"tiger\nzebra"), name="Animals")
    lists = await ann.click(await ann.slash("play"), "Word lists")
    assert "Animals" in await ann.pick(lists, "Animals")
    assert ann.secret in ("tiger", "zebra")
