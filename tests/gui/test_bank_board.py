"""What the bank's table shows of the building, and of those in it."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.gui.bank.route import route
from game.play.match import Match, default_seats, set_up
from game.rules.bank.components import Guard
from tools.rigging import resume


def sit(player, seats=6, seed="7"):
    resume(player.app, Match(set_up(default_seats(seats), "standard", None, seed)))
    player.settle()
    return player.table


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_the_widest_zoom_shows_every_room_beside_the_tray_and_can_be_clicked(launch, size):
    player = launch(size)
    table = sit(player)
    player.press(pygame.K_z)
    camera = table.stage.camera
    assert all(
        camera.viewport.contains(camera.frame(r)) for r in table.stage.floors.extent.values()
    )
    assert not camera.viewport.colliderect(table.tray.area)
    room = next(iter(table.marks.ways)).object
    player.click(camera.frame(table.stage.floors.floor[room]).center)
    assert table.seat.view.robbers[0].room == room


def test_nobody_covers_anybody_in_any_crowd(player):
    board = sit(player).stage
    view = board.view
    for crew, guards in ((1, 1), (2, 1), (3, 2), (6, 0), (6, 4)):
        gone = [replace(robber, status="escaped") for robber in view.robbers[crew:]]
        posted = {f"g{n}": Guard(view.entrance) for n in range(guards)}
        board.show(view._replace(robbers=[*view.robbers[:crew], *gone], guards=posted))
        bodies = [figure.body for figure in board.cast()]
        assert len(bodies) == crew + guards
        assert not any(one.colliderect(other) for one, other in combinations(bodies, 2))


def test_a_route_goes_round_an_awake_guard_wherever_it_can():
    detours = 0
    for seed in map(str, range(6)):
        view = Match(set_up(default_seats(2), "standard", None, seed)).view
        for goal in view.building.rooms:
            direct = route(view, goal)
            assert len(direct) == view.building.hops(view.me.room)[goal]
            for post in direct[:-1]:
                round_it = view.building.routes(view.me.room, lambda step, at=post: step.end != at)
                way = route(view._replace(guards={"g": Guard(post, awake=True)}), goal)
                assert way[-1] == goal
                assert (post not in way) == (goal in round_it)
                detours += post not in way
    assert detours


def test_the_story_keeps_step_with_the_table(player):
    table = sit(player, 2)
    before = len(table.seat.story)
    table.choose(table.seat.moves[next(iter(table.marks.ways))])
    assert len(table.panels.story()) == before < len(table.seat.story)
    told = []
    while table.director.busy:
        table.update(0.05)
        told.append(len(table.panels.story()))
    assert told == sorted(told)
    assert table.panels.story() == table.seat.story
