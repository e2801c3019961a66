"""Races: a few timed rounds, with the same word for everyone in a channel."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.menus.render.instructions import GROUP_COMMANDS
from bot.cogs.menus.screens.with_others import WAYS_TO_PLAY
from bot.cogs.races import codes, render, screens
from bot.cogs.races.service import lobby, rounds, rules
from bot.cogs.standings.screens.stats import STATS_PARTS
from bot.core.kit.bot import OUTBOX_HANDLERS, OutboxHandler
from bot.core.kit.scheduler import JOB_HANDLERS, JobHandler
from bot.core.render.looks import LOOKS
from bot.core.screens.board import CONTROLS
from bot.core.seams import Feature
from bot.core.service.listeners import CONTEST_CLOSED, GAME_CHANGED
from bot.core.service.personal_data import PERSONAL_DATA
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.RACE: rules.RaceRules(), codes.ROUND: rules.RoundRules()}),
    LOOKS.plus({codes.ROUND: render.RoundLook()}),
    CONTROLS.plus({codes.ROUND: screens.RoundControls()}),
    GAME_CHANGED.plus(rounds.on_game_change),
    CONTEST_CLOSED.plus(rounds.on_contest_closed),
    JOB_HANDLERS.plus({
        codes.NEXT_ROUND: JobHandler(rounds.next_round_step, "urgent"),
        codes.RECOUNT_RACE: JobHandler(rounds.recount_step, "long"),
    }),
    OUTBOX_HANDLERS.plus({codes.POST: OutboxHandler(screens.deliver, pauses=1.5)}),
    BADGES.plus(*rules.RACE_BADGES),
    STATS_PARTS.plus(screens.on_stats),
    WAYS_TO_PLAY.plus(screens.way_to_play, order=-1),
    GROUP_COMMANDS.plus(N_("`/race` a few timed rounds for everyone"), order=-1),
    PERSONAL_DATA.plus(lobby.RacerData("racers")),
)  # fmt: skip
