TODAY = 10


async def declare(person, first, count):
    shown = await person.click(await person.slash("settings"), "Time off")
    form = await person.open_form(shown, "Choose days")
    return await person.submit(form, first=[str(first)], count=[str(count)])


async def test_it_keeps_a_streak_and_pauses_reminders(world, ann):
    await ann.finish_daily()
    await ann.slash("remind")
    assert "Jan 11 – Jan 13" in await declare(ann.in_dm(), TODAY + 1, 3)
    sent = len(ann.dms)
    for _ in range(3):
        await world.skip(hours=14)
        await world.skip(hours=10)
    await world.skip(hours=14)
    assert len(ann.dms) == sent
    await world.skip(hours=17)
    assert len(ann.dms) == sent + 1
    await ann.finish_daily()
    assert (await ann.stats(game="wordle")).streak == 2


async def test_cancelling_gives_the_days_back(world, ann):
    await ann.finish_daily()
    question = await ann.click(await declare(ann, TODAY + 1, 5), "Cancel them")
    assert "30 of 30" in await ann.click(question, "Yes, cancel it")
    await world.skip(days=2)
    assert (await ann.stats(game="wordle")).streak == 0


async def test_the_limits(world, ann):
    await declare(ann, TODAY + 1, 14)
    assert "14 days off in a row" in await declare(ann, TODAY + 15, 1)
    assert "2 of 30" in await declare(ann, TODAY + 16, 14)
    await world.skip(days=40)
    assert "0 of 30" in await declare(ann, TODAY + 41, 2)
    await world.skip(days=340)
    assert "14 of 30" in await ann.click(await ann.slash("settings"), "Time off")


async def test_a_day_that_has_begun_is_refused(world, ann):
    shown = await ann.click(await ann.slash("settings"), "Time off")
    form = await ann.open_form(shown, "Choose days")
    await world.skip(days=1)
    assert "tomorrow at the earliest" in await ann.submit(form, first=[str(TODAY + 1)], count=["1"])


async def test_a_moderator_forgives_a_range_and_undoes_it(world, ann, mod):
    await ann.finish_daily()
    await world.skip(days=4)
    days = await mod.click(await mod.slash("mod player", player=ann), "Forgive a day")
    form = await mod.open_form(days, "Several days")
    done = await mod.submit(form, first=[str(TODAY + 1)], last=[str(TODAY + 3)])
    assert (await ann.stats(game="wordle")).streak == 1
    assert "forgave dailies #11 to #13" in await mod.slash("mod log")
    await mod.click(done, "Undo")
    assert (await ann.stats(game="wordle")).streak == 0
