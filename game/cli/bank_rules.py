"""The flags that choose the bank job's rules, for playing it and for printing it."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from game.cli.playing import require

if TYPE_CHECKING:
    from game.rules.bank.levers import Part


def add_flags(parser: argparse.ArgumentParser, default: str) -> None:
    others = ", ".join(name for name in ("standard", "classic", "full") if name != default)
    add = parser.add_argument
    add("--rules", default=default, help=f"{default} (default), {others}, or a TOML file")
    add(
        "--without",
        metavar="PART",
        type=str.lower,
        action="append",
        default=[],
        help="leave out a part of the full rules: planning, abilities, conditions, agendas, "
        "traitor, getaway or split; may be repeated",
    )


def without(args: argparse.Namespace) -> list[Part]:
    from game.rules.bank.levers import PARTS

    parts: list[Part] = args.without
    for part in parts:
        require("part", part, PARTS)
    return parts
