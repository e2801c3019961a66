import discord

from bot.cogs.history.readers.batch import make_batch
from bot.cogs.history.readers.games import GAMES
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from bot.cogs.history.readers.results import Score
from bot.cogs.history.render import games as render
from bot.cogs.history.render import imports
from bot.cogs.history.screens import messages, previews
from bot.cogs.history.service import results, standings
from bot.cogs.history.service.results import Recorded
from bot.cogs.history.storage.reported import Result
from bot.cogs.standings.service.leaderboards import Query
from bot.cogs.standings.service.stats import Stats
from bot.core.kit import Interaction, caller_of, read, reply, write
from bot.core.kit.actions import action, button, menu_button, page_buttons
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import WARNING, Button, Part, Screen, TextWithButton, confirmation
from bot.core.render import text
from bot.core.service import Player
from bot.errors import Refusal
from bot.messages import _, ngettext


async def record(interaction: Interaction, message: discord.Message) -> None:
    """Record the results that a message's author pasted or shared, or preview the app's recap."""
    caller, (_chat, author) = caller_of(interaction), messages.as_chat(message)
    batch = make_batch(await messages.collect(interaction.client, caller.place_id, message))
    if author.id == OFFICIAL_APP_ID and batch.entries:
        check_moderator(interaction)
        await previews.propose(interaction, batch)
    elif batch.entries:
        player, entry = Player(author.id, author.display_name), batch.entries[0]
        recorded = await write(interaction, results.record, player, entry)
        game, _number = results.puzzles_in(entry.results)[0]
        onward = _next_steps(caller.id, player.id, game)
        await reply.send(interaction, _recorded_screen(recorded, onward))
    elif message.message_snapshots:
        raise Refusal("That message was forwarded, so I can't tell whose result it is. Paste it.")
    elif batch.left_out:
        why = text.lines(
            *imports.left_out([each._replace(positions=[]) for each in batch.left_out])
        )
        await reply.send(interaction, Screen(why, buttons=[menu_button()], colour=WARNING))
    else:
        raise Refusal(
            "I can't find a result there. I read a pasted one, such as `Wordle 1,742 3/6`, or the "
            "Wordle app's daily recap."
        )


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    if (game := record.mode.key) not in GAMES:
        return Part()
    best = await read(interaction, standings.best_streak, record.player.id, game)
    is_own = record.played and record.player.id == interaction.user.id
    return Part(
        _("🔥 Best streak **{best}**", best=best) if best else None,
        [button(_("My results"), "my-results", game, 0) if is_own else None],
    )


def _recorded_screen(recorded: Recorded, onward: list[Button | None]) -> Screen:
    """Say what was added, and ask about the first result that the message would replace."""
    if not recorded.conflicts:
        return Screen(imports.added(recorded.added), buttons=onward)
    # Those that the viewer can replace come first.
    (stored, score, may_replace), *rest = sorted(
        recorded.conflicts, key=lambda c: not c.may_replace
    )
    added = imports.added(recorded.added) if recorded.added else None
    had = text.lines(_("I already have a result for that puzzle:"), render.result(stored))
    if not may_replace:
        why = (
            _(
                "A moderator voided it. Only a moderator can replace it, by using **Record "
                "Wordle result** on that message."
            )
            if stored.voided
            else _(
                "It is from an import or a recap. Only a moderator can replace it, by using "
                "**Record Wordle "
                "result** on that message."
            )
        )
        return Screen(added, had, why, buttons=onward, colour=WARNING)
    others = ngettext(
        "{count} more result is different too. Record the message again to see it.",
        "{count} more results are different too. Record the message again to see them.",
        len(rest),
    )
    return confirmation(
        added,
        had,
        _(
            "Replace it with **{score}**?",
            score=render.score(GAMES[stored.game], score.value, hard=score.hard),
        ),
        _("The new result will count.") if stored.voided else None,
        text.small(others) if rest else None,
        yes=button(_("Yes, replace it"), "nyt-correct", stored.id, *score),
        no=button(_("Cancel"), "nyt-keep", stored.id),
    )


@action("nyt-correct")
async def correct(interaction: Interaction, result_id: int, guesses: int, hard: bool) -> None:
    result = await write(interaction, results.correct, result_id, Score(guesses, hard))
    await _show_one(interaction, _("Replaced."), result)


@action("nyt-keep")
async def keep(interaction: Interaction, result_id: int) -> None:
    result = await read(interaction, results.find, result_id)
    await _show_one(interaction, _("That result stays as it was."), result)


def _next_steps(viewer_id: int, player_id: int, game: str) -> list[Button | None]:
    return [
        button(_("{game} stats", game=GAMES[game].name), "stats", viewer_id, player_id, game),
        button(_("Leaderboard"), "ranks", viewer_id, *Query(game), 0),
        button(_("My results"), "my-results", game, 0) if viewer_id == player_id else None,
    ]


async def _show_one(interaction: Interaction, news: str, result: Result) -> None:
    onward = _next_steps(interaction.user.id, result.player_id, result.game)
    await reply.show(interaction, Screen(news, render.result(result), buttons=onward))


@action("my-results")
async def show_own(interaction: Interaction, game: str | None, page_number: int) -> None:
    own_id = interaction.user.id
    page = await read(interaction, results.of_player, own_id, page_number, game)
    advice = _("To correct a result, edit your message or paste it again.")
    screen = Screen(
        text.lines(text.heading(_("My results")), text.small(advice)),
        *(
            render.result(each)
            if each.voided
            else TextWithButton(render.result(each), button(_("Remove"), "remove-result?", each.id))
            for each in page.items
        ),
        None if page.items else _("You have no recorded results."),
        buttons=[
            *page_buttons(page, "my-results", game),
            button(_("My stats"), "stats", own_id, own_id, game),
        ],
    )
    await reply.show_privately(interaction, screen)


@action("remove-result?")
async def ask_remove(interaction: Interaction, result_id: int) -> None:
    result = await read(interaction, results.find, result_id)
    screen = confirmation(
        render.result(result),
        _("Remove this result? It leaves the leaderboards and your streak."),
        yes=button(_("Yes, remove it"), "remove-result", result.id),
        no=button(_("Cancel"), "my-results", result.game, 0),
    )
    await reply.show(interaction, screen)


@action("remove-result")
async def remove(interaction: Interaction, result_id: int) -> None:
    await show_own(interaction, (await write(interaction, results.remove, result_id)).game, 0)
