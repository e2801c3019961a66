"""The coach's review on screen."""

from bot.render import coaching as render
from bot.render.board import title
from bot.services import coaching
from bot.services.paging import slice_page
from bot.storage.games import Outcome
from bot.ui import Interaction, caller_of, reply
from bot.ui.actions import action, page_buttons
from bot.ui.screen import Screen
from bot.worker import jobs

_STEPS_PER_PAGE = 10


@action("review")
async def review(interaction: Interaction, game_id: int | None, page_number: int | None) -> None:
    """A new message, unless a page number says that this is one being leafed through."""
    bot, caller = interaction.client, caller_of(interaction)
    case, board = await bot.db.read(coaching.review_case, caller, game_id)
    report = await bot.worker.run(caller.id, jobs.review, case)
    steps = render.steps(report, won=board.outcome == Outcome.WON)
    page = slice_page(steps, page_number or 0, _STEPS_PER_PAGE)
    overall, (coach_line, *notes) = render.verdict(report, case.secret)
    cheated = "\n-# The cheat code was used in this game." if board.cheated else ""
    screen = Screen(
        f"### Review · {title(board)}{cheated}",
        *(
            f"**{heading}**\n{outcome}" + "".join(f"\n-# {line}" for line in advice)
            for heading, (outcome, *advice) in page.items
        ),
        f"### {overall}\n{coach_line}\n-# {' '.join(notes)}",
        buttons=page_buttons(page, lambda label, number: review.button(label, board.id, number)),
    )
    await (reply.send if page_number is None else reply.show)(interaction, screen)
