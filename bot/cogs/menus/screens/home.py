from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from bot.cogs.menus.render import home as render
from bot.cogs.menus.service import home
from bot.cogs.menus.service import settings as stored
from bot.cogs.menus.service.home import DailyStatus, Home
from bot.cogs.play.screens import starting
from bot.cogs.play.screens.buttons import practice_label
from bot.cogs.play.service.practice import GameOptions
from bot.core.kit import Interaction, forms, read, reply, write
from bot.core.kit.actions import MAIN_MENU, action, button, custom_id, menu
from bot.core.kit.screen import Button, Menu, Part, Screen, TextWithButton, gather
from bot.core.render import board, text
from bot.core.seams import Seam
from bot.core.service import variants
from bot.engine import GAMES, LANGUAGES, LENGTHS, MODES
from bot.errors import Refusal
from bot.messages import _

_LISTED = 2  # Further unfinished games get only a button, as a message has 40 components at most.
_DIGITS = 15

# What features say about a player and one of today's dailies, given its mode.
DAILY_REMARKS: Seam[Callable[[Interaction, str], Awaitable[Part]]] = Seam()


@action(MAIN_MENU)
async def show(interaction: Interaction) -> None:
    await reply.send(interaction, await _panel(interaction))


@action("play-back")
async def go_back(interaction: Interaction) -> None:
    await reply.show_privately(interaction, await _panel(interaction))


@action("play-language")
async def choose_language(interaction: Interaction, code: str) -> None:
    await write(interaction, stored.choose_language, code)
    await go_back(interaction)


@action("play-length")
async def choose_length(interaction: Interaction, length: int) -> None:
    await write(interaction, stored.change, length=length)
    await go_back(interaction)


@action("play-more")
async def show_more(interaction: Interaction, code: str, length: int) -> None:
    language = LANGUAGES[code]

    def practice(description: str, base: str, *, hard: bool = False) -> TextWithButton:
        key = MODES[base].variant(language, length).key
        return TextWithButton(
            description, button(_("Play"), "practice", key, hard), full_width=True
        )

    screen = Screen(
        text.heading(_("More ways to play")),
        practice(
            _("**Hard Wordle**\nEach guess must use the letters that you have found."),
            "wordle",
            hard=True,
        ),
        practice(
            _("**Greens**\nLike Wordle, but you only see the letters that are in the right spot."),
            "greens",
        ),
        practice(_("**Endless**\nLike Greens, but with as many guesses as you like."), "endless"),
        TextWithButton(
            _("**Today's Wordle, in hard mode**\nChoose this before your first guess."),
            button(_("Play"), "hard-daily", MODES["wordle"].variant(language).key),
            full_width=True,
        ),
        TextWithButton(
            _("**A past daily**\nPlay one that you missed. It is unranked."),
            button(_("Choose"), "archive?", code),
            full_width=True,
        ),
        TextWithButton(
            _("**Your own rules**\nLet the channel watch, or pick the word by a number."),
            button(_("Choose"), "custom?", code, length),
            full_width=True,
        ),
        buttons=[button(_("Back"), "play-back")],
    )
    await reply.show(interaction, screen)


@action("archive?")
async def ask_archive(interaction: Interaction, code: str) -> None:
    games = {mode: MODES[mode].name for mode in variants.dailies_in(LANGUAGES[code])}
    form = forms.form(
        custom_id("archive"),
        _("A past daily"),
        forms.choice("mode", _("Game"), games, chosen=next(iter(games))),
        forms.text_field(
            "number", _("Puzzle number"), longest=_DIGITS, note=_("Number 1 was 1 January 2026.")
        ),
    )
    await reply.open_form(interaction, form)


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
        custom_id("custom"),
        _("Your own rules"),
        forms.choice("mode", _("Game"), games, chosen=next(iter(games))),
        forms.text_field("seed", _("Word number"), longest=_DIGITS, required=False, note=seed_note),
        forms.switch("hard", _("Hard mode (Wordle only)"), on=False),
        forms.switch("public", _("Let the channel watch"), on=False),
    )
    await reply.open_form(interaction, form)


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
    panel = await read(interaction, home.home)
    listed, others = panel.under_way[:_LISTED], panel.under_way[_LISTED:]
    practice = [MODES[base].variant(panel.language, panel.length).key for base in GAMES]
    return Screen(
        render.heading(panel),
        *[await _daily(interaction, daily) for daily in panel.dailies],
        text.heading(_("Unfinished games")) if listed else None,
        *(
            TextWithButton(render.unfinished_game(g), button(_("Resume"), "resume", g.id))
            for g in listed
        ),
        [button(board.label(game), "resume", game.id) for game in others[:4]],
        text.lines(
            text.heading(_("Practice")),
            text.small(_("Play as often as you like, with a new word each time.")),
        ),
        [
            *(button(practice_label(key), "practice", key, False) for key in practice),
            button(_("More"), "play-more", panel.language.code, panel.length),
        ],
        menus=_menus(panel),
        buttons=[
            button(_("With others"), "with-others") if interaction.guild_id else None,
            button(_("My stats"), "my-stats"),
            button(_("Leaderboard"), "leaderboard"),
            button(_("How to play"), "rules"),
            button(_("Settings"), "settings"),
        ],
    )


def _daily_button(daily: DailyStatus) -> Button:
    if daily.board and daily.board.over:
        return button(_("See"), "resume", daily.board.id)
    label = _("Resume") if daily.board else _("Play")
    return button(label, "daily", daily.mode, style=ButtonStyle.blurple)


def _menus(panel: Home) -> list[Menu]:
    languages = {
        custom_id("play-language", code): _("Words in {language}", language=language.name)
        for code, language in LANGUAGES.items()
    }
    lengths = {
        custom_id("play-length", length): _("Practice with {length} letters", length=length)
        for length in LENGTHS
    }
    return [
        menu(_("Language"), languages, chosen=custom_id("play-language", panel.language.code)),
        menu(_("Length"), lengths, chosen=custom_id("play-length", panel.length)),
    ]


def _number(typed: str) -> int:
    try:
        return int(typed.strip().lstrip("#").replace(",", ""))
    except ValueError:
        raise Refusal("That needs to be a whole number, such as 12.") from None


async def _daily(interaction: Interaction, daily: DailyStatus) -> TextWithButton:
    remarks = await gather(DAILY_REMARKS, interaction, daily.mode)
    return TextWithButton(render.daily(daily, remarks.text), _daily_button(daily), full_width=True)
