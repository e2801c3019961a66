"""Saying whether a word can be played and, in Cinco, whether it fits the clues."""

from discord import ButtonStyle

from bot.cogs.play.service import checking
from bot.cogs.play.service.checking import WordCheck
from bot.core.kit import Interaction, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id, menu_button
from bot.core.kit.screen import GOOD, MUTED, Screen
from bot.core.render import board as render
from bot.core.render import results, text
from bot.core.screens import guessing
from bot.core.service.games import opening
from bot.core.service.rules import RULES
from bot.engine.fitting import first_conflict
from bot.messages import N_, _


async def check(interaction: Interaction, typed: str, language: str | None) -> None:
    await reply.send(
        interaction, _screen(await read(interaction, checking.check_word, typed, language))
    )


@action("check?")
async def open_form(interaction: Interaction, game_id: int) -> None:
    board = await write(interaction, opening.board_for_button, game_id)
    form = forms.form(
        custom_id("check", game_id),
        _("Does it fit?"),
        render.clues(board, interaction.client.tiles.ready),
        forms.text_field(
            "text",
            _("A word to check"),
            longest=guessing.MAX_INPUT_LENGTH,
            note=_("Checking is free, and your game stays ranked."),
        ),
    )
    await reply.open_form(interaction, form)


@action("check")
async def submit(interaction: Interaction, game_id: int) -> None:
    word = forms.answers(interaction)["text"]
    verdict = await read(interaction, checking.check_word, word, None, game_id)
    await reply.show_privately(interaction, _screen(verdict))


def _screen(verdict: WordCheck) -> Screen:
    board, word = verdict.board, verdict.word
    if not (
        board
        and verdict.is_playable
        and board.mode.gives_counts
        and board.turns
        and RULES[board.kind].has_aids
    ):
        is_good = verdict.is_playable if board else verdict.in_dictionary
        back = button(_("Back to the board"), "redraw", board.id) if board else menu_button()
        is_withheld = is_good and board and not RULES[board.kind].has_aids
        note = is_withheld and text.small(_("In this game, I don't say whether it fits."))
        colour = GOOD if is_good and not is_withheld else MUTED
        return Screen(text.lines(_lookup(verdict), note), buttons=[back], colour=colour)
    shown = board.mode.language.capitals(word)
    first = board.guess_count - len(board.turns) + 1
    if conflict := first_conflict(board.mode, word, board.turns, first):
        why = results.conflict(conflict, word, board.mode)
    elif not board.mode.allows(word):
        why = _("It repeats a letter, and my word doesn't.")
    else:
        why = None
    fit = N_("❌ **{word}** can't be my word.") if why else N_("✅ **{word}** fits all your clues.")
    style = ButtonStyle.grey if why else ButtonStyle.blurple
    return Screen(
        text.lines(_lookup(verdict), _(fit, word=shown), why),
        buttons=[
            button(_("Guess {word}", word=shown), "guess-in", board.id, word, style=style),
            button(_("Check another"), "check?", board.id),
            button(_("Back to the board"), "redraw", board.id),
        ],
        colour=MUTED if why else GOOD,
    )


def _lookup(verdict: WordCheck) -> str:
    board = verdict.board
    if board and verdict.is_playable and not verdict.in_dictionary:
        return _("You can play it in this game.")
    if not verdict.in_dictionary:
        return _("It's not a word!")
    if board is None or verdict.is_playable:
        return _("It's a word!")
    if len(verdict.word) != board.length:
        return _("It's a word, but your game needs {length} letters.", length=board.length)
    return _(
        "You can use it in new games, but not in your current one. This server added"
        " it after that game started."
    )
