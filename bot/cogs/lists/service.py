"""Keeping a server's own words: those that replace its answers, and named lists.

An uploaded file is first kept as a draft, so that nothing changes until its preview is accepted.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from bot.cogs.lists import codes, storage
from bot.cogs.lists.storage import WordDraft as WordDraft
from bot.cogs.play import storage as play_storage
from bot.core.seams import Seam
from bot.core.service import Caller, StepwiseRead, audit, calendar
from bot.core.service.games import vocabulary
from bot.core.storage import Db, jobs, named_lists, places, word_lists
from bot.core.storage.jobs import Job
from bot.core.storage.named_lists import NamedList as NamedList
from bot.engine import GAMES, MODES
from bot.errors import Refusal

MAX_LISTS = 10
MAX_NAME_LENGTH = 32
MAX_DRAFTS = 5  # for each server

_MAX_FILE_NAME_LENGTH = 100
_WORDS_A_STEP = 1_000

# Each returns the keys of a place's lists that a feature still has work to do on.
LISTS_IN_USE: Seam[Callable[[Db, int], list[str]]] = Seam()


class Upload(NamedTuple):
    words: Sequence[str]
    meanings: Mapping[str, str]
    language: str


class Answers(NamedTuple):
    tag: str  # identifies the list in a button
    own_count: int  # how many words it has, or 0 if they are ours
    language: str  # of its own words


def add_draft(
    db: Db, caller: Caller, content: bytes, file_name: str, list_name: str | None, language: str
) -> WordDraft:
    """Keep an uploaded file for a day, dropping the server's oldest draft if it has too many."""
    for old_id in storage.draft_ids(db, caller.place_id)[MAX_DRAFTS - 1 :]:
        drop_draft(db, caller, old_id)
    draft_id = storage.add_draft(
        db,
        caller.place_id,
        content,
        file_name=file_name[:_MAX_FILE_NAME_LENGTH],
        list_name=list_name,
        language=language,
    )
    lapses_at = caller.now + calendar.DAY
    jobs.schedule(db, Job(codes.DROP_WORD_DRAFT, caller.place_id, draft_id, lapses_at))
    return find_draft(db, caller, draft_id)


def find_draft(db: Db, caller: Caller, draft_id: int) -> WordDraft:
    if draft := storage.get_draft(db, caller.place_id, draft_id):
        return draft
    raise Refusal(
        "That upload was saved, was cancelled or is too old. To start again, attach the file to "
        "`/admin words`."
    )


def draft_content(db: Db, caller: Caller, draft_id: int) -> bytes:
    return storage.draft_content(db, find_draft(db, caller, draft_id).id)


def set_draft_language(db: Db, caller: Caller, draft_id: int, language: str) -> None:
    storage.set_draft_language(db, find_draft(db, caller, draft_id).id, language)


def drop_draft(db: Db, caller: Caller, draft_id: int) -> None:
    storage.delete_draft(db, caller.place_id, draft_id)
    jobs.cancel(db, codes.DROP_WORD_DRAFT, caller.place_id, draft_id)


def cancel_draft(db: Db, caller: Caller, draft_id: int) -> None:
    """Drop a draft, and refuse if it has gone already, since it may have been saved."""
    drop_draft(db, caller, find_draft(db, caller, draft_id).id)


def drop_draft_step(db: Db, job: Job, now: int) -> None:
    """Delete a draft that has lapsed."""
    storage.delete_draft(db, job.place_id, job.subject_id)


def save_draft(
    db: Db, caller: Caller, draft_id: int, name: str, upload: Upload, replacing: NamedList | None
) -> NamedList:
    """Store a draft's words as a named list, in place of only the list that the admin agreed to."""
    draft = find_draft(db, caller, draft_id)
    if with_name(db, caller, name) not in (None, replacing):
        raise Refusal("Someone has just saved a list with that name. Please try again.")
    drop_draft(db, caller, draft_id)
    return save(db, caller, name, upload, file=draft.file_name)


def use_draft_as_answers(db: Db, caller: Caller, draft_id: int, upload: Upload) -> bool:
    """Make a draft's words the server's answers. Return the same as `replace_answers`."""
    draft = find_draft(db, caller, draft_id)
    drop_draft(db, caller, draft_id)
    return replace_answers(db, caller, upload, file=draft.file_name)


def replace_answers(db: Db, caller: Caller, upload: Upload | None, file: str = "") -> bool:
    """Set the server's answers, or ours again if there is no upload. The log names `file`.

    Return whether any of today's dailies had been drawn already, and so keeps its word.
    """
    if upload is None:
        audit.record(db, caller, codes.OUR_WORDS)
        return _set_answers(db, caller, places.BUILTIN_WORDS)
    audit.record(db, caller, codes.OWN_WORDS, count=len(upload.words), file=file)
    return _set_answers(db, caller, word_lists.add(db, caller.place_id, *upload))


