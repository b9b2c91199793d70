"""`python -m tools.contract_sheet`: draws generated houses side by side, into screenshots/."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.site import Site
from game.contracts.brief import Brief
from game.contracts.offer import offer
from game.gui.stage.floors import Floors
from game.gui.stage.tiles import TileArt, bounds
from game.tiled.model import ObjectLayer

SHEET = Path(__file__).resolve().parents[1] / "screenshots" / "contracts.png"
PANEL, COLUMNS, CAPTION = (1000, 600), 3, 34


def picture(site: Site) -> Surface:
    """Every floor, unlit, with a little of its surroundings."""
    floors, art = Floors(site), TileArt(site.tiles)
    levels = {room.floor: floors.storey(id) for id, room in site.building.rooms.items()}
    ground = levels.pop(0).inflate(224, 128)
    others = [area.inflate(96, 128) for area in levels.values()]
    width = ground.width + max((area.width for area in others), default=0)
    whole = Surface((width, max(ground.height, sum(area.height for area in others))))
    whole.blit(_draw(art, ground), (0, 0))
    top = 0
    for area in others:
        whole.blit(_draw(art, area), (ground.width, top))
        top += area.height
    return whole


def _draw(art: TileArt, area: Rect) -> Surface:
    surface = Surface(area.size)
    for layer in art.map.layers:
        if not isinstance(layer, ObjectLayer):
            art.draw_layer(surface, layer, area)
            continue
        for item in layer.objects:
            if (item.kind != "Item" or "inside" not in item.properties) and (
                sprite := art.sprite(item)
            ):
                surface.blit(sprite, bounds(item).move(-area.x, -area.y))
    return surface


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.contract_sheet", description=__doc__)
    parser.add_argument("--houses", type=int, default=12, metavar="N")
    parser.add_argument("--seed", default="sheet", metavar="TEXT")
    parser.add_argument("--security", type=int, default=1, choices=(1, 2, 3))
    args = parser.parse_args()
    if args.houses < 1:
        parser.error("--houses must be at least 1")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    font, (width, height) = pygame.font.Font(None, CAPTION), PANEL
    sheet = Surface((width * min(COLUMNS, args.houses), height * -(-args.houses // COLUMNS)))
    for number in range(args.houses):
        brief = Brief(f"{args.seed} {number}", 1 + number % 3, security=args.security)
        site, (row, column) = offer(brief), divmod(number, COLUMNS)
        house = picture(site)
        panel = Rect(column * width, row * height + CAPTION, width - 10, height - CAPTION)
        place = house.get_rect().fit(panel)
        sheet.blit(pygame.transform.smoothscale(house, place.size), place)
        about = site.target.twists or site.target.address
        caption = f"{site.target.title}, {about} ({brief.seed}, tier {brief.tier})"
        sheet.blit(font.render(caption, True, "wheat"), (place.x, panel.y - CAPTION + 8))
    SHEET.parent.mkdir(exist_ok=True)
    pygame.image.save(sheet, SHEET)
    print(SHEET)


if __name__ == "__main__":
    main()
