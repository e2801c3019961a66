"""This module lists the handler of every kind of job, and of every kind of outbox entry."""

import asyncio
import time

from bot.enums import JobKind, OutboxKind
from bot.services import forgiving, health, lists, outages, servers
from bot.services import mornings as morning_service
from bot.services import reminders as reminder_service
from bot.services import tournaments as tournament_service
from bot.services.badges import awarding
from bot.services.common.calendar import DAY, MINUTE
from bot.services.common.scheduling import Job
from bot.services.contests import lifecycle, ratings
from bot.services.history import importing, streaks
from bot.services.moderation import sanctions
from bot.services.nonstop import words
from bot.services.play import ending
from bot.services.privacy import deleting
from bot.services.races import rounds
from bot.services.standings import tournament_scores
from bot.services.streaks import recounting
from bot.ui import cards, champions, contests, mornings, races, reactions, recaps, reminders, setup
from bot.ui.history import channel_reading, recording
from bot.ui.kit import Bot
from bot.ui.kit.outbox import OutboxHandler
from bot.ui.kit.scheduler import JobHandler
from bot.ui.moderation import analysis
from bot.ui.nonstop import boards as nonstop_boards
from bot.ui.play import tiles
from bot.ui.tournaments import tables


async def _heartbeat_step(bot: Bot, job: Job) -> Job:
    # This goes by the host's clock, like the `cinco health` that reads it.
    await bot.db.write(health.record_heartbeat, int(time.time()), connected=not bot.offline_shards)
    if not bot.offline_shards:
        await bot.db.write(outages.record_online, bot.clock.now())
    return job.again_at(bot.clock.now() + health.HEARTBEAT_SECONDS)


async def _sync_servers_step(bot: Bot, job: Job) -> None:
    """Note which servers the bot is in, and welcome any that added it within the last day."""
    now, channels = bot.clock.now(), {}
    # Servers in an outage are listed too, so they don't count as removed.
    for server in bot.guilds:
        is_new = server.me and server.me.joined_at and server.me.joined_at.timestamp() > now - DAY
        channels[server.id] = setup.welcome_channel(server) if is_new else None
    await bot.db.write(servers.sync, channels, now)


async def _back_up_step(bot: Bot, job: Job) -> Job:
    # A thread will do, since SQLite copies and checks without the GIL.
    await asyncio.to_thread(bot.back_up, bot.clock.now())
    return job.again_at(bot.clock.now() + 10 * MINUTE)


JOB_HANDLERS: dict[str, JobHandler] = {
    JobKind.CLOSE_CONTEST: JobHandler(lifecycle.close_step, "urgent"),
    JobKind.NEXT_ROUND: JobHandler(rounds.next_round_step, "urgent"),
    JobKind.NEXT_WORD: JobHandler(words.next_word_step, "urgent"),
    JobKind.HEARTBEAT: JobHandler(_heartbeat_step, "urgent", at_start=True),
    # Thousands of these can fall due at once, on the hour.
    JobKind.START_DAY: JobHandler(servers.start_day_step, "hourly"),
    JobKind.END_DAILY: JobHandler(ending.end_daily_step, "hourly"),
    JobKind.SEND_REMINDER: JobHandler(reminder_service.send_step, "hourly"),
    JobKind.END_TOURNAMENT: JobHandler(tournament_service.end_step, "hourly"),
    JobKind.MORNING_PING: JobHandler(morning_service.ping_step, "hourly"),
    JobKind.REPLAY_RATINGS: JobHandler(ratings.replay_step, "long"),
    JobKind.RECOUNT_STREAKS: JobHandler(recounting.recount_step, "long"),
    JobKind.RECOUNT_EVERYONE: JobHandler(forgiving.recount_everyone_step, "long"),
    JobKind.FORGIVE_OUTAGE: JobHandler(outages.forgive_step, "long"),
    JobKind.RECOUNT_RACE: JobHandler(rounds.recount_step, "long"),
    JobKind.RECOUNT_TOURNAMENT: JobHandler(tournament_scores.recount_step, "long"),
    JobKind.REDRAW_TOURNAMENT: JobHandler(tournament_service.redraw_step, "long"),
    JobKind.RECOUNT_BADGES: JobHandler(awarding.recount_step, "long"),
    JobKind.AWARD_PAST_BADGES: JobHandler(awarding.award_past_step, "long"),
    JobKind.APPLY_EXCLUSION: JobHandler(sanctions.apply_exclusion_step, "long"),
    JobKind.APPLY_IMPORT: JobHandler(importing.apply_step, "long"),
    JobKind.CARRY_STREAKS: JobHandler(streaks.carry_step, "long"),
    JobKind.DROP_WORD_LISTS: JobHandler(lists.drop_step, "long"),
    JobKind.DROP_WORD_DRAFT: JobHandler(lists.drop_draft_step, "long"),
    JobKind.FORGET_ATTEMPTS: JobHandler(deleting.forget_attempts_step, "long", at_start=True),
    JobKind.ERASE_PLAYER: JobHandler(deleting.erase_step, "long"),
    # These two share a queue, so that a server that has come back is noticed before it is erased.
    JobKind.SYNC_SERVERS: JobHandler(_sync_servers_step, "long", at_start=True),
    JobKind.ERASE_SERVER: JobHandler(servers.erase_step, "long"),
    # One step of these can take seconds, so each has a queue to itself.
    JobKind.ANALYSE_GAMES: JobHandler(analysis.analyse_step, "analysis"),
    JobKind.READ_HISTORY: JobHandler(channel_reading.read_step, "history"),
    JobKind.CATCH_UP_RESULTS: JobHandler(recording.catch_up_step, "results"),
    JobKind.UPLOAD_TILES: JobHandler(tiles.upload_step, "tiles", at_start=True),
    JobKind.BACK_UP: JobHandler(_back_up_step, "backups", at_start=True),
}

OUTBOX_HANDLERS: dict[str, OutboxHandler] = {
    OutboxKind.CONTEST: OutboxHandler(contests.deliver),
    OutboxKind.CONTEST_RESULT: OutboxHandler(contests.deliver_result),
    OutboxKind.RACE: OutboxHandler(races.deliver, pauses=1.5),
    OutboxKind.NONSTOP: OutboxHandler(nonstop_boards.deliver),
    OutboxKind.OLD_BOARD: OutboxHandler(nonstop_boards.deliver_deletion, pauses=0),
    **dict.fromkeys(reactions.EMOJIS, OutboxHandler(reactions.deliver, pauses=0.25)),
    OutboxKind.RECAP: OutboxHandler(recaps.deliver),
    OutboxKind.CARD: OutboxHandler(cards.deliver, pauses=4),
    OutboxKind.OLD_CARD: OutboxHandler(cards.deliver_old_card),
    OutboxKind.SEASON: OutboxHandler(cards.deliver_final_table),
    OutboxKind.TOURNAMENT: OutboxHandler(tables.deliver_final),
    OutboxKind.WELCOME: OutboxHandler(setup.deliver_welcome),
    OutboxKind.ROLE: OutboxHandler(champions.deliver),
    OutboxKind.MORNING: OutboxHandler(mornings.deliver),
    OutboxKind.REMINDER: OutboxHandler(reminders.deliver),
    OutboxKind.REMINDER_TEST: OutboxHandler(reminders.deliver),
}
