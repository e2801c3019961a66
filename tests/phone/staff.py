"""The screens of admins and moderators."""

from datetime import date, timedelta

from bot.cogs.lists import service as lists
from bot.cogs.moderation import storage as evidence
from bot.cogs.moderation.storage import GameSeries, UnlikelyRun
from bot.cogs.play.service import practice
from bot.core.service import guessing
from bot.core.storage import games
from tests.harness import ResponseMessage, misses, walk
from tests.phone.server import press

_WORDS = {
    "ghost": "the spirit of a dead person, which some people believe they can see",
    "witch": "someone who casts spells",
    "candy": "sweets",
    "skull": "the bones of the head",
    "raven": "a large black bird",
    "spider": "it has eight legs",
    "pumpkin": "a large orange fruit",
    "boo": "too short",
    "trick or treat": "too long",
}
_ROWS = [f'{word},"{meaning}"' for word, meaning in _WORDS.items()]


async def tour(server, keep):
    world, admin = server.world, server.admin
    await admin.slash("mod leaderboard")  # which analyses the games
    world.sql("DELETE FROM suspects")
    keep("/admin setup", await admin.slash("admin setup", channel=world.channel))
    keep("/admin status, with all well", status := await admin.slash("admin status"))
    keep("Activity", await press(admin, status, "admin-activity"), long=True)
    keep("/mod leaderboard, with no suspect", await admin.slash("mod leaderboard"))
    await _words(server, keep)
    await _imports(server, keep)
    await _features(server, keep)
    await _moderation(server, keep)

    keep("/admin setup, with everything on", await admin.slash("admin setup", zone="UTC"))
    await world.set_bot_permissions(manage_roles=False)
    await world.let_bot_post(False)
    world.sql("INSERT INTO outbox_rejections VALUES (?, 'contest', 1, '10003')", world.server.id)
    for command in ("admin settings", "admin status", "admin season"):
        keep(f"/{command}", await admin.slash(command))


async def _words(server, keep):
    world, admin = server.world, server.admin
    file = _sheet("Halloween words.csv", "word,meaning", *_ROWS)
    preview = keep("A preview of words", await admin.slash("admin words", file=file))
    keep("Its columns", await press(admin, preview, "words-details"))

    def save_and_play(db):
        caller, upload = (
            world.caller(admin.id, admin.name),
            lists.Upload(list(_WORDS)[:5], {}, "en"),
        )
        for words in (upload.words, [*upload.words, "crane"]):
            lists.replace_answers(db, caller, upload._replace(words=words))
        saved = [lists.save(db, caller, f"Vocabulary, week {n}", upload) for n in range(10)]
        for player in server.others:
            options = practice.GameOptions("wordle", list_id=saved[0].id)
            board = practice.start(db, world.caller(player.id, player.name), options)
            secret = games.get(db, board.id).secret
            for word in (*misses(secret, 2), secret):
                guessing.guess(db, world.caller(player.id, player.name), word, board.id)

    await world.write(save_and_play)
    shown = keep("/admin words", await admin.slash("admin words"))
    shown = await press(admin, shown, "list")
    keep("A list's results", await press(admin, shown, "list-results"))
    dated = (f"{date(2026, 6, 10) + timedelta(n)},{row}" for n, row in enumerate(_ROWS))
    file = _sheet("Halloween week.csv", "date,word,meaning", *dated)
    preview = keep("A preview of plans", await admin.slash("admin words", file=file))
    plan = await press(admin, preview, "plan-schedule")
    keep("Planned words", await press(admin, plan, "plans"))


async def _imports(server, keep):
    admin = server.admin
    for player in server.others[:4]:
        file = _sheet("Wordle scores.csv", "player,puzzle,score", f"{player.id},1700,4")
        await server.world.skip(minutes=1)  # for the limit on files
        await press(admin, await admin.slash("admin import", file=file), "import")
    rows = [f"Stranger {n},1701,3" for n in range(9)]
    rows += [f"{server.regular.id},1701,4", "Bo,1702,9"]
    file = _sheet("More scores.csv", "player,puzzle,score", *rows)
    keep("A preview of an import", await admin.slash("admin import", file=file))
    shown = keep("/admin import", await admin.slash("admin import"))
    await _fill(
        admin, await press(admin, shown, "recording"), "recording-choose?", channel=[admin.channel]
    )


async def _features(server, keep):
    world, admin = server.world, server.admin
    champion, players = (world.server.create_role(name) for name in ("Champion", "Word Players"))
    ranks = {"position": 99}  # An admin can only choose a role that is below their own.
    world.env.backend.edit_role(world.server.id, world.server.roles[admin.name].id, ranks)
    await world.env.settle()
    await admin.slash("admin champion", role=champion)
    settings = ResponseMessage(world.env, (shown := await admin.slash("admin settings")).stored)
    menu = next(part for part in walk(shown.stored.components) if "options" in part)
    await admin.actor.select(settings, ["morning"], custom_id=menu["custom_id"])
    keep("Morning ping", await _fill(admin, shown, "morning-choose?", role=[players], hour=["9"]))
    channel = world.server.create_text_channel("nonstop")
    keep("A nonstop channel", await admin.slash("admin nonstop", channel=channel))
    keep("A new tournament", await admin.slash("admin tournament", name="Summer Cup"))
    keep("/admin timezone", await admin.slash("admin timezone", zone="UTC"))
    keep("/admin cheats", await admin.slash("admin cheats", enabled=True))
    keep("/admin recap", await admin.slash("admin recap"))
    for command in ("admin champion", "admin tournament", "admin nonstop"):
        keep(f"/{command}", await admin.slash(command))


async def _moderation(server, keep):
    world, admin, suspect = server.world, server.admin, server.others[0]

    def suspect_some(db):
        for player in server.others[:3]:
            series = GameSeries(world.server.id, player.id, "daily", "wordle")
            evidence.set_unlikely_run(db, series, UnlikelyRun(*series, 20, 10, 8, 2, 0, 10**9))

    reason = "Had the word from a friend"
    keep("/mod void", await admin.slash("mod void", game=1, reason=reason))
    keep("/mod exclude", await admin.slash("mod exclude", player=server.others[9], reason=reason))
    await world.write(suspect_some)
    shown = keep("/mod leaderboard", await admin.slash("mod leaderboard"))
    keep("A suspect's games", await press(admin, shown, "mod-games"))
    keep("/mod player", await admin.slash("mod player", player=suspect), long=True)
    keep("One leaderboard", await admin.slash("mod leaderboard", board="daily"), long=True)
    for command in ("mod log", "mod export"):
        keep(f"/{command}", await admin.slash(command))


async def _fill(admin, message, action, **answers):
    parts = walk(message.stored.components)
    label = next(part["label"] for part in parts if part.get("custom_id") == action)
    return await admin.submit(await admin.open_form(message, label), **answers)


def _sheet(name, *lines):
    return name, "\n".join(lines).encode()
