"""Challenges, in which one player sets a word for everyone else to find."""

from bot.cogs.badges.service.table import BADGES
from bot.cogs.challenges import codes, render, screens, service
from bot.cogs.menus.render.instructions import GROUP_COMMANDS
from bot.core.render.looks import LOOKS
from bot.core.screens.board import CONTROLS
from bot.core.seams import Feature
from bot.core.service.rules import RULES
from bot.messages import N_

FEATURE = Feature(
    RULES.plus({codes.CHALLENGE: service.ChallengeRules()}),
    LOOKS.plus({codes.CHALLENGE: render.ChallengeLook()}),
    CONTROLS.plus({codes.CHALLENGE: screens.ChallengeControls()}),
    BADGES.plus(*service.CHALLENGE_BADGES),
    GROUP_COMMANDS.plus(N_("`/challenge` set a word for the channel")),
)
