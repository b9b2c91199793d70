"""Puts the city together: landmarks first, then houses in whatever room is left."""

from __future__ import annotations

from random import Random

from tools.art.city import furniture, ground, houses, monuments, plan, works
from tools.art.city import paints as p
from tools.art.city.scene import HEIGHT, WIDTH, Lamp, Scene, box


def town() -> Scene:
    rng, scene = Random(1920), Scene()
    ground.lay(scene)
    for draw, x, y in plan.LANDMARKS:
        scene.feature(draw(Random(x)), x, y)
        colour = {(310, 289): p.BLUE_LIGHT, (500, 294): p.RED_LIGHT}.get((x, y), p.LIT)
        scene.lamps.append(Lamp(x, y + 6, 27, colour))
    scene.feature(works.viaduct(rng, 206), 476, 164)
    scene.feature(monuments.town_wall(), 248, 38)
    _river(scene)
    _harbour(scene, rng)
    _squares(scene, rng)
    _street_life(scene, rng)
    _build_up(scene, rng)
    _plant(scene, rng)
    scene.raise_all()
    return scene


def _lamp(scene: Scene, x: int, y: int) -> None:
    if all(abs(x - lamp.x) + abs(y - lamp.y) > 17 for lamp in scene.lamps):
        scene.stand(furniture.lamp_post(), x, y)
        scene.lamps.append(Lamp(x, y, 17, p.LIT))


def _river(scene: Scene) -> None:
    for x, y in plan.BRIDGES:
        scene.stand(works.bridge(32), x, y + 11)
        for side in (-14, 14):
            scene.stand(furniture.lamp_post(), x + side, y + 12)
        scene.lamps.append(Lamp(x, y + 10, 22, p.LIT))
    for x, y in ((320, 42), (340, 156), (359, 224), (321, 100)):
        scene.stand(works.skiff(), x, y)


def _harbour(scene: Scene, rng: Random) -> None:
    scene.stand(works.steamer(rng, 104, 3), 98, 366)
    scene.stand(works.steamer(rng, 62, 1), 486, 378)
    scene.stand(works.schooner(rng), 408, 372)
    scene.stand(works.lighthouse(), *plan.LIGHTHOUSE)
    scene.lamps += [Lamp(553, 376, 24, p.LIT), Lamp(98, 366, 26, p.LIT)]
    for x, y in ((312, 374), (206, 354), (22, 380)):
        scene.stand(works.tug(rng), x, y)
    for x, y in ((354, 350), (356, 358), (12, 344), (522, 356), (284, 342)):
        scene.stand(works.skiff(), x, y)
    for x, y in ((46, 352), (150, 330), (187, 360), (274, 330), (352, 348)):
        crane = works.crane()
        scene.stand(crane.mirrored() if x in (150, 274) else crane, x - 10, y)
        scene.lamps.append(Lamp(x - 14, y + 1, 20, p.LIT))
    for left, top, w, h in plan.YARDS:
        for _ in range(w * h // 90):
            x, y = left + rng.randint(4, w - 4), top + rng.randint(7, h)
            scene.stand(furniture.crates(rng), x, y)
    for x in range(8, 366, 13):
        if rng.random() < 0.65:
            scene.stand(furniture.crates(rng), x, rng.randint(323, 328))
    for x in range(18, 370, 52):
        _lamp(scene, x, 327)


def _squares(scene: Scene, rng: Random) -> None:
    left, top, w, h = plan.MARKET
    for y in range(top + 9, top + h + 1, 15):
        for x in range(left + 8, left + w - 4, 14):
            if rng.random() < 0.88:
                scene.stand(furniture.stall(rng), x + rng.randint(-1, 1), y + rng.randint(-1, 1))
            scene.stand(furniture.walker(rng), x + rng.randint(-6, 6), y + 5)
        scene.lamps += [Lamp(left + dx, y + 2, 20, p.LIT) for dx in (16, 52)]
    for x, y in ((247, 241), (465, 52)):
        scene.stand(furniture.fountain(), x, y)
    for x in (*range(6, 32, 8), *range(58, 136, 9)):
        scene.stand(furniture.cypress(rng), x, 104 - max(x - 100, 0) // 4)
    for x in range(122, 150, 8):
        scene.feature(furniture.cypress(rng), x, 45)
    for x, y in ((33, 92), (54, 116), (130, 54), (444, 42), (480, 62)):
        _lamp(scene, x, y)


def _street_life(scene: Scene, rng: Random) -> None:
    for width, path in plan.STREETS:
        for x, y in plan.along(path, 34 if width > 7 else 46):
            if not scene.water[x, y]:
                _lamp(scene, x, y - 1)
        for x, y in plan.along(path, 23):
            if 0 <= x < WIDTH and scene.paved[x, y] and rng.random() < 0.4:
                motoring = width > 8 and rng.random() < 0.4
                scene.stand((furniture.motor if motoring else furniture.walker)(rng), x, y + 2)
    for x, y in plan.along(plan.COUNTRY_ROAD, 22):
        _lamp(scene, x + 5, y)


def _district(x: int, y: int) -> plan.Draw:
    east = x > min(plan.RIVER, key=lambda bend: abs(bend[1] - y))[0]
    if east:
        return houses.villa if y < 146 else houses.tenement
    if x < 204 and y < 128:
        return houses.cloister
    if y > 268:
        return houses.warehouse
    return houses.shop if x < 160 else houses.gabled


def _build_up(scene: Scene, rng: Random) -> None:
    """Work northward, so that each block's first row fronts on the street below it."""
    for y in range(342, 12, -1):
        for x in range(WIDTH - 2):
            if scene.taken[x : x + 6, y - 7 : y].any():
                continue
            draw = _district(x, y)
            house = draw(rng)
            w, h = house.width - 2, house.height
            # The rich keep their distance.
            gap = 9 if draw is houses.villa else 7 if draw is houses.cloister else 0
            overhang = 3 if gap else 9 if draw is houses.tenement else 6
            depth = h - 2 if gap else max(11, h - 7)
            if scene.taken[x : x + w, max(y - 7, 0) : y].any():
                continue
            if scene.in_view[x : x + w, max(y - h + overhang, 0) : y].any():
                continue
            scene.stand(house, x + w // 2, y + rng.randint(0, 1))
            scene.taken |= box(x, y - depth, w, depth)
            if draw is houses.tenement and h > 21 and 392 < x < 556 and rng.random() < 0.4:
                scene.stand(furniture.washing(rng, rng.randint(15, 21)), x + w, y + 3)
            if gap:
                scene.fronts |= box(x - 1, y - 8, w + 2, 12)
                scene.in_view |= box(x - gap, y - h, w + 2 * gap, h + 2)


def _plant(scene: Scene, rng: Random) -> None:
    for _ in range(9000):
        x, y = rng.randrange(WIDTH), rng.randrange(4, HEIGHT)
        if scene.taken[max(x - 3, 0) : x + 3, y - 4 : y].any():
            continue
        district = _district(x, y)
        if scene.fronts[x, y - 4]:
            continue
        if district is houses.cloister:
            draw = rng.choice((furniture.cypress,) * 3 + (furniture.tomb,))
        elif district is houses.tenement:
            continue
        elif district is houses.warehouse:
            draw = furniture.crates
        else:
            draw = furniture.tree
        scene.stand(draw(rng), x, y)
        scene.taken |= box(x - 4, y - 6, 8, 10)
