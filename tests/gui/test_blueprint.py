from dataclasses import replace

import pygame
import pytest
from pygame import Rect, Surface

from game.gui.stage.camera import Camera
from game.gui.stage.ground import Ground
from game.gui.stage.tiles import bounds


def baked(stage, area, **changes):
    ground = Ground(stage.floors, stage.art, replace(stage.ground.dressing, **changes))
    picture, camera = Surface(area.size), Camera(ground.area, area.height)
    camera.fit(picture.get_rect())
    camera.centre.update(area.center)
    ground.chunks.draw(picture, camera)
    return picture


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def test_a_cased_room_shows_its_own_floor_and_only_in_blue(inside):
    stage = inside.job.stage
    floor = stage.floors.floor["foyer"]
    picture = baked(stage, Rect(0, 0, 64, 64).move_to(center=floor.center))
    colours = {picture.get_at((x, y))[:3] for x in range(64) for y in range(64)}
    assert len(colours) > 8
    assert all(red < green < blue for red, green, blue in colours)


@pytest.mark.parametrize("house", ["ashworth_villa", "temple_vault"])
def test_a_cased_room_is_drawn_as_if_its_secrets_were_not_on_the_map(rob, house):
    stage = rob(house).job.stage
    pieces, known = stage.site.pieces, stage.view.things
    secrets = {piece for piece, id in stage.fixed.concealed.items() if id not in known}
    secrets |= {id for id, piece in pieces.items() if piece.kind == "Item"}
    gone = {pieces[id].object.id for id in secrets}
    areas = [bounds(pieces[id].object).inflate(8, 8) for id in sorted(secrets)]
    usual = [pixels(baked(stage, area)) for area in areas]
    sprite = stage.art.sprite
    stage.art.sprite = lambda item, **how: None if item.id in gone else sprite(item, **how)
    assert usual and usual == [pixels(baked(stage, area, absent=set())) for area in areas]


def test_people_in_a_cased_room_are_whole_figures(rob):
    stage = rob("temple_vault").job.stage
    for figure in stage.household.visible().values():
        assert figure.sprite(0, 1).get_bounding_rect(255).height > 32
