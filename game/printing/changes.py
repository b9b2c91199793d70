"""Works out what must be printed to turn one box into another, and writes it as a PDF."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.printing import book, mixed_sheets, rulebook, tracks
from game.printing.kit import PrintKit
from game.printing.mixed_sheets import Cutout
from game.printing.pen import PdfPen
from game.printing.rulebook import Block
from game.printing.sheets import (
    HEIGHT,
    WIDTH,
    Batch,
    PrintedPage,
    PrintedPiece,
    PrintRun,
    Size,
    printing_faults,
)
from game.printing.tracing import Tracer

DEEDS = ("add", "replace", "take_out")
NAMES_TO_A_PARAGRAPH, TITLES_TO_A_FOOT = 20, 6


class Stock(NamedTuple):
    piece: PrintedPiece
    copies: int
    looks: tuple[str, ...]


class Inventory(NamedTuple):
    kit: PrintKit
    runs: list[PrintRun]
    """The first has the sections of the rules, and the tracks."""
    sections: dict[str, list[Block]]
    track_sizes: dict[str, Size]
    stock: dict[tuple[int, int], dict[str, Stock]]
    """By the places of a run and of a batch in it, and then by id."""


class Changes(NamedTuple):
    old: PrintKit
    new: PrintKit
    rules: list[Block]
    tracks: list[Cutout]
    runs: list[PrintRun]
    """These three have only what is to be printed."""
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
    sections: dict[str, list[Block]] = {}
    with printing_faults():
        for title, blocks in rulebook.sections(kit):
            sections.setdefault(title, []).extend(blocks)
    rules = [PrintedPiece(title, partial(_gist, blocks)) for title, blocks in sections.items()]
    laid = tracks.pieces(kit)
    uncut = [Batch(kit.say("rulebook"), rules), Batch(kit.say("tracks"), [x for x, _ in laid])]
    runs, tracer, stock = [PrintRun((WIDTH, HEIGHT), uncut), *book.runs(kit)], Tracer(), {}
    for r, run in enumerate(runs):
        for b, batch in enumerate(run.batches):
            pieces = {piece.id or piece.name: piece for piece in batch.pieces}
            copies = Counter(piece.id or piece.name for piece in batch.pieces)
            stock[r, b] = {id: Stock(x, copies[id], tracer.of(x)) for id, x in pieces.items()}
    return Inventory(kit, runs, sections, {piece.name: size for piece, size in laid}, stock)


def _gist(blocks: list[Block], pen: PdfPen) -> None:
    for block in blocks:
        (block.gist or block.draw)(pen)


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
    sections, laid = runs[0].batches
    rules = [block for section in sections.pieces for block in new.sections[section.name]]
    cutouts = [Cutout(laid.title, track, new.track_sizes[track.name]) for track in laid.pieces]
    return Changes(old.kit, new.kit, rules, cutouts, runs[1:], listed)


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
    cutouts = changes.tracks + [
        Cutout(batch.title, piece, run.size)
        for run in changes.runs
        for batch in run.batches
        for piece in batch.pieces
    ]
    with printing_faults():
        about = kit.say("changes_about", old=changes.old.rules, packs=kit.pack_titles)
        blocks = [rulebook.heading(kit.say("changes")), rulebook.paragraph(about)]
        if changes.rules:
            blocks.append(rulebook.paragraph(kit.say("changes_rules")))
        if cutouts:
            blocks.append(rulebook.paragraph(kit.say("changes_cutting")))
        for heading, rows in changes.lines():
            blocks.append(rulebook.heading(heading))
            blocks += [rulebook.paragraph(f"**{title}:** {names}", "•") for title, names in rows]
        read = rulebook.flowed(blocks + changes.rules)
        pages = [PrintedPage(kit.say("changes"), draw) for draw in read]
        marks: dict[str, book.ContentsEntry] = {}
        for sheet in mixed_sheets.laid_out(cutouts):
            pages += [book.blank_page(kit)] * (len(pages) % 2)
            named = sheet.titles[:TITLES_TO_A_FOOT] + ["…"] * bool(sheet.titles[TITLES_TO_A_FOOT:])
            pages.append(PrintedPage(", ".join(named), sheet.front))
            for title in sheet.titles:
                marks.setdefault(title, book.ContentsEntry(title, None, len(pages), len(pages)))
            if back := sheet.back:
                pages.append(PrintedPage(kit.say("backs"), back))
        return book.written(kit, pages, list(marks.values()), paper, low_ink), len(pages)
