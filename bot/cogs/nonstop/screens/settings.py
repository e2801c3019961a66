import discord
from discord import ButtonStyle

from bot.cogs.admin.screens import access
from bot.cogs.admin.screens.settings import Setting
from bot.cogs.admin.screens.status import Trouble, posting_troubles, reacting_troubles
from bot.cogs.admin.service.settings import Overview
from bot.cogs.nonstop import codes, render
from bot.cogs.nonstop.screens.boards import MessagesBelow
from bot.cogs.nonstop.service import channels, words
from bot.cogs.nonstop.service.channels import NonstopChannel
from bot.core.kit import Bot, Interaction, answers_only, caller_of, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id, menu
from bot.core.kit.permissions import check_admin, check_can_post
from bot.core.kit.screen import Block, Menu, Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.core.screens import chat_access
from bot.core.service.games import vocabulary
from bot.engine import GAMES, LANGUAGES, LENGTHS, MODES
from bot.messages import _


@action("nonstop-channels", check_admin)
async def show_list(interaction: Interaction) -> None:
    await _show_list(interaction)


@action("nonstop-add?", check_admin)
async def open_form(interaction: Interaction) -> None:
    note = _("It is best to use a channel that is only for this.")
    form = forms.form(
        custom_id("nonstop-add"),
        _("Make a channel nonstop"),
        forms.channel("channel", _("Channel"), chosen=None, note=note),
        forms.choice("game", _("Game"), {key: MODES[key].name for key in GAMES}, chosen="wordle"),
    )
    await forms.show(interaction, form)


@action("nonstop-add", check_admin)
async def submit(interaction: Interaction) -> None:
    answers = forms.answers(interaction)
    await start(interaction, int(answers["channel"]), answers["game"])


async def start(interaction: Interaction, channel_id: int, game: str | None) -> None:
    channel = chat_access.text_channel(interaction, channel_id)
    check_can_post(channel.permissions_for(channel.guild.me), channel.id, thread=False)
    await write(interaction, channels.start, channel.id, game)
    interaction.client.memory(MessagesBelow).setdefault(channel.id, 0)
    await show(interaction, channel.id)


@action("nonstop", check_admin)
async def show(interaction: Interaction, channel_id: int) -> None:
    channel = await read(interaction, channels.find, channel_id)
    named = {each.id: each.name for each in await read(interaction, vocabulary.lists_of)}
    reads_chat = interaction.client.reads_chat
    lacks_permissions = reads_chat and not chat_access.can_react(
        interaction.client.get_channel(channel_id)
    )
    how = (
        _("Players guess by typing a word there. I keep none of the chat.")
        if reads_chat
        else _("Players guess with the **Guess** button or `/guess`, but not yet by just typing.")
    )
    screen = Screen(
        text.lines(_("♾️ <#{channel}> is nonstop: it always has a board.", channel=channel_id), how),
        chat_access.switch_note(interaction),
        chat_access.missing_permissions(channel_id) if lacks_permissions else None,
        text.small(_("If people have begun a word, a change below applies from the next one.")),
        menus=_menus(channel, named),
        buttons=[
            chat_access.permissions_link(interaction) if lacks_permissions else None,
            button(_("Stop"), "nonstop-stop?", channel_id),
            button(_("Nonstop channels"), "nonstop-channels"),
        ],
    )
    await reply.show(interaction, screen)


@action("nonstop-change", check_admin)
async def change(
    interaction: Interaction, channel_id: int, mode: str, list_id: int | None, pause: int
) -> None:
    place_id = caller_of(interaction).place_id
    await write(
        interaction, channels.change, NonstopChannel(channel_id, place_id, mode, list_id, pause)
    )
    await show(interaction, channel_id)


@action("nonstop-stop?", check_admin)
async def ask_stop(interaction: Interaction, channel_id: int) -> None:
    question = _(
        "Stop nonstop play in <#{channel}>? The open word ends now. Everyone keeps their points.",
        channel=channel_id,
    )
    yes = button(_("Yes, stop it"), "nonstop-stop", channel_id)
    await reply.show(
        interaction, confirmation(question, yes=yes, no=button(_("Cancel"), "nonstop", channel_id))
    )


