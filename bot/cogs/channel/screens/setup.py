import discord
from discord import ButtonStyle

from bot.cogs.admin.render import settings as settings_render
from bot.cogs.admin.screens import access, settings
from bot.cogs.admin.screens.settings import Setting, settings_button
from bot.cogs.admin.screens.status import Trouble, picture_troubles, posting_troubles
from bot.cogs.admin.service import settings as settings_service
from bot.cogs.admin.service.settings import Overview
from bot.cogs.channel.service import home
from bot.cogs.channel.service.home import Setup
from bot.cogs.play.screens.buttons import own_daily_buttons
from bot.core.kit import Bot, Interaction, caller_of, forms, read, reply, write
from bot.core.kit.actions import action, button, custom_id
from bot.core.kit.permissions import check_admin, check_can_post, check_can_post_here
from bot.core.kit.screen import Screen, confirmation
from bot.core.render import text
from bot.core.screens.posts import send_once
from bot.core.service.outbox import OutboxEntry
from bot.engine import ENGLISH, LANGUAGES
from bot.errors import Refusal
from bot.messages import N_, _


async def turn_recap_on(interaction: Interaction, channel: discord.TextChannel | None) -> None:
    """Send recaps to a channel, or to this one. Ask first if that moves the daily card too."""
    place = (await read(interaction, settings_service.overview)).place
    has_cards = (await read(interaction, home.current)).cards
    channel_id = channel.id if channel else caller_of(interaction).channel_id
    # Discord archives a thread that goes quiet, and a card can't be edited there.
    if channel or has_cards or place.quiet_elsewhere:
        check_home_channel(interaction, channel_id)
    else:
        check_can_post_here(interaction)
    if has_cards and place.home_channel_id != channel_id:
        question = _(
            "Make <#{new}> the home channel? The recap is part of the daily card, so the card "
            "will move there from <#{old}>.",
            new=channel_id,
            old=place.home_channel_id,
        )
        yes = button(_("Yes, move it"), "card-move", channel_id)
        no = button(_("Cancel"), "admin-settings")
        await reply.send(interaction, confirmation(question, yes=yes, no=no))
    else:
        await write(interaction, home.set_recap, channel_id)
        await settings.show(interaction, _("Recaps are on."))


async def turn_recap_off(interaction: Interaction) -> None:
    """Stop the recaps. Ask first if that stops the daily card too."""
    if (await read(interaction, home.current)).cards:
        await ask_stop_card(interaction)
    else:
        await write(interaction, home.set_recap, None)
        await settings.show(interaction, _("Recaps are off."))


@action("card-move", check_admin)
async def move_card(interaction: Interaction, channel_id: int) -> None:
    await apply(interaction, Setup(channel_id, None))


async def deliver_welcome(bot: Bot, entry: OutboxEntry) -> None:
    screen = Screen(
        text.lines(
            text.heading(_("Hello! I'm Cinco")),
            _(
                "Everyone here gets two new word puzzles a day. In **Wordle**, colours"
                " show which letters are right. In **Cinco**, you are only told how many."
            ),
            _("Your guesses stay private, and `/play` has practice, stats and more."),
        ),
        text.small(
            _("Admins: press **Set up** to get one post a day with everyone's results and streaks.")
        ),
        buttons=[*own_daily_buttons(), button(_("Set up"), "setup")],
    )
    await send_once(bot, entry, entry.subject_id, screen)


@action("setup", check_admin)
@action("setup-done?", check_admin)
async def open_form(interaction: Interaction) -> None:
    place = (await read(interaction, settings_service.overview)).place
    cheats, quiet = bool(place.cheats), bool(place.quiet_elsewhere)
    await _ask(interaction, Setup(place.home_channel_id, place.zone, cheats, quiet, place.language))


@action("setup-again", check_admin)
async def try_again(
    interaction: Interaction, channel_id: int, cheats: bool, quiet: bool, language: str
) -> None:
    await _ask(interaction, Setup(channel_id, None, cheats, quiet, language))


async def on_settings(interaction: Interaction, overview: Overview) -> list[Setting]:
    found = await read(interaction, home.current)
    state = f"<#{found.home_channel_id}>" if found.home_channel_id else None
    name = _("Recap") if state and not found.cards else _("Home channel")
    why = _("Get one post a day with everyone's results and streaks.")
    return [Setting(name, custom_id("admin-home"), state, why)]


@action("admin-home", check_admin)
async def show(interaction: Interaction) -> None:
    await _show(interaction)


