"""A chat's settings, and choosing between one's servers and one's own place in a DM."""

from bot.cogs.chats import service
from bot.cogs.chats.screens.cards import card_button
from bot.core.kit import (
    Interaction,
    answers_only,
    caller_of,
    forms,
    in_dm,
    locales,
    read,
    reply,
    visiting,
    write,
)
from bot.core.kit.actions import action, button, custom_id, menu_button
from bot.core.kit.screen import Part, Screen
from bot.core.render import text
from bot.core.screens import audience
from bot.core.service import zones
from bot.engine import LANGUAGES
from bot.errors import Refusal
from bot.messages import ENGLISH_LOCALE, LOCALE_NAMES, N_, _


async def on_menu(interaction: Interaction) -> Part:
    if not in_dm(interaction):
        return Part()
    has_choice = await visiting.memberships(interaction)
    is_own = not visiting.visited(interaction)
    return Part(
        buttons=[
            button(_("Other places"), "places") if has_choice else None,
            button(_("Time zone"), "chat-settings?") if is_own else None,
        ]
    )


@action("places")
async def show_places(interaction: Interaction) -> None:
    members = await visiting.memberships(interaction)
    names = {each.guild.id: each.guild.name for each in members} | {0: _("Just me")}
    screen = Screen(
        _("Each server has its own word and streak. Whose daily do you want?"),
        buttons=[visiting.to(id_, button(name, "play-back")) for id_, name in names.items()],
    )
    await reply.show(interaction, screen)


def _check_may_set_up(interaction: Interaction) -> None:
    """Anyone may in a chat, but a server's settings are for its admins."""
    if visiting.visited(interaction) or (interaction.guild_id and not answers_only(interaction)):
        raise Refusal("A server that has me sets that with `/admin setup`.")
    if interaction.guild_id and not interaction.permissions.manage_guild:
        raise Refusal("That needs the Manage Server permission.")


@action("chat-settings?", _check_may_set_up)
async def ask(interaction: Interaction) -> None:
    place, is_chat = await read(interaction, service.place_of), answers_only(interaction)
    languages = {code: language.name for code, language in LANGUAGES.items()}
    locale = place.locale if place.locale in LOCALE_NAMES else ENGLISH_LOCALE
    form = forms.form(
        custom_id("chat-settings"),
        _("Chat settings") if is_chat else _("Time zone"),
        forms.text_field(
            "zone",
            _("Time zone"),
            longest=zones.MAX_ZONE_LENGTH,
            value=place.zone,
            note=_("A big city near you. New puzzles come at its midnight."),
        ),
        forms.choice("language", _("Words"), languages, chosen=place.language) if is_chat else None,
        forms.choice("locale", _("Messages"), LOCALE_NAMES, chosen=locale) if is_chat else None,
    )
    await reply.open_form(interaction, form)


@action("chat-settings", _check_may_set_up)
async def save(interaction: Interaction) -> None:
    answers, caller = forms.answers(interaction), caller_of(interaction)
    chosen = answers["zone"], answers.get("language"), answers.get("locale")
    place = await write(interaction, service.set_up, *chosen)
    fields = {"name": text.name(caller.name), "zone": text.escape(place.zone)}
    if not caller.answers_only:
        news = _("Your solo puzzles now come at midnight in {zone}.", **fields)
        await reply.send(interaction, Screen(news, buttons=[menu_button()]))
        return
    locales.choose(interaction.client, place.id, place.locale)
    with locales.for_everyone(interaction):
        line = N_("**{name}** set this chat's time zone to {zone}, and its words to {language}.")
        news = _(line, language=LANGUAGES[place.language].name, **fields)
        messages = text.small(f"{_('Messages')}: {LOCALE_NAMES[answers['locale']]}")
        screen = Screen(text.lines(news, messages), buttons=[card_button()])
    await audience.send(interaction, screen)
