"""The `cinco` command. It imports each front end only when that is asked for."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bot import __version__
from bot.engine import LANGUAGES, LENGTHS, MODES, USUAL_LENGTH, Mode
from bot.errors import HostError, Refusal

_EXIT_INTERRUPTED = 130
_EXIT_BAD_INPUT = 2


def main(argv: Sequence[str] | None = None, *, on_panel: bool = False) -> int:
    """Run the command line, and return the exit status."""
    args = _parser().parse_args(argv)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        return _run(args, on_panel=on_panel) or 0
    except (HostError, Refusal) as error:
        print(error, file=sys.stderr)
        return _EXIT_BAD_INPUT
    except EOFError:
        print()
        return 0
    except KeyboardInterrupt:
        print()
        return _EXIT_INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout at exit, which would fail again on the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _run(args: argparse.Namespace, *, on_panel: bool) -> int | None:
    """Run the chosen subcommand, and return its exit status if it has one."""
    match args.command:
        case "play":
            from bot.terminal.play import play

            play(_mode(args), args.wordfile, args.seed, hard=args.hard, review=args.review)
        case "check":
            from bot.terminal.play import check

            check(_mode(args))
        case "puzzle":
            from bot.terminal.puzzle import puzzle

            puzzle(MODES["cinco"].variant(LANGUAGES[args.language]), args.level, args.seed)
        case "solve":
            from bot.terminal.solve import solve

            files = args.answers, args.guesses
            solve(_mode(args), *files, args.opener, args.hard, args.tree, args.effort)
        case "demo":
            from bot import demo

            demo.run(args.port, browser=not args.no_browser)
        case _:
            return _run_for_host(args, on_panel=on_panel)
    return None


def _run_for_host(args: argparse.Namespace, *, on_panel: bool) -> int | None:
    match args.command:
        case "backup":
            from bot.host.maintenance import backup

            backup(args.file)
        case "restore":
            from bot.host.maintenance import restore

            restore(args.file)
        case "health":
            from bot.host.maintenance import health

            return health()
        case "import":
            from bot.host.importing import import_files

            return import_files(args.files, args.server, ask=not args.yes)
        case "servers":
            _run_for_servers(args)
        case "doctor":
            from bot.host.doctor import doctor

            return doctor(args.post)
        case _:
            from bot.host.run import run, run_on_panel

            return run_on_panel() if on_panel else run()
    return None


def _run_for_servers(args: argparse.Namespace) -> None:
    from bot.host import servers

    match args.action:
        case "block":
            servers.block(args.id)
        case "unblock":
            servers.unblock(args.id)
        case "export":
            servers.export(args.id, args.file)
        case _:
            servers.show()


def _discord_id(typed: str) -> int:
    if not (typed.isdecimal() and 10**16 <= int(typed) < 2**63):
        raise argparse.ArgumentTypeError("an ID is a number of 17 to 19 digits")
    return int(typed)


def _mode(args: argparse.Namespace) -> Mode:
    return MODES[getattr(args, "mode", "wordle")].variant(LANGUAGES[args.language], args.length)


def _channel_id(typed: str) -> int:
    if not typed.isdecimal():
        raise argparse.ArgumentTypeError(
            "give the channel's ID, which is a number. Turn on Developer Mode in Discord's "
            "settings, and choose Copy Channel ID in the channel's menu."
        )
    return int(typed)


class _CommandParser(argparse.ArgumentParser):
    """A parser that lets an optional WORDFILE follow a flag, which argparse alone gets wrong."""

    _intermixing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        # parse_known_intermixed_args calls back into this method, and takes no subcommands.
        if self._intermixing or self.get_default("has_subcommands"):
            return super().parse_known_args(args, namespace)
        self._intermixing = True
        return self.parse_known_intermixed_args(args, namespace)


def _parser() -> argparse.ArgumentParser:
    description = "Word games for Discord and the terminal."
    parser = argparse.ArgumentParser(prog="cinco", description=description)
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", parser_class=_CommandParser)
    commands.add_parser("run", help="run the bot (the default)")

    demo = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo.add_argument("--port", type=int, help="on 127.0.0.1 (default: any free port)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")

    play = commands.add_parser("play", help="play in the terminal")
    play.add_argument("mode", choices=MODES)
    play.add_argument("wordfile", nargs="?", type=Path, help="your own secrets and dictionary")
    play.add_argument("--seed", type=int, metavar="N", help="a number that picks the word")
    play.add_argument("--hard", action="store_true", help="guesses must use what you've found")
    play.add_argument("--review", action="store_true", help="end with the coach's review")
    check = commands.add_parser("check", help="ask whether a word is in the dictionary")

    puzzle = commands.add_parser("puzzle", help="find the one word that fits a few Cinco guesses")
    puzzle.add_argument("--level", type=int, choices=range(1, 6), default=1, help="of deduction")
    puzzle.add_argument("--seed", type=int, metavar="N", help="a number that picks the puzzle")
    puzzle.add_argument("--language", choices=LANGUAGES, default="en", help="of the words")

    solve = commands.add_parser("solve", help="search for the best strategy")
    solve.add_argument("mode", choices=[key for key in MODES if MODES[key].has_one_secret])
    solve.add_argument("--answers", type=Path, metavar="FILE", help="the possible secrets")
    solve.add_argument("--guesses", type=Path, metavar="FILE", help="the words that may be played")
    solve.add_argument("--opener", metavar="WORD", help="the first guess")
    solve.add_argument("--hard", action="store_true", help="keep to hard mode")
    solve.add_argument("--tree", type=Path, metavar="FILE", help="write each secret's guesses")
    solve.add_argument("--effort", type=int, default=1, metavar="N", help="search N times as long")

    for command in (play, check, solve):
        command.add_argument("--language", choices=LANGUAGES, default="en", help="of the words")
        command.add_argument("--length", type=int, choices=LENGTHS, default=USUAL_LENGTH)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path)
    restore = commands.add_parser("restore", help="replace the database with a backup")
    restore.add_argument("file", type=Path)
    imports = commands.add_parser("import", help="bring in a server's past Wordle results")
    imports.add_argument("files", nargs="+", type=Path, metavar="FILE")
    imports.add_argument("--server", type=int, required=True, metavar="ID", help="the server's ID")
    imports.add_argument("--yes", action="store_true", help="don't ask, and skip unmatched names")
    servers = commands.add_parser("servers", help="list, block or export the bot's servers")
    servers.set_defaults(has_subcommands=True)
    actions = servers.add_subparsers(dest="action", parser_class=argparse.ArgumentParser)
    actions.add_parser("list", help="show each one's players and last game (the default)")
    block = actions.add_parser("block", help="leave and refuse a server, or refuse a user")
    unblock = actions.add_parser("unblock", help="undo a block")
    export = actions.add_parser("export", help="write a database of one server, for a new host")
    for action in (block, unblock, export):
        action.add_argument("id", type=_discord_id, metavar="ID")
    export.add_argument("file", type=Path, metavar="FILE")

    doctor = commands.add_parser("doctor", help="check the set-up and say how to mend it")
    doctor.add_argument(
        "--post",
        type=_channel_id,
        metavar="CHANNEL",
        help="also try every kind of message there, by its ID",
    )
    commands.add_parser("health", help="exit 0 if the bot is connected and can write")
    return parser
