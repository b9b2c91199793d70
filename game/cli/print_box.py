"""`heist print`."""

from __future__ import annotations

import argparse
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.cli import playing
from game.cli.display import unseen_display
from game.cli.playing import WrongUsage
from game.content.bank import box
from game.content.bank.rules_files import extended_by, read_levers, rules_title
from game.core import packs
from game.core.drafts import Draft, create_folder, require_empty
from game.core.errors import FileFault
from game.printing import book, changes
from game.printing.changes import Changes
from game.printing.kit import PrintKit, printable
from game.rules.bank.levers import Part
from game.text.words import counted, listed

WHOLE, CHANGES = Path("bank-job.pdf"), Path("bank-job-changes.pdf")


def run(args: argparse.Namespace) -> int:
    if args.tts and args.out:
        raise WrongUsage(f"--tts writes a folder and no PDF, so leave {args.out} out.")
    out = args.out or (CHANGES if args.changes else WHOLE)
    if out.suffix.lower() != ".pdf":
        raise WrongUsage(f"the file is a PDF, so its name must end in .pdf, unlike {out}.")
    if args.tts:
        playing.require_portable(args.tts)
        require_empty(args.tts)
    without = playing.without(args)
    kit = _kit(args.rules, without)
    if args.changes and not packs.in_use():
        print("No pack is in use, so nothing differs and nothing was written. Try --pack FOLDER.")
        return 0
    with unseen_display():
        found = _changes(kit, args.rules, without) if args.changes else None
        if found and not found.listed:
            print("The packs in use change nothing that is printed, so nothing was written.")
        elif args.tts:
            _write_sheets(kit, found, args)
        else:
            _write_pdf(kit, found, out, args)
    return 0


def _kit(rules: str, without: list[Part]) -> PrintKit:
    levers = read_levers(rules)
    dropped = [part for part in levers.parts if part in without]
    name = printable(Path(rules_title(rules)).stem)
    name += f" without {listed(dropped)}" if dropped else ""
    return PrintKit(box.shipped_box(), replace(levers, **dict.fromkeys(dropped, False)), name)


def _changes(kit: PrintKit, rules: str, without: list[Part]) -> Changes:
    """Rules that cannot be had without the packs are set against those that they extend."""
    base = extended_by(rules)
    with packs.using(()):
        alone = _kit(base, without)
        with suppress(FileFault):
            alone = _kit(rules, without)
        old = changes.inventory(alone)
    return changes.between(old, changes.inventory(kit))


def _write_pdf(kit: PrintKit, found: Changes | None, out: Path, args: argparse.Namespace) -> None:
    how = args.paper, args.low_ink
    data, pages = changes.pdf(found, *how) if found else book.pdf(kit, *how)
    with Draft(out) as file:
        file.write(data)
    print(f"Wrote {out}: {counted(pages, 'page')}. Print at actual size, on both sides, long edge.")


def _write_sheets(kit: PrintKit, found: Changes | None, args: argparse.Namespace) -> None:
    from game.printing import tabletop

    files = tabletop.files(kit, found.runs if found else book.runs(kit), found, args.low_ink)
    if not files:
        print(
            "The packs in use add or change no card, tile or mat, so nothing was written. "
            "Leave out --tts to see what does differ."
        )
        return
    create_folder(args.tts, files)
    sheets = counted(len(files) // 2, "sheet")
    print(f"Wrote {args.tts}: {sheets}, with backs. {tabletop.NOTES} says how to load them.")
