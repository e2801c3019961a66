from discord import ButtonStyle

from bot.cogs.races import render
from bot.cogs.races.service import lobby, views
from bot.cogs.races.service.lobby import Joined, RaceOptions
from bot.cogs.races.service.rules import RoundInfo
from bot.cogs.races.service.views import RaceView, RoundView
from bot.cogs.standings.service.stats import Stats
from bot.core.codes import ContestState
from bot.core.kit import Bot, Interaction, answers_only, forms, read, read_in_steps, reply, write
from bot.core.kit.actions import action, button, custom_id, menu, menu_button, page_buttons
from bot.core.kit.permissions import check_can_post_here
from bot.core.kit.screen import (
    GOOD,
    MUTED,
    WARNING,
    Block,
    Button,
    Part,
    Screen,
    TextWithButton,
    confirmation,
)
from bot.core.render import text
from bot.core.screens import board as boards
from bot.core.screens import guessing
from bot.core.screens.board import Buttons, Controls
from bot.core.screens.contests import announce
from bot.core.screens.posts import publish
from bot.core.service import posts
from bot.core.service.calendar import HOUR
from bot.core.service.games.boards import Board
from bot.core.service.games.opening import NOT_STORED
from bot.core.service.guessing import join_and_guess
from bot.core.service.outbox import OutboxEntry
from bot.errors import Refusal
from bot.messages import N_, _


class RoundControls(Controls):
    def finished(self, board: Board, offered: Buttons) -> Buttons:
        if not (info := board.fact(RoundInfo)):
            return super().finished(board, offered)
        if info.race_is_over:
            return [button(_("My rounds"), "race-rounds", info.race_id), *offered, menu_button()]
        others = button(
            _("See the others"), "race-watch", info.race_id, False, style=ButtonStyle.blurple
        )
        return [others, *offered, button(_("Leave the race"), "race-leave", info.race_id)]


async def way_to_play(interaction: Interaction, mode: str) -> Block:
    if answers_only(interaction):
        return ""
    description = _("**Race**\nA few timed rounds, with the same word for everyone.")
    return TextWithButton(description, button(_("Start"), "race-new", mode), full_width=True)


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    won = await read_in_steps(interaction, views.races_won, record.player.id)
    return Part(
        _("🏁 Races **{played}** · won {wins}", played=len(won), wins=sum(won)) if won else None
    )


async def deliver(bot: Bot, entry: OutboxEntry) -> None:
    post = await bot.db.read(posts.get, entry.subject_id)
    if post is None:
        return
    view = await bot.db.read(views.view, post.contest_id)
    if isinstance(view, RoundView):
        await bot.tiles.request_upload(view.mode.language)
        await publish(bot, entry, post, _round_screen(view), followed=view.is_newest)
    elif isinstance(view, RaceView):
        is_recent = bot.clock.now() - (view.contest.closed_at or 0) <= HOUR
        is_podium = view.contest.state == ContestState.CLOSED and is_recent
        followed = is_podium or view.contest.state == ContestState.INVITED
        await publish(bot, entry, post, _race_screen(view), followed=followed)


async def open_lobby(interaction: Interaction, options: RaceOptions) -> None:
    if answers_only(interaction):
        why = _("A race needs me to post by the clock, and here I can only answer.")
        instead = button(_("What we can play"), "with-others", style=ButtonStyle.blurple)
        await reply.send(interaction, Screen(why, buttons=[instead], colour=WARNING))
        return
    check_can_post_here(interaction)
    opened = await write(interaction, lobby.create, options)
    if isinstance(opened, Joined):
        await _show_joined(interaction, opened, N_("This channel has a race already."))
    else:
        news = _("Your race is posted, and you have joined. Press **Start** when everyone is in.")
        begin = button(_("Start"), "race-start", opened, style=ButtonStyle.blurple)
        await announce(interaction, opened, news, begin)


@action("race-again")
async def play_again(interaction: Interaction, race_id: int) -> None:
    await open_lobby(interaction, await read(interaction, lobby.options_of, race_id))


@action("race-join")
async def join(interaction: Interaction, race_id: int) -> None:
    await _show_joined(interaction, await write(interaction, lobby.join, race_id))


@action("race-leave")
async def leave(interaction: Interaction, race_id: int) -> None:
    await write(interaction, lobby.leave, race_id)
    buttons = [button(_("Join again"), "race-join", race_id), menu_button()]
    await reply.show_privately(interaction, Screen(_("You have left the race."), buttons=buttons))


@action("race-teams")
async def set_teams(interaction: Interaction, race_id: int, teams: bool) -> None:
    await write(interaction, lobby.set_teams, race_id, teams=teams)
    await reply.acknowledge(interaction)


@action("race-start")
async def start(interaction: Interaction, race_id: int) -> None:
    await write(interaction, lobby.start, race_id)
    if reply.from_public_message(interaction):
        await reply.acknowledge(interaction)
    else:
        guess = _guess_button(race_id, None)
        await reply.show(interaction, Screen(_("The race has started."), buttons=[guess]))


@action("race-end?")
async def ask_end(interaction: Interaction, race_id: int) -> None:
    race = await read(interaction, lobby.controllable, race_id)
    question = _(
        "End the race now, for everyone? It has a winner only if most of its rounds are over."
    )
    if race.state == ContestState.INVITED:
        question = _("End this race before it has started?")
    yes = button(_("Yes, end it"), "race-end", race_id)
    no = button(_("Keep the race"), "race-watch", race_id, True)
    await reply.send(interaction, confirmation(question, yes=yes, no=no))


