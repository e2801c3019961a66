"""Reading settings from the environment, or else `.env` in the working directory."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values, set_key

from bot.errors import HostError

ENV_FILE = Path(".env")
_LOG_LEVELS = ("debug", "info", "warning", "error")


@dataclass(frozen=True, slots=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    daily_seed: str = field(repr=False)
    backups: Path | None
    log: str = ""
    metrics: str = ""

    # These two are checked only on use, so that a typo in one stops no backup.
    def log_level(self) -> str:
        if (level := self.log.lower() or "info") not in _LOG_LEVELS:
            raise HostError(f"CINCO_LOG must be one of {', '.join(_LOG_LEVELS)}.")
        return level.upper()

    def metrics_address(self) -> tuple[str, int] | None:
        if self.metrics.lower() in ("", "off"):
            return None
        host, _colon, port = self.metrics.rpartition(":")
        if not (host and "/" not in host and port.isdecimal() and 0 < int(port) < 2**16):
            raise HostError("CINCO_METRICS must be an address and a port, such as 127.0.0.1:9100.")
        return host.strip("[]"), int(port)


def load_settings() -> Settings:
    saved = dotenv_values(stream=io.StringIO(env_text(), newline=None))

    def setting(name: str) -> str:
        return (os.environ.get(name) or saved.get(name) or "").strip()

    database = Path(setting("CINCO_DB") or "cinco.db").expanduser()
    backups = setting("CINCO_BACKUPS") or f"{database.resolve()}.backups"
    return Settings(
        token=setting("DISCORD_TOKEN"),
        database=database,
        backups=None if backups.lower() == "off" else Path(backups).expanduser(),
        daily_seed=setting("CINCO_DAILY_SEED"),
        log=setting("CINCO_LOG"),
        metrics=setting("CINCO_METRICS"),
    )


def save_token(token: str) -> None:
    """Store the token in `.env`, which is rewritten as UTF-8 and made private to its owner."""
    text = env_text()
    ENV_FILE.touch(mode=0o600)
    ENV_FILE.chmod(0o600)
    ENV_FILE.write_text(text, encoding="utf-8")
    set_key(ENV_FILE, "DISCORD_TOKEN", token, quote_mode="never")


def env_text() -> str:
    """Return the text of `.env`, or an empty string if there is no such file."""
    try:
        content = ENV_FILE.read_bytes()
        # PowerShell's `>` writes UTF-16, and Notepad may add a byte-order mark.
        return content.decode("utf-16" if b"\0" in content else "utf-8-sig", errors="replace")
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise HostError(f"Can't read {ENV_FILE}: {error.strerror}.") from error
