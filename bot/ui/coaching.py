"""The coach's hints and reviews on screen."""

from discord import ButtonStyle

from bot.coach.report import Case, Review, Step
from bot.messages import _
from bot.render import coaching as render
from bot.render import text
from bot.render.play.board import title
from bot.services import coaching
from bot.services.common.paging import slice_page
from bot.services.play import opening
from bot.services.play.aiming import Unsure
from bot.terms import Outcome
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.screen import WARNING, Screen
from bot.ui.play import board as boards
from bot.ui.play import guessing, home, quitting, starting
from bot.worker import Worker, jobs

_STEPS_PER_PAGE = 10


@action("hint?")
async def offer_hint(interaction: Interaction, game_id: int) -> None:
    """A slip of the thumb mustn't cost a game its rank."""
    board = await interaction.client.db.write(opening.press, caller_of(interaction), game_id)
    if board.over or board.forfeit or not board.wagered:
        await hint.run(interaction, game_id)
        return
    question = _(
        "With a hint, **{game}** counts as a loss in your rankings. Do you want one?",
        game=title(board),
    )
    buttons = [
        hint.button(_("Give me a hint"), game_id, style=ButtonStyle.blurple),
        quitting.redraw.button(_("Keep playing"), game_id),
    ]
    await reply.show_privately(interaction, Screen(question, buttons=buttons, colour=WARNING))


@action("hint")
async def hint(interaction: Interaction, game_id: int | None) -> None:
    bot, caller = interaction.client, caller_of(interaction)
    try:
        asked, case = await bot.db.read(coaching.hint_case, caller, game_id)
    except Unsure as unsure:
        await guessing.ask_which(interaction, unsure, _("Which game is the hint for?"), hint.button)
        return
    advice = await bot.worker.run_first(caller.id, jobs.advise, case)
    step, board = await bot.db.write(coaching.take_hint, caller, asked)
    screen = Screen(
        text.heading(_("Hint · {game}", game=title(board))),
        render.hint(advice, step, board.mode.language, forfeit=board.forfeit),
        buttons=[
            boards.guess_button(board),
            hint.button(_("Tell me more"), board.id) if step < coaching.HINT_STEPS else None,
            quitting.redraw.button(_("Back to the board"), board.id),
        ],
    )
    await reply.show_privately(interaction, screen)


@action("review")
async def review(interaction: Interaction, game_id: int | None, page_number: int | None) -> None:
    """A new message, unless a page number says that this is one being leafed through."""
    bot, caller = interaction.client, caller_of(interaction)
    case, board = await bot.db.read(coaching.review_case, caller, game_id)
    report = await _review(bot.worker, caller.id, case)
    whole = len(case.guesses) == board.made
    steps = render.steps(report, board.mode.language, won=whole and board.outcome == Outcome.WON)
    page = slice_page(steps, page_number or 0, _STEPS_PER_PAGE)
    overall, (coach_line, *meanings) = render.verdict(report, case.secret, board.mode.language)
    screen = Screen(
        text.lines(
            text.heading(_("Review · {game}", game=title(board))),
            not whole
            and text.small(
                _(
                    "This covers the first {some} guesses of {all:,}.",
                    some=len(case.guesses),
                    all=board.made,
                )
            ),
            board.cheated and text.small(_("The cheat code was used in this game.")),
            board.hinted and text.small(_("You had hints, so some of the skill is the coach's.")),
        ),
        text.lines(f"**{overall}**", *map(text.small, meanings)),
        *(
            text.lines(f"**{heading}**", outcome, *map(text.small, advice))
            for heading, (outcome, *advice) in page.items
        ),
        coach_line,
        buttons=[
            *page_buttons(page, lambda label, number: review.button(label, board.id, number)),
            starting.practise.button(
                _("Practise {game}", game=board.mode.name), board.mode.key, board.hard
            ),
            home.menu_button(),
        ],
    )
    await (reply.send if page_number is None else reply.show)(interaction, screen)


async def _review(worker: Worker, player_id: int, case: Case) -> Review:
    """A slice at a time, so that other jobs get their turns in between."""
    progress: Review | tuple[Step, ...] = ()
    with worker.seat(player_id):
        while not isinstance(progress, Review):
            progress = await worker.in_turn(jobs.review_some, case, progress)
    return progress
