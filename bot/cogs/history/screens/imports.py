"""A server's past imports, and the ways to begin another."""

from discord import ButtonStyle

from bot.cogs.admin.screens.settings import Setting, settings_button
from bot.cogs.admin.service.settings import Overview
from bot.cogs.history.render import imports as render
from bot.cogs.history.screens.buttons import help_button, imports_button
from bot.cogs.history.screens.memory import ResultsChannels
from bot.cogs.history.service import channel_reading, importing
from bot.core.kit import Interaction, read, reply
from bot.core.kit.actions import action, button, custom_id, page_buttons
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Attachment, Screen, TextWithButton
from bot.core.render import text
from bot.core.screens import chat_access
from bot.messages import _

_EXAMPLE = b"player,date,score\r\nAnn,2026-01-08,4\r\nBob,2026-01-08,X\r\n"


@action("imports", check_admin)
async def show_done(interaction: Interaction, page_number: int) -> None:
    page = await read(interaction, importing.done, page_number)
    newest = await read(interaction, importing.receipt, page.items[0].id) if page.items else None
    unfinished = await read(interaction, channel_reading.unfinished)
    reads_chat = interaction.client.reads_chat
    is_recording = interaction.guild_id in interaction.client.memory(ResultsChannels)
    screen = Screen(
        text.lines(
            text.heading(_("Imports"))
            if page.items
            else _(
                "I can bring in past results of Wordle and other daily games straight from a "
                "channel, and record new ones."
            ),
            chat_access.switch_note(interaction),
        ),
        [
            button(_("Read a channel"), "import-channel?", style=ButtonStyle.blurple),
            button(_("Record new results"), "recording"),
        ]
        if reads_chat or is_recording
        else None,
        _("You can also attach a `file` to `/admin import`: a chat export, or a table of scores."),
        unfinished
        and TextWithButton(
            _("An import of <#{channel}> isn't finished.", channel=unfinished.channel_id),
            button(_("Open"), "import-progress", unfinished.id),
        ),
        *(
            TextWithButton(
                render.past_import(each),
                button(_("Undo"), "import-undo?", each.id),
                full_width=True,
            )
            for each in page.items
        ),
        buttons=[
            *page_buttons(page, "imports"),
            button(_("Carry streaks over"), "import-carry", newest.id)
            if newest and newest.may_carry
            else None,
            help_button(),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    page = await read(interaction, importing.done, 0)
    latest = text.relative_time(page.items[0].at) if page.items else None
    channel_id = interaction.client.memory(ResultsChannels).get(overview.place.id)
    return [
        Setting(_("Imports"), custom_id("imports", 0), latest),
        Setting(_("Recording"), custom_id("recording"), f"<#{channel_id}>" if channel_id else None),
    ]


@action("import-help", check_admin)
async def show_help(interaction: Interaction) -> None:
    screen = Screen(
        text.heading(_("Files that I can import")),
        _(
            "**A Discord chat.** Export it with DiscordChatExporter, as JSON or CSV. Use the token "
            "of a bot that has the message content intent on. Never use your own token: Discord "
            "can ban you for that."
        ),
        _("**A WhatsApp chat.** Export it without media, and attach the text file."),
        _("**A table of scores**, as CSV or Excel, like this one."),
        Attachment("scores.csv", _EXAMPLE),
        _("Attach the `file` to `/admin import`."),
        text.small(
            _(
                "If a Discord chat is too big to attach, or over 25 MB, export it in parts with "
                "DiscordChatExporter's `--partition 9mb`."
            )
        ),
        buttons=[imports_button()],
    )
    await reply.show(interaction, screen)
