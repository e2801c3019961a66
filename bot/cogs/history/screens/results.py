import discord

from bot.cogs.history import render
from bot.cogs.history.readers.messages import OFFICIAL_APP_ID
from bot.cogs.history.readers.results import Score
from bot.cogs.history.screens import importing, messages
from bot.cogs.history.service import results, standings
from bot.cogs.history.service.results import Recorded
from bot.cogs.standings.service.leaderboards import Query
from bot.cogs.standings.service.stats import Stats
from bot.cogs.streaks import render as streaks_render
from bot.core.kit import Interaction, caller_of, read, reply, write
from bot.core.kit.actions import action, button
from bot.core.kit.permissions import check_moderator
from bot.core.kit.screen import WARNING, Button, Part, Screen, confirmation
from bot.core.render import text
from bot.core.service import Player
from bot.engine import MODES, NYT
from bot.errors import Refusal
from bot.messages import _, ngettext


async def record(interaction: Interaction, message: discord.Message) -> None:
    """Record the results that a message's author pasted or shared, or preview the app's recap."""
    caller, (_chat, author) = caller_of(interaction), messages.as_chat(message)
    batch = await messages.batch_of(interaction.client, caller.place_id, message)
    if author.id == OFFICIAL_APP_ID and batch.entries:
        check_moderator(interaction)
        await importing.propose(interaction, batch)
        return
    if not batch.entries:
        raise Refusal(
            "I can't find a result there. I read a pasted one, such as `Wordle 1,742 3/6`, or the "
            "Wordle app's daily recap."
        )
    player = Player(author.id, author.display_name)
    recorded = await write(interaction, results.record, player, batch.entries[0])
    await reply.send(interaction, _recorded_screen(recorded, caller.id, player.id))


async def on_stats(interaction: Interaction, record: Stats) -> Part:
    if record.mode.key != NYT:
        return Part()
    length, best = await read(interaction, standings.streak_and_best, record.player.id)
    return Part(streaks_render.record(length, best) if best else None)


def _recorded_screen(recorded: Recorded, viewer_id: int, player_id: int) -> Screen:
    """Say what was added, and ask about the first result that the message would replace."""
    onward = _next_steps(viewer_id, player_id)
    if not recorded.conflicts:
        return Screen(render.added(recorded.added), buttons=onward)
    # Those that the viewer can replace come first.
    (stored, score, may_replace), *rest = sorted(
        recorded.conflicts, key=lambda c: not c.may_replace
    )
    added = render.added(recorded.added) if recorded.added else None
    had = text.lines(_("I already have a result for that puzzle:"), render.result(stored))
    if not may_replace:
        why = (
            _(
                "A moderator voided it. Only a moderator can replace it, by using **Record "
                "Wordle result** on that message."
            )
            if stored.voided
            else _(
                "It was imported. Only a moderator can replace it, by using **Record Wordle "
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
        _("Replace it with **{score}**?", score=render.score(score)),
        _("The new result will count.") if stored.voided else None,
        text.small(others) if rest else None,
        yes=button(_("Yes, replace it"), "nyt-correct", stored.id, *score),
        no=button(_("Cancel"), "nyt-keep", stored.id),
    )


@action("nyt-correct")
async def correct(interaction: Interaction, result_id: int, guesses: int, hard: bool) -> None:
    result = await write(interaction, results.correct, result_id, Score(guesses, hard))
    onward = _next_steps(interaction.user.id, result.player_id)
    await reply.show(interaction, Screen(_("Replaced."), render.result(result), buttons=onward))


@action("nyt-keep")
async def keep(interaction: Interaction, result_id: int) -> None:
    result = await read(interaction, results.find, result_id)
    onward = _next_steps(interaction.user.id, result.player_id)
    kept = _("That result stays as it was.")
    await reply.show(interaction, Screen(kept, render.result(result), buttons=onward))


def _next_steps(viewer_id: int, player_id: int) -> list[Button]:
    return [
        button(_("{game} stats", game=MODES[NYT].name), "stats", viewer_id, player_id, NYT),
        button(_("Leaderboard"), "ranks", viewer_id, *Query(NYT), 0),
    ]
