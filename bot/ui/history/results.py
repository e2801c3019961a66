"""Recording a result from a message, and a moderator's view of a player's."""

import discord
from discord import ButtonStyle

from bot.engine import MODES, NYT
from bot.errors import Refusal
from bot.history.batch import pack
from bot.history.results import OFFICIAL_APP, Findings, Message
from bot.messages import _
from bot.render import history as render
from bot.render import text
from bot.services import Player
from bot.services.history import results
from bot.ui import standings
from bot.ui.history import importing
from bot.ui.kit import Interaction, caller_of, reply
from bot.ui.kit.actions import action, page_buttons
from bot.ui.kit.permissions import check_moderator
from bot.ui.kit.screen import WARNING, Beside, Screen
from bot.ui.moderation import records


async def record(interaction: Interaction, message: discord.Message) -> None:
    db, caller, author = interaction.client.db, caller_of(interaction), message.author
    findings = Findings(newest=await db.read(results.todays_number, caller) + 1)
    for person in message.mentions:
        findings.meet(person.id, person.display_name)
    # A recap says only "yesterday", and that is the group's, not Greenwich's.
    sent = await db.read(results.local_time, caller, message.created_at)
    findings.read(Message(author.id, message.content, sent, author.bot))
    batch = pack(findings)
    if not batch.entries:
        raise Refusal(
            "I can't find a result there. I read a pasted one, such as `Wordle 1,742 3/6`, or the "
            "Wordle app's daily recap."
        )
    if author.id == OFFICIAL_APP:
        check_moderator(interaction)
        await importing.propose(interaction, batch)
        return
    added = await db.write(
        results.record, caller, Player(author.id, author.display_name), batch.entries[0]
    )
    stats = standings.switch_stats.button(
        _("{game} stats", game=MODES[NYT].name), caller.id, author.id, NYT
    )
    await reply.send(interaction, Screen(render.added(added), buttons=[stats]))


@action("nyt-results")
async def show(interaction: Interaction, player_id: int, page_number: int) -> None:
    check_moderator(interaction)
    page = await interaction.client.db.read(
        results.of_player, caller_of(interaction), player_id, page_number
    )
    screen = Screen(
        text.heading(_("Reported Wordle results of <@{id}>", id=player_id)),
        *(
            Beside(
                render.result(each),
                ask_void.button(_("Restore") if each.voided else _("Void"), each.id, page.number),
            )
            for each in page.items
        ),
        buttons=[
            *page_buttons(page, lambda label, number: show.button(label, player_id, number)),
            records.show.button(_("Their games"), player_id, 0, False),
        ],
    )
    await reply.show(interaction, screen)


@action("nyt-void?")
async def ask_void(interaction: Interaction, result_id: int, page: int) -> None:
    check_moderator(interaction)
    result = await interaction.client.db.read(results.find, caller_of(interaction), result_id)
    label = _("Yes, restore it") if result.voided else _("Yes, void it")
    screen = Screen(
        render.result(result),
        _("This changes only their reported Wordle figures: points, average and streak."),
        buttons=[
            set_void.button(label, result.id, not result.voided, style=ButtonStyle.red),
            show.button(_("Cancel"), result.player_id, page),
        ],
        colour=WARNING,
    )
    await reply.show(interaction, screen)


@action("nyt-void")
async def set_void(interaction: Interaction, result_id: int, voided: bool) -> None:
    check_moderator(interaction)
    await void(interaction, result_id, None, undo=not voided)


async def void(interaction: Interaction, result_id: int, reason: str | None, *, undo: bool) -> None:
    result = await interaction.client.db.write(
        results.void, caller_of(interaction), result_id, reason, undo=undo
    )
    buttons = [
        set_void.button(_("Undo"), result.id, undo),
        show.button(_("Their results"), result.player_id, 0),
    ]
    await reply.show(interaction, Screen(render.result(result), buttons=buttons))
