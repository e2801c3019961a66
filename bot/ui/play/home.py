"""The panel from which every solo game can be reached by buttons alone."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.engine import GAMES, LANGUAGES, LENGTHS, MODES
from bot.errors import Refusal
from bot.messages import _
from bot.render import text
from bot.render.play import board
from bot.render.play import home as render
from bot.services.play import home, variants
from bot.services.play import settings as stored
from bot.services.play.home import Daily, Home
from bot.services.play.practice import GameOptions
from bot.ui import standings
from bot.ui.kit import Interaction, caller_of, forms, reply
from bot.ui.kit.actions import Action, action, menu
from bot.ui.kit.screen import Beside, Button, Menu, Screen
from bot.ui.play import learning, settings, starting

_LISTED = 3  # games under way, of which the rest get a plain button: a message has 40 parts at most
_DIGITS = 15


def menu_button() -> Button:
    return show.button(_("All games"))


def daily_buttons(modes: Iterable[str], start: Action[str] | None = None) -> list[Button]:
    return [
        (start or starting.daily).button(
            _("Today's {game}", game=MODES[mode].name), mode, style=ButtonStyle.blurple
        )
        for mode in modes
    ]


def own_daily_buttons() -> list[Button]:
    return daily_buttons(GAMES, starting.own_daily)


def start_buttons() -> list[Button]:
    """The panel's own choices, for a message that is meant for a newcomer."""
    practice = (starting.own_practice.button(_practise(base), base) for base in GAMES)
    return [*own_daily_buttons(), *practice, menu_button()]


@action("play")
async def show(interaction: Interaction) -> None:
    await reply.send(interaction, await _panel(interaction))


@action("play-back")
async def go_back(interaction: Interaction) -> None:
    await reply.show_privately(interaction, await _panel(interaction))


@action("play-language")
async def choose_language(interaction: Interaction, code: str) -> None:
    await interaction.client.db.write(stored.choose_language, caller_of(interaction), code)
    await go_back.run(interaction)


@action("play-length")
async def choose_length(interaction: Interaction, length: int) -> None:
    await interaction.client.db.write(stored.change, caller_of(interaction), length=length)
    await go_back.run(interaction)


@action("play-more")
async def show_more(interaction: Interaction, code: str, length: int) -> None:
    language = LANGUAGES[code]

    def practice(description: str, base: str, *, hard: bool = False) -> Beside:
        key = MODES[base].variant(language, length).key
        return Beside(description, starting.practise.button(_("Play"), key, hard))

    screen = Screen(
        text.heading(_("More ways to play")),
        practice(
            _("**Hard Wordle**\nEvery guess must use what you've found."), "wordle", hard=True
        ),
        practice(_("**Greens**\nWordle, with only the letters in place shown."), "greens"),
        practice(_("**Endless**\nGreens, with as many guesses as you like."), "endless"),
        Beside(
            _("**Today's Wordle, in hard mode**\nIf you haven't begun it yet."),
            starting.hard_daily.button(_("Play"), MODES["wordle"].variant(language).key),
        ),
        Beside(
            _("**An earlier daily**\nAny that you missed, unranked."),
            ask_archive.button(_("Choose"), code),
        ),
        Beside(
            _("**Your own rules**\nLet the channel watch, or pick the word by a number."),
            ask_custom.button(_("Choose"), code, length),
        ),
        buttons=[go_back.button(_("Back"))],
    )
    await reply.show(interaction, screen)


@action("archive?")
async def ask_archive(interaction: Interaction, code: str) -> None:
    games = {mode: MODES[mode].name for mode in variants.dailies_in(LANGUAGES[code])}
    form = forms.form(
        start_archive.custom_id(),
        _("An earlier daily"),
        forms.choice("mode", _("Game"), games, chosen=next(iter(games))),
        forms.text_field(
            "number", _("Puzzle number"), longest=_DIGITS, note=_("Number 1 was 1 January 2026.")
        ),
    )
    await reply.ask(interaction, form)


@action("archive")
async def start_archive(interaction: Interaction) -> None:
    answers = forms.answers(interaction)
    await starting.start_daily(interaction, answers["mode"], number=_number(answers["number"]))


@action("custom?")
async def ask_custom(interaction: Interaction, code: str, length: int) -> None:
    modes = (mode.variant(LANGUAGES[code], length) for mode in MODES.values())
    games = {mode.key: f"{mode.name}: {_(mode.summary, limit=mode.limit)}" for mode in modes}
    seed_note = _("The same number gives everyone the same word. Such a game is unranked.")
    form = forms.form(
        start_custom.custom_id(),
        _("Your own rules"),
        forms.choice("mode", _("Game"), games, chosen=next(iter(games))),
        forms.text_field("seed", _("Seed"), longest=_DIGITS, required=False, note=seed_note),
        forms.switch("hard", _("Hard mode (Wordle only)"), on=False),
        forms.switch("public", _("Let the channel watch"), on=False),
    )
    await reply.ask(interaction, form)


@action("custom")
async def start_custom(interaction: Interaction) -> None:
    answers = forms.answers(interaction)
    seed = (answers.get("seed") or "").strip()
    options = GameOptions(
        answers["mode"],
        hard=bool(answers.get("hard")),
        public=bool(answers.get("public")),
        seed=_number(seed) if seed else None,
    )
    await starting.start_practice(interaction, options)


async def _panel(interaction: Interaction) -> Screen:
    panel = await interaction.client.db.read(home.home, caller_of(interaction))
    listed, others = panel.under_way[:_LISTED], panel.under_way[_LISTED:]
    practice = [MODES[base].variant(panel.language, panel.length).key for base in GAMES]
    return Screen(
        render.heading(panel),
        *(Beside(render.daily(daily), _daily_button(daily)) for daily in panel.dailies),
        text.heading(_("Under way")) if listed else None,
        *(Beside(render.under_way(g), starting.resume.button(_("Resume"), g.id)) for g in listed),
        [starting.resume.button(board.label(game), game.id) for game in others[:5]],
        text.lines(text.heading(_("Practice")), text.small(_("A new word, as often as you like."))),
        [
            *(starting.practise.button(_practise(key), key, False) for key in practice),
            show_more.button(_("More"), panel.language.code, panel.length),
        ],
        menus=_menus(panel),
        buttons=[
            standings.own_stats.button(_("My stats")),
            standings.open_leaderboard.button(_("Leaderboard")),
            learning.show_rules.button(_("How to play")),
            settings.open_settings.button(_("Settings")),
        ],
    )


def _daily_button(daily: Daily) -> Button:
    if daily.board and daily.board.over:
        return starting.resume.button(_("See"), daily.board.id)
    label = _("Resume") if daily.board else _("Play")
    return starting.daily.button(label, daily.mode, style=ButtonStyle.blurple)


def _practise(mode: str) -> str:
    return _("Practise {game}", game=MODES[mode].name)


def _menus(panel: Home) -> list[Menu]:
    languages = {
        choose_language.custom_id(code): _("Words in {language}", language=language.name)
        for code, language in LANGUAGES.items()
    }
    lengths = {
        choose_length.custom_id(length): _("Practice with {length} letters", length=length)
        for length in LENGTHS
    }
    return [
        menu(_("Language"), languages, chosen=choose_language.custom_id(panel.language.code)),
        menu(_("Length"), lengths, chosen=choose_length.custom_id(panel.length)),
    ]


def _number(typed: str) -> int:
    try:
        return int(typed.strip().lstrip("#").replace(",", ""))
    except ValueError:
        raise Refusal("That needs to be a whole number, such as 12.") from None
