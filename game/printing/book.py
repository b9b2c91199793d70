"""Puts the pages in order, with a cover that lists them, and writes the PDF."""

from __future__ import annotations

import io
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

from game import TITLE
from game.gui.colours import BRASS, OXBLOOD, PENCIL
from game.printing import characters, decks, pictures, rulebook, tiles, tokens, tracks
from game.printing.kit import PrintKit
from game.printing.pen import FAINT, PdfPen, TextStyle, new_canvas
from game.printing.sheets import HEIGHT, WIDTH, PrintedPage, PrintRun, printing_faults

PAPERS = {"a4": A4, "letter": LETTER}


class ContentsEntry(NamedTuple):
    title: str
    pieces: int | None
    first: int
    last: int


def pdf(kit: PrintKit, paper: str, low_ink: bool = False) -> tuple[bytes, int]:
    """The file, and how many pages it has. Needs a display. Raises `FileFault`."""
    contents: list[ContentsEntry] = []
    with printing_faults():
        pages = [PrintedPage(kit.say("contents"), partial(_cover, kit, contents))]
        pages += [PrintedPage(kit.say("rulebook"), draw) for draw in rulebook.pages(kit)]
        contents.append(ContentsEntry(kit.say("rulebook"), None, 2, len(pages)))
        laid = [PrintedPage(kit.say("tracks"), draw) for draw in tracks.pages(kit)]
        first = len(pages) + len(pages) % 2 + 1
        contents.append(ContentsEntry(kit.say("tracks"), None, first, first + 2 * len(laid) - 2))
        pages, pieces = in_order(kit, pages, laid, runs(kit))
        contents += pieces
        return written(kit, pages, contents, paper, low_ink), len(pages)


def runs(kit: PrintKit) -> list[PrintRun]:
    """All that is cut out. Whatever the rules, it has the same batches, if only empty ones."""
    cards = decks.runs(kit)
    return [tiles.run(kit), characters.run(kit), *cards, tokens.run(kit), tokens.strips(kit)]


def blank_page(kit: PrintKit) -> PrintedPage:
    return PrintedPage(kit.say("blank"), lambda pen: None)


def in_order(
    kit: PrintKit, read: list[PrintedPage], laid: list[PrintedPage], cut: Iterable[PrintRun]
) -> tuple[list[PrintedPage], list[ContentsEntry]]:
    """After those to be `read` every front is an odd page, so the file prints on both sides."""
    blank, contents = blank_page(kit), []
    pages = read + [blank] * (len(read) % 2)
    for page in laid:
        pages += [page, blank]
    for run in cut:
        first = len(pages) + 1
        for batch, start, end in run.spans():
            last = first + 2 * end + any(piece.back for piece in batch.pieces)
            contents.append(ContentsEntry(batch.title, len(batch.pieces), first + 2 * start, last))
        for title, front, back in run.sheets():
            pages += [
                PrintedPage(title, front),
                PrintedPage(kit.say("backs"), back) if back else blank,
            ]
    return (pages[:-1] if pages[-1] is blank else pages), contents


def written(
    kit: PrintKit, pages: list[PrintedPage], marks: list[ContentsEntry], paper: str, low_ink: bool
) -> bytes:
    (width, height), file = PAPERS[paper], io.BytesIO()
    canvas = new_canvas(file, width, height)
    canvas.setTitle(f"{TITLE}: {kit.say('title')}")
    canvas.setAuthor(TITLE)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    pen = PdfPen(canvas, low_ink)
    for number, page in enumerate(pages, 1):
        canvas.translate((width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)
        page.draw(pen)
        foot = kit.say("footer", game=TITLE, page=number, title=page.title)
        pen.write((0, HEIGHT + 5, WIDTH, 5.5), TextStyle(foot, 7, colour=PENCIL, centred=True))
        for entry in (entry for entry in marks if entry.first == number):
            canvas.bookmarkPage(entry.title)
            canvas.addOutlineEntry(entry.title, entry.title)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _cover(kit: PrintKit, contents: list[ContentsEntry], pen: PdfPen) -> None:
    pen.write((0, 0, WIDTH, 8), TextStyle(" ".join(TITLE.upper()), 15, "heading", OXBLOOD, True))
    pen.write((0, 6, WIDTH, 21), TextStyle(kit.say("title"), 48, "heading", centred=True))
    subtitle = kit.say("subtitle")
    if kit.pack_titles:
        subtitle += f". {kit.say('with_packs', packs=kit.pack_titles)}"
    pen.write((0, 28, WIDTH, 7), TextStyle(subtitle, 12, "italic", PENCIL, True))
    if pen.low_ink:
        pen.picture(pictures.car(), (24, 40, 132, 72.3))
    else:
        pen.picture(pictures.banner(), (15, 38, 150, 77.3))
    pen.box((13.5, 36.5, 153, 80.3), line=BRASS, weight=0.5)
    crew = list(kit.box.characters.items())[:8]
    for n, (id, character) in enumerate(crew):
        with pen.at(WIDTH / 2 + (n - len(crew) / 2) * 22, 120):
            pen.picture(pictures.portrait(id), (3, 0, 16, 16))
            pen.write((0, 16.5, 22, 8), TextStyle(character.name, 9, "bold", centred=True))
    for x, width, title in ((0, 112, "contents"), (120, 60, "making")):
        pen.write((x, 145, width, 7), TextStyle(kit.say(title), 14, "heading", OXBLOOD))
        pen.rule((x, 152, x + width, 152), BRASS, 0.35)
    rows = -(-len(contents) // 2)
    pitch = min(8, 90 / rows)
    for n, entry in enumerate(contents):
        with pen.at(n // rows * 58, 154 + n % rows * pitch):
            name = f"**{entry.pieces}** {entry.title.lower()}" if entry.pieces else entry.title
            span = "–".join(map(str, dict.fromkeys((entry.first, entry.last))))
            pen.write((0, 0, 41, pitch), TextStyle(name), align="middle")
            pen.write((42, 0, 12, pitch), TextStyle(span, 9, "sans", PENCIL, True), align="middle")
            pen.rule((0, pitch, 54, pitch), FAINT, 0.1)
    steps = [TextStyle(line, 9, gap=2) for line in kit.say("how_to_make").splitlines()]
    pen.write((120, 155, 60, HEIGHT - 155), *steps)
