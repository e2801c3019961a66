from collections.abc import Callable, Container
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from bot.cogs.lists import service as lists
from bot.cogs.plans import codes, storage
from bot.cogs.plans.storage import PlannedWord as PlannedWord
from bot.cogs.plans.storage import WordPlan as WordPlan
from bot.cogs.streaks.service import recounting
from bot.core.codes import Forgiveness
from bot.core.seams import Seam
from bot.core.service import Caller, Page, attempts, audit, calendar, listeners, variants
from bot.core.service.paging import slice_page
from bot.core.service.personal_data import PersonalData
from bot.core.storage import Db, forgiven_days, places, players
from bot.core.storage.places import Place
from bot.core.storage.players import Member
from bot.engine import CHEAT_CODE, MODES, Language, Mode
from bot.errors import Refusal
from bot.words import builtin
from bot.words.dated import DatedRow

MAX_DAYS_AHEAD = 366
MAX_TITLE_LENGTH = 40

_PLANS_A_PAGE = 4
_WORDS_A_PAGE = 10

# Each returns titles that a place's posts show from a day on, which mustn't have a planned word.
PUBLIC_TITLES: Seam[Callable[[Db, int, int], list[str]]] = Seam()


class RowProblem(Enum):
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


class PlannedWords:
    def word_for(self, db: Db, place_id: int, mode: str, day: int) -> str | None:
        return planned.word if (planned := storage.get(db, place_id, mode, day)) else None

    def meaning(self, db: Db, place_id: int, mode: str, day: int) -> str | None:
        return planned.meaning if (planned := storage.get(db, place_id, mode, day)) else None

    def words_from(self, db: Db, place_id: int, day: int) -> set[str]:
        return storage.words_from(db, place_id, day)

    def was_used_before(self, db: Db, place_id: int, word: str, day: int) -> bool:
        return storage.was_planned_before(db, place_id, word, day)

    def is_known_to(self, db: Db, caller: Caller, mode: str, day: int) -> bool:
        """Return whether the caller has seen a day's word, even before deleting their data."""
        if not (word := self.word_for(db, caller.place_id, mode, day)):
            return False
        has_seen = storage.has_seen(db, caller.place_id, caller.id, mode, day)
        return has_seen or attempts.was_made(db, caller.id, caller.place_id, word)


class SeenWordData(PersonalData):
    def erase(self, db: Db, member: Member, alias: int, now: int) -> None:
        """Keep a hash of each planned word that the player knows, so its daily stays unranked."""
        place = places.get(db, member.place_id)
        for each in storage.seen_by(db, *member, after=calendar.today(place, now) - 1):
            until = calendar.end_of(place, each.day) + calendar.DAY
            attempts.remember(db, member.player_id, place.id, each.word, until=until)


class Scheduled(NamedTuple):
    plan_id: int | None  # None if every word was taken
    taken: int  # how many words were left out, because someone else has planned them


def usual_mode(place: Place, language: Language) -> str:
    """Return the daily that a sheet is for, unless the admin chooses the other."""
    return MODES["wordle" if "wordle" in place.games else "cinco"].variant(language).key


def todays_date(db: Db, caller: Caller) -> date:
    return calendar.date_of(_today(db, caller))


def check(db: Db, caller: Caller, mode_key: str, rows: list[DatedRow]) -> list[CheckedRow]:
    """Say of each row whether it can be that daily's word, and if not, why."""
    mode, today = MODES[mode_key], _today(db, caller)
    language = mode.language
    planned = {each.day for each in storage.of_mode(db, caller.place_id, mode_key, after=today - 1)}
    days = [calendar.day_of(row.day) if row.day else None for row in rows]
    used = _taken_words(db, caller, mode_key, days)
    # Naming a clash with someone else's word would tell the caller that word.
    used &= {each.word for each in storage.seen_by(db, caller.place_id, caller.id, after=today - 1)}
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
) -> Scheduled | None:
    """Plan the usable rows, or return None if the preview is out of date."""
    draft, today = lists.find_draft(db, caller, draft_id), _today(db, caller)
    usable = [each.row for each in check(db, caller, mode, rows) if each.problem is None]
    words = [
        PlannedWord(calendar.day_of(row.day), row.word, row.meaning) for row in usable if row.day
    ]
    if not words or len(words) != expected:
        return None
    lists.drop_draft(db, caller, draft.id)
    storage.forget_played(db, caller.place_id, today)
    # Only now may a clash with someone else's word be told, since it then counts as seen.
    taken = _taken_words(db, caller, mode, {each.day for each in words})
    plan_id = None
    if free := [each for each in words if each.word not in taken]:
        # A sheet that is uploaded again, to mend a word, keeps its title.
        title = storage.titles(db, caller.place_id, free[0].day).get(mode)
        plan_id = storage.add_plan(db, caller.place_id, mode, free)
        storage.set_title(db, plan_id, title)
        _log(db, caller, codes.WORDS_PLANNED, find(db, caller, plan_id))
    _record_seen(db, caller, words)
    return Scheduled(plan_id, len(words) - len(free))


