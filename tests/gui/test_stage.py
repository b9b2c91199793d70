import itertools
from dataclasses import replace

import pygame
import pytest
from pygame import Rect, Surface

from game.content import catalogue
from game.core.files import asset
from game.gui.burglary.director import SOUNDS
from game.gui.stage.camera import Camera
from game.gui.stage.chunks import CHUNK, Chunks
from game.gui.stage.ground import Ground
from tools.rigging import live


def chequer(key, shade=0):
    chunk = Surface((CHUNK, CHUNK))
    chunk.fill((key[0] % 256, key[1] % 256, shade))
    return chunk


@pytest.mark.parametrize("closer", [0, 1, 2])
def test_however_far_it_scrolls_each_pixel_comes_from_its_own_chunk(player, closer):
    camera, screen, chunks = (
        Camera(Rect(0, 0, 9000, 9000), 384),
        Surface((700, 400)),
        Chunks(lambda key: lambda: chequer(key)),
    )
    camera.fit(Rect(20, 10, 660, 380))
    camera.zoom_by(closer)
    for step in range(60):
        camera.centre.update(400 + step * 97, 5000 - step * step)
        chunks.draw(screen, camera)
        for pixel in ((20, 10), (679, 10), (20, 389), (679, 389), (333, 222)):
            x, y = camera.to_map(pixel) // CHUNK
            assert screen.get_at(pixel)[:2] == (x, y)


def test_a_change_fades_in_and_ends_exactly_as_baked(player):
    shade = 0
    camera, screen = Camera(Rect(0, 0, 512, 512), 384), Surface((256, 256))
    camera.fit(screen.get_rect())
    chunks = Chunks(lambda key: lambda: chequer(key, shade))
    chunks.draw(screen, camera)
    shade = 200
    chunks.invalidate([Rect(130, 130, 5, 5)], fade=True)
    seen = []
    for _ in range(8):
        chunks.update(0.06)
        chunks.draw(screen, camera)
        seen.append(screen.get_at((5, 5)).b)
    assert 0 < seen[0] < seen[1] < seen[-1] == 200
    assert screen.get_at((250, 250)).b == 0


@pytest.mark.parametrize("change", ["altered", "absent", "looks"])
def test_ground_that_is_dressed_again_looks_as_new_ground_does(inside, change):
    stage = inside.job.stage
    was, pieces = stage.ground.dressing, set(stage.site.pieces)
    changes = {"altered": pieces, "absent": pieces, "looks": dict.fromkeys(was.looks, "lit")}
    now = replace(was, **{change: changes[change]})

    def drawn(ground):
        ground.chunks.draw(screen := Surface(inside.app.surface.get_size()), stage.camera)
        return pygame.image.tobytes(screen.subsurface(stage.camera.viewport), "RGB")

    ground = Ground(stage.floors, stage.art, was)
    before = drawn(ground)
    ground.redress(now, fade=False)
    assert before != drawn(ground) == drawn(Ground(stage.floors, stage.art, now))


def test_a_room_is_a_blueprint_then_lit_then_dim(inside):
    stage = inside.job.stage

    def study():
        inside.settle()
        area = stage.camera.frame(stage.floors.floor["study"]).clip(stage.camera.viewport)
        return pygame.Color(pygame.transform.average_color(inside.app.surface, area))

    cased = study()
    inside.command("sneak study")
    lit = study()
    inside.command("sneak foyer")
    remembered = study()
    assert cased.b > 2 * cased.r
    assert lit.r > lit.b
    assert remembered.r < lit.r * 0.8


def test_figures_walk_round_the_furniture_from_any_door_to_anything(inside):
    floors, site = inside.job.stage.floors, live(inside.job.seat).site
    for door, room in site.ends:
        for thing in site.target.things_in[room]:
            goal = floors.before(room, inside.job.stage.rect_of(thing.id))
            path = floors.within(room, floors.threshold(door, room), goal)
            assert all(floors.floor[room].collidepoint(point) for point in path)
            assert all(a.distance_to(b) < 24 for a, b in itertools.pairwise(path))


def test_every_sound_that_an_event_names_exists():
    own = [name for row in catalogue.rulebook().verbs.values() for name in row.sounds.values()]
    assert [
        name for name in (*SOUNDS.values(), *own) if not asset("sound", f"{name}.ogg").exists()
    ] == []
