import asyncio
import gzip

import orjson

from bot.cogs.privacy.service import deleting, exporting
from bot.core.kit import Interaction, caller_of, locales, read_in_steps, reply, write
from bot.core.kit.actions import action, button, menu_button
from bot.core.kit.screen import Attachment, Screen, confirmation
from bot.core.render import text
from bot.messages import _


@action("my-data")
async def send_export(interaction: Interaction) -> None:
    async with interaction.client.limiter.file_slot(interaction):
        data = await read_in_steps(interaction, exporting.export)
        file = Attachment("cinco-data.json", orjson.dumps(data, option=orjson.OPT_INDENT_2))
        if len(file.content) > interaction.filesize_limit:
            file = Attachment(
                f"{file.name}.gz", await asyncio.to_thread(gzip.compress, file.content)
            )
        buttons = [menu_button(), button(_("Delete my data"), "delete?")]
        screen = Screen(_("Here is everything I keep about you."), file, buttons=buttons)
        await reply.send(interaction, screen)


@action("delete?")
async def ask_delete(interaction: Interaction) -> None:
    question = _(
        "Delete your games, streaks, ratings and settings in **every** server? "
        "This can't be undone."
    )
    remains = _(
        "Duels and co-ops stay for the other players, without your name. Moderators' records "
        "stay too, and today's dailies can't be played again."
    )
    yes = button(_("Delete my data"), "delete")
    no = button(_("Keep it"), "keep")
    download = button(_("Download it first"), "my-data")
    screen = confirmation(text.lines(question, text.small(remains)), [download], yes=yes, no=no)
    await reply.send(interaction, screen)


@action("delete")
async def delete(interaction: Interaction) -> None:
    caller = caller_of(interaction)
    await write(interaction, deleting.begin)
    locales.choose(interaction.client, caller.id, None)
    while await write(interaction, deleting.run_step):
        pass
    await reply.show(interaction, Screen(_("Your data has been deleted."), buttons=[menu_button()]))


@action("keep")
async def keep(interaction: Interaction) -> None:
    await reply.show(interaction, Screen(_("Nothing was deleted."), buttons=[menu_button()]))
