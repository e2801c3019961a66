"""The stats and leaderboards of imported results, and what their queries cost."""

from bot.cogs.history.storage import reported
from bot.cogs.standings.service import leaderboards
from bot.cogs.standings.service.leaderboards import Query
from bot.core.storage.players import Member
from tests.harness import Stats
from tests.helpers.result_files import bring, run


async def test_stats_have_an_average_streaks_and_a_chart(world, admin, ann):
    await bring(admin, *run(ann, "234X35"), (ann, 8, 1))
    shown = await ann.slash("stats")
    assert "Ann · NYT Wordle" in shown
    assert Stats.read(shown) == Stats(7, 6, 0, 0, "86%", "3.00", streak=2, best=3)
    assert shown.file.startswith(b"\x89PNG")
    await world.skip(days=1)
    assert (await ann.stats(game="nyt")).streaks == (0, 3)


async def test_a_players_figures_take_no_longer_among_many_results(world, admin, ann, bob):
    def effort(db):
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        reported.recount(db, Member(world.server.id, ann.id), ["nyt"])
        reported.score_counts(db, Member(world.server.id, ann.id), "nyt")
        db.set_progress_handler(None, 1)
        return len(steps)

    await bring(admin, *run(ann, "345"))
    alone = await world.bot.db.write(effort)
    await bring(admin, *run(bob, "4" * 500))
    assert await world.bot.db.write(effort) < 2 * alone


async def test_boards_rank_points_streaks_and_averages(world, admin, ann, bob):
    await bring(admin, *run(ann, "444X4"), *run(bob, "22"), (bob, 20, 2))

    async def board(name, **options):
        shown = await ann.slash("leaderboard", game="nyt", board=name, **options)
        return [line.split(" ", 1)[1] for line in shown.lines if "** · " in line]

    assert await board("daily") == ["**Bob** · 15 points", "**Ann** · 12 points"]
    assert await board("daily", period="month") == ["**Ann** · 12 points", "**Bob** · 10 points"]
    assert await board("streak") == ["**Bob** · 2 days", "**Ann** · 1 day"]
    assert await board("streak", period="all") == ["**Ann** · 3 days", "**Bob** · 2 days"]
    assert await board("practice") == [
        "**Ann** · 4.60 guesses",
        "**Bob** · 2.00 guesses (3 of 5 games)",
    ]


async def test_weeks_and_months_are_the_calendars(world, admin, ann):
    """Today is Saturday 10 January, and there is a result for each of the 500 days before it."""
    await bring(admin, *run(ann, "6" * 500))
    points = {"week": 5, "last week": 7, "month": 9, "last month": 31}
    for period, expected in points.items():
        query = Query("nyt", "daily", period)
        board = await world.bot.db.read(leaderboards.ranking, world.caller(ann.id, "Ann"), query)
        assert board.own.standing.figure == expected


async def test_a_months_board_takes_no_longer_than_a_days(world, admin, ann):
    def effort(db, period):
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        leaderboards.ranking(db, world.caller(ann.id, "Ann"), Query("nyt", "daily", period))
        db.set_progress_handler(None, 1)
        return len(steps)

    await bring(admin, *run(ann, "4" * 60, until=0))
    read = world.bot.db.read
    assert await read(effort, "last month") < 1.2 * await read(effort, "today")
