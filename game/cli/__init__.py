"""The `heist` command. Each subcommand's module imports what it needs only when it runs."""

from __future__ import annotations

import argparse
import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import TITLE
from game.cli import burglary, playing
from game.core.errors import FileFault
from game.core.signals import stops_interrupt
from game.core.streams import safe_streams

__all__ = ["main"]

COMMAND_MODULES = (
    *("campaign", "burglary", "contract", "bank", "load", "replay", "playtest"),
    *("new_map", "check", "solve", "render", "print_box"),
)


def main(argv: Sequence[str] | None = None) -> int:
    """Run `heist` with the given arguments, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # ASCII is what a locale says when nobody has set one.
            unset = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if unset else None, errors="replace")
    try:
        with stops_interrupt(), safe_streams():
            return _run(argv)
    except BrokenPipeError:
        # Whoever was reading has gone. Python would complain of it again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130


def _run(argv: Sequence[str] | None) -> int:
    parser = argparse.ArgumentParser(
        prog="heist",
        description=f"{TITLE}, a life of crime. With no command, opens the title screen.",
    )
    playing.add_clients(parser)
    parser.set_defaults(run=burglary.title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    arguments = sys.argv[1:] if argv is None else argv
    # `heist` by itself needs none of them, and they would delay the title screen.
    for module in COMMAND_MODULES if arguments else ():
        import_module(f"game.cli.{module}").add_to(commands)
    try:
        args = parser.parse_args(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    run: playing.Run = args.run
    try:
        return run(args)
    except playing.WrongUsage as error:
        print(f"heist: {error}", file=sys.stderr)
        return 2
    except FileFault as fault:
        print(fault, file=sys.stderr)
        return 1
    except BrokenPipeError:
        raise
    except Exception as error:
        return playing.crashed(error, None)
