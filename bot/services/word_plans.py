"""This module plans the dailies' words for chosen days, and notes who knows them."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from bot.engine import CHEAT_CODE, MODES, Language, Mode
from bot.enums import AuditAction, Forgiveness
from bot.errors import Refusal
from bot.services import cards, lists
from bot.services.common import Caller, Page, audit, calendar, variants
from bot.services.common.paging import slice_page
from bot.services.streaks import recounting
from bot.storage import Db, forgiven_days, places, players, tournaments
from bot.storage.lists import planned_words
from bot.storage.lists.planned_words import PlannedWord as PlannedWord
from bot.storage.lists.planned_words import WordPlan as WordPlan
from bot.storage.places import Place
from bot.words import builtin
from bot.words.dated import DatedRow

MAX_DAYS_AHEAD = 366
MAX_TITLE_LENGTH = 40

_PLANS_A_PAGE = 6
_WORDS_A_PAGE = 10


class RowProblem(Enum):
    """A row problem says why a row of a dated sheet can't be scheduled."""

    NO_DATE = auto()
    PAST = auto()
    BEGUN = auto()
    TOO_FAR = auto()
    REPEATED_DATE = auto()
    NO_WORD = auto()
    NOT_PLAYABLE = auto()
    OFFENSIVE = auto()
    REPEATED_LETTER = auto()
    REPEATED_WORD = auto()
    IN_A_TITLE = auto()


class CheckedRow(NamedTuple):
    row: DatedRow
    problem: RowProblem | None
    fits_cinco: bool
    in_dictionary: bool
    replaces: bool  # whether another word is planned for that daily


def usual_mode(place: Place, language: Language) -> str:
    """Return the daily that a sheet is for, unless the admin chooses the other."""
    return MODES["wordle" if "wordle" in place.games else "cinco"].variant(language).key


def todays_date(db: Db, caller: Caller) -> date:
    return calendar.date_of(_today(db, caller))


def check(db: Db, caller: Caller, mode_key: str, rows: list[DatedRow]) -> list[CheckedRow]:
    """Say of each row whether it can be that daily's word, and if not, why."""
    mode, today = MODES[mode_key], _today(db, caller)
    language = mode.language
    # A word is for one daily only, since solving it in one would give it away in the other.
    [other_mode] = set(variants.dailies_in(language)) - {mode_key}
    used = {
        each.word
        for each in planned_words.of_mode(db, caller.place_id, other_mode, after=today - 1)
    }
    planned = {
        each.day: each.word
        for each in planned_words.of_mode(db, caller.place_id, mode_key, after=today - 1)
    }
    days = [calendar.day_of(row.day) if row.day else None for row in rows]
    used |= {word for day, word in planned.items() if day == today or day not in days}
    # Naming a clash with someone else's word would tell the caller that word.
    used &= {
        each.word for each in planned_words.seen_by(db, caller.place_id, caller.id, after=today - 1)
    }
    titles = language.fold(" ".join(_public_titles(db, caller.place_id, today)))
    taken: set[int | None] = set()
    checked = []
    for row, day in zip(rows, days, strict=True):
        problem = _date_problem(day, today, taken) or _word_problem(row.word, mode, used, titles)
        if problem is None:
            taken.add(day)
            used.add(row.word)
        fits_cinco = MODES["cinco"].allows(row.word)
        is_known = row.word in builtin.dictionary(mode)
        checked.append(CheckedRow(row, problem, fits_cinco, is_known, day in planned))
    return checked


def schedule(
    db: Db, caller: Caller, draft_id: int, mode: str, rows: list[DatedRow], expected: int
) -> int | None:
    """Plan the usable rows and return the plan's id, or None if the preview is out of date."""
    draft, today = lists.find_draft(db, caller, draft_id), _today(db, caller)
    usable = [each.row for each in check(db, caller, mode, rows) if each.problem is None]
    words = [
        PlannedWord(calendar.day_of(row.day), row.word, row.meaning) for row in usable if row.day
    ]
    if not words or len(words) != expected:
        return None
    lists.drop_draft(db, caller, draft.id)
    planned_words.forget_played(db, caller.place_id, today)
    # A sheet that is uploaded again, to mend a word, keeps its title.
    title = planned_words.titles(db, caller.place_id, words[0].day).get(mode)
    plan_id = planned_words.add_plan(db, caller.place_id, mode, words)
    planned_words.set_title(db, plan_id, title)
    _record_seen(db, caller, words)
    _log(db, caller, AuditAction.WORDS_PLANNED, find(db, caller, plan_id))
    return plan_id


def listed(db: Db, caller: Caller, page: int) -> Page[WordPlan]:
    plans = planned_words.plans(db, caller.place_id, after=_today(db, caller))
    return slice_page(plans, page, _PLANS_A_PAGE)


def find(db: Db, caller: Caller, plan_id: int) -> WordPlan:
    for plan in planned_words.plans(db, caller.place_id, after=_today(db, caller)):
        if plan.id == plan_id:
            return plan
    raise Refusal("Those words have all been played, replaced or cleared.")


