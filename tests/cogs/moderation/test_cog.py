"""Who may use /mod, and that its replies are private."""

from tests.harness import World

NEEDS_PERMISSION = "That needs the Manage Messages permission."


async def win(player, command="wordle daily", guesses=1, **options):
    await player.slash(command, **options)
    await player.win(guesses)
    return player.game_id


def every_command(player):
    return {
        "mod leaderboard": {},
        "mod player": {"player": player},
        "mod void": {"game": 1},
        "mod exclude": {"player": player},
        "mod export": {},
        "mod log": {},
    }


class TestAccess:
    async def test_it_is_offered_to_moderators_in_servers_only(self, world, ann, mod):
        assert "mod log" in mod.actor.available_commands(world.channel)
        assert "mod log" not in ann.actor.available_commands(world.channel)
        assert "mod log" not in mod.actor.user.available_commands()

    async def test_every_reply_is_private(self, world, ann, mod):
        await win(ann)
        for command, options in every_command(ann).items():
            assert (await mod.slash(command, **options)).private
        assert world.posts() == []

    async def test_showing_it_to_everyone_lets_nobody_else_use_it(self, world, ann, admin):
        await win(ann)
        (command,) = [c for c in world.env.backend.commands[None].values() if c["name"] == "mod"]
        world.server.set_command_permissions(int(command["id"]), {world.server.default_role: True})
        for player in (ann, admin):
            for name, options in every_command(ann).items():
                assert (await player.slash(name, **options)).text == NEEDS_PERMISSION
        assert world.sql("SELECT * FROM mod_log") == []

    async def test_buttons_stop_working_for_a_former_moderator(self, world, ann, mod):
        for number in range(1, 10):
            await win(ann, number=number)
            await mod.slash("mod exclude", player=world.person(f"Player {number}"))
        clicks = [
            (await mod.slash("mod leaderboard"), "Hints and the cheat code"),
            (await mod.slash("mod player", player=ann), "Next"),
            (await mod.slash("mod log"), "Next"),
            (await mod.slash("mod void", game=1), "Undo"),
        ]
        world.env.backend.remove_member_role(world.server.id, mod.id, world.server.roles["Mo"].id)
        for message, label in clicks:
            assert (await mod.click(message, label)).text == NEEDS_PERMISSION

    async def test_another_server_is_out_of_reach(self, world, ann):
        game = await win(ann)
        outsider = World(world.env, world.connection).person("Sam", manage_messages=True)
        assert "This server has no game" in await outsider.slash("mod void", game=game)
        assert "no games to export" in await outsider.slash("mod export")


async def test_a_bot_cannot_be_excluded(world, mod):
    bot = world.server.add_member(world.env.create_user("Robot", bot=True))
    assert "That is a bot" in await mod.slash("mod exclude", player=bot)
    assert world.sql("SELECT * FROM exclusions") == []
