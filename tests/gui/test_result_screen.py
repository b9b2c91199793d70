import pygame
import pytest

from game.content import catalogue
from game.gui.burglary import last_picture
from game.gui.pen import Pen
from game.gui.widgets.button import button_row
from tests.gui.reading import words_on


@pytest.mark.parametrize("draw", [last_picture.getaway, last_picture.cell])
def test_each_thief_has_a_picture_of_their_own(player, draw):
    thieves = catalogue.rulebook().classes
    assert len({pygame.image.tobytes(draw(id), "RGB") for id in thieves}) == len(thieves)


def test_the_cell_holds_the_thief_who_was_played(rob):
    corners = set()
    for thief in ("warrior", "bard"):
        player = rob("ashworth_villa", thief=thief)
        player.command("sneak servant_entrance")
        console, seat = player.job.console, player.job.seat
        while not seat.view.thief.held_by:
            console.submit("wait")
        player.command("submit")
        corners.add(pygame.image.tobytes(player.app.surface.subsurface(0, 0, 400, 540), "RGB"))
    assert len(corners) == 2


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_a_long_label_in_a_full_row_is_whole(launch, monkeypatch, size):
    player = launch(size)
    labels = ["Another go", "Debrief", "Change thief", "Rewind", "Export", "Title"]

    def paint(pen: Pen):
        return button_row(pen, (0, 0, 640, 48), dict.fromkeys(labels, print))

    monkeypatch.setattr(player.app.screen, "paint", paint)
    words = words_on(player, monkeypatch)
    assert {one.text for one in words} == set(labels)
    assert len({one.pixels for one in words}) == 1