def has_seen(db: Db, caller: Caller, plan_id: int) -> bool:
    """Return whether the caller knows all of a plan's words already."""
    plan = find(db, caller, plan_id)
    words = planned_words.of_plan(db, caller.place_id, plan.id, after=plan.first_day - 1)
    return all(
        planned_words.has_seen(db, caller.place_id, caller.id, plan.mode, w.day) for w in words
    )


def look_at(db: Db, caller: Caller, plan_id: int, page: int) -> Page[PlannedWord]:
    """Return a page of a plan's words. The caller plays all of the plan's dailies unranked."""
    plan = find(db, caller, plan_id)
    words = planned_words.of_plan(db, caller.place_id, plan.id, after=plan.first_day - 1)
    if not has_seen(db, caller, plan_id):
        _record_seen(db, caller, words)
        _log(db, caller, AuditAction.PLAN_SEEN, plan)
    return slice_page(words, page, _WORDS_A_PAGE)


def set_title(db: Db, caller: Caller, plan_id: int, typed: str) -> None:
    plan, title = find(db, caller, plan_id), " ".join(typed.split())[:MAX_TITLE_LENGTH]
    check_title(db, caller, title, MODES[plan.mode].language)
    planned_words.set_title(db, plan.id, title or None)
    _log(db, caller, AuditAction.PLAN_TITLED, plan)
    cards.refresh(db, places.get(db, caller.place_id), caller.now)


def check_title(db: Db, caller: Caller, title: str, language: Language) -> None:
    """Refuse a title that has a planned word in it, but only to someone who knows that word."""
    for each in planned_words.seen_by(db, caller.place_id, caller.id, after=_today(db, caller) - 1):
        if each.word in language.fold(title):
            raise Refusal(
                "That has the planned word {word} in it, and the card would give it away.",
                word=language.capitals(each.word),
            )


def clear(db: Db, caller: Caller, plan_id: int) -> None:
    """Clear a plan's words for the days to come. Today's stays, as it may have been begun."""
    plan = find(db, caller, plan_id)
    planned_words.clear(db, caller.place_id, plan.id, after=_today(db, caller))
    _forgive_known_days(db, caller)
    _log(db, caller, AuditAction.PLAN_CLEARED, plan)


def _public_titles(db: Db, place_id: int, today: int) -> list[str]:
    plans = planned_words.plans(db, place_id, after=today - 1)
    names = [each.name for each in tournaments.ending_from(db, place_id, today)]
    return names + [plan.title for plan in plans if plan.title]


def _date_problem(day: int | None, today: int, taken: set[int | None]) -> RowProblem | None:
    if day is None:
        return RowProblem.NO_DATE
    if day <= today:
        return RowProblem.BEGUN if day == today else RowProblem.PAST
    if day > today + MAX_DAYS_AHEAD:
        return RowProblem.TOO_FAR
    return RowProblem.REPEATED_DATE if day in taken else None


def _word_problem(word: str, mode: Mode, used: set[str], titles: str) -> RowProblem | None:
    if not word:
        return RowProblem.NO_WORD
    if len(word) != mode.length or word == CHEAT_CODE or set(word) - set(mode.language.alphabet):
        return RowProblem.NOT_PLAYABLE
    if word in builtin.offensive(mode.language):
        return RowProblem.OFFENSIVE
    if not mode.allows(word):
        return RowProblem.REPEATED_LETTER
    if word in titles:
        return RowProblem.IN_A_TITLE
    return RowProblem.REPEATED_WORD if word in used else None


def _record_seen(db: Db, caller: Caller, words: list[PlannedWord]) -> None:
    players.save_name(db, caller.place_id, caller.id, caller.name)
    planned_words.add_seen(db, caller.place_id, caller.id, (each.word for each in words))
    _forgive_known_days(db, caller)


def _forgive_known_days(db: Db, caller: Caller) -> None:
    """Forgive each admin just those days to come whose words they know, to keep their streak."""
    place_id, today = caller.place_id, _today(db, caller)
    for player_id in planned_words.viewers(db, place_id):
        known = {each.day for each in planned_words.seen_by(db, place_id, player_id, after=today)}
        forgiven = forgiven_days.between(db, place_id, player_id, today + 1, today + MAX_DAYS_AHEAD)
        for day in forgiven.keys() - known:
            forgiven_days.remove(db, place_id, player_id, day)
        for day in known - forgiven.keys():
            forgiven_days.add(db, place_id, player_id, day, Forgiveness.KNOWN_WORD)
        recounting.recount_player(db, place_id, player_id, today)


def _log(db: Db, caller: Caller, action: AuditAction, plan: WordPlan) -> None:
    audit.record(db, caller, action, mode=plan.mode, first=plan.first_day, last=plan.last_day)


def _today(db: Db, caller: Caller) -> int:
    return calendar.today(places.get(db, caller.place_id), caller.now)
