"""The room tiles. A back shows the tile's walls and doors, and nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from game.gui.colours import GREEN_INK, OLD_BRASS, PEN, PENCIL, RED_INK, SLATE, Colour
from game.printing import pictures
from game.printing.kit import PrintKit
from game.printing.pen import WHITE, PdfPen, TextStyle, tint
from game.printing.sheets import Batch, PrintedPiece, PrintRun
from game.rules.bank.box import RoomTile
from game.text.words import capital, counted

SIDE, WALL, DOOR = 80, 4, 18
BLUE: Colour = (42, 78, 140)
LOCKS = {"mechanical": "lock", "electric": "lightning_bolt"}


def run(kit: PrintKit) -> PrintRun:
    pieces = [
        PrintedPiece(capital(tile.title), partial(_front, kit, tile), partial(_back, kit, tile), id)
        for id, tile in kit.box.tiles.items()
    ]
    return PrintRun((SIDE, SIDE), [Batch(kit.say("tiles"), pieces)])


def _walls(kit: PrintKit, pen: PdfPen, doors: Iterable[int], colour: Colour) -> None:
    pen.box((WALL / 2, WALL / 2, SIDE - WALL, SIDE - WALL), line=colour, weight=WALL)
    for side in doors:
        with pen.at(SIDE / 2, SIDE / 2, 90 * side), pen.at(-DOOR / 2, -SIDE / 2):
            pen.box((0, 0, DOOR, 7.5), fill=WHITE)
            for x in (-1.2, DOOR):
                pen.box((x, 0, 1.2, 7.5), fill=OLD_BRASS)
            pen.icon("chevron_up", DOOR / 2, 2.2, 5, PEN)
            pen.write((0, 3.7, DOOR, 3.5), TextStyle(kit.say("door"), 7, "bold", centred=True))


def _facts(kit: PrintKit, tile: RoomTile) -> Iterator[tuple[str, Colour, str]]:
    if tile.chips:
        worth = 1 + tile.bonus
        said = {"chips": counted(tile.chips, "chip"), "worth": worth}
        deep = worth + kit.levers.deep_bonus
        yield "circle_multiple", OLD_BRASS, kit.say("tile_chips", deep=deep, **said)
    if tile.lock != "none":
        yield LOCKS[tile.lock], BLUE, kit.say(f"tile_{tile.lock}")
    if tile.guard:
        yield "police_badge", RED_INK, kit.say("tile_guard")
    if tile.exit:
        yield (
            "exit_run",
            GREEN_INK,
            kit.say("tile_start" if tile.role == "entrance" else "tile_exit"),
        )


def _front(kit: PrintKit, tile: RoomTile, pen: PdfPen) -> None:
    inner = SIDE - 2 * WALL
    pen.picture(pictures.room(tile.id), (WALL, WALL, inner, inner))
    _walls(kit, pen, tile.doors, tint(SLATE, 0.8))
    facts = list(_facts(kit, tile)) or [("minus", PENCIL, kit.say("tile_empty"))]
    width, height = 47, 9 + 4.6 * len(facts)
    with pen.at((SIDE - width) / 2, 49.5 - height / 2):
        pen.box((0, 0, width, height), WHITE, OLD_BRASS, 0.4, 1.5)
        title = TextStyle(capital(tile.title), 13, "heading", centred=True)
        pen.write((2, 1, width - 4, 6), title, align="middle")
        for n, (icon, colour, fact) in enumerate(facts):
            pen.icon(icon, 4.2, 9.9 + 4.6 * n, 4, colour)
            pen.write((7.2, 7.5 + 4.6 * n, width - 8.5, 4.6), TextStyle(fact, 8.5), align="middle")


def _back(kit: PrintKit, tile: RoomTile, pen: PdfPen) -> None:
    for at in range(8, SIDE, 8):
        pen.rule((at, WALL, at, SIDE - WALL), tint(BLUE, 0.2), 0.15)
        pen.rule((WALL, at, SIDE - WALL, at), tint(BLUE, 0.2), 0.15)
    # Seen from behind, east is west.
    _walls(kit, pen, [-side % 4 for side in tile.doors], tint(BLUE, 0.55))
    pen.disc(SIDE / 2, SIDE / 2, 12, WHITE, tint(BLUE, 0.55))
    pen.icon("help", SIDE / 2, SIDE / 2, 13, tint(BLUE, 0.7))