async def _show(interaction: Interaction, news: str | None = None) -> None:
    overview = await read(interaction, settings_service.overview)
    channel_id, has_cards, _recapped_day, _role_id = await read(interaction, home.current)
    where = N_("**Home channel** <#{channel}>") if has_cards else N_("**Recap** in <#{channel}>")
    quiet = overview.place.quiet_elsewhere and channel_id
    screen = Screen(
        news,
        text.lines(
            _(where, channel=channel_id)
            if channel_id
            else _("Get one post a day with everyone's results and streaks."),
            quiet and text.small(_("In other channels, my replies are private.")),
            settings_render.zone(overview),
            settings_render.games(overview),
        ),
        buttons=[
            button(_("Change") if has_cards else _("Set up"), "setup", style=ButtonStyle.blurple),
            button(_("Stop the card"), "card-stop?") if has_cards else None,
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


async def troubles(interaction: Interaction) -> list[Trouble]:
    bot, found = interaction.client, await read(interaction, home.current)
    set_up = button(_("Set up"), "setup")
    if not (found.home_channel_id or found.recapped_day):
        warning = _("This server isn't set up yet, so it gets no daily card.")
        return [Trouble(text.warning(warning), button=set_up)]
    if found.home_channel_id and await _is_deleted(bot, found.home_channel_id):
        warning = _("The home channel has been deleted.")
        return [Trouble(text.warning(warning), button=set_up, explains=home.POSTS)]
    explains = () if access.can_post(bot.get_channel(found.home_channel_id or 0)) else home.POSTS
    posting = posting_troubles(bot, found.home_channel_id)
    more = (
        picture_troubles(bot, found.home_channel_id)
        if found.cards
        else [Trouble(None, button=set_up)]
    )
    return [each._replace(explains=explains) for each in posting] + more


async def on_access_changed(bot: Bot, server: discord.Guild, forbidden: set[str]) -> None:
    """Post what the home channel refused, once it lets the bot post again."""
    if forbidden.intersection(home.POSTS):
        channel_id = (await bot.db.read(home.of_place, server.id)).home_channel_id
        if access.can_post(server.get_channel_or_thread(channel_id or 0)):
            await bot.db.write(home.resume, server.id, bot.clock.now())


async def _is_deleted(bot: Bot, channel_id: int) -> bool:
    if bot.get_channel(channel_id):
        return False
    try:
        await bot.fetch_channel(channel_id)  # An archived thread isn't in the cache either.
    except discord.HTTPException as error:
        return isinstance(error, discord.NotFound)
    return False


async def _ask(interaction: Interaction, answers: Setup) -> None:
    suggested = _text_channel(interaction, answers.channel_id) or _text_channel(
        interaction, interaction.channel_id
    )
    form = forms.form(
        custom_id("setup-done"),
        _("Set Cinco up"),
        forms.channel(
            "channel",
            _("Home channel"),
            chosen=suggested.id if suggested else None,
            note=_("One message a day goes here, and is edited as people play."),
        ),
        settings.zone_field(answers.zone),
        forms.choice(
            "language",
            _("Language of the words"),
            {code: language.name for code, language in LANGUAGES.items()},
            chosen=answers.language or ENGLISH.code,
            required=False,
        ),
        forms.switch(
            "cheats",
            _("Allow the cheat code in dailies and races"),
            on=bool(answers.cheats),
            note=_("It shows the word, and that game scores nothing."),
        ),
        forms.switch(
            "quiet",
            _("Keep other channels quiet"),
            on=bool(answers.quiet),
            note=_("My replies there are private. Games with other people are still public."),
        ),
    )
    await forms.show(interaction, form)


@action("setup-done", check_admin)
async def submit(interaction: Interaction) -> None:
    answers = forms.answers(interaction)
    switches = {"cheats": bool(answers.get("cheats")), "quiet": bool(answers.get("quiet"))}
    channel_id, language = int(answers["channel"]), answers.get("language")
    await apply(interaction, Setup(channel_id, answers["zone"], language=language, **switches))


async def apply(interaction: Interaction, setup: Setup) -> None:
    caller = caller_of(interaction)
    place = (await read(interaction, settings_service.overview)).place
    channel_id = setup.channel_id or place.home_channel_id or caller.channel_id
    if setup.zone and not (setup.channel_id or _text_channel(interaction, channel_id)):
        # Only a zone was given, and the card can't go to a thread or to a deleted channel.
        await write(interaction, settings_service.set_zone, setup.zone)
        news = _("The time zone is set. Next, choose a text channel for the daily card.")
        await _show(interaction, news)
        return
    check_home_channel(interaction, channel_id)
    try:
        await write(interaction, home.set_up, setup._replace(channel_id=channel_id))
    except Refusal as refusal:
        forms.keep_answers(interaction)
        cheats = bool(place.cheats if setup.cheats is None else setup.cheats)
        quiet = bool(place.quiet_elsewhere if setup.quiet is None else setup.quiet)
        again = button(
            _("Try again"),
            "setup-again",
            channel_id,
            cheats,
            quiet,
            setup.language or place.language,
        )
        await reply.show_privately(interaction, Screen(text.warning(refusal), buttons=[again]))
    else:
        news = _("✅ All set. Today's card is in <#{channel}>.", channel=channel_id)
        overview = await read(interaction, settings_service.overview)
        await settings.show(interaction, text.lines(news, settings_render.local_time(overview)))


def check_home_channel(interaction: Interaction, channel_id: int) -> None:
    """Refuse anything but a text channel that the bot may post in."""
    channel = _text_channel(interaction, channel_id)
    if channel is None:
        raise Refusal("The home channel must be a text channel. Choose one in `/admin setup`.")
    check_can_post(channel.permissions_for(channel.guild.me), channel.id, thread=False)


def _text_channel(interaction: Interaction, channel_id: int | None) -> discord.TextChannel | None:
    channel = interaction.guild and interaction.guild.get_channel(channel_id or 0)
    return channel if isinstance(channel, discord.TextChannel) else None


@action("card-stop?", check_admin)
async def ask_stop_card(interaction: Interaction) -> None:
    place = (await read(interaction, settings_service.overview)).place
    question = text.lines(
        _(
            "Stop the daily card? I'll take down today's card, and post no more cards, recaps or "
            "podiums. Everyone can still play, and keeps their points and streaks."
        ),
        place.quiet_elsewhere and _("Public replies will be allowed in every channel again."),
    )
    yes = button(_("Yes, stop it"), "card-stop")
    no = button(_("Cancel"), "admin-settings")
    await reply.show(interaction, confirmation(question, yes=yes, no=no))


@action("card-stop", check_admin)
async def stop_card(interaction: Interaction) -> None:
    await write(interaction, home.set_recap, None)
    news = _("I won't post in a home channel any more.")
    await settings.show(interaction, news)
