"""`heist print`."""

from __future__ import annotations

import argparse
from pathlib import Path

from msgspec.structs import replace

from game.cli import playing
from game.cli.display import unseen_display
from game.cli.playing import WrongUsage
from game.content.bank import box
from game.content.bank.rules_files import read_levers
from game.core.drafts import Draft
from game.printing import book
from game.printing.kit import PrintKit
from game.text.words import listed


def run(args: argparse.Namespace) -> int:
    if args.out.suffix.lower() != ".pdf":
        raise WrongUsage(f"the file is a PDF, so its name must end in .pdf, unlike {args.out}.")
    without = playing.without(args)
    levers = read_levers(args.rules)
    dropped = [part for part in levers.parts if part in without]
    levers = replace(levers, **dict.fromkeys(dropped, False))
    # A file may be called anything, but the fonts cannot print everything.
    name = "".join(c if c.isprintable() and c < "ſ" else "?" for c in Path(args.rules).stem[:30])
    name += f" without {listed(dropped)}" if dropped else ""

    with unseen_display():
        data, pages = book.pdf(PrintKit(box.shipped_box(), levers, name), args.paper, args.low_ink)
    with Draft(args.out) as file:
        file.write(data)
    print(f"Wrote {args.out}: {pages} pages. Print at actual size, on both sides, long edge.")
    return 0
