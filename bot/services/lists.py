"""This module keeps a server's own words: those that replace its answers, and named lists."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.enums import AuditAction, JobKind
from bot.errors import Refusal
from bot.services.common import Caller, audit, calendar
from bot.services.play import vocabulary
from bot.storage import Db, jobs, places
from bot.storage.jobs import Job
from bot.storage.lists import named_lists, word_lists
from bot.storage.lists.named_lists import NamedList as NamedList

MAX_LISTS = 10


class Upload(NamedTuple):
    words: Sequence[str]
    meanings: Mapping[str, str]
    language: str


def replace_answers(db: Db, caller: Caller, upload: Upload | None) -> bool:
    """Set the server's answers, or ours again if there is no upload.

    Return whether any of today's dailies had been drawn already, and so keeps its word.
    """
    place = places.get(db, caller.place_id)
    today = calendar.today(place, caller.now)
    key = word_lists.add(db, place.id, *upload) if upload else places.BUILTIN_WORDS
    places.update(db, place.id, word_list=key)
    jobs.schedule(db, Job(JobKind.DROP_WORD_LISTS, place.id))
    audit.record(
        db,
        caller,
        AuditAction.OWN_WORDS if upload else AuditAction.OUR_WORDS,
        count=len(upload.words) if upload else 0,
    )
    return bool(places.modes_served(db, place.id, today))


def save(db: Db, caller: Caller, name: str, upload: Upload) -> NamedList:
    """Store a named list, in place of any that has that name."""
    others = [each for each in named(db, caller) if each.name.casefold() != name.casefold()]
    if len(others) >= MAX_LISTS:
        raise Refusal(
            "This server has {most} lists, which is the limit. Remove one in `/admin words`.",
            most=MAX_LISTS,
        )
    name = next((each.name for each in named(db, caller) if each not in others), name)
    key = word_lists.add(db, caller.place_id, *upload)
    named_lists.put(db, caller.place_id, name, word_list=key, size=len(upload.words))
    jobs.schedule(db, Job(JobKind.DROP_WORD_LISTS, caller.place_id))
    audit.record(db, caller, AuditAction.LIST_SAVED, name=name)
    return find(db, caller, name)


def named(db: Db, caller: Caller) -> list[NamedList]:
    return named_lists.of_place(db, caller.place_id)


def find(db: Db, caller: Caller, name_or_id: str | int) -> NamedList:
    return vocabulary.named_list(db, caller.place_id, name_or_id)


def remove(db: Db, caller: Caller, list_id: int) -> None:
    """Remove a named list. Games that are under way keep its words."""
    chosen = find(db, caller, list_id)
    named_lists.delete(db, chosen.id)
    jobs.schedule(db, Job(JobKind.DROP_WORD_LISTS, caller.place_id))
    audit.record(db, caller, AuditAction.LIST_REMOVED, name=chosen.name)


def drop_step(db: Db, job: Job, now: int) -> Job | None:
    """Delete the words of replaced and removed lists, once no game needs them."""
    return job.again_at(now + calendar.HOUR) if word_lists.drop_unneeded(db, job.place_id) else None


def contents(db: Db, caller: Caller, list_id: int | None) -> tuple[list[str], dict[str, str]]:
    """Return a list's words and meanings, or those of the server's own answers if none is named."""
    key = (
        find(db, caller, list_id).word_list
        if list_id
        else places.get(db, caller.place_id).word_list
    )
    return word_lists.text(db, key).split(), word_lists.meanings(db, key)
