"""The cost of drawing, at 1080p."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from statistics import mean, median

import msgspec
import pygame
import pyscroll
import pytmx
from pygame import Surface, Vector2

from game.content import catalogue
from game.content.site import Site, read_site
from game.gui.app import App
from game.gui.burglary.house import HouseStage
from game.gui.burglary.job import JobScreen
from game.gui.screens.title import billing
from game.play.orders import Orders
from game.play.session import Session
from game.saves.format import Line
from game.saves.settings import Settings
from game.tiled.model import TileLayer
from tools.benchmark.measure import Row, interleaved, percentile, ratio
from tools.rigging import resume

SIZE, FRAME, FRAMES = (1920, 1080), 1 / 60, 600
SPELL = 30
SPEED = 5
"""Map pixels scrolled each frame. Odd, so that copies are not always aligned."""
LIGHT_CHANGES_EVERY = 15
"""Frames: the length of the fade, so that the light is never at rest."""


def rows() -> Iterator[Row]:
    app = App(Settings(), SIZE)
    site = catalogue.site(billing().first_target)
    for zoom in (1, 2):
        yield from _against_pyscroll(app, site, zoom)
    yield from _whole_frame(app, site)
    yield _large_map(app, site)
    yield _long_story(app, site)
    app.close()


def _job(app: App, site: Site) -> JobScreen:
    orders = Orders(seed="benchmark")
    session = Session.start(site, orders)
    session.play(
        next(o.command for o in session.options if o.command.verb == "sneak" and o.forecast)
    )
    resume(app, session)
    assert isinstance(app.screen, JobScreen)
    return app.screen


def _sweep(frame: int, stage: HouseStage) -> Vector2:
    """Along the map, weaving, and back again."""
    world, half = stage.ground.area, stage.camera.size / 2
    span = max(1, world.width - 2 * half.x)
    x = span - abs(frame * SPEED % (2 * span) - span)
    return Vector2(
        half.x + x, world.centery + math.sin(frame / 50) * min(130, world.centery - half.y)
    )


def _against_pyscroll(app: App, site: Site, zoom: int) -> Iterator[Row]:
    stage, surface = _job(app, site).stage, app.surface
    stage.resize(surface.get_rect())
    stage.camera.zoom_by(zoom - stage.camera.zoom)
    # pytmx converts its tiles for a display that was opened the older way.
    pygame.display.set_mode((1, 1))
    tmx = pytmx.load_pygame(str(catalogue.target_files()[site.target.id]))
    peer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(tmx), SIZE, zoom=zoom)
    overlay = Surface(SIZE)
    overlay.fill((120, 130, 170))
    rooms = [id for id in stage.looks if id != site.target.street]

    def scroll(frame: int, at: Vector2) -> None:
        stage.camera.centre = at
        stage.ground.chunks.update(FRAME)
        stage.ground.chunks.draw(surface, stage.camera)

    def relight(frame: int, at: Vector2) -> None:
        if frame % LIGHT_CHANGES_EVERY == 0:
            visible = [
                id for id in rooms if stage.floors.extent[id].colliderect(stage.camera.visible())
            ]
            lit = visible[frame // LIGHT_CHANGES_EVERY % len(visible)] if visible else ""
            stage.looks = {id: "lit" if id == lit else "remembered" for id in stage.looks}
            stage.redress()
        scroll(frame, at)

    def theirs(frame: int, at: Vector2) -> None:
        peer.center(at)
        peer.draw(surface, surface.get_rect())
        surface.blit(overlay, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    def along(draw: Callable[[int, Vector2], None]) -> Callable[[int], None]:
        return lambda frame: draw(frame, _sweep(frame, stage))

    for name, draw, limit in (("", scroll, 0.6), (", light changing", relight, 0.9)):
        draw(0, _sweep(0, stage))
        ours, peers = interleaved(FRAMES, along(draw), along(theirs), spell=SPELL)
        yield ratio(
            f"Lit, scrolling map at {zoom}× zoom{name} / pyscroll and an overlay",
            mean(ours),
            mean(peers),
            limit,
        )


def _scrolling(app: App, job: JobScreen) -> Callable[[int], None]:
    def frame(number: int) -> None:
        app.screens[:] = [job]
        step = (job.stage.camera.centre - _sweep(number, job.stage)) * job.stage.camera.zoom
        job.stage.drag((round(step.x), round(step.y)))
        app.frame([], FRAME)

    frame(0)
    return frame


def _whole_frame(app: App, site: Site) -> Iterator[Row]:
    filled = Surface(SIZE)
    filled.fill((40, 50, 60))
    frame = _scrolling(app, _job(app, site))
    ours, floors = interleaved(FRAMES, frame, lambda _: app.surface.blit(filled), spell=SPELL)
    floor = median(floors)
    yield ratio(
        "Whole frame on new ground, 99th percentile / the floor", percentile(ours, 0.99), floor, 9
    )
    yield ratio("Whole frame on new ground, worst / the floor", max(ours), floor, 25)


def _resized(site: Site, side: int) -> Site:
    """The villa's tiles, cut or repeated to fill a square."""
    tiles = site.tiles
    cells = [
        y % tiles.height * tiles.width + x % tiles.width for y in range(side) for x in range(side)
    ]
    layers = tuple(
        msgspec.structs.replace(layer, gids=tuple(layer.gids[cell] for cell in cells))
        if isinstance(layer, TileLayer)
        else layer
        for layer in tiles.layers
    )
    square = msgspec.structs.replace(tiles, width=side, height=side, layers=layers)
    return read_site(site.target.id, square, catalogue.rulebook(), "the benchmark")


def _large_map(app: App, site: Site) -> Row:
    small, large = (_scrolling(app, _job(app, _resized(site, side))) for side in (64, 200))
    on_small, on_large = interleaved(FRAMES, small, large, spell=SPELL)
    return ratio("Frame on a 200×200 map / on 64×64", mean(on_large), mean(on_small), 1.25)


def _long_story(app: App, site: Site) -> Row:
    def adding(length: int) -> Callable[[int], None]:
        job = _job(app, site)
        job.seat.story = [Line(f"Line {n} of the story so far.") for n in range(length)]

        def add(number: int) -> None:
            job.seat.story.append(Line(f"Another line, {length} and {number}."))
            job.panels.paint_story()
            job.seat.story.pop()

        return add

    short, long = interleaved(200, adding(50), adding(5000))
    return ratio("A new story line at 5,000 lines / at 50", median(long), median(short), 1.5)
