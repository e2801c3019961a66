from itertools import chain, count, islice

from discord import ButtonStyle

from bot.cogs.admin.screens.settings import settings_button
from bot.cogs.admin.service import settings
from bot.cogs.channel.service import home
from bot.cogs.history.service.standings import games_played
from bot.cogs.standings.service.ladders import game_of
from bot.cogs.tournaments import render
from bot.cogs.tournaments.service import organising, tables
from bot.cogs.tournaments.service.organising import TournamentOptions
from bot.core.kit import Interaction, forms, read, read_in_steps, reply, write
from bot.core.kit.actions import action, button, custom_id, page_buttons
from bot.core.kit.permissions import check_admin
from bot.core.kit.screen import Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.core.service import calendar, variants
from bot.engine import LANGUAGES, MODES, Mode
from bot.messages import _, ngettext

_MENU_SIZE = 25
# The form offers these. The command takes any number of days.
_LENGTHS = (*range(1, 15), 21, 28, 30, 31, 42, 56, 61, 84, organising.MAX_DAYS)
_TEAM_SIZES = range(1, 11)


@action("admin-tournaments", check_admin)
async def show_list(interaction: Interaction, page_number: int) -> None:
    await _show_list(interaction, page_number)


@action("tournament-new?", check_admin)
async def open_form(interaction: Interaction) -> None:
    overview = await read(interaction, settings.overview)
    place, tomorrow = overview.place, overview.today + 1
    modes = [key for language in LANGUAGES.values() for key in variants.dailies_in(language)]
    modes += await interaction.client.db.read(games_played, place.id)
    usual_mode = MODES[place.usual_game].variant(LANGUAGES[place.language])
    best = {"usual": _("Five days in every seven"), "all": _("Every day")} | {
        str(days): ngettext("The best day", "The best {count} days", days)
        for days in range(1, _MENU_SIZE - 1)
    }
    form = forms.form(
        custom_id("tournament-new"),
        _("New tournament"),
        forms.text_field(
            "name",
            _("Name"),
            longest=organising.MAX_NAME_LENGTH,
            note=_("You can add teams, and make it repeat, on the next screen."),
        ),
        forms.choice(
            "mode",
            _("Daily"),
            {key: game_of(key).name for key in modes[:_MENU_SIZE]},
            chosen=usual_mode.key,
        ),
        forms.choice(
            "start",
            _("First day"),
            {str(day): text.long_date(calendar.date_of(day)) for day in _first_days(tomorrow)},
            chosen=str(tomorrow),
        ),
        forms.choice(
            "days",
            _("How long it lasts"),
            {str(days): ngettext("{count} day", "{count} days", days) for days in _LENGTHS},
            chosen=str(organising.USUAL_DAYS),
        ),
        forms.choice("best", _("Days that count for a player"), best, chosen="usual"),
    )
    await forms.show(interaction, form)


@action("tournament-new", check_admin)
async def submit(interaction: Interaction) -> None:
    answers = forms.answers(interaction)
    mode, days = game_of(answers["mode"]), int(answers["days"])
    named = {"usual": organising.usual_best(days), "all": days}
    best = named.get(answers["best"]) or min(days, int(answers["best"]))
    game, language = (mode.base, mode.language.code) if isinstance(mode, Mode) else (mode.key, None)
    options = TournamentOptions(answers["name"], days, best, game, language, int(answers["start"]))
    await create(interaction, options)


async def create(interaction: Interaction, options: TournamentOptions) -> None:
    tournament = await write(interaction, organising.create, options)
    await _show(
        interaction, tournament.id, _("✅ The tournament is created. Nobody needs to sign up.")
    )


@action("admin-tournament", check_admin)
async def show(interaction: Interaction, tournament_id: int) -> None:
    await _show(interaction, tournament_id)


@action("tournament-teams?", check_admin)
async def ask_teams(interaction: Interaction, tournament_id: int) -> None:
    tournament = await read(interaction, tables.find, tournament_id)
    form = forms.form(
        custom_id("tournament-teams", tournament_id),
        _("Teams"),
        forms.roles(
            "roles",
            _("Two to eight roles"),
            note=_(
                "A player joins the first of these that they have. Leave it empty for no teams."
            ),
            most=organising.TEAMS[-1],
            chosen=[int(each) for each in tournament.next_teams.split()],
        ),
        forms.choice(
            "size",
            _("Who scores for a team each day"),
            {
                str(n): ngettext("Its best player", "Its best {count} players", n)
                for n in _TEAM_SIZES
            },
            chosen=str(tournament.next_team_size),
        ),
    )
    await forms.show(interaction, form)


@action("tournament-teams", check_admin)
async def set_teams(interaction: Interaction, tournament_id: int) -> None:
    role_ids = [int(each) for each in forms.choices(interaction, "roles")]
    size = int(forms.answers(interaction)["size"])
    await write(interaction, organising.set_teams, tournament_id, role_ids, size)
    await _show(interaction, tournament_id, _("Saved."))


@action("tournament-repeat", check_admin)
async def set_repeating(interaction: Interaction, tournament_id: int, repeats: bool) -> None:
    await write(interaction, organising.set_repeating, tournament_id, repeats=repeats)
    await _show(interaction, tournament_id, _("Saved."))


