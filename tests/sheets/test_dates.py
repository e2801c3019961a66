"""Reading dates and times, and telling whether the day or the month comes first."""

from datetime import datetime

import pytest

from bot.engine import LANGUAGES
from bot.sheets import dates


def test_months_are_known_in_every_language_that_can_be_played():
    assert set(dates.LANGUAGES) == set(LANGUAGES)


@pytest.mark.parametrize(
    "written",
    [
        "2026-10-31 21:05", "31/10/2026 9:05 pm", "31/10/26, 9:05:00\u202fP.M.", "31.10.2026 21.05",
        "31.10.2026 um 21:05", "31/10/2026 à 21h05", "Sat, 31 Oct 2026 at 9:05 PM",
        "2026/10/31T21:05",
    ],
)  # fmt: skip
def test_a_time_however_it_is_written(written):
    assert dates.parse_time(written, day_first=True) == datetime.fromisoformat("2026-10-31 21:05")


@pytest.mark.parametrize(
    "written", ["", "march", "12", "3.5", "Monday", "21:05", "31/10/2026 25:00", "1999-10-31"]
)
def test_what_is_no_date(written):
    assert dates.parse_time(written, day_first=True) is None


@pytest.mark.parametrize(
    ("texts", "found"),
    [
        (["03/04/2026 9:05"], (False, "03/04/2026")),
        (["03/04/2026", "27/03/2026"], (True, None)),
        (["03/04/2026", "03/27/2026", "13/13/2026"], (False, None)),
        (["27/03/2026", "03/27/2026"], (True, "27/03/2026")),
        (["3.4.2026"], (True, None)),
        (["03/03/2026", "2026-03-04", "4 March 2026"], (False, None)),
    ],
)
def test_the_order_is_settled_or_a_date_is_named(texts, found):
    assert dates.guess_order(texts) == found
