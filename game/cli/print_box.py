"""`heist print`."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from game.cli import bank_rules
from game.cli.display import unseen_display
from game.cli.playing import WrongUsage
from game.core.drafts import Draft

OUT = "bank-job.pdf"


def add_to(commands: Any) -> None:
    about = "Write the bank job as a print-and-play PDF: rulebook, tiles, cards, tracks and tokens."
    parser = commands.add_parser("print", help="write the bank job as a PDF", description=about)
    add = parser.add_argument
    add("out", metavar="OUT.pdf", type=Path, nargs="?", default=Path(OUT), help=f"default: {OUT}")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    bank_rules.add_flags(parser, "full")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from msgspec.structs import replace

    from game.content.bank.box import shipped_box
    from game.content.bank.rules_files import read_levers
    from game.text.words import listed

    if args.out.suffix.lower() != ".pdf":
        raise WrongUsage(f"the file is a PDF, so its name must end in .pdf, unlike {args.out}.")
    without = bank_rules.without(args)
    levers = read_levers(args.rules)
    dropped = [part for part in levers.parts if part in without]
    levers = replace(levers, **dict.fromkeys(dropped, False))
    # A file may be called anything, but the fonts cannot print everything.
    name = "".join(c if c.isprintable() and c < "ſ" else "?" for c in Path(args.rules).stem[:30])
    name += f" without {listed(dropped)}" if dropped else ""

    from game.printing.book import pdf
    from game.printing.kit import PrintKit

    with unseen_display():
        data, pages = pdf(PrintKit(shipped_box(), levers, name), args.paper)
    with Draft(args.out) as file:
        file.write(data)
    print(f"Wrote {args.out}: {pages} pages. Print at actual size, on both sides, long edge.")
    return 0
