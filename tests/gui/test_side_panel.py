from dataclasses import replace

import pytest

from game.gui import text_size
from game.gui.pen import Pen
from game.text.burglary import hints
from tests.gui.reading import words_on
from tests.gui.test_access import collisions

LONG_HINT = "Wait until the watch has passed your way out, then go. They will find you in the end."


def crowded(player, count):
    view = player.job.seat.view
    known = list(view.people.values())
    people = {f"p{n}": replace(known[n % len(known)], label=f"Guest {n}") for n in range(count)}
    player.job.seat.view = replace(view, people=people)


@pytest.fixture
def temple(rob, monkeypatch):
    player = rob("temple_vault")
    monkeypatch.setattr(hints, "word", lambda *_, **__: LONG_HINT)
    return player


def test_seven_people_and_a_dog_are_all_named(temple, monkeypatch):
    crowded(temple, 8)
    words = words_on(temple, monkeypatch)
    assert {f"Guest {n}" for n in range(8)} <= {one.text for one in words}
    assert list(collisions(words)) == []


@pytest.mark.parametrize("size", text_size.SCALES)
def test_however_many_people_there_are_each_has_a_face(temple, monkeypatch, size):
    text_size.choose(size)
    for count in (3, 9, 14):
        crowded(temple, count)
        faces = []
        monkeypatch.setattr(Pen, "portrait", lambda _, look, box, faces=faces: faces.append(look))
        assert list(collisions(words_on(temple, monkeypatch))) == []
        assert len(faces) == 1 + count


def test_the_plan_keeps_its_size_and_place_whatever_the_hint(inside):
    panels, seen = inside.job.panels, []
    for hint in ("", "Go.", LONG_HINT, LONG_HINT * 2):
        panels.paint_dials(None, hint)
        seen.append(panels.slots()["study"])
    assert seen == seen[:1] * 4
