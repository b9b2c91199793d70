from itertools import combinations, pairwise

import pygame
import pytest
from pygame import FRect, Vector2

from game.content import catalogue
from game.gui.burglary.debrief.route import stretches
from game.gui.burglary.foreseen import on_their_feet
from game.gui.stage.floors import Floors
from game.gui.stage.scale import fitted
from game.gui.stage.tiles import bounds
from game.gui.stage.ways import way_through
from game.gui.widgets.plan_layout import PlanLayout
from game.play import contracts
from game.scene.building import Step

HOUSES = sorted(catalogue.target_files())


def along(path):
    for start, end in pairwise(path):
        if start is not None and end is not None:
            count = 1 + int(start.distance_to(end) / 3)
            yield from (start.lerp(end, n / count) for n in range(count + 1))


def in_walls(floors, path):
    doors = [bounds(end.object).inflate(6, 6) for end in floors.site.ends.values()]
    return [
        point
        for point in along(path)
        if not floors.site.survey.room_at(tuple(point))
        and not any(door.collidepoint(point) for door in doors)
    ]


@pytest.mark.parametrize("house", [*HOUSES, "a contract"])
def test_every_way_from_door_to_door_keeps_out_of_the_walls(house):
    site = catalogue.site(house) if house in HOUSES else contracts.seeded("walls", 2)
    floors = Floors(fitted(site))
    for room in floors.rooms:
        for back, onward in combinations(floors.site.building.steps_from(room), 2):
            way = way_through(floors, [Step(back.doorway, back.end, room), room, onward])
            assert in_walls(floors, way) == [], (back.doorway.id, onward.doorway.id)


def test_rooms_far_apart_are_joined_by_the_rooms_between_unless_a_door_is_unknown():
    floors = Floors(catalogue.site("ashworth_villa"))
    way = way_through(floors, ["scullery", "study"])
    assert {floors.room_at(point) for point in along(way)} - {""} == {"scullery", "foyer", "study"}
    assert None in way_through(floors, ["scullery", "study"], unknown={"study_door"})


@pytest.mark.parametrize("house", ["temple_vault", "strake_hall"])
def test_a_known_round_goes_through_doorways(rob, house):
    player = rob(house)
    stage = player.job.stage
    marks, rounds = player.job.marks, []
    for id in on_their_feet(stage.view):
        marks.rounds.lay(None, id)
        rounds.append(marks.rounds.trails[id].way)
    assert any(rounds)
    assert [point for way in rounds for point in in_walls(stage.floors, way)] == []


def test_the_forecast_and_the_walk_go_through_doorways(inside):
    job = inside.job
    inside.hover(inside.spot("study"))
    assert job.marks.route and in_walls(job.stage.floors, job.marks.route) == []
    inside.click(inside.pointer)
    walked = []
    while job.director.busy:
        job.update(0.01)
        walked.append(job.stage.thief.place.copy())
    assert in_walls(job.stage.floors, walked) == []


def test_the_debrief_draws_no_line_between_floors(inside):
    for line in ("sneak bedroom", "sneak scullery", "leave"):
        inside.command(line)
    inside.click_button("Debrief")
    screen = inside.app.screen
    layout = PlanLayout(Floors(screen.seat.fixed.house), FRect(0, 0, 650, 330))
    way = list(stretches(layout, screen.debrief))
    assert sum(stretch.climbed for stretch in way) == 2
    upstairs = layout.whole("bedroom")
    for stretch in way:
        assert len({upstairs.collidepoint(Vector2(point)) for point in stretch.points}) == 1


@pytest.mark.parametrize("room", ["scullery", "study", "parlour", "bedroom"])
def test_no_menu_covers_the_route_that_it_describes(rob, room):
    player = rob("ashworth_villa")
    for line in ("sneak servant_entrance", f"sneak {room}"):
        player.command(line)
    job, camera = player.job, player.job.stage.camera

    def covered(menu):
        return [p for p in along(job.marks.route) if menu.covers(camera.to_screen(p))]

    if room != "bedroom":
        player.hover(player.spot("foyer"))
        assert job.marks.route and covered(job.card) == []
    player.press(pygame.K_g)
    for _ in job.menu.rows:
        player.wait(1.5)
        assert covered(job.menu) == []
        player.press(pygame.K_DOWN)
