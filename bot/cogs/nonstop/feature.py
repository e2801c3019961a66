"""Nonstop channels, whose board is always open and where players just type a word."""

from bot.cogs.admin.render.settings import FAILED_POSTS, FailedPost
from bot.cogs.admin.screens.access import ACCESS_CHANGED
from bot.cogs.admin.screens.settings import SETTINGS
from bot.cogs.admin.screens.status import TROUBLES
from bot.cogs.badges.service.table import BADGES
from bot.cogs.menus.screens.with_others import WAYS_TO_PLAY
from bot.cogs.nonstop import codes, render
from bot.cogs.nonstop.screens import boards, settings
from bot.cogs.nonstop.service import channels, rules, scores, words
from bot.cogs.standings.render.ladders import LADDER_LOOKS
from bot.cogs.standings.service.ladders import LADDERS
from bot.core.kit.bot import OUTBOX_HANDLERS, OutboxHandler
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.looks import LOOKS
from bot.core.render.notices import LOG_LINES
from bot.core.screens.board import CONTROLS
from bot.core.screens.posts import reaction
from bot.core.seams import Feature
from bot.core.service.contests.lifecycle import CHANNEL_CHECKS
from bot.core.service.listeners import CONTEST_CLOSED, GAME_CHANGED
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.NONSTOP: rules.NonstopRules()}),
    LOOKS.plus({codes.NONSTOP: render.NonstopLook()}),
    CONTROLS.plus({codes.NONSTOP: boards.NonstopControls()}),
    CHANNEL_CHECKS.plus(channels.check_free),
    GAME_CHANGED.plus(scores.on_game_change),
    CONTEST_CLOSED.plus(words.on_contest_closed),
    JOB_HANDLERS.plus({codes.NEXT_WORD: JobHandler(words.next_word_step, "urgent")}),
    OUTBOX_HANDLERS.plus({
        codes.BOARD: OutboxHandler(boards.deliver),
        codes.OLD_BOARD: OutboxHandler(boards.deliver_deletion, pauses=0),
        codes.REACT_WAIT: reaction("⏳"),
        codes.REACT_REFUSED: reaction("❓"),
    }),
    LADDERS.plus({codes.NONSTOP: scores.NonstopLadder()}),
    LADDER_LOOKS.plus({codes.NONSTOP: render.NonstopLadderLook()}),
    BADGES.plus(*rules.NONSTOP_BADGES),
    WAYS_TO_PLAY.plus(settings.way_to_play),
    SETTINGS.plus(settings.on_settings),
    TROUBLES.plus(settings.troubles),
    ACCESS_CHANGED.plus(settings.on_access_changed),
    FAILED_POSTS.plus({codes.BOARD: FailedPost(N_("A nonstop board couldn't be posted: {cause}"))}),
    LOG_LINES.plus({
        codes.NONSTOP_ON: N_("{actor} made <#{channel}> nonstop"),
        codes.NONSTOP_CHANGED: N_("{actor} changed the nonstop settings of <#{channel}>"),
        codes.NONSTOP_OFF: N_("{actor} stopped nonstop play in <#{channel}>"),
    }),
)  # fmt: skip
