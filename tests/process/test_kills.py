"""Tests that the bot survives being killed, and that the checks can see a fault."""

from tests.standin import clock, kills, payloads
from tests.standin.kills import checks, recount, servers
from tests.standin.process import query


async def test_a_few_kills_during_a_random_walk_leave_no_fault(tmp_path):
    counts = await kills.survive(tmp_path, 3, seed=1, restore_every=2)
    assert counts["answered"] + counts["cut off"]
    assert counts["restores"] == 1
    assert [fault for fault in kills.FAULTS if counts[fault]] == []


def test_the_checks_find_a_wrong_tally_and_a_planned_word(tmp_path):
    servers.seed(tmp_path)
    query(tmp_path, "UPDATE tallies SET points = points + 1 WHERE period = 'all'")
    assert recount.differences(tmp_path)["rows that differ from a recount"]

    planned = "SELECT word FROM planned_words WHERE place_id = ?"
    (word,), *_ = query(tmp_path, planned, payloads.SERVER_ID)
    text = (payloads.SERVER_ID, clock.now(), f"The word was\n{word.upper()}.")
    assert checks.leaks(tmp_path, [text])["live words shown in public"] == 1


def test_the_checks_find_an_error_with_or_without_a_traceback():
    log = (
        "2026-01-10 12:00:00 INFO bot: Connected\n"
        "2026-01-10 12:00:01 ERROR bot: The database failed\n"
        "2026-01-10 12:00:02 WARNING bot: A job failed\nTraceback (most recent call last):"
    )
    assert checks.logged_errors(log)["errors logged"] == 2


def test_the_checks_pass_over_a_worker_that_was_starting_at_the_kill():
    log = (
        "2026-01-10 12:00:00 INFO bot: Connected\n"
        "Traceback (most recent call last):\n"
        '  File "<string>", line 1, in <module>\n'
        "    preparation_data = reduction.pickle.load(from_parent)\n"
        "EOFError: Ran out of input\n"
    )
    assert checks.logged_errors(log)["errors logged"] == 0
    assert checks.logged_errors(log.replace("EOFError", "KeyError"))["errors logged"] == 1
