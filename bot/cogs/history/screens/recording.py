import discord
from discord import ButtonStyle

from bot.cogs.admin.screens.access import is_loaded
from bot.cogs.admin.screens.settings import settings_button
from bot.cogs.admin.screens.status import Trouble, reacting_troubles
from bot.cogs.history import codes
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID, findings_in
from bot.cogs.history.screens import members, messages
from bot.cogs.history.screens.channel_reading import MESSAGES_A_PAGE, fetch_page
from bot.cogs.history.screens.memory import ResultsChannels
from bot.cogs.history.service import recording
from bot.core.kit import Bot, Interaction, caller_of, forms, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Screen, confirmation
from bot.core.render import text
from bot.core.screens import chat_access
from bot.core.service import posts
from bot.core.service.scheduling import Job
from bot.messages import _


async def read_message(bot: Bot, server_id: int, message: discord.Message) -> None:
    """Store any results in a message, and react to it as the receipt. A repeat does no harm."""
    chat, _author = messages.as_chat(message)
    # A message with a receipt was recorded before.
    if findings_in(chat) is None or any(reaction.me for reaction in message.reactions):
        return
    batch = await messages.batch_of(bot, server_id, message)
    batch = batch._replace(entries=await members.match(bot, server_id, batch.entries))
    is_recap = chat.author == OFFICIAL_APP_ID
    shift = await bot.db.write(recording.days_to_shift, server_id, batch) if is_recap else 0
    sent = message.created_at.timestamp()
    stored = [
        await bot.db.write(recording.record, server_id, each, shift, sent) for each in batch.entries
    ]
    channel_id = message.channel.id
    if any(stored) and chat_access.can_react(bot.get_channel(channel_id)):
        await bot.db.write(
            posts.react, codes.REACT_RECORDED, server_id, channel_id, message.id, even_late=True
        )


async def catch_up_step(bot: Bot, job: Job) -> Job | None:
    """Read a page of what was posted while the bot was offline, after the id in `job.progress`."""
    channel_id = bot.memory(ResultsChannels).get(job.place_id)
    if not (channel_id and bot.reads_chat):
        return None
    try:
        page = await fetch_page(bot, channel_id, job)
    except discord.NotFound:
        await forget_channel(bot, job.place_id, channel_id)
        return None
    except discord.HTTPException:
        await bot.db.write(recording.log_failed_catch_up, job.place_id, channel_id, bot.clock.now())
        return None
    for message in page:
        await read_message(bot, job.place_id, message)
    return job.continue_from(page[-1].id) if len(page) == MESSAGES_A_PAGE else None


async def forget_channel(bot: Bot, server_id: int, channel_id: int) -> None:
    """Stop recording in a channel that has been deleted, if it is the server's results channel."""
    if bot.memory(ResultsChannels).get(server_id) == channel_id:
        del bot.memory(ResultsChannels)[server_id]
        await bot.db.write(recording.forget_channel, server_id, channel_id, bot.clock.now())


@action("recording", check_admin)
async def show(interaction: Interaction) -> None:
    channel_id = _channel_id(interaction)
    lacks_permissions = channel_id and not chat_access.can_react(
        interaction.client.get_channel(channel_id)
    )
    if channel_id:
        status = _(
            "I record the Wordle results in <#{channel}>, and mark each with ✅.",
            channel=channel_id,
        )
    else:
        status = _("I can watch one channel, and record the Wordle results that are posted there.")
    what = _(
        "That is results that people paste from The New York Times, and the Wordle app's recaps "
        "and shares. I keep none of the chat."
    )
    screen = Screen(
        text.lines(status, text.small(what)),
        chat_access.switch_note(interaction),
        chat_access.missing_permissions(channel_id) if channel_id and lacks_permissions else None,
        buttons=[
            chat_access.permissions_link(interaction) if lacks_permissions else None,
            button(
                _("Change") if channel_id else _("Choose a channel"),
                "recording-choose?",
                style=ButtonStyle.blurple,
            ),
            button(_("Stop"), "recording-stop?") if channel_id else None,
            button(_("Imports"), "imports", 0),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


@action("recording-choose?", check_admin)
async def open_form(interaction: Interaction) -> None:
    chosen = _channel_id(interaction)
    note = _("I record only what is posted from now on.")
    field = forms.channel("channel", _("Channel"), chosen=chosen, note=note)
    await forms.show(
        interaction, forms.form(custom_id("recording-choose"), _("Record new results"), field)
    )


@action("recording-choose", check_admin)
async def submit(interaction: Interaction) -> None:
    channel = chat_access.text_channel(interaction, int(forms.answers(interaction)["channel"]))
    await write(interaction, recording.choose_channel, channel.id)
    interaction.client.memory(ResultsChannels)[channel.guild.id] = channel.id
    await show(interaction)


@action("recording-stop?", check_admin)
async def ask_stop(interaction: Interaction) -> None:
    question = _("Stop recording results? Those that I have recorded stay.")
    yes, no = button(_("Yes, stop it"), "recording-stop"), button(_("Cancel"), "recording")
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("recording-stop", check_admin)
async def stop(interaction: Interaction) -> None:
    await write(interaction, recording.choose_channel, None)
    interaction.client.memory(ResultsChannels).pop(caller_of(interaction).place_id, None)
    await show(interaction)


async def troubles(interaction: Interaction) -> list[Trouble]:
    # While its server is unavailable, nothing is known of a channel's permissions.
    channel = interaction.client.get_channel(_channel_id(interaction) or 0)
    return reacting_troubles(interaction.client, channel.id) if channel else []


async def on_access_changed(bot: Bot, server: discord.Guild, refused: set[str]) -> None:
    channel_id = bot.memory(ResultsChannels).get(server.id)
    if channel_id and is_loaded(server) and not server.get_channel(channel_id):
        await forget_channel(bot, server.id, channel_id)


def _channel_id(interaction: Interaction) -> int | None:
    return interaction.client.memory(ResultsChannels).get(caller_of(interaction).place_id)
