"""`heist print`."""

from __future__ import annotations

import argparse
import contextlib
import os
from pathlib import Path
from typing import Any

from game.cli.playing import WrongUsage
from game.cli.render import _unseen_display
from game.core.errors import FileFault
from game.core.files import cause
from game.core.spelling import advice

OUT = "bank-job.pdf"


def add_to(commands: Any) -> None:
    about = "Write the bank job as a print-and-play PDF: rulebook, tiles, cards, tracks and tokens."
    parser = commands.add_parser("print", help="write the bank job as a PDF", description=about)
    add = parser.add_argument
    add("out", metavar="OUT.pdf", type=Path, nargs="?", default=Path(OUT), help=f"default: {OUT}")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    add("--rules", default="full", help="full (default), standard, classic, or a TOML file")
    add(
        "--without",
        metavar="PART",
        type=str.lower,
        action="append",
        default=[],
        help="leave out a part of the full rules: planning, abilities, conditions, agendas, "
        "traitor, getaway or split; may be repeated",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from msgspec.structs import replace

    from game.content.bank.box import shipped_box
    from game.content.bank.rules_files import read_levers
    from game.rules.bank.levers import PARTS
    from game.text.words import listed

    if args.out.suffix.lower() != ".pdf":
        raise WrongUsage(f"the file is a PDF, so its name must end in .pdf, unlike {args.out}.")
    for part in args.without:
        if part not in PARTS:
            raise WrongUsage(f"there is no part {part!r}. {advice(part, PARTS)}")
    levers = read_levers(args.rules)
    dropped = [part for part in levers.parts if part in args.without]
    levers = replace(levers, **dict.fromkeys(dropped, False))
    # A file may be called anything, but the fonts cannot print everything.
    name = "".join(c if c.isprintable() and c < "ſ" else "?" for c in Path(args.rules).stem[:30])
    name += f" without {listed(dropped)}" if dropped else ""

    from game.printing.book import pdf
    from game.printing.kit import Kit

    with _unseen_display():
        data, pages = pdf(Kit(shipped_box(), levers, name), args.paper)
    _write(data, args.out)
    print(f"Wrote {args.out}: {pages} pages. Print at actual size, on both sides, long edge.")
    return 0


def _write(data: bytes, out: Path) -> None:
    # An earlier file stays whole until this one is.
    draft = out.with_name(f".heist-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(out)
    except OSError as error:
        raise FileFault(out, f"cannot be written: {cause(error)}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
