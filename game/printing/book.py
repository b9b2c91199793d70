"""Puts the pages in order, with a cover that lists them, and writes the PDF."""

from __future__ import annotations

import io
from functools import partial
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from game import TITLE
from game.core.errors import FileFault
from game.core.files import asset
from game.gui.colours import BRASS, OXBLOOD, PENCIL
from game.printing import characters, decks, pictures, rulebook, tiles, tokens, tracks
from game.printing.kit import PrintKit
from game.printing.pen import FAINT, PdfPen, TextStyle, Unprintable
from game.printing.sheets import HEIGHT, WIDTH, PrintedPage

PAPERS = {"a4": A4, "letter": LETTER}


class ContentsEntry(NamedTuple):
    title: str
    pieces: int | None
    first: int
    last: int


def pdf(kit: PrintKit, paper: str, low_ink: bool = False) -> tuple[bytes, int]:
    """The file, and how many pages it has. Needs a display. Raises `FileFault`."""
    (width, height), file = PAPERS[paper], io.BytesIO()
    rl_config.useA85 = 0  # It makes the file larger, and is slow.
    canvas = Canvas(file, (width, height), invariant=True, lang="en-GB")
    canvas.setTitle(f"{TITLE}: {kit.say('title')}")
    canvas.setAuthor(TITLE)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    pen = PdfPen(canvas, low_ink)
    try:
        pages, contents = _pages(kit)
        for number, page in enumerate(pages, 1):
            canvas.translate((width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)
            page.draw(pen)
            foot = kit.say("footer", game=TITLE, page=number, title=page.title)
            pen.write((0, HEIGHT + 5, WIDTH, 3.5), TextStyle(foot, 7, colour=PENCIL, centred=True))
            for entry in (entry for entry in contents if entry.first == number):
                canvas.bookmarkPage(entry.title)
                canvas.addOutlineEntry(entry.title, entry.title)
            canvas.showPage()
    except Unprintable as error:
        raise FileFault(asset("data", "bank"), str(error)) from error
    canvas.save()
    return file.getvalue(), len(pages)


def _pages(kit: PrintKit) -> tuple[list[PrintedPage], list[ContentsEntry]]:
    """After the rulebook every front is an odd page, so the whole file prints on both sides."""
    contents: list[ContentsEntry] = []
    blank = PrintedPage(kit.say("blank"), lambda pen: None)
    pages = [PrintedPage(kit.say("contents"), partial(_cover, kit, contents))]
    pages += [PrintedPage(kit.say("rulebook"), draw) for draw in rulebook.pages(kit)]
    contents.append(ContentsEntry(kit.say("rulebook"), None, 2, len(pages)))
    pages += [blank] * (len(pages) % 2)
    first = len(pages) + 1
    for draw in tracks.pages(kit):
        pages += [PrintedPage(kit.say("tracks"), draw), blank]
    contents.append(ContentsEntry(kit.say("tracks"), None, first, len(pages) - 1))
    runs = (
        tiles.run(kit),
        characters.run(kit),
        *decks.runs(kit),
        tokens.run(kit),
        tokens.strips(kit),
    )
    for run in runs:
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


def _cover(kit: PrintKit, contents: list[ContentsEntry], pen: PdfPen) -> None:
    pen.write((0, 0, WIDTH, 8), TextStyle(" ".join(TITLE.upper()), 15, "heading", OXBLOOD, True))
    pen.write((0, 6, WIDTH, 21), TextStyle(kit.say("title"), 48, "heading", centred=True))
    pen.write((0, 28, WIDTH, 7), TextStyle(kit.say("subtitle"), 12, "italic", PENCIL, True))
    if pen.low_ink:
        pen.picture(pictures.car(), (24, 40, 132, 72.3))
    else:
        pen.picture(pictures.banner(), (15, 38, 150, 77.3))
    pen.box((13.5, 36.5, 153, 80.3), line=BRASS, weight=0.5)
    crew = list(kit.box.characters.items())[:8]
    for n, (id, character) in enumerate(crew):
        with pen.at(WIDTH / 2 + (n - len(crew) / 2) * 22, 120):
            pen.picture(pictures.art("portraits", id), (3, 0, 16, 16))
            pen.write((0, 16.5, 22, 4.5), TextStyle(character.name, 9, "bold", centred=True))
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
