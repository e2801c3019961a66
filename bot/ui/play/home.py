"""The panel from which every solo game can be reached by buttons alone."""

from collections.abc import Iterable

from discord import ButtonStyle

from bot.engine import GAMES, MODES
from bot.errors import Refusal
from bot.messages import _
from bot.render import text
from bot.render.play import board
from bot.render.play import home as render
from bot.services.play import home
from bot.services.play.home import Daily
from bot.services.play.practice import GameOptions
from bot.ui import standings
from bot.ui.kit import Interaction, caller_of, forms, reply
from bot.ui.kit.actions import action
from bot.ui.kit.screen import Beside, Button, Screen
from bot.ui.play import learning, settings, starting

_LISTED = 4  # games under way, of which the rest get a plain button: a message has 40 parts at most
_DIGITS = 15


def menu_button() -> Button:
    return show.button(_("All games"))


def daily_buttons(modes: Iterable[str] = GAMES) -> list[Button]:
    return [
        starting.daily.button(
            _("Today's {game}", game=MODES[mode].name), mode, style=ButtonStyle.blurple
        )
        for mode in modes
    ]


def start_buttons() -> list[Button]:
    """The panel's own choices, for a message that is meant for a newcomer."""
    return [*daily_buttons(), *_practice_buttons(), menu_button()]


@action("play")
async def show(interaction: Interaction) -> None:
    await reply.send(interaction, await _panel(interaction))


@action("play-back")
async def go_back(interaction: Interaction) -> None:
    await reply.show_privately(interaction, await _panel(interaction))


@action("play-more")
async def show_more(interaction: Interaction) -> None:
    def practice(description: str, mode: str, *, hard: bool = False) -> Beside:
        return Beside(description, starting.practise.button(_("Play"), mode, hard))

    screen = Screen(
        text.heading(_("More ways to play")),
        practice(
            _("**Hard Wordle**\nEvery guess must use what you've found."), "wordle", hard=True
        ),
        practice(_("**Greens**\nSix guesses, and only letters in place are shown."), "greens"),
        practice(_("**Endless**\nGreens, with as many guesses as you like."), "endless"),
        Beside(
            _("**Today's Wordle, in hard mode**\nIf you haven't begun it yet."),
            starting.hard_daily.button(_("Play"), "wordle"),
        ),
        Beside(
            _("**An earlier daily**\nAny that you missed, unranked."),
            ask_archive.button(_("Choose")),
        ),
        Beside(
            _("**Your own rules**\nLet the channel watch, or pick the word by a number."),
            ask_custom.button(_("Choose")),
        ),
        buttons=[go_back.button(_("Back"))],
    )
    await reply.show(interaction, screen)


@action("archive?")
async def ask_archive(interaction: Interaction) -> None:
    games = {mode: MODES[mode].name for mode in GAMES}
    form = forms.form(
        start_archive.custom_id(),
        _("An earlier daily"),
        forms.choice("mode", _("Game"), games, chosen=GAMES[0]),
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
async def ask_custom(interaction: Interaction) -> None:
    games = {key: f"{mode.name}: {_(mode.summary)}" for key, mode in MODES.items()}
    seed_note = _("The same number gives everyone the same word. Such a game is unranked.")
    form = forms.form(
        start_custom.custom_id(),
        _("Your own rules"),
        forms.choice("mode", _("Game"), games, chosen=GAMES[0]),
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
    return Screen(
        render.heading(panel),
        *(Beside(render.daily(daily), _daily_button(daily)) for daily in panel.dailies),
        text.heading(_("Under way")) if listed else None,
        *(Beside(render.under_way(g), starting.resume.button(_("Resume"), g.id)) for g in listed),
        [starting.resume.button(board.label(game), game.id) for game in others[:5]],
        text.lines(text.heading(_("Practice")), text.small(_("A new word, as often as you like."))),
        [*_practice_buttons(), show_more.button(_("More"))],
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


def _practice_buttons() -> list[Button]:
    return [
        starting.practise.button(_("Practise {game}", game=MODES[mode].name), mode, False)
        for mode in GAMES
    ]


def _number(typed: str) -> int:
    try:
        return int(typed.strip().lstrip("#").replace(",", ""))
    except ValueError:
        raise Refusal("That needs to be a whole number, such as 12.") from None
