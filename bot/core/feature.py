"""What the core adds to its own seams."""

from bot.core import codes
from bot.core.kit.bot import OUTBOX_HANDLERS, OutboxHandler
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.notices import LOG_LINES
from bot.core.screens import contests, upkeep
from bot.core.screens.refreshing import LIVE_REPLIES
from bot.core.seams import Feature
from bot.core.service import attempts, outbox, servers
from bot.core.service.contests import lifecycle
from bot.core.service.games import rank_status
from bot.core.service.listeners import CONTEST_CLOSED, GAME_CHANGED
from bot.messages import N_

FEATURE = Feature(
    LIVE_REPLIES.plus({codes.CONTEST: contests.live_reply}),
    JOB_HANDLERS.plus({
        codes.CLOSE_CONTEST: JobHandler(lifecycle.close_step, "urgent"),
        codes.HEARTBEAT: JobHandler(upkeep.heartbeat_step, "urgent", at_start=True),
        codes.FORGET_ATTEMPTS: JobHandler(attempts.forget_step, "long", at_start=True),
        # These two share a queue, so that a server that is back is noticed before it is erased.
        codes.SYNC_SERVERS: JobHandler(upkeep.sync_servers_step, "long", at_start=True),
        codes.ERASE_SERVER: JobHandler(servers.erase_step, "long"),
        codes.LEAVE_BLOCKED: JobHandler(upkeep.leave_blocked_step, "blocks"),
        codes.RETRY_EDITS: JobHandler(outbox.retry_step, "long"),
        codes.UPLOAD_TILES: JobHandler(upkeep.upload_tile_step, "tiles", at_start=True),
        codes.BACK_UP: JobHandler(upkeep.back_up_step, "backups", at_start=True),
    }),
    OUTBOX_HANDLERS.plus({
        codes.CONTEST: OutboxHandler(contests.deliver),
        codes.NOTICE: OutboxHandler(contests.deliver_notice),
    }),
    GAME_CHANGED.plus(rank_status.on_game_change),
    GAME_CHANGED.plus(lifecycle.on_game_change, order=1),  # a game counts before its contest closes
    CONTEST_CLOSED.plus(lifecycle.on_contest_closed),
    LOG_LINES.plus({codes.CLOSED: N_("{actor} closed a {game} game that {player} had opened")}),
)  # fmt: skip
