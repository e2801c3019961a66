"""`cinco backup`, `restore`, `health` and `doctor` beside a running bot."""

import signal

from tests.standin import load
from tests.standin.process import query
from tests.standin.server import TOKEN

(ANN,) = load.players(1)
WORDS = load.misses(ANN)


async def test_back_up_while_running_and_restore_only_when_stopped(discord, bot, cinco, tmp_path):
    await discord.ask(ANN, "wordle start")
    await discord.ask(ANN, "guess", word=WORDS[0])
    assert (await cinco("backup", "copy.db"))[0] == 0
    code, output = await cinco("restore", "copy.db")
    assert code == 2
    assert "Stop it first" in output
    assert load.is_board(await discord.ask(ANN, "guess", word=WORDS[1]))

    await bot.stop(signal.SIGKILL)  # which leaves a journal that must not reach the restored file
    assert (await cinco("restore", "copy.db"))[0] == 0
    assert query(tmp_path, "SELECT word FROM moves") == [(WORDS[0],)]


async def test_health_follows_the_bot(bot, cinco, tmp_path):
    beat = "SELECT 1 FROM meta WHERE key = 'heartbeat' AND value LIKE '% 1'"
    await bot.until(lambda: query(tmp_path, beat))
    assert await cinco("health") == (0, "Cinco is connected and able to write.\n")
    await bot.stop(signal.SIGKILL)
    code, output = await cinco("health")
    assert code == 1
    assert "not running" in output


async def test_doctor_passes_a_good_set_up_without_a_gateway_login(discord, cinco):
    code, output = await cinco("doctor")
    assert code == 0, output
    assert "oauth2/authorize" in output
    assert TOKEN not in output
    assert discord.gateway.identifies == 0


async def test_doctor_explains_a_bad_token(cinco):
    code, output = await cinco("doctor", DISCORD_TOKEN="wrong")
    assert code == 1
    assert "Reset Token" in output


async def test_doctor_explains_an_interactions_endpoint(discord, cinco):
    discord.application["interactions_endpoint_url"] = "https://example.invalid/interactions"
    code, output = await cinco("doctor")
    assert code == 1
    assert "Clear Interactions Endpoint URL" in output
