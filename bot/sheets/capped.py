"""A process for reading one file, with caps on its memory and time.

Nothing short of reading a file shows what it will take, and calamine aborts when memory runs out.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from bot.errors import Refusal

T = TypeVar("T")

MAX_MB = 100  # what a 256 MB panel has left beside the bot and its worker
MAX_SECONDS = 8

# Spawned, because forking a process that has threads can deadlock.
SPAWN = multiprocessing.get_context("spawn")

# How a process ends without memory: an abort on Unix or Windows, the kernel's kill, ijson's crash.
_OUT_OF_MEMORY = (-6, 0xC0000409, -9, -11)


def run(name: str, task: Callable[..., T], *args: Any, scale: int = 1) -> T:
    """Return `task(*args)`, or refuse the file `name` if that passes `scale` times the caps."""
    ours, theirs = SPAWN.Pipe()
    process = SPAWN.Process(target=_serve, args=(theirs, MAX_MB * scale), daemon=True)
    with theirs:
        process.start()
    try:
        ours.send((task, args))
        if not ours.poll(MAX_SECONDS * scale):
            raise Refusal(
                "{name} takes more than the limit of {most} seconds to read. Split it up, or copy "
                "just the cells that matter into a new file.",
                name=name,
                most=MAX_SECONDS * scale,
            )
        outcome = ours.recv()
    except (EOFError, OSError):
        process.join()
        if process.exitcode not in _OUT_OF_MEMORY:
            raise Refusal("My reader crashed on {name}. Save it again as CSV.", name=name) from None
        raise Refusal(
            "{name} takes more memory to read than I have. Split it up, or copy just the cells "
            "that matter into a new file: one stray cell far from the rest can cause this.",
            name=name,
        ) from None
    finally:
        process.kill()
        process.join()
        ours.close()
    if isinstance(outcome, Exception):
        raise outcome
    return cast(T, outcome)


def start_up() -> None:
    """Make a new process give way to its parent, and end with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too; the parent closes us
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with suppress(AttributeError, OSError):
        os.nice(5)  # below guesses, but not so far that a busy host starves it
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _serve(pipe: Any, max_mb: int) -> None:
    threading.stack_size(2**19)  # A stack counts toward the cap, even unused.
    start_up()
    os.environ["RUST_BACKTRACE"] = "0"  # Printing one takes memory too.
    if sys.platform == "linux":  # Windows has no such cap, and macOS doesn't enforce it.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # The host's own cap is lower.
            resource.setrlimit(resource.RLIMIT_DATA, (max_mb * 2**20,) * 2)
        with suppress(OSError):  # If the panel fills up anyway, the kernel ends us and not the bot.
            Path("/proc/self/oom_score_adj").write_text("1000")
    try:
        task, args = pipe.recv()
        pipe.send(task(*args))
    except MemoryError:
        os.abort()  # There may be too little left to send a reply.
    except Exception as error:
        error.add_note(traceback.format_exc())  # Pickling drops the traceback.
        with suppress(BrokenPipeError):  # The bot has been killed.
            pipe.send(error)
