"""This package has what people can do. Each function is one transaction, in plain values.

The listeners are connected here, so that importing any service connects them all.
"""

from bot.services import cards, champions, recaps, reminders, seasons
from bot.services.badges import awarding
from bot.services.common import Caller, Player, listeners
from bot.services.contests import lifecycle, ratings
from bot.services.moderation import evidence
from bot.services.nonstop import words
from bot.services.races import rounds
from bot.services.standings import nonstop_scores, rank_status, scoring, tournament_scores
from bot.services.streaks import recounting

__all__ = ["Caller", "Player"]

listeners.GAME_LISTENERS += [
    rank_status.on_game_change,
    scoring.on_game_change,
    tournament_scores.on_game_change,
    nonstop_scores.on_game_change,
    recounting.on_game_change,
    awarding.on_game_change,
    rounds.on_game_change,
    lifecycle.on_game_change,
    ratings.on_game_change,
    recaps.on_game_change,
    cards.on_game_change,
    seasons.on_game_change,
    champions.on_game_change,
    reminders.on_game_change,
    evidence.on_game_change,
]
listeners.CONTEST_LISTENERS += [
    ratings.on_contest_closed,
    awarding.on_contest_closed,
    rounds.on_contest_closed,
    words.on_contest_closed,
    lifecycle.on_contest_closed,
]
