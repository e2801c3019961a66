import time
from contextlib import suppress

import discord

from bot.cogs.history import tasks
from bot.cogs.history.codes import ImportState
from bot.cogs.history.readers import pages
from bot.cogs.history.readers.messages import findings_in
from bot.cogs.history.screens import members, messages
from bot.cogs.history.screens.memory import Watchers
from bot.cogs.history.screens.previews import preview_screen, stage
from bot.cogs.history.service import channel_reading, importing, recording
from bot.core.kit import Bot, Interaction, forms, locales, read, reply, uploads, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import WARNING, Screen
from bot.core.render import text
from bot.core.screens import chat_access
from bot.core.service.scheduling import Job
from bot.errors import HostError, Refusal
from bot.messages import _, ngettext, set_locale

MESSAGES_A_PAGE = 100  # Discord gives no more at once.

_TRIES = 4  # at one page
_PROGRESS_SECONDS = 3
_SHOWN_AT = "progress shown at"


@action("import-channel?", check_admin)
async def open_form(interaction: Interaction) -> None:
    note = _("I keep only the games' results, and you see a preview first.")
    field = forms.channel("channel", _("Channel"), chosen=None, note=note)
    await forms.show(
        interaction, forms.form(custom_id("import-channel"), _("Read a channel"), field)
    )


@action("import-channel", check_admin)
async def submit(interaction: Interaction) -> None:
    channel = chat_access.text_channel(interaction, int(forms.answers(interaction)["channel"]))
    # Without either of these, Discord gives no error, but only empty messages or none.
    if not (
        interaction.client.reads_chat
        and channel.permissions_for(channel.guild.me).read_message_history
    ):
        advice = chat_access.switch_note(interaction) or chat_access.missing_permissions(channel.id)
        buttons = [
            chat_access.permissions_link(interaction),
            button(_("Try again"), "import-channel?"),
        ]
        await reply.show(interaction, Screen(advice, buttons=buttons, colour=WARNING))
        return
    await show_progress(
        interaction, await write(interaction, channel_reading.begin, channel.id, channel.name)
    )


@action("import-progress", check_admin)
async def show_progress(interaction: Interaction, import_id: int) -> None:
    """Show an import's progress, which then keeps up to date for as long as Discord allows."""
    screen, is_reading = await _screen(interaction, import_id)
    await reply.show(interaction, screen)
    if is_reading:
        interaction.client.memory(Watchers)[import_id] = interaction
        if not await interaction.client.db.read(channel_reading.being_read, import_id):
            await _update_watcher(interaction.client, import_id, is_last=True)  # it has just ended


async def read_step(bot: Bot, job: Job) -> Job | None:
    """Read a page of a channel's history. `job.progress` is the id of the last message read."""
    found = await bot.db.read(channel_reading.being_read, job.subject_id)
    if found is None:  # The pages go at once, since a player who deletes their data is on them.
        return (
            job if await bot.db.write(channel_reading.delete_some_pages, job.subject_id) else None
        )
    if not bot.reads_chat:  # The switch was turned off before a restart.
        await bot.db.write(channel_reading.fail, found.id)
        return job
    try:
        if page := await fetch_page(bot, found.channel_id or 0, job):
            await bot.db.write(
                channel_reading.add_page, found.id, page[-1].id, _pack(page), len(page)
            )
            await _update_watcher(bot, found.id, is_last=False)
            return job.continue_from(page[-1].id)
        await _make_draft(bot, found.place_id, found.id)
    except (discord.HTTPException, Refusal):
        await bot.db.write(channel_reading.fail, found.id)
    await _update_watcher(bot, found.id, is_last=True)
    return job


async def fetch_page(bot: Bot, channel_id: int, job: Job) -> list[discord.Message]:
    """Return a channel's messages after the id in `job.progress`, oldest first.

    Discord's own error is raised only if the job should give up, and not be tried again.
    """
    await bot.outbox.pace()
    history = bot.get_partial_messageable(channel_id).history(
        limit=MESSAGES_A_PAGE, after=discord.Object(job.progress)
    )
    try:
        return [message async for message in history]
    except discord.HTTPException as error:
        if (error.status >= 500 or error.status == 429) and job.failures + 1 < _TRIES:
            raise HostError(f"Discord gave no history (HTTP {error.status}).") from error
        raise


def _pack(page: list[discord.Message]) -> str:
    people: dict[int, tuple[int, str, str]] = {}
    findings = []
    for message in page:
        chat, author = messages.as_chat(message)
        if found := findings_in(chat):
            findings.append(found)
            named = (person for person in (author, *message.mentions) if not person.bot)
            people |= {each.id: (each.id, each.display_name, each.name) for each in named}
    return pages.pack(people.values(), findings)


async def _make_draft(bot: Bot, place_id: int, import_id: int) -> None:
    packed = await bot.db.read_in_steps(channel_reading.pages, import_id)
    terms = await bot.db.read(recording.terms, place_id, bot.clock.now())
    batch = await uploads.run_in_own_process(tasks.collect_history, packed, *terms)
    entries = await members.match(bot, place_id, batch.entries)
    while await bot.db.write(channel_reading.delete_some_entries, import_id):
        pass
    await stage(bot, import_id, entries)
    await bot.db.write(channel_reading.finish, import_id, batch)


async def _update_watcher(bot: Bot, import_id: int, *, is_last: bool) -> None:
    """Edit the progress screen, if an admin has it open. If that fails, they have Refresh."""
    interaction = bot.memory(Watchers).get(import_id)
    if interaction is None:
        return
    if is_last or interaction.is_expired():
        del bot.memory(Watchers)[import_id]
    elif time.monotonic() < interaction.extras.get(_SHOWN_AT, 0) + _PROGRESS_SECONDS:
        return
    interaction.extras[_SHOWN_AT] = time.monotonic()
    set_locale(locales.of_player(interaction))
    with suppress(discord.HTTPException, Refusal):
        screen, _is_reading = await _screen(interaction, import_id)
        await interaction.edit_original_response(view=screen.view(bot.mentions))


async def _screen(interaction: Interaction, import_id: int) -> tuple[Screen, bool]:
    """Return an import's progress or its outcome, and whether it is still being read."""
    found = await read(interaction, importing.find, import_id)
    cancel = button(_("Cancel"), "import-cancel", import_id)
    if found.state == ImportState.READING:
        progress = ngettext(
            "⏳ I have read {count} message in <#{channel}> so far.",
            "⏳ I have read {count} messages in <#{channel}> so far.",
            found.messages_read,
            channel=found.channel_id,
        )
        note = text.small(_("You can leave, and find the preview later in `/admin import`."))
        refresh = button(_("Refresh"), "import-progress", import_id)
        return Screen(text.lines(progress, note), buttons=[refresh, cancel]), True
    again = button(_("Try again"), "import-channel?")
    if found.state == ImportState.FAILED:
        news = _(
            "I couldn't read all of <#{channel}>. Check that I can still see it and read its "
            "history.",
            channel=found.channel_id,
        )
        advice = chat_access.switch_note(interaction) or _(
            "If I can, the fault is Discord's. Try again later, or import an export of the channel."
        )
        return Screen(news, advice, buttons=[again, cancel], colour=WARNING), False
    preview = await read(interaction, importing.preview, import_id)
    if preview.totals.results or preview.names.items:
        return preview_screen(preview), False
    news = _("I found no results in <#{channel}>.", channel=found.channel_id)
    return Screen(news, buttons=[again, cancel], colour=WARNING), False
