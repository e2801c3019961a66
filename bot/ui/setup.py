"""This module welcomes a new server, and has the one form that sets it up."""

from itertools import permutations

import discord

from bot.engine import ENGLISH, GAMES, LANGUAGES
from bot.errors import Refusal
from bot.messages import LOCALE_NAMES, _
from bot.render import admin as render
from bot.render import text
from bot.services import admin
from bot.services.admin import Overview, Setup
from bot.services.outbox import OutboxEntry
from bot.ui.buttons import own_daily_buttons
from bot.ui.kit import Bot, Interaction, caller_of, forms, locales, read, reply, write
from bot.ui.kit.actions import action, button, custom_id, menu
from bot.ui.kit.permissions import check_admin, check_can_post
from bot.ui.kit.screen import Screen, confirmation
from bot.ui.posts import send_once

MAX_ZONE_LENGTH = 64


def welcome_channel(server: discord.Guild) -> int | None:
    """Return the id of the server's system channel, if the bot may post there."""
    channel = server.system_channel
    if channel is None:
        return None
    allowed = channel.permissions_for(server.me)
    return channel.id if allowed.view_channel and allowed.send_messages else None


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
async def open_form(interaction: Interaction) -> None:
    place = (await read(interaction, admin.overview)).place
    cheats, quiet = bool(place.cheats), bool(place.quiet_elsewhere)
    await _ask(
        interaction, Setup(place.recap_channel_id, place.zone, cheats, quiet, place.language)
    )


@action("setup-again", check_admin)
async def try_again(
    interaction: Interaction, channel_id: int, cheats: bool, quiet: bool, language: str
) -> None:
    await _ask(interaction, Setup(channel_id, None, cheats, quiet, language))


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
        forms.text_field(
            "zone",
            _("Time zone"),
            longest=MAX_ZONE_LENGTH,
            value=answers.zone,
            note=_("A city, a country, PST or UTC+2. New puzzles start at midnight there."),
        ),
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
    await reply.open_form(interaction, form)


@action("setup-done", check_admin)
async def submit(interaction: Interaction) -> None:
    answers = forms.answers(interaction)
    switches = {"cheats": bool(answers.get("cheats")), "quiet": bool(answers.get("quiet"))}
    channel_id, language = int(answers["channel"]), answers.get("language")
    await apply(interaction, Setup(channel_id, answers["zone"], language=language, **switches))


async def apply(interaction: Interaction, setup: Setup) -> None:
    caller = caller_of(interaction)
    place = (await read(interaction, admin.overview)).place
    channel_id = setup.channel_id or place.recap_channel_id or caller.channel_id
    if setup.zone and not (setup.channel_id or _text_channel(interaction, channel_id)):
        # Only a zone was given, and the card can't go to a thread or to a deleted channel.
        overview = await write(interaction, admin.set_zone, setup.zone)
        news = _("The time zone is set. Next, choose a text channel for the daily card.")
        await reply.show_privately(interaction, settings_screen(news, overview))
        return
    check_home_channel(interaction, channel_id)
    try:
        overview = await write(interaction, admin.set_up, setup._replace(channel_id=channel_id))
    except Refusal as refusal:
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
        screen = Screen(text.warning(refusal), buttons=[again])
    else:
        news = _("✅ All set. Today's card is in <#{channel}>.", channel=channel_id)
        screen = settings_screen(news, overview)
    await reply.show_privately(interaction, screen)


def check_home_channel(interaction: Interaction, channel_id: int) -> None:
    """Refuse anything but a text channel that the bot may post in."""
    channel = _text_channel(interaction, channel_id)
    if channel is None:
        raise Refusal("The home channel must be a text channel. Choose one in `/admin setup`.")
    check_can_post(channel.permissions_for(channel.guild.me), channel.id, thread=False)


def _text_channel(interaction: Interaction, channel_id: int | None) -> discord.TextChannel | None:
    channel = interaction.guild and interaction.guild.get_channel(channel_id or 0)
    return channel if isinstance(channel, discord.TextChannel) else None


def settings_screen(news: str, overview: Overview) -> Screen:
    place = overview.place
    locales = {custom_id("server-locale", None): _("Posts in the server's language")} | {
        custom_id("server-locale", locale): _("Posts in {language}", language=name)
        for locale, name in LOCALE_NAMES.items()
    }
    orders = [*permutations(GAMES), *permutations(GAMES, 1)]
    dailies = {custom_id("server-dailies", " ".join(each)): render.dailies(each) for each in orders}
    return Screen(
        news,
        render.settings(overview),
        menus=[
            menu(_("Dailies"), dailies, chosen=custom_id("server-dailies", place.dailies)),
            menu(_("Posts"), locales, chosen=custom_id("server-locale", place.locale)),
        ],
        buttons=[
            button(_("Change") if place.cards else _("Set up"), "setup"),
            button(_("Stop the card"), "card-stop?") if place.cards else None,
            button(_("Morning ping"), "morning") if place.cards else None,
            button(_("Champion's role"), "champion"),
            button(_("Tournaments"), "admin-tournaments", 0),
            button(_("Nonstop channels"), "nonstop-channels"),
            button(_("Status"), "admin-status"),
        ],
    )


@action("server-locale", check_admin)
async def choose_locale(interaction: Interaction, locale: str | None) -> None:
    caller = caller_of(interaction)
    locales.choose(interaction.client, caller.place_id, locale)
    overview = await write(interaction, admin.set_locale, locale)
    await reply.show(interaction, settings_screen(_("Saved."), overview))


@action("server-dailies", check_admin)
async def choose_dailies(interaction: Interaction, dailies: str) -> None:
    overview = await write(interaction, admin.set_dailies, dailies)
    news = _("Saved. The card, reminders and podiums follow this. Every command still works.")
    await reply.show(interaction, settings_screen(news, overview))


@action("card-stop?", check_admin)
async def ask_stop_card(interaction: Interaction) -> None:
    place = (await read(interaction, admin.overview)).place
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
    overview = await write(interaction, admin.set_recap, None)
    news = _("I won't post in a home channel any more.")
    await reply.show(interaction, settings_screen(news, overview))
