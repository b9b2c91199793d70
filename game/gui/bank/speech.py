"""What a figure says, in a bubble beside it."""

from __future__ import annotations

import pygame
from pygame import Surface, Vector2

from game.gui import colours
from game.gui.bank.board import Board, colour_of
from game.gui.pen import Pen
from game.gui.stage.camera import Camera
from game.gui.stage.effects import StageEffect
from game.gui.stage.spacing import aside

WIDEST, SECONDS = 230, 3.2


def saying(board: Board, player: int, words: str, unit: float) -> StageEffect:
    """It keeps off the figures, and a tail leads back to the speaker."""
    ruler, figure = Pen.blank(1, 1, unit), board.robbers[player]
    text = ruler.wrapped(words, WIDEST, 15, colours.PEN, "bold", room=90)
    bubble = Pen.blank(text.get_bounding_rect().right / unit + 20, text.height / unit + 12, unit)
    bubble.plate(colours.CREAM, colour_of(board.seat, player), bubble.whole, 2, 8)
    bubble.place(text, 10, 5, "topleft")

    def paint(surface: Surface, camera: Camera, done: float) -> None:
        head, stage = Vector2(board.frame_of(figure).midtop), camera.viewport.inflate(-8, -8)
        place = bubble.surface.get_rect(midbottom=head - (0, 20 * unit))
        place = aside(place, board.bodies(), stage)
        if stage.collidepoint(head) and player not in board.gone:
            root = Vector2(pygame.Rect(head, (0, 0)).clamp(place.inflate(-24 * unit, -8)).topleft)
            across = Vector2(0, 7 * unit).rotate((head - root).as_polar()[1])
            pygame.draw.polygon(surface, colours.CREAM, (root - across, root + across, head))
        surface.blit(bubble.surface, place)

    return StageEffect(SECONDS, paint, "speech")