@action("tournament-series?", check_admin)
async def ask_lasting_name(interaction: Interaction, tournament_id: int) -> None:
    name = (await read(interaction, tables.find, tournament_id)).name
    field = forms.text_field(
        "name",
        _("A name that will last"),
        longest=organising.MAX_NAME_LENGTH,
        value=name,
        note=_("I add a number each time, as in Word Cup 6. Leave out any month or date."),
    )
    form = forms.form(custom_id("tournament-series", tournament_id), _("Repeat it"), field)
    await forms.show(interaction, form)


@action("tournament-series", check_admin)
async def start_repeating(interaction: Interaction, tournament_id: int) -> None:
    name = forms.answers(interaction)["name"]
    if name != (await read(interaction, tables.find, tournament_id)).name:
        await write(interaction, organising.rename, tournament_id, name)
    await set_repeating(interaction, tournament_id, repeats=True)


@action("tournament-rename?", check_admin)
async def ask_name(interaction: Interaction, tournament_id: int) -> None:
    name = (await read(interaction, tables.find, tournament_id)).name
    field = forms.text_field("name", _("Name"), longest=organising.MAX_NAME_LENGTH, value=name)
    form = forms.form(custom_id("tournament-rename", tournament_id), _("Rename"), field)
    await forms.show(interaction, form)


@action("tournament-rename", check_admin)
async def rename(interaction: Interaction, tournament_id: int) -> None:
    await write(interaction, organising.rename, tournament_id, forms.answers(interaction)["name"])
    await _show(interaction, tournament_id, _("Saved."))


@action("tournament-cancel?", check_admin)
async def ask_cancel(interaction: Interaction, tournament_id: int) -> None:
    tournament = await read(interaction, tables.find, tournament_id)
    question = _(
        "Cancel this tournament? Its table is removed and nobody wins it. This can't be undone. "
        "The dailies still count on the leaderboards."
    )
    screen = confirmation(
        text.heading(render.title(tournament)),
        question,
        yes=button(_("Yes, cancel it"), "tournament-cancel", tournament_id),
        no=button(_("Keep it"), "admin-tournament", tournament_id),
    )
    await reply.show(interaction, screen)


@action("tournament-cancel", check_admin)
async def cancel(interaction: Interaction, tournament_id: int) -> None:
    await write(interaction, organising.cancel, tournament_id)
    await _show_list(interaction, 0, _("The tournament is cancelled."))


async def _show_list(interaction: Interaction, page_number: int, news: str | None = None) -> None:
    today, page = await read(interaction, tables.listed, page_number)
    meaning = _("In a tournament everyone just plays the daily, and each player's best days count.")
    screen = Screen(
        text.lines(news, text.heading(_("Tournaments")), not page.items and meaning),
        *(
            TextWithButton(
                render.listed(each, today), button(_("Open"), "admin-tournament", each.id)
            )
            for each in page.items
        ),
        buttons=[
            button(_("New tournament"), "tournament-new?", style=ButtonStyle.blurple),
            *page_buttons(page, "admin-tournaments"),
            settings_button(),
        ],
    )
    await reply.show(interaction, screen)


async def _show(interaction: Interaction, tournament_id: int, news: str | None = None) -> None:
    table = await read_in_steps(interaction, tables.table, tournament_id, 0)
    has_cards, tournament = (await read(interaction, home.current)).cards, table.tournament
    is_over, has_started = table.today > tournament.last_day, table.today >= tournament.first_day
    roles = ", ".join(f"<@&{role_id}>" for role_id in tournament.role_ids)
    next_roles = ", ".join(f"<@&{role_id}>" for role_id in tournament.next_teams.split())
    teams_label = _("Teams for next time") if has_started else _("Teams")
    repeat = (
        button(_("Stop repeating"), "tournament-repeat", tournament_id, False)
        if tournament.repeats
        else button(_("Repeat it"), "tournament-series?", tournament_id)
    )
    no_home = _("This server has no daily card, so players won't see the tournament there.")
    screen = Screen(
        news,
        render.rules(table),
        text.lines(
            _("**Teams** {roles}", roles=roles) if roles else _("**Teams** none"),
            roles and text.small(render.team_scoring(tournament)),
            tournament.repeats
            and next_roles != roles
            and _("**Teams next time** {roles}", roles=next_roles or "–"),
            tournament.repeats and _("**Repeats** as soon as it ends"),
            not (has_cards or is_over) and text.warning(no_home),
        ),
        buttons=[
            None
            if (has_started and not tournament.repeats) or not tournament.dailies
            else button(teams_label, "tournament-teams?", tournament_id),
            None if is_over else repeat,
            button(_("Rename"), "tournament-rename?", tournament_id),
            button(_("Table"), "tournament", tournament_id, 0),
            None if is_over else button(_("Cancel it"), "tournament-cancel?", tournament_id),
            None if has_cards else button(_("Set up"), "setup"),
            button(_("All tournaments"), "admin-tournaments", 0),
        ],
    )
    await reply.show(interaction, screen)


def _first_days(tomorrow: int) -> list[int]:
    """Return the days of the next fortnight, and then Mondays until a menu is full."""
    later = (day for day in count(tomorrow + 14) if calendar.date_of(day).weekday() == 0)
    return list(islice(chain(range(tomorrow, tomorrow + 14), later), _MENU_SIZE))