def undo_replacement(db: Db, caller: Caller, tag: str) -> bool:
    """Go back to the previous answers, if they have that tag. Return as `replace_answers` does."""
    previous = storage.previous_answers(db, caller.place_id)
    if previous is None or _tag(previous) != tag:
        raise Refusal("The secret words have changed since I asked. See them in `/admin words`.")
    audit.record(db, caller, codes.WORDS_UNDONE)
    return _set_answers(db, caller, previous)


def answers(db: Db, caller: Caller) -> tuple[Answers, Answers | None]:
    """Return the server's answers, and those that they replaced if there were any."""

    def describe(key: str) -> Answers:
        own_count = 0 if vocabulary.is_builtin(key) else word_lists.text(db, key).count(" ") - 1
        return Answers(_tag(key), own_count, word_lists.language_of(key))

    place = places.get(db, caller.place_id)
    previous = storage.previous_answers(db, place.id)
    return describe(place.word_list), describe(previous) if previous else None


def _set_answers(db: Db, caller: Caller, key: str) -> bool:
    place = places.get(db, caller.place_id)
    if key != place.word_list:
        storage.set_answers(db, place, key)
        jobs.schedule(db, Job(codes.DROP_WORD_LISTS, place.id))
    return bool(play_storage.modes_served(db, place.id, calendar.today(place, caller.now)))


def _tag(key: str) -> str:
    return key.replace(":", "-")  # A custom id's arguments can't have colons.


def save(db: Db, caller: Caller, name: str, upload: Upload, file: str = "") -> NamedList:
    """Store a named list, in place of any that has that name. The log names `file`."""
    if replaced := with_name(db, caller, name):
        name = replaced.name
    elif len(vocabulary.lists_of(db, caller)) >= MAX_LISTS:
        raise Refusal(
            "This server has {most} lists, which is the limit. Remove one in `/admin words`.",
            most=MAX_LISTS,
        )
    key = word_lists.add(db, caller.place_id, *upload)
    named_lists.put(db, caller.place_id, name, word_list=key, size=len(upload.words))
    jobs.schedule(db, Job(codes.DROP_WORD_LISTS, caller.place_id))
    logged = codes.LIST_REPLACED if replaced else codes.LIST_SAVED
    audit.record(db, caller, logged, name=name, file=file)
    return vocabulary.find_list(db, caller, name)


def with_name(db: Db, caller: Caller, name: str) -> NamedList | None:
    """Return the list that has this name, in capitals or not, or None if the name is free."""
    same = (
        each for each in vocabulary.lists_of(db, caller) if each.name.casefold() == name.casefold()
    )
    return next(same, None)


def playable_games(db: Db, caller: Caller, list_id: int) -> StepwiseRead[list[str]]:
    """Return the main games that a list has a word for. Cinco needs one that repeats no letter."""
    words = re.finditer(
        r"\S+", word_lists.text(db, vocabulary.find_list(db, caller, list_id).word_list)
    )
    while some := [match[0] for match in islice(words, _WORDS_A_STEP)]:
        if any(len(set(word)) == len(word) for word in some):
            return list(GAMES)
        yield
    return [base for base in GAMES if not MODES[base].distinct_letters]


def remove(db: Db, caller: Caller, list_id: int) -> NamedList:
    """Remove a named list, and return it. Games that are under way keep its words."""
    chosen = vocabulary.find_list(db, caller, list_id)
    named_lists.delete(db, chosen.id)
    jobs.schedule(db, Job(codes.DROP_WORD_LISTS, caller.place_id))
    audit.record(db, caller, codes.LIST_REMOVED, name=chosen.name)
    return chosen


def drop_step(db: Db, job: Job, now: int) -> Job | None:
    """Delete the words of replaced and removed lists, once no game needs them."""
    needed = [key for in_use in LISTS_IN_USE for key in in_use(db, job.place_id)]
    some_left = storage.drop_unneeded(db, job.place_id, needed)
    return job.again_at(now + calendar.HOUR) if some_left else None


def contents(db: Db, caller: Caller, list_id: int | None) -> tuple[list[str], dict[str, str]]:
    """Return a list's words and meanings, or those of the server's own answers if none is named."""
    key = (
        vocabulary.find_list(db, caller, list_id).word_list
        if list_id
        else places.get(db, caller.place_id).word_list
    )
    return word_lists.text(db, key).split(), word_lists.meanings(db, key)
