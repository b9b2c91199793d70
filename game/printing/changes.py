"""Works out what must be printed to turn one box into another, and writes it as a PDF."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.printing import book, rulebook, tracks
from game.printing.kit import PrintKit
from game.printing.sheets import (
    HEIGHT,
    WIDTH,
    Batch,
    Draw,
    PrintedPage,
    PrintedPiece,
    PrintRun,
    printing_faults,
)
from game.printing.tracing import Tracer

DEEDS = ("add", "replace", "take_out")
NAMES_TO_A_PARAGRAPH = 20


class Stock(NamedTuple):
    piece: PrintedPiece
    copies: int
    looks: tuple[str, ...]


class Inventory(NamedTuple):
    kit: PrintKit
    runs: list[PrintRun]
    """The first is of whole pages: the rules, and the tracks."""
    stock: dict[tuple[int, int], dict[str, Stock]]
    """By the places of a run and of a batch in it, and then by id."""


class Changes(NamedTuple):
    old: PrintKit
    new: PrintKit
    pages: PrintRun
    runs: list[PrintRun]
    """Only what is to be printed."""
    listed: dict[str, dict[str, list[str]]]
    """By deed, and then by the title of a batch: the pieces' names."""

    def lines(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        """Each deed's heading, with its batches' titles and some of their names."""
        for deed in (deed for deed in DEEDS if deed in self.listed):
            rows = [
                (title, ", ".join(names[n : n + NAMES_TO_A_PARAGRAPH]))
                for title, names in self.listed[deed].items()
                for n in range(0, len(names), NAMES_TO_A_PARAGRAPH)
            ]
            yield self.new.say(f"changes_{deed}"), rows


def inventory(kit: PrintKit) -> Inventory:
    """As the packs now in use would have it printed. Needs a display. Raises `FileFault`."""

    def numbered(title: str, draws: list[Draw], first: int) -> Batch:
        names = (kit.say("numbered_page", n=n) for n in count(first))
        return Batch(kit.say(title), list(map(PrintedPiece, names, draws)))

    with printing_faults():
        # The rules go by the numbers at their feet, which count the cover.
        rules = numbered("rulebook", rulebook.pages(kit), 2)
        pages = [rules, numbered("tracks", tracks.pages(kit), 1)]
    runs, tracer, stock = [PrintRun((WIDTH, HEIGHT), pages), *book.runs(kit)], Tracer(), {}
    for r, run in enumerate(runs):
        for b, batch in enumerate(run.batches):
            pieces = {piece.id or piece.name: piece for piece in batch.pieces}
            copies = Counter(piece.id or piece.name for piece in batch.pieces)
            stock[r, b] = {id: Stock(x, copies[id], tracer.of(x)) for id, x in pieces.items()}
    return Inventory(kit, runs, stock)


def between(old: Inventory, new: Inventory) -> Changes:
    listed: dict[str, dict[str, list[str]]] = {}
    runs = []
    for r, run in enumerate(new.runs):
        batches = []
        for b, batch in enumerate(run.batches):
            pieces = []
            for deed, name, copies, piece in _deeds(new.kit, old.stock[r, b], new.stock[r, b]):
                names = listed.setdefault(deed, {}).setdefault(batch.title, [])
                names.append(name + f" ×{copies}" * (copies > 1))
                pieces += [piece] * copies * (deed != "take_out")
            batches.append(Batch(batch.title, pieces))
        runs.append(PrintRun(run.size, batches))
    return Changes(old.kit, new.kit, runs[0], runs[1:], listed)


def _deeds(
    kit: PrintKit, old: dict[str, Stock], new: dict[str, Stock]
) -> Iterator[tuple[str, str, int, PrintedPiece]]:
    for id in new | old:
        was, now = old.get(id), new.get(id)
        had, has = was.copies if was else 0, now.copies if now else 0
        if was and now and was.looks != now.looks:
            name = now.piece.name
            if name != was.piece.name:
                name = kit.say("changes_renamed", old=was.piece.name, new=name)
            yield "replace", name, min(had, has), now.piece
        if now and has > had:
            yield "add", now.piece.name, has - had, now.piece
        if was and had > has:
            yield "take_out", was.piece.name, had - has, was.piece


def pdf(changes: Changes, paper: str, low_ink: bool = False) -> tuple[bytes, int]:
    """The file, and how many pages it has. Needs a display. Raises `FileFault`."""
    kit = changes.new
    rules, laid = (
        [PrintedPage(f"{batch.title}, {page.name}", page.front) for page in batch.pieces]
        for batch in changes.pages.batches
    )
    with printing_faults():
        about = kit.say("changes_about", old=changes.old.rules, packs=kit.pack_titles)
        blocks = [rulebook.heading(kit.say("changes")), rulebook.paragraph(about)]
        for heading, rows in changes.lines():
            blocks.append(rulebook.heading(heading))
            blocks += [rulebook.paragraph(f"**{title}:** {names}", "•") for title, names in rows]
        first = [PrintedPage(kit.say("changes"), draw) for draw in rulebook.flowed(blocks)]
        pages, marks = book.in_order(kit, first + rules, laid, changes.runs)
        return book.written(kit, pages, marks, paper, low_ink), len(pages)