def _taken_words(
    db: Db, caller: Caller, mode: str, replaced_days: Container[int | None]
) -> set[str]:
    """Return the words that are planned and stay so. One daily's would give the other's away."""
    today = _today(db, caller)
    return {
        each.word
        for key in variants.dailies_in(MODES[mode].language)
        for each in storage.of_mode(db, caller.place_id, key, after=today - 1)
        if key != mode or each.day == today or each.day not in replaced_days
    }


def listed(db: Db, caller: Caller, page: int) -> Page[WordPlan]:
    plans = storage.plans(db, caller.place_id, after=_today(db, caller))
    return slice_page(plans, page, _PLANS_A_PAGE)


def count_to_come(db: Db, caller: Caller) -> int:
    return sum(each.size for each in storage.plans(db, caller.place_id, after=_today(db, caller)))


def find(db: Db, caller: Caller, plan_id: int) -> WordPlan:
    for plan in storage.plans(db, caller.place_id, after=_today(db, caller)):
        if plan.id == plan_id:
            return plan
    raise Refusal("Those words have all been played, replaced or cleared.")


def has_seen(db: Db, caller: Caller, plan_id: int) -> bool:
    """Return whether the caller knows all of a plan's words already."""
    plan = find(db, caller, plan_id)
    words = storage.of_plan(db, caller.place_id, plan.id, after=plan.first_day - 1)
    return all(storage.has_seen(db, caller.place_id, caller.id, plan.mode, w.day) for w in words)


def look_at(db: Db, caller: Caller, plan_id: int, page: int) -> Page[PlannedWord]:
    """Return a page of a plan's words. The caller plays all of the plan's dailies unranked."""
    plan = find(db, caller, plan_id)
    words = storage.of_plan(db, caller.place_id, plan.id, after=plan.first_day - 1)
    if not has_seen(db, caller, plan_id):
        _record_seen(db, caller, words)
        _log(db, caller, codes.PLAN_SEEN, plan)
    return slice_page(words, page, _WORDS_A_PAGE)


def set_title(db: Db, caller: Caller, plan_id: int, typed: str) -> None:
    plan, title = find(db, caller, plan_id), " ".join(typed.split())[:MAX_TITLE_LENGTH]
    check_title(db, caller, title, MODES[plan.mode].language)
    storage.set_title(db, plan.id, title or None)
    _log(db, caller, codes.PLAN_TITLED, plan)
    listeners.today_changed(db, caller.place_id, caller.now)


def check_title(db: Db, caller: Caller, title: str, language: Language) -> None:
    """Refuse a title that has a planned word in it, but only to someone who knows that word."""
    for each in storage.seen_by(db, caller.place_id, caller.id, after=_today(db, caller) - 1):
        if each.word in language.fold(title):
            raise Refusal(
                "That has the planned word {word} in it, and the card would give it away.",
                word=language.capitals(each.word),
            )


def clear(db: Db, caller: Caller, plan_id: int) -> None:
    """Clear a plan's words for the days to come. Today's stays, as it may have been begun."""
    plan = find(db, caller, plan_id)
    storage.clear(db, caller.place_id, plan.id, after=_today(db, caller))
    _forgive_known_days(db, caller)
    _log(db, caller, codes.PLAN_CLEARED, plan)


def _public_titles(db: Db, place_id: int, today: int) -> list[str]:
    plans = storage.plans(db, place_id, after=today - 1)
    names = [name for titles in PUBLIC_TITLES for name in titles(db, place_id, today)]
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
    storage.add_seen(db, caller.place_id, caller.id, (each.word for each in words))
    _forgive_known_days(db, caller)


def _forgive_known_days(db: Db, caller: Caller) -> None:
    """Forgive each admin just those dailies to come whose words they know, to keep their streak."""
    place_id, today, cause = caller.place_id, _today(db, caller), Forgiveness.KNOWN_WORD
    for player_id in storage.viewers(db, place_id):
        forgiven_days.forget_later(db, place_id, player_id, today, cause)
        for day, mode in storage.seen_dailies(db, place_id, player_id, after=today):
            forgiven_days.add(db, place_id, player_id, day, cause, mode)
        recounting.recount_player(db, place_id, player_id, today)


def _log(db: Db, caller: Caller, action: str, plan: WordPlan) -> None:
    audit.record(db, caller, action, mode=plan.mode, first=plan.first_day, last=plan.last_day)


def _today(db: Db, caller: Caller) -> int:
    return calendar.today_in(db, caller.place_id, caller.now)
