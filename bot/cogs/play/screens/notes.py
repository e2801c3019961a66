from bot.cogs.play.service import notes
from bot.core.kit import Interaction, forms, reply, write
from bot.core.kit.actions import action, custom_id
from bot.core.render import board as render
from bot.core.screens import board as boards
from bot.core.service.games import opening
from bot.core.service.rules import RULES
from bot.messages import _

_LONGEST = 80


@action("notes")
async def open_form(interaction: Interaction, game_id: int) -> None:
    bot = interaction.client
    board = await write(interaction, opening.board_for_button, game_id)
    if board.over:
        await boards.update(interaction, board)
        return

    def letters(name: str, label: str, noted: frozenset[str]) -> forms.Field:
        value = board.mode.language.capitals(" ".join(sorted(noted)))
        return forms.text_field(name, label, longest=_LONGEST, value=value, required=False)

    form = forms.form(
        custom_id("noted", game_id, board.deduce),
        _("Notes: {game}", game=render.title(board)),
        render.clues(board, bot.tiles.ready),
        letters("inside", _("Letters you think are in the word"), board.notes.inside),
        letters("outside", _("Letters you think are not in it"), board.notes.outside),
        forms.switch(
            "deduce",
            _("Mark letters for me when they're certain"),
            on=board.deduce,
            note=_("This only uses the counts and your notes, so your game is still ranked."),
        )
        if RULES[board.kind].has_aids
        else None,
    )
    await reply.open_form(interaction, form)


@action("noted")
async def save(interaction: Interaction, game_id: int, was_deducing: bool) -> None:
    bot, answers = interaction.client, forms.answers(interaction)
    board = await write(
        interaction,
        notes.save,
        game_id,
        inside=answers.get("inside") or "",
        outside=answers.get("outside") or "",
        deduce=None if bool(answers.get("deduce")) == was_deducing else not was_deducing,
    )
    await reply.show_privately(interaction, boards.board_screen(board, bot.tiles.ready))
