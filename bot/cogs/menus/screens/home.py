from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from bot.cogs.menus.render import home as render
from bot.cogs.menus.service import home
from bot.cogs.menus.service import settings as stored
from bot.cogs.menus.service.home import DailyStatus, Home
from bot.cogs.play.screens import starting
from bot.cogs.play.screens.buttons import daily_buttons, practice_label
from bot.cogs.play.service.practice import GameOptions
from bot.core.kit import Interaction, forms, in_dm, read, reply, visiting, write
from bot.core.kit.actions import MAIN_MENU, action, button, custom_id, menu
from bot.core.kit.screen import WARNING, Block, Button, Menu, Part, Screen, TextWithButton, gather
from bot.core.render import board, text
from bot.core.seams import Seam
from bot.core.service import variants
from bot.engine import GAMES, LANGUAGES, LENGTHS, MODES
from bot.errors import Refusal
from bot.messages import _

_DIGITS = 15

# What features say about a player and one of today's dailies, given its mode.
DAILY_REMARKS: Seam[Callable[[Interaction, str], Awaitable[Part]]] = Seam()
# The buttons that features put beside those for practice.
PRACTICE_PARTS: Seam[Callable[[Interaction], Awaitable[Part]]] = Seam()
# And those that they put first below the menu.
MENU_PARTS: Seam[Callable[[Interaction], Awaitable[Part]]] = Seam()


@action(MAIN_MENU)
async def show(interaction: Interaction) -> None:
    await reply.send(interaction, await _panel(interaction))


async def show_by_command(interaction: Interaction) -> None:
    """Show the menu. In a DM, it is that of the server where the player last played."""
    for member in (await visiting.memberships(interaction))[:1]:
        visiting.enter(interaction, member)
    await show(interaction)


@action("play-back")
async def go_back(interaction: Interaction) -> None:
    await reply.show_privately(interaction, await _panel(interaction))


@action("play-language")
async def choose_language(interaction: Interaction, code: str) -> None:
    await write(interaction, stored.choose_language, code)
    await show_more(interaction)


@action("play-length")
async def choose_length(interaction: Interaction, length: int) -> None:
    await write(interaction, stored.change, length=length)
    await show_more(interaction)


@action("more-ways")
async def show_more(interaction: Interaction) -> None:
    panel = await read(interaction, home.home)
    language, code = panel.language, panel.language.code

    def described(description: str) -> str:
        name, how = description.split("\n")
        return text.lines(name, text.small(how))

    modes = {
        "sequence": _("**Sequence**\nFour words in turn, and every guess counts for all."),
        "adversary": _("**Adversary**\nThe word dodges your guesses until you corner it."),
        "wordle": _("**Hard Wordle**\nEach guess must use the letters that you have found."),
        "greens": _(
            "**Greens**\nLike Wordle, but you only see the letters that are in the right spot."
        ),
        "endless": _("**Endless**\nLike Greens, but with as many guesses as you like."),
    }
    screen = Screen(
        text.lines(text.heading(_("More ways to play")), *map(described, modes.values())),
        [
            button(
                text.plain(description).splitlines()[0],
                "practice",
                MODES[base].variant(language, panel.length).key,
                base == "wordle",
            )
            for base, description in modes.items()
        ],
        [
            button(
                _("Today's Wordle, in hard mode"),
                "hard-daily",
                MODES["wordle"].variant(language).key,
            ),
            button(_("A past daily"), "archive?", code),
            button(_("Your own rules"), "custom?", code, panel.length),
        ],
        menus=_menus(panel),
        buttons=[*_practice_buttons(panel), button(_("Back"), "play-back")],
    )
    await reply.show_privately(interaction, screen)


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
    mode, number = answers["mode"], _number(answers["number"])
    if number != (await read(interaction, home.home)).today:
        await starting.start_daily(interaction, mode, number=number)
        return
    question = _("Number {number} is today's daily, which is ranked. Play it now?", number=number)
    buttons = [*daily_buttons([mode]), button(_("Back"), "play-back")]
    await reply.send(interaction, Screen(question, buttons=buttons, colour=WARNING))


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
        forms.switch("casual", _("Unranked, with free hints"), on=False),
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
        casual=bool(answers.get("casual")),
    )
    await starting.start_practice(interaction, options)


async def _panel(interaction: Interaction) -> Screen:
    panel = await read(interaction, home.home)
    added = await gather(PRACTICE_PARTS, interaction)
    due = next((each for each in panel.dailies if _is_due(each)), None)
    is_new = all(daily.is_new for daily in panel.dailies)
    return Screen(
        render.heading(panel),
        *[await _daily(interaction, daily, is_next=daily is due) for daily in panel.dailies],
        _resume_buttons(panel),
        [*_practice_buttons(panel), *filter(None, added.buttons), button(_("More"), "more-ways")],
        buttons=[
            *(await gather(MENU_PARTS, interaction)).buttons,
            None if in_dm(interaction) else button(_("With others"), "with-others"),
            button(_("How to play"), "rules") if is_new else button(_("My stats"), "my-stats"),
            button(_("Leaderboard"), "leaderboard"),
            button(_("Settings"), "settings"),
        ],
    )


def _is_due(daily: DailyStatus) -> bool:
    return not (daily.is_spent or (daily.board and daily.board.over))


def _practice_buttons(panel: Home) -> list[Button]:
    keys = (MODES[base].variant(panel.language, panel.length).key for base in GAMES)
    return [button(practice_label(key), "practice", key, False) for key in keys]


def _resume_buttons(panel: Home) -> list[Button]:
    if len(panel.under_way) > 1:
        return [button(_("My unfinished games"), "unfinished")]
    return [
        button(_("Resume {game}", game=board.label(g)), "resume", g.id) for g in panel.under_way
    ]


@action("unfinished")
async def show_unfinished(interaction: Interaction) -> None:
    under_way = (await read(interaction, home.home)).under_way
    screen = Screen(
        text.heading(_("Unfinished games")),
        *(
            TextWithButton(render.unfinished_game(game), button(_("Resume"), "resume", game.id))
            for game in under_way
        ),
        buttons=[button(_("Back"), "play-back")],
    )
    await reply.show_privately(interaction, screen)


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


async def _daily(interaction: Interaction, daily: DailyStatus, *, is_next: bool) -> Block:
    remarks = await gather(DAILY_REMARKS, interaction, daily.mode)
    shown = render.daily(daily, remarks.text)
    if daily.is_spent:
        return shown
    if daily.board and daily.board.over:
        press = button(_("See"), "resume", daily.board.id)
    else:
        style = ButtonStyle.blurple if is_next else ButtonStyle.grey
        press = button(_("Resume") if daily.board else _("Play"), "daily", daily.mode, style=style)
    return TextWithButton(shown, press, full_width=True)
