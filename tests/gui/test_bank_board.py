"""What the bank's table shows of the building, and of those in it."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.gui.bank.alarm import AlarmScene
from game.gui.bank.route import route
from game.play.match import Match, default_seats, set_up
from game.rules.bank.components import Guard
from tests.helpers import at_most
from tools.rigging import bots_move, resume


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
    for crew, guards in ((6, 4), (6, 0), (3, 2), (2, 1), (1, 1)):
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
    still = at_most(2000)
    while still(table.director.busy):
        table.update(0.05)
        told.append(len(table.panels.story()))
    assert told == sorted(told)
    assert table.panels.story() == table.seat.story


def with_bots(player, seed="8"):
    resume(player.app, Match(set_up(default_seats(3, 2), "standard", None, seed)))
    player.settle()
    return player.table


def test_a_call_can_be_made_by_mouse_keys_or_pad_and_costs_nothing(player):
    table = with_bots(player)
    seat, points = table.seat, table.seat.view.action_points
    room = next(iter(table.marks.ways)).object
    player.click(table.stage.camera.frame(table.stage.floors.floor[room]).center, 3)
    player.press(pygame.K_RETURN)
    assert [call and call.room for call in seat.view.talk.calls] == [None, room, room]
    player.settle()
    player.press(pygame.K_g)
    for label in ("Mina", "Leave now"):
        player.click_button(label)
    assert [call and call.room for call in seat.view.talk.calls] == [None, room, ""]
    player.settle()
    player.pad(pygame.CONTROLLER_BUTTON_Y, pygame.CONTROLLER_BUTTON_A)
    assert seat.view.talk.calls[2].room == seat.view.entrance
    assert (seat.view.seat, seat.view.action_points) == (0, points)


def test_a_call_leaves_the_dice_that_a_choice_waits_on(player):
    table = with_bots(player)
    still = at_most(2000)
    while still(not (table.moves and table.seat.view.looting)):
        player.choose(bots_move(table.seat))
        player.settle()
    before = table.tray.items, [button.label for button in table.buttons]
    player.press(pygame.K_g)
    player.click_button("Leave now")
    player.settle()
    assert (table.tray.items, [button.label for button in table.buttons]) == before


def test_the_alarm_takes_the_screen_however_it_is_hurried_and_waits(player):
    table = sit(player, 2)
    still = at_most(2000)
    while still(table.seat.view.countdown is None):
        table._play(bots_move(table.seat, "aggressive"))
    player.press(pygame.K_SPACE)
    scene = player.app.screen
    assert isinstance(scene, AlarmScene) and scene.playing
    player.press(pygame.K_SPACE)
    assert not scene.playing
    player.wait(30)
    assert player.app.screen is scene
    player.click_button("Go on")
    assert player.app.screen is table
