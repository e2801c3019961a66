"""`cinco doctor`. Each check returns what it found, or raises a HostError."""

import asyncio
import os
import platform
import shutil
import stat
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import discord

from bot import __version__
from bot.config import ENV_FILE, Settings, load_settings
from bot.core.kit.clock import Clock
from bot.core.kit.permissions import invite_link
from bot.core.kit.registration import check_installable
from bot.core.service import health
from bot.core.storage import files, lock
from bot.engine import pluralize
from bot.errors import BadToken, HostError, StorageDamaged
from bot.host import backups, connection
from bot.host.first_contact import try_channel
from bot.host.report import TIMEOUT_SECONDS, Report
from bot.words import builtin

_SHORTEST_SEED = 16
_NEARLY_FULL = "The disk that holds {} is nearly full. Free some space."
_SEE_DOCTOR = "`cinco doctor` without `--post` has the details."


def doctor(channel_id: int | None = None) -> int:
    """Check the set-up. Given a channel, try messages there too, and leave out what is private."""
    settings = load_settings()
    checks: dict[str, Callable[[], str]] = {
        "Settings": partial(_settings, settings),
        "Database": partial(_database, settings),
        "Backups": partial(_backups, settings),
        "Word data": _word_data,
        "Token and application": lambda: asyncio.run(_application(settings.token)),
    }
    report, for_sharing = Report(), channel_id is not None
    if for_sharing:
        python = f"Python {platform.python_version()} on {platform.system()}"
        print(f"Cinco {__version__}, discord.py {discord.__version__}, {python}")
    for name, check in checks.items():
        try:
            found = check()
            report.ok(name if for_sharing else f"{name}: {found}")
        except BadToken as fault:
            report.fault(f"{name}: {fault}")
            return 1
        except HostError as fault:
            report.fault(f"{name}: {_SEE_DOCTOR if for_sharing else fault}")
    if channel_id is not None:
        asyncio.run(try_channel(settings.token, channel_id, report))
    return 1 if report.faults else 0


def _settings(settings: Settings) -> str:
    settings.log_level()  # Each of these two raises a HostError that names a typo.
    settings.metrics_address()
    if os.name == "posix" and ENV_FILE.exists() and ENV_FILE.stat().st_mode & stat.S_IROTH:
        raise HostError(
            f"Anyone on this machine can read the token. Set the permissions of {ENV_FILE} to 600, "
            f"as `chmod 600 {ENV_FILE}` does."
        )
    if 0 < len(settings.daily_seed) < _SHORTEST_SEED:
        raise HostError(
            f"CINCO_DAILY_SEED could be guessed. Use {_SHORTEST_SEED} or more random characters, "
            "or leave it empty."
        )
    return f"read from {ENV_FILE} and the environment" if ENV_FILE.exists() else "no .env file"


def _writable_folder(path: Path, setting: str) -> Path:
    """Return the nearest folder above a file that exists, or raise if either can't be written."""
    folder = next(parent for parent in path.parents if os.path.exists(parent))  # noqa: PTH110
    for each in filter(os.path.exists, (folder, path)):
        if not os.access(each, os.W_OK) or not folder.is_dir():
            raise HostError(f"Can't write to {each}. Mend its permissions, or change {setting}.")
    return folder


def _backups(settings: Settings) -> str:
    if settings.backups is None:
        return "off"
    folder = _writable_folder(settings.backups.resolve() / "next", "CINCO_BACKUPS")
    if not backups.has_room(settings, folder):
        raise HostError(_NEARLY_FULL.format(folder))
    return f"{len(backups.existing(settings))} in {settings.backups}"


def _database(settings: Settings) -> str:
    path = settings.database.resolve()
    folder = _writable_folder(path, "CINCO_DB")
    if shutil.disk_usage(folder).free < backups.SPARE_BYTES:
        raise HostError(_NEARLY_FULL.format(folder))
    if not files.size(path):
        return f"{path} will be created"
    try:
        version = files.check(path, thorough=True)
    except StorageDamaged as fault:
        raise HostError(backups.damage_report(settings, str(fault))) from fault
    except HostError as fault:
        raise HostError(f"{fault} See `cinco restore`, or point CINCO_DB elsewhere.") from fault
    if version == len(files.MIGRATIONS):
        with files.opened(path) as db:
            running = lock.in_use(path)
            if report := health.fault(db, int(time.time())) if running else health.failing_jobs(db):
                raise HostError(report)
    return f"{path} is sound (format {version})"


def _word_data() -> str:
    builtin.check()
    return pluralize(len(builtin.dictionary()), "word")


async def _application(token: str) -> str:
    connection.check_token(token)
    clock = Clock()
    with connection.as_host_errors():
        async with asyncio.timeout(TIMEOUT_SECONDS):
            app = await connection.application(token)
        await clock.set()
    check_installable(app)
    if fault := clock.fault():
        raise HostError(fault)
    if app.interactions_endpoint_url:
        raise HostError(
            "Discord sends commands to a web address instead of to Cinco. Clear Interactions "
            f"Endpoint URL under General Information at {connection.PORTAL}."
        )
    if app.bot_require_code_grant:
        raise HostError(
            "Invite links won't work. Turn off Requires OAuth2 Code Grant under Bot at "
            f"{connection.PORTAL}."
        )
    notes = [
        f"{app.name}; invite it with {invite_link(app.id)}",
        "User Install is on"
        if app.user_integration_config
        else "User Install is off, so nobody can play in a group chat. Tick it under "
        f"Installation at {connection.PORTAL}, and restart Cinco",
        "Message Content is on"
        if connection.may_read_chat(app)
        else "Message Content is off. For typed guesses and reading Wordle results, turn on "
        f"Message Content Intent under Bot at {connection.PORTAL}, and restart Cinco",
    ]
    defaults = app.guild_integration_config and app.guild_integration_config.oauth2_install_params
    if defaults and "bot" not in defaults.scopes:
        notes.append(
            "Discord's own Add App button leaves the bot out; add the `bot` scope to Guild "
            "Install, in Default Install Settings under Installation"
        )
    if not app.privacy_policy_url:
        notes.append("Discord asks for a Privacy Policy URL; docs/privacy.md is one to adopt")
    return "\n      ".join(notes)
