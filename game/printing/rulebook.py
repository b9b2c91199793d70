"""Sets the rulebook in two columns. Its words are in assets/data/bank/rulebook.toml."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.core.dice import Dice
from game.core.errors import FileFault
from game.gui.colours import BRASS, OLD_BRASS, OXBLOOD, PENCIL
from game.printing.kit import CREWS, PrintKit, Section, rulebook_path
from game.printing.pen import FAINT, WHITE, PdfPen, TextStyle, height_of, tint
from game.printing.sheets import HEIGHT, WIDTH, Draw
from game.printing.tiles import BLUE
from game.rules.bank import dealing, grid
from game.rules.bank.box import LEVELS

COLUMN, SIZE, INDENT = 86, 9.5, 5
SECTION_ROOM, ROWS = 24, 12
ACTIONS = (14, 16, 56)
"""The widths of a table's columns."""


class Block(NamedTuple):
    height: float
    draw: Draw
    heading: bool = False
    gist: Draw | None = None
    """What to compare it by, if the rest is only an example."""


def sections(kit: PrintKit) -> list[tuple[str, list[Block]]]:
    """Those that these rules have, each with its title."""
    return [(x.title, list(_blocks(kit, x))) for x in kit.rulebook.sections if kit.holds(x.when)]


def pages(kit: PrintKit) -> list[Draw]:
    return flowed([block for _, blocks in sections(kit) for block in blocks])


def flowed(blocks: Sequence[Block]) -> list[Draw]:
    """Pages of two columns."""
    columns: list[list[tuple[float, Draw]]] = [[]]
    y = 0.0
    for n, block in enumerate(blocks):
        # A heading stays with what follows it.
        needed = sum(one.height for one in blocks[n : n + 1 + block.heading])
        if block.height > HEIGHT:
            raise FileFault(rulebook_path(), "a paragraph is longer than a column. Split it.")
        # Nor does a section begin in the last few lines of a column.
        if y and y + max(needed, SECTION_ROOM * block.heading) > HEIGHT:
            columns.append([])
            y = 0
        columns[-1].append((y, block.draw))
        y += block.height
    return [partial(_page, columns[n : n + 2]) for n in range(0, len(columns), 2)]


def _page(columns: list[list[tuple[float, Draw]]], pen: PdfPen) -> None:
    for x, column in zip((0, WIDTH - COLUMN), columns, strict=False):
        for y, draw in column:
            with pen.at(x, y):
                draw(pen)


def _blocks(kit: PrintKit, section: Section) -> Iterator[Block]:
    yield heading(section.title)
    step = 0
    rows: list[list[str]] = []
    for line in [*filter(None, map(kit.fill, section.text.splitlines())), ""]:
        if line.startswith("|"):
            rows.append(line.strip("|").split("|"))
            continue
        if rows:
            yield table(rows, ACTIONS)
            rows = []
        if line in _FIGURES:
            yield from _FIGURES[line](kit)
        elif line.startswith("# "):
            step += 1
            yield paragraph(line[2:], f"{step}.")
        elif line.startswith("- "):
            yield paragraph(line[2:], "•")
        elif line:
            yield paragraph(line)


def heading(title: str) -> Block:
    return Block(11.5, partial(_heading, title), heading=True)


def _heading(title: str, pen: PdfPen) -> None:
    pen.write((0, 2.5, COLUMN, 6.5), TextStyle(title, 14, "heading", OXBLOOD))
    pen.rule((0, 9.5, COLUMN, 9.5), BRASS, 0.35)


def paragraph(text: str, mark: str = "") -> Block:
    words, indent = TextStyle(text, SIZE), INDENT * bool(mark)
    height = height_of(words, COLUMN - indent)

    def draw(pen: PdfPen) -> None:
        pen.write((0, 0.6, INDENT, 5), TextStyle(mark, SIZE, "bold", OXBLOOD))
        pen.write((indent, 0.6, COLUMN - indent, height), words)

    return Block(height + 1.3, draw)


