import discord
from discord import ButtonStyle

from bot.cogs.admin.screens.access import is_loaded
from bot.cogs.admin.screens.settings import settings_button
from bot.cogs.admin.screens.status import Trouble, reacting_troubles
from bot.cogs.history import codes
from bot.cogs.history.readers.batch import make_batch
from bot.cogs.history.readers.games import GAMES
from bot.cogs.history.readers.messages import IdOrName, findings_in
from bot.cogs.history.screens import members, messages
from bot.cogs.history.screens.channel_reading import MESSAGES_A_PAGE, fetch_page
from bot.cogs.history.screens.memory import ResultsChannels
from bot.cogs.history.service import recording
from bot.core.kit import Bot, Interaction, caller_of, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Screen, confirmation
from bot.core.render import text
from bot.core.screens import chat_access
from bot.core.service import Player, posts
from bot.core.service.scheduling import Job
from bot.messages import _

_RECEIPTS = {True: codes.REACT_RECORDED, False: codes.REACT_PASSED_OVER}
_UNDO = {codes.REACT_RECORDED: codes.UNDO_RECORDED, codes.REACT_PASSED_OVER: codes.UNDO_PASSED_OVER}


async def read_message(bot: Bot, server_id: int, message: discord.Message) -> None:
    """Store any results in a message, and react to it as the receipt. A repeat does no harm."""
    # A message with a receipt was recorded before.
    if findings_in(messages.as_chat(message)[0]) and not any(r.me for r in message.reactions):
        counts = await _record(bot, server_id, message)
        if counts is not None:
            await _react(bot, server_id, message, _RECEIPTS[counts])


async def read_edit(bot: Bot, server_id: int, message: discord.Message) -> None:
    """Store what a message says now in place of what it said, and mend its receipt."""
    says_some = bool(findings_in(messages.as_chat(message)[0]))
    if says_some or await bot.db.read(recording.has_results, message.id):
        counts = await _record(bot, server_id, message)
        for outcome, receipt in _RECEIPTS.items():
            await _react(bot, server_id, message, receipt if outcome is counts else _UNDO[receipt])


async def _record(bot: Bot, server_id: int, message: discord.Message) -> bool | None:
    """Return whether all of a message's results count, or None if none was meant for us."""
    _chat, author = messages.as_chat(message)
    if author.id in bot.limiter.blocked:
        return None
    found = await messages.collect(bot, server_id, message)
    if not found.recaps:
        player = Player(author.id, author.display_name)
        return await bot.db.write(recording.record_pastes, server_id, player, message.id, found)
    [(recap, _position)] = found.recaps
    entries = await members.match(bot, server_id, make_batch(found).entries)
    known = {each.player_id: each for each in entries if each.player_id}
    ids: dict[IdOrName, int] = {e.name if e.by_name else id_: id_ for id_, e in known.items()}
    recap = recap._replace(scores=[(ids[who], score) for who, score in recap.scores if who in ids])
    names = {player_id: each.name for player_id, each in known.items()}
    return await bot.db.write(recording.record_recap, server_id, recap, names) or None


async def _react(bot: Bot, server_id: int, message: discord.Message, kind: str) -> None:
    if chat_access.can_react(bot.get_channel(message.channel.id)):
        await bot.db.write(
            posts.react, kind, server_id, message.channel.id, message.id, even_late=True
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
    status = _("I can watch one channel, and record the results that are posted there.")
    if channel_id:
        status = _(
            "I record the results in <#{channel}>, and mark each with ✅, or with ❓ if it "
            "doesn't count.",
            channel=channel_id,
        )
    what = _(
        "That is what people paste from Wordle, Connections and other daily games, and the Wordle "
        "app's recaps and shares. I keep none of the chat."
    )
    off, passed = (
        await read(interaction, recording.games_off),
        await read(interaction, recording.passed_over),
    )
    counts = ", ".join(f"{GAMES[key].name} {times}" for key, times in passed.items())
    screen = Screen(
        text.lines(status, text.small(what)),
        text.lines(
            off and _("**Turned off** {games}", games=", ".join(GAMES[key].name for key in off)),
            counts and _("**Passed over** {games}", games=counts),
            counts
            and text.small(_("Those were turned off, or had an impossible number or score.")),
        ),
        chat_access.switch_note(interaction),
        chat_access.missing_permissions(channel_id) if channel_id and lacks_permissions else None,
        buttons=[
            chat_access.permissions_link(interaction) if lacks_permissions else None,
            button(
                _("Change") if channel_id else _("Choose a channel"),
                "recording-choose?",
                style=ButtonStyle.blurple,
            ),
            button(_("Games"), "recording-games?"),
            button(_("Stop"), "recording-stop?") if channel_id else None,
            button(_("Imports"), "imports", 0),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


@action("recording-games?", check_admin)
async def ask_games(interaction: Interaction) -> None:
    off = await read(interaction, recording.games_off)
    names = {key: game.name for key, game in GAMES.items()}
    note = _("A game that is off isn't recorded, imported or shown. Its results are kept.")
    field = forms.several("games", _("Games to read"), names, chosen=names.keys() - off, note=note)
    await forms.show(interaction, forms.form(custom_id("recording-games"), _("Games"), field))


@action("recording-games", check_admin)
async def choose_games(interaction: Interaction) -> None:
    await write(interaction, recording.choose_games, forms.choices(interaction, "games"))
    await show(interaction)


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
