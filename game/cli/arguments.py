"""Parses the command line by the tables in assets/data/commands.toml."""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game import TITLE
from game.content.data import read_toml
from game.core.files import asset


def _text(argument: str) -> str:
    """Bytes that are not UTF-8 reach us as lone surrogates, which no file can store."""
    return argument.encode(errors="backslashreplace").decode()


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most:,}")
        return int(text)

    return number


TYPES = {"int": int, "lower": str.lower, "path": Path, "text": _text}


def parse(words: Sequence[str]) -> argparse.Namespace:
    """Its `module` is the one in `game.cli` that runs the subcommand. Raises `SystemExit`."""
    if not words:  # Building the parser would delay the title screen.
        return argparse.Namespace(module="title")
    table = read_toml(asset("data", "commands.toml"), dict[str, Any])
    about = f"{TITLE}, a life of crime. With no command, opens the title screen."
    heist = argparse.ArgumentParser(prog="heist", description=about)
    heist.set_defaults(module="title")
    _add_arguments(heist, ["clients", "packs_before"], table["shared"])
    commands = heist.add_subparsers(title="commands", metavar="COMMAND")
    for name, row in table["commands"].items():
        command = commands.add_parser(name, help=row["help"], description=row["description"])
        command.set_defaults(module=row["module"])
        _add_arguments(command, [*row["arguments"], "packs"], table["shared"])
    return heist.parse_args(words)


def _add_arguments(to: argparse.ArgumentParser, entries: list[Any], shared: dict[str, Any]) -> None:
    groups: dict[str, Any] = defaultdict(to.add_mutually_exclusive_group)
    for entry in entries:
        for options in map(dict, shared[entry] if isinstance(entry, str) else [entry]):
            if "type" in options:
                options["type"] = TYPES[options["type"]]
            if "most" in options:
                options["type"] = _up_to(options.pop("most"))
            if options.pop("unset", False):
                options["default"] = argparse.SUPPRESS
            owner = groups[options.pop("group")] if "group" in options else to
            owner.add_argument(options.pop("name"), **options)
