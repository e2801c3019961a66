from concurrent.futures import BrokenExecutor

from bot.cogs.moderation import tasks
from bot.cogs.moderation.service import evidence
from bot.core.kit import Bot
from bot.core.service.scheduling import Job
from bot.errors import StorageUnavailable


async def analyse_step(bot: Bot, job: Job) -> Job | None:
    """Analyse the job's one game or, if it names none, the next batch of its place's games."""
    if job.subject_id:
        await _analyse(bot, [job.subject_id])
        return None
    await analyse_next_batch(bot, job.place_id)
    return job if await bot.db.read(evidence.next_batch, job.place_id) else None


async def analyse_next_batch(bot: Bot, place_id: int) -> bool:
    """Analyse some of a place's waiting games. Return False if there were none."""
    if not (game_ids := await bot.db.read(evidence.next_batch, place_id)):
        return False
    try:
        await _analyse(bot, game_ids)
    except (StorageUnavailable, OSError, BrokenExecutor):
        raise  # an outage is no game's fault
    except Exception:  # the scheduler reports it, when the bad game fails by itself
        await bot.db.write(evidence.analyse_separately, place_id, game_ids)
    return True


async def _analyse(bot: Bot, game_ids: list[int]) -> None:
    games = await bot.db.read_in_steps(evidence.load, game_ids)
    chances = await bot.worker.submit(tasks.win_chances, [(g.request, g.ruled_out) for g in games])
    await bot.db.write(evidence.store, dict(zip([g.game_id for g in games], chances, strict=True)))
    for series in await bot.db.read_in_steps(evidence.to_reassess, {g.series for g in games}):
        await bot.db.write(evidence.reassess, series)
