from itertools import combinations

import pytest
from pygame import Rect

from game.gui.stage.spacing import aside


def overlaps(stage):
    return [
        (one.look, other.look)
        for one, other in combinations(stage.cast(), 2)
        if one.body.colliderect(other.body)
    ]


@pytest.mark.parametrize("room", ["scullery", "foyer", "parlour"])
def test_nobody_stands_on_a_hidden_thief_or_on_anyone_else(rob, room):
    player = rob("ashworth_villa", night="mon", luck="best")
    job = player.job
    for line in ("lockpick servant_entrance", "sneak scullery", f"sneak {room}", "hide"):
        job.console.submit(line)
    while not (job.seat.view.thief.held_by or job.seat.view.over):
        job.console.submit("wait")
        job.stage.show(job.seat.update, walk=False)
        assert overlaps(job.stage) == []


def test_a_guard_makes_way_wherever_the_thief_stands(rob):
    stage = rob("temple_vault").job.stage
    for id in ("cloister_guard", "crypt_guard"):
        guard = stage.household.figures[id]
        stage.thief.place = guard.place.copy()
        stage.household.follow(stage.shown, stage.looks, stage.thief.place, walk=False)
        assert overlaps(stage) == []
        assert stage.floors.room_at(guard.place) == guard.room


def test_a_room_name_moves_off_whoever_stands_in_its_corner(inside):
    stage, surface = inside.job.stage, inside.app.surface
    stage.thief.place.update(stage.floors.floor["scullery"].move(30, -8).bottomleft)
    inside.send()
    name = inside.job.marks._name_room(surface, "scullery")
    assert name and name.collidelist(stage.bodies()) < 0


def test_a_label_pushed_back_into_view_goes_beside_its_figure():
    figure, view = Rect(100, 5, 30, 48), Rect(0, 0, 400, 300)
    label = aside(Rect(0, 0, 80, 22).move_to(midbottom=figure.midtop), [figure], view)
    assert view.contains(label) and not label.colliderect(figure)
