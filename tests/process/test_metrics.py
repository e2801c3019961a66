import asyncio
import json
import shutil
import socket
from pathlib import Path

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.standin import load
from tests.standin.payloads import FIRST_PLAYER
from tests.standin.process import launched, query, started

ALERTS = Path(__file__).parents[2] / "deploy" / "alerts.yml"


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


async def get(address, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://{address}{path}") as page:
        return page.status, await page.text()


async def samples(address):
    families = text_string_to_metric_families((await get(address, "/metrics"))[1])
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


@pytest.fixture
async def address(discord, tmp_path):
    address = free_address()
    async with started(discord, tmp_path, CINCO_METRICS=address):
        await discord.ask(FIRST_PLAYER, "wordle start")
        await discord.ask(FIRST_PLAYER, "guess", word=load.misses(FIRST_PLAYER)[0])
        await discord.ask(FIRST_PLAYER, "help")
        yield address


async def test_metrics_count_replies_and_name_nobody(address, tmp_path):
    found = await samples(address)
    assert found["cinco_reply_seconds_count", "/guess"] == 1
    assert found["cinco_failed_replies_total",] == found["cinco_outbox", "card"] == 0
    assert found["cinco_shards", "connected"] == found["cinco_servers",] == 1
    assert found["cinco_logins_left",] == 99
    assert found["cinco_backup_age_seconds",] < 3600
    [private] = query(tmp_path, "SELECT place_id, player_id FROM games")
    assert not [each for each in (*private, *load.misses(FIRST_PLAYER)) if str(each) in str(found)]


async def test_health_follows_the_jobs(address, tmp_path):
    assert await get(address, "/health") == (200, "ok\n")
    query(tmp_path, "UPDATE jobs SET failures = 2 WHERE kind = 'back up'")
    assert (await get(address, "/health"))[0] == 503
    found = await samples(address)
    assert (found["cinco_jobs_failing", "back up"], found["cinco_healthy",]) == (1, 0)


def test_no_port_is_open_by_default(bot):
    sockets = {each.readlink().name for each in Path(f"/proc/{bot.pid}/fd").iterdir()}
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    assert not [row for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets]


async def test_bad_settings_are_named(cinco, tmp_path):
    assert "such as 127.0.0.1:9100" in (await cinco("run", CINCO_METRICS="9100"))[1]
    assert not (tmp_path / "cinco.db").exists()
    assert "debug, info" in (await cinco("run", CINCO_LOG="loud"))[1]
    assert "CINCO_LOG must" in (await cinco("doctor", CINCO_LOG="loud"))[1]
    assert (await cinco("health", CINCO_LOG="loud", CINCO_METRICS="9100"))[0] == 1
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, output = await cinco("run", CINCO_METRICS=f"127.0.0.1:{taken.getsockname()[1]}")
    assert (code, "Can't serve CINCO_METRICS" in output) == (2, True)


async def test_the_log_has_the_chosen_level(discord, tmp_path):
    async with started(discord, tmp_path, CINCO_LOG="debug") as bot:
        assert "DEBUG bot.core.kit.scheduler" in bot.output
        assert "DEBUG discord" not in bot.output


@pytest.mark.long
async def test_the_real_prometheus_scrapes_it_and_evaluates_every_alert(address, tmp_path):
    """It needs `prometheus` and `promtool` on the PATH."""
    prometheus, promtool, own = shutil.which("prometheus"), shutil.which("promtool"), free_address()
    scrape = {"job_name": "cinco", "static_configs": [{"targets": [address]}]}
    every = {"scrape_interval": "1s", "evaluation_interval": "1s"}
    config = {"global": every, "rule_files": [str(ALERTS)], "scrape_configs": [scrape]}
    (tmp_path / "prometheus.yml").write_text(json.dumps(config))
    (tmp_path / "scrape.txt").write_text((await get(address, "/metrics"))[1])
    for check in ("config prometheus.yml", "metrics < scrape.txt"):
        async with launched(0, tmp_path, ["/bin/sh", "-c", f"{promtool} check {check}"]) as tool:
            assert await tool.exit_code() == 0, tool.output

    query(tmp_path, "UPDATE jobs SET failures = 2 WHERE kind = 'back up'")
    async with launched(
        0,
        tmp_path,
        [
            prometheus,
            "--config.file=prometheus.yml",
            "--storage.tsdb.path=data",
            f"--web.listen-address={own}",
        ],
    ) as server:
        await server.logged("ready to receive")
        async with asyncio.timeout(60):
            while (await get(own, "/api/v1/alerts"))[1].count("alertname") < 2:  # noqa: ASYNC110
                await asyncio.sleep(0.5)
        [group] = json.loads((await get(own, "/api/v1/rules"))[1])["data"]["groups"]
    assert {rule["health"] for rule in group["rules"]} == {"ok"}
    alerting = [rule["name"] for rule in group["rules"] if rule["alerts"]]
    assert alerting == ["CincoIsUnhealthy", "CincoJobsFail"]