def table(rows: Sequence[Sequence[str]], widths: Sequence[float]) -> Block:
    """The first row is its head. Narrow columns after the first hold figures, and are centred."""
    cells = [
        [
            TextStyle(
                text.strip(),
                8.5,
                "bold" if not r or not c else "sans",
                centred=c > 0 and width < 30,
            )
            for c, (text, width) in enumerate(zip(row, widths, strict=False))
        ]
        for r, row in enumerate(rows)
    ]
    inner = [width - 0.6 for width in widths]
    heights = [1.6 + max(map(height_of, row, inner)) for row in cells]

    def draw(pen: PdfPen) -> None:
        for r, (row, height) in enumerate(zip(cells, heights, strict=True)):
            y = sum(heights[:r])
            if not r:
                pen.box((0, y, sum(widths), height), tint(BRASS, 0.2))
            for c, words in enumerate(row):
                pen.write((sum(widths[:c]) + 0.6, y + 0.6, inner[c], height), words)
            pen.rule((0, y + height, sum(widths), y + height), FAINT, 0.15)

    return Block(sum(heights) + 2, draw)


def _by_crew(kit: PrintKit, rows: list[list[str]]) -> list[Block]:
    """A long table is split, so that it can run on into the next column."""
    head, widths = [kit.say("crew"), *map(str, CREWS)], (41, *[9] * len(CREWS))
    return [table([head, *rows[n : n + ROWS]], widths) for n in range(0, len(rows), ROWS)]


def _goals(kit: PrintKit) -> list[Block]:
    missions = kit.box.missions.items()
    rows = [[m.title, *(str(kit.levers.goal(id, crew)) for crew in CREWS)] for id, m in missions]
    return _by_crew(kit, rows)


def _shares(kit: PrintKit) -> list[Block]:
    levers = kit.levers

    def cell(mission: str, crew: int) -> str:
        return f"{levers.share(mission, crew)}/{levers.share(mission, crew, levers.fair_part)}"

    rows = [[m.title, *(cell(id, crew) for crew in CREWS)] for id, m in kit.box.missions.items()]
    case = [kit.say("case"), *(str(levers.case(crew)) for crew in CREWS)]
    return _by_crew(kit, rows + [case] * levers.cop)


def _tension_limits(kit: PrintKit) -> list[Block]:
    def rows(more: int, name: str) -> Iterator[list[str]]:
        tops = [kit.levers.track(crew) + more for crew in CREWS]
        yield [name, *map(str, tops)]
        for level in range(2, LEVELS + 1):
            starts = (-(-top * (level - 1) // LEVELS) for top in tops)
            yield [kit.say("level_from", level=level), *map(str, starts)]

    found = list(rows(0, kit.say("token_alarm")))
    for plan in kit.plans:
        if more := plan.levers.get("track_base"):
            found += rows(more, kit.say("alarm_with", plan=plan.title))
    return _by_crew(kit, found)


def _building(kit: PrintKit) -> list[Block]:
    """A diagram of an example building, dealt by the game's own rules."""
    try:
        layout = dealing.deal(kit.box.tiles.values(), Dice("rulebook"))
    except dealing.Undealable as error:
        raise FileFault("the bank's room tiles", "they never fit together. Add doors.") from error
    side, half = 10.5, 5.25

    def draw(pen: PdfPen) -> None:
        for x, y in grid.CELLS:
            pen.box((x * side, 2 + y * side, side, side), line=tint(BLUE, 0.2), weight=0.15)
        for room, laid in layout.laid.items():
            x, y = grid.cell_of(room)
            with pen.at(x * side + half, 2 + y * side + half):
                fill = WHITE if laid.tile.role == "room" else tint(BRASS, 0.3)
                pen.box((0.4 - half, 0.4 - half, side - 0.8, side - 0.8), fill, BLUE, 0.6)
                for door in laid.doors:
                    with pen.at(0, 0, 90 * door):
                        pen.box((-1.6, -half, 3.2, 0.9), fill)
                role = laid.tile.role
                name = str(layout.depth(room)) if role == "room" else kit.say(f"example_{role}")
                colour = OLD_BRASS if name.isdigit() else OXBLOOD
                label = TextStyle(name, 8 if name.isdigit() else 7, "bold", colour, True)
                pen.write((-4.4, -3, 8.8, 6), label, align="middle")
        left = grid.GRID * side + 3
        caption = TextStyle(kit.say("example"), 8.5, "italic", PENCIL)
        pen.write((left, 2, COLUMN - left, grid.GRID * side), caption, align="middle")

    return [Block(grid.GRID * side + 4, draw, gist=paragraph(kit.say("example")).draw)]


_FIGURES = {"@goals": _goals, "@shares": _shares, "@tops": _tension_limits, "@building": _building}
