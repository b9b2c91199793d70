"""Crews and outfits can be told apart without telling red from green."""

from collections import Counter
from itertools import combinations
from math import dist

import pytest
from msgspec.structs import replace

from game.content.bank.box import crew, shipped_box
from game.content.campaign.scenario import shipped_scenario
from game.gui.bank.board import colour_of
from game.gui.bank.dashboard import paint_side
from game.gui.pen import Pen
from game.play.match import Match, default_seats, set_up
from game.seats.opening import seat_at
from tools.rigging import live

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
"""Scaled so that white is 1, 1, 1."""


def times(matrix, vector):
    return [max(0, min(1, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def seen(colour, eyes):
    """In CIELAB, where a distance of 2 is just noticeable."""
    shares = [c / 255 for c in colour]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    x, y, z = (t ** (1 / 3) for t in times(TO_XYZ, times(EYES[eyes], linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def six_seats(box=None):
    return Match(set_up(default_seats(6), "standard", None, "test"), box)


def least_gap(colours, eyes):
    return min(dist(seen(a, eyes), seen(b, eyes)) for a, b in combinations(colours, 2))


@pytest.mark.parametrize("eyes", EYES)
def test_the_colours_stay_apart(eyes):
    for group in (crew().characters, shipped_scenario().ledger.county.outfits):
        assert least_gap([one.colour for one in group.values()], eyes) > 20


def test_a_save_with_older_colours_is_shown_in_todays():
    box = shipped_box()
    grey = {id: replace(one, colour=(99, 99, 99)) for id, one in box.characters.items()}
    match = seat_at(six_seats(replace(box, characters=grey)))
    assert colour_of(match, 0) == box.characters[live(match).game.setup.seats[0].character].colour


def test_each_robber_has_a_shape_by_their_name_and_on_the_small_map(player, monkeypatch):
    drawn = Counter()
    monkeypatch.setattr(Pen, "icon", lambda _, name, x, y, size, c: drawn.update([(name, c)]))
    match = seat_at(six_seats())
    paint_side(Pen.blank(300, 720, 1), match, match.view)
    marks = [[mark for mark in drawn if mark[1] == colour_of(match, seat)] for seat in range(6)]
    assert len({shape for ((shape, _),) in marks}) == 6
    assert all(drawn[mark] == 2 for (mark,) in marks)