@action("race-end")
async def end(interaction: Interaction, race_id: int) -> None:
    await write(interaction, lobby.end, race_id)
    await reply.show(interaction, Screen(_("The race is over."), buttons=[menu_button()]))


@action("race-guess")
async def open_form(interaction: Interaction, race_id: int, round_id: int | None) -> None:
    """Ask for a guess in the live round, and put the player in the race if they aren't yet."""
    joining = write(interaction, lobby.join, race_id)
    # A post knows its round, so its form can open without the board if the database is slow.
    joined = await (guessing.if_quick(joining) if round_id else joining)
    if joined is None:
        await guessing.ask_for_guess(interaction, custom_id("race-guessed", round_id), None)
    elif (board := joined.board) and board.contest and not board.over:
        await guessing.ask_for_guess(
            interaction, custom_id("race-guessed", board.contest.id), board
        )
    elif board and round_id:
        await boards.send(interaction, board)
    else:
        await watch(interaction, race_id, in_place=False)


@action("race-watch")
async def watch(interaction: Interaction, race_id: int, in_place: bool) -> None:
    """Show a private copy of the newest post, which a player's own boards push out of sight."""
    view, can_guess = await read(interaction, views.newest, race_id)
    reader_id = interaction.user.id
    if isinstance(view, RoundView):
        end = view.end
        blocks = render.ended_round(view, end, reader_id) if end else render.live_round(view)
        refresh = button(_("Refresh"), "race-watch", race_id, True)
        screen = Screen(*blocks, buttons=[_guess_button(race_id, None) if can_guess else refresh])
    elif view:
        screen = _race_screen(view, reader_id)
    else:
        screen = Screen(_(NOT_STORED), buttons=[menu_button()])
    await (reply.show if in_place else reply.send)(interaction, screen)


@action("race-guessed")
async def submit(interaction: Interaction, round_id: int) -> None:
    word = forms.answers(interaction)["text"]
    await boards.send(interaction, await write(interaction, join_and_guess, word, round_id))


@action("race-rounds")
async def show_own_rounds(interaction: Interaction, race_id: int) -> None:
    own = await read(interaction, views.own_race, race_id)
    reviews = {
        custom_id("review", each.board.id, None): _("Round {number}", number=each.number)
        for each in own.rounds
        if each.board.guess_count
    }
    screen = Screen(
        *render.own_race(own),
        menus=[menu(_("Review a round"), reviews)] if reviews else [],
        buttons=[_again_button(race_id), menu_button()],
    )
    await reply.send(interaction, screen)


@action("race-places")
async def show_places(interaction: Interaction, race_id: int, page_number: int) -> None:
    page = await read(interaction, views.places, race_id, page_number)
    buttons = [
        *page_buttons(page, "race-places", race_id),
        button(_("My rounds"), "race-rounds", race_id),
    ]
    await reply.show_privately(interaction, Screen(render.places(page), buttons=buttons))


async def _show_joined(interaction: Interaction, joined: Joined, news: str | None = None) -> None:
    if joined.board:
        joined.board.notice = Refusal(news) if news else None
        await boards.send(interaction, joined.board)
        return
    welcome = _("You're in the race. Each round will be a new message in this channel.")
    leave_button = button(_("Leave the race"), "race-leave", joined.race_id)
    await reply.send(
        interaction, Screen(text.lines(news and _(news), welcome), buttons=[leave_button])
    )


def _race_screen(view: RaceView, reader_id: int | None = None) -> Screen:
    race_id = view.race.id
    join_button = button(_("Join"), "race-join", race_id, style=ButtonStyle.green)
    match view.contest.state:
        case ContestState.INVITED:
            teams = _("No teams") if view.race.teams else _("Two teams")
            buttons = [
                join_button,
                button(_("Start"), "race-start", race_id),
                button(teams, "race-teams", race_id, not view.race.teams),
                button(_("Cancel"), "race-end?", race_id),
            ]
            return Screen(*render.lobby(view), buttons=buttons)
        case ContestState.OPEN:
            return Screen(render.started(view), buttons=[join_button], colour=MUTED)
        case ContestState.CLOSED:
            more = len(view.table) > render.PLACES_SHOWN
            return Screen(
                *render.podium(view, reader_id),
                buttons=[
                    _again_button(race_id),
                    button(_("My rounds"), "race-rounds", race_id),
                    button(_("All places"), "race-places", race_id, 0) if more else None,
                ],
                colour=GOOD,
            )
    new = button(_("New race"), "race-again", race_id)
    return Screen(render.called_off(view), buttons=[new], colour=MUTED)


def _round_screen(view: RoundView) -> Screen:
    race_id = view.race.id
    if view.end:
        rounds = button(_("My rounds"), "race-rounds", race_id)
        return Screen(*render.ended_round(view, view.end), buttons=[rounds], colour=MUTED)
    buttons = [
        _guess_button(race_id, view.round.id),
        button(_("End the race"), "race-end?", race_id),
    ]
    return Screen(*render.live_round(view), buttons=buttons)


def _guess_button(race_id: int, round_id: int | None) -> Button:
    return button(_("Guess"), "race-guess", race_id, round_id, style=ButtonStyle.blurple)


def _again_button(race_id: int) -> Button:
    return button(_("Play again"), "race-again", race_id, style=ButtonStyle.blurple)


@action("race-new")
async def start_new(interaction: Interaction, mode: str) -> None:
    await open_lobby(interaction, RaceOptions(mode))
