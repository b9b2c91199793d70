"""Draws the labelled figure's sheet and portrait for docs/figures.md, from the stage's table."""

from __future__ import annotations

import argparse
from pathlib import Path

import pygame
from pygame import FRect

from game.cli.display import unseen_display
from game.gui import colours, pictures
from game.gui.bank.board import HEAD
from game.gui.pen import Pen
from game.gui.stage.figure import CELL, FACINGS, FEET, POSES, cel

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "figures.png"
LOOK, ZOOM, CLOSE = "watchman", 2, 6
WIDE, HIGH = CELL[0] * ZOOM, CELL[1] * ZOOM
GROUND, RULE = (112, 116, 128), (70, 74, 86)


def _sheet(pen: Pen) -> None:
    sheet = pictures.enlarged(pictures.picture("figures", LOOK), ZOOM)
    pen.fill(GROUND, sheet.get_frect())
    pen.place(sheet, 0, 0, "topleft")
    for row, name in enumerate((*FACINGS, "no facing")):
        pen.text(f"{row}  {name}", -96, (row + 0.5) * HIGH, 16)
        for column in range(sheet.get_width() // WIDE):
            pen.frame(RULE, (column * WIDE, row * HIGH, WIDE, HIGH))
    for name, (columns, _, unturned) in POSES.items():
        left, width = columns[0] * WIDE, len(columns) * WIDE
        # Each is named beside the rows that it is on: the last, or the rest.
        edge, away = (sheet.get_height(), 1) if unturned else (0, -1)
        for column in columns:
            pen.text(str(column), (column + 0.5) * WIDE, edge + 12 * away, 14, anchor="center")
        pen.fill(colours.AMBER, (left + 5, edge + 25 * away, width - 10, 2))
        pen.text(name, left + width / 2, edge + 40 * away, 17, colours.AMBER, "bold", "center")


def _cell(pen: Pen) -> None:
    width, height = CELL[0] * CLOSE, CELL[1] * CLOSE
    pen.text(f"One cell, {CELL[0]} × {CELL[1]}", 0, -20, 18, face="bold")
    pen.fill(GROUND, (0, 0, width, height))
    pen.place(cel(LOOK, 0, 0, CLOSE), 0, 0, "topleft")
    head = FRect([side * CLOSE for side in HEAD])
    pen.frame(colours.CREAM, head, 2)
    pen.fill(colours.CREAM, (head.right, head.centery, width + 8 - head.right, 1))
    told = f"Head: {HEAD.width} × {HEAD.height} at ({HEAD.x}, {HEAD.y})"
    pen.text(told, width + 14, head.centery, 16)
    x, y = FEET * CLOSE
    pen.fill(colours.AMBER, (0, y - 1, width + 8, 2))
    pen.fill(colours.AMBER, (x - 1, y - 18, 2, 36))
    pen.text(f"Feet: ({FEET.x:.0f}, {FEET.y:.0f})", width + 14, y, 16, colours.AMBER, "bold")


def _portrait(pen: Pen) -> None:
    face = pictures.picture("portraits", LOOK)
    pen.text("The portrait, {} × {}".format(*face.get_size()), 0, -20, 18, face="bold")
    pen.place(pictures.enlarged(face, 4), 0, 0, "topleft")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with unseen_display():
        pygame.font.init()
        pen = Pen.blank(912, 1010, 1)
        pen.fill(colours.INK, pen.whole)
        size = pictures.picture("figures", LOOK).get_size()
        pen.text("The sheet, {} × {}".format(*size), 120, 26, 18, face="bold")
        _sheet(pen.at(120, 100))
        _cell(pen.at(120, 696))
        _portrait(pen.at(632, 696))
        pygame.image.save(pen.surface, PICTURE)
    print(PICTURE)


if __name__ == "__main__":
    main()
