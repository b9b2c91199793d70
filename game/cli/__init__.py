"""The `heist` command. Only the module of the subcommand that is run is imported."""

from __future__ import annotations

import argparse
import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli import arguments, choosing_packs, playing
from game.content import installed
from game.core.errors import FileFault
from game.core.signals import stops_interrupt
from game.core.streams import safe_streams

__all__ = ["main"]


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
    try:
        args = arguments.parse(sys.argv[1:] if argv is None else argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        with choosing_packs.chosen(args):
            return _run_chosen(args)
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


def _run_chosen(args: argparse.Namespace) -> int:
    """While its packs are in use, so that a fault can be laid at the door of one."""
    playing.tell(*map(str, args.unopened))
    try:
        run: playing.Run = import_module(f"game.cli.{args.module}").run
        return run(args) or int(bool(args.unopened))
    except (playing.WrongUsage, BrokenPipeError):
        raise
    except FileFault as fault:
        if (told := installed.with_way_out(str(fault))) == str(fault):
            raise  # It may be in a zip, whose name is put in on the way out.
        print(told, file=sys.stderr)
        return 1
    except Exception as error:
        return playing.crashed(error, None)
