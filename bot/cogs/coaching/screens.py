from contextlib import suppress
from dataclasses import replace
from statistics import fmean

from discord import ButtonStyle

from bot.coach.report import CoachRequest, GuessReview, Review
from bot.cogs.coaching import render, service, tasks
from bot.cogs.play.screens.buttons import practice_label
from bot.cogs.standings.service.stats import Stats
from bot.core.codes import RankStatus
from bot.core.kit import Interaction, caller_of, read, reply, write
from bot.core.kit.actions import action, button, menu_button, page_buttons
from bot.core.kit.screen import Part, Screen, confirmation
from bot.core.render import text
from bot.core.render.board import title
from bot.core.screens import board as boards
from bot.core.screens import guessing
from bot.core.screens.board import Buttons
from bot.core.service.games.active_game import AmbiguousGame
from bot.core.service.games.boards import Board
from bot.core.service.paging import slice_page
from bot.core.service.rules import RULES
from bot.engine import MODES
from bot.messages import N_, _
from bot.worker import Busy, Worker

_STEPS_PER_PAGE = 4


@action("hint?")
async def offer_hint(interaction: Interaction, game_id: int | None) -> None:
    """Ask before giving a hint in a ranked game, since it makes the game count as a loss."""
    try:
        board = await read(interaction, service.board_for_hint, game_id)
    except AmbiguousGame as ambiguous:
        await guessing.ask_which(interaction, ambiguous, _("Which game is the hint for?"), "hint?")
        return
    if board.hinted or board.rank_status != RankStatus.RANKED:
        await hint(interaction, board.id)
        return
    question = _(
        "If you take a hint, **{game}** counts as a loss on the leaderboards. Do you want one?",
        game=title(board),
    )
    if not RULES[board.kind].hints_forfeit:
        question = _("With a hint, a win keeps your streak but scores no point. Do you want one?")
    yes = button(_("Give me a hint"), "hint", board.id)
    no = button(_("Keep playing"), "redraw", board.id)
    await reply.show_privately(interaction, confirmation(question, yes=yes, no=no))


@action("hint")
async def hint(interaction: Interaction, game_id: int) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    asked, request = await read(interaction, service.hint_request, game_id)
    advice = await bot.worker.run_urgently(caller.id, tasks.advise, request)
    step, board = await write(interaction, service.take_hint, asked)
    screen = Screen(
        text.heading(_("Hint · {game}", game=title(board))),
        render.hint(advice, step, board.mode.language, forfeit=board.forfeit),
        buttons=[
            boards.guess_button(board),
            button(_("Tell me more"), "hint", board.id) if step < service.HINT_STEPS else None,
            button(_("Back to the board"), "redraw", board.id),
        ],
    )
    await reply.show_privately(interaction, screen)


@action("review")
async def review(interaction: Interaction, game_id: int | None, page_number: int | None) -> None:
    """Show a finished game's review: page 0 sums it up. With a number, it replaces the message."""
    bot, caller = interaction.client, caller_of(interaction)
    request, board = await write(interaction, service.review_request, game_id)
    report = await _review(bot.worker, caller.id, request)
    heading = text.heading(_("Review · {game}", game=title(board)))
    if page_number:
        page = slice_page(render.guesses(report, request), page_number - 1, _STEPS_PER_PAGE)
        blocks = [heading, *page.items]
        buttons = page_buttons(replace(page, number=page.number + 1), "review", board.id)
    else:
        blocks = [text.lines(heading, _caveats(request, board)), *render.summary(report, request)]
        buttons = [
            button(_("Guess by guess"), "review", board.id, 1, style=ButtonStyle.blurple),
            button(practice_label(board.mode.key), "practice", board.mode.key, board.hard),
        ]
    screen = Screen(*blocks, buttons=[*buttons, menu_button()])
    await (reply.send if page_number is None else reply.show)(interaction, screen)


def _caveats(request: CoachRequest, board: Board) -> str:
    some, every = len(request.guesses), board.guess_count
    caveats = (
        some < every
        and _("This covers the first {some} guesses of {all:,}.", some=some, all=every),
        board.cheated and _("The cheat code was used in this game."),
        board.hinted and _("You used a hint, so the coach helped with some of these scores."),
    )
    return text.lines(*(text.small(each) for each in caveats if each))


def on_board(board: Board) -> Buttons:
    if not board.over:
        return [button(_("Hint"), "hint?", board.id) if board.offers_hints else None]
    is_reviewed = board.turns and RULES[board.kind].is_reviewed and board.mode.has_one_secret
    return [button(_("Review"), "review", board.id, None) if is_reviewed else None]


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    """Give the mean skill of the last Cinco games, reviewing any that haven't been."""
    bot, skills = interaction.client, []
    if not (record.mode.gives_counts and MODES[record.mode.key].has_one_secret):
        return Part()
    recent = await read(interaction, service.recent_skill, record.player.id, record.mode.key)
    for game_id, known in recent.items():
        if isinstance(known, int):
            skills.append(known)
            continue
        with suppress(Busy):
            skill = (await _review(bot.worker, interaction.user.id, known)).skill
            await bot.db.write(service.save_skill, game_id, skill)
            skills += [] if skill is None else [skill]
    line = N_("🎯 Recent skill **{skill}** of 99")
    return Part(_(line, skill=round(fmean(skills))) if skills else None)


async def _review(worker: Worker, player_id: int, request: CoachRequest) -> Review:
    """Have the worker review a game in short slices, so that other tasks run in between."""
    progress: Review | tuple[GuessReview, ...] = ()
    with worker.reserve(player_id):
        while not isinstance(progress, Review):
            progress = await worker.submit(tasks.continue_review, request, progress)
    return progress