@action("nonstop-stop", check_admin)
async def stop(interaction: Interaction, channel_id: int) -> None:
    await write(interaction, channels.stop, channel_id)
    interaction.client.memory(MessagesBelow).pop(channel_id, None)
    await _show_list(interaction, _("That channel is no longer nonstop."))


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    listed = await read(interaction, channels.listed)
    state = str(len(listed)) if listed else None
    why = _("A nonstop channel always has a board, and anyone there can guess on it.")
    return [Setting(_("Nonstop channels"), custom_id("nonstop-channels"), state, why)]


async def troubles(interaction: Interaction) -> list[Trouble]:
    bot, listed = interaction.client, await read(interaction, channels.listed)
    found = []
    for each in listed:
        if access.can_post(bot.get_channel(each.channel_id)):
            found += reacting_troubles(bot, each.channel_id) or posting_troubles(
                bot, each.channel_id
            )
        else:
            posting = posting_troubles(bot, each.channel_id)
            found += [trouble._replace(explains=[codes.BOARD]) for trouble in posting]
    return found


async def on_access_changed(bot: Bot, server: discord.Guild, forbidden: set[str]) -> None:
    """Forget the channels that have been deleted, and post the boards that were refused."""
    for channel_id, is_unposted in (await bot.db.read(channels.unposted, server.id)).items():
        channel = server.get_channel(channel_id)
        # Discord lists hidden channels too, so one that is missing is gone.
        if access.is_loaded(server) and not channel:
            bot.memory(MessagesBelow).pop(channel_id, None)
            await bot.db.write(channels.forget, channel_id, bot.clock.now())
        elif is_unposted and access.can_post(channel):
            await bot.db.write(words.redraw_board, channel_id)


async def way_to_play(interaction: Interaction, mode: str) -> Block:
    if answers_only(interaction):
        return ""
    listed = ", ".join(f"<#{each.channel_id}>" for each in await read(interaction, channels.listed))
    return text.lines(
        _("**Nonstop**\nA channel whose board is always open."),
        listed or text.small(_("An admin can add one with `/admin nonstop`.")),
    )


async def _show_list(interaction: Interaction, news: str | None = None) -> None:
    listed = await read(interaction, channels.listed)
    meaning = _("A nonstop channel always has a board, and anyone there can guess on it.")
    add = button(_("Add a channel"), "nonstop-add?", style=ButtonStyle.blurple)
    screen = Screen(
        text.lines(news, text.heading(_("Nonstop channels")), meaning),
        *(
            TextWithButton(
                text.join_dots(f"<#{each.channel_id}>", MODES[each.mode].name),
                button(_("Open"), "nonstop", each.channel_id),
            )
            for each in listed
        ),
        chat_access.switch_note(interaction),
        buttons=[
            add if len(listed) < channels.MAX_CHANNELS else None,
            button(_("Settings"), "admin-settings"),
        ],
    )
    await reply.show(interaction, screen)


def _menus(channel: NonstopChannel, named: dict[int, str]) -> list[Menu]:
    """Return menus for the game, the words and the pause. Each option keeps the other two."""
    mode, kept_list = MODES[channel.mode], channel.list_id if channel.list_id in named else None

    def to(key: str = mode.key, list_id: int | None = kept_list, pause: int = channel.pause) -> str:
        return custom_id("nonstop-change", channel.channel_id, key, list_id, pause)

    games = {
        # A list is in one language, so choosing another gives the list up.
        to(
            MODES[base].variant(language, mode.length).key,
            kept_list if language is mode.language else None,
        ): MODES[base].variant(language).name
        for language in LANGUAGES.values()
        for base in GAMES
    }
    sources = {
        to(mode.variant(mode.language, length).key, None): _(
            "Words of {length} letters", length=length
        )
        for length in LENGTHS
    } | {to(list_id=list_id): _("The list {name}", name=name) for list_id, name in named.items()}
    pauses = {to(pause=seconds): render.pause(seconds) for seconds in channels.PAUSES}
    return [
        menu(_("Game"), games, chosen=to()),
        menu(_("Words"), sources, chosen=to()),
        menu(_("Pause"), pauses, chosen=to()),
    ]
