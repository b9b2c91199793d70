"""The Mutual's front by day, for the job list and the endings."""

from random import Random

import pygame

from tools.art import figures
from tools.art.canvas import ART, Canvas
from tools.art.figures import poses
from tools.art.palette import AMBER, MOON, PAPER, SHADOW, SLATE, WALNUT
from tools.art.props.brush import Brush
from tools.art.props.collection import tiles
from tools.art.props.easel import paint, shadow_in_floor
from tools.art.props.materials import BOTTLE, GOLD, LINEN, WINE
from tools.art.props.parts import panel, panes
from tools.art.scenes.mutual_by_day import outdoors, things

WIDE, HIGH, GROUND = 380, 180, 128
ENDING = (60, 0, 320, 180)
"""The part that an ending shows, doubled. Its tally covers the right of that."""
Figure = tuple[str, str, int, int]
"""A look, a facing, and where the feet are."""


def _prop(name: str) -> Canvas:
    size = next(tile.size for tile in tiles(things.PROPS) if tile.name == name)
    return paint("mutual_by_day", name, size, shadow_in_floor)


def _sky(p: Brush, rng: Random) -> None:
    p.rect(0, 0, WIDE, GROUND, MOON[2])
    for x, y in ((8, 14), (268, 24), (222, 4), (62, 2)):
        for n in range(5):
            p.ellipse(x + n * 8, y + rng.randrange(5), 18, 9, PAPER[2])
    for x in range(0, WIDE, 22):
        top = rng.randrange(48, 72)
        p.rect(x, top, 22, GROUND, SLATE[3 - x // 22 % 2])
        p.rect(x + 4, top - 6, 4, 6, SLATE[2])
        for y in range(top + 6, GROUND - 8, 12):
            p.art(x + 4, y, "4n4.....4n4 444.....444 444.....444 444.....444")


def _front(*, shut: bool) -> Brush:
    p, rng = Brush(WIDE, HIGH, "front"), Random("front")
    _sky(p, rng)
    p.rect(44, 40, 232, GROUND - 40, PAPER[0])
    for y in range(58, GROUND, 7):
        p.rect(44, y, 232, 1, WALNUT[4])
    p.poly("w", (38, 40), (160, 8), (282, 40))
    p.poly("u", (64, 37), (160, 13), (256, 37))
    p.ball(149, 16, 22, 21, GOLD)
    if shut:
        p.oval(152, 19, 16, 15, "w")
        p.path("0", (160, 20), (160, 26), (165, 26))
    else:
        p.ring(152, 19, 16, 15, "x")
        things.lettering(p, 161, 24, "CM", "c")
    p.box(40, 40, 240, 16, LINEN)
    p.paste(_prop("fascia"), 112, 31)
    p.rect(44, 56, 232, 4, WALNUT[3])
    for x in (68, 104, 198, 234):
        panes(p, x, 72, 18, 36, 2, 3, "wghh" if shut else "wlmn")
    p.box(140, 68, 40, 54, LINEN)
    p.fill(144, 72, 32, 50, "a")
    for x in (144, 160) if shut else ():
        p.box(x, 72, 16, 50, WINE)
        panel(p, x + 3, 77, 10, 18, WINE)
        panel(p, x + 3, 100, 10, 18, WINE)
    if not shut:
        panes(p, 147, 75, 26, 47, 2, 1, "yxzZ")
    for x in (50, 89, 125, 184, 220, 259):
        p.post(x, 58, 11, 62, LINEN)
        p.box(x - 2, 56, 15, 5, LINEN)
        p.box(x - 2, 116, 15, 5, LINEN)
    for x in range(0, WIDE, 128):
        p.paste(outdoors.pavement(rng), x, GROUND)
        p.paste(outdoors.setts(rng), x, 166)
    p.rect(0, 164, WIDE, 3, SLATE[3])
    for n in range(3):
        p.box(42 - n * 4, 121 + n * 4, 236 + n * 8, 4, LINEN)
    for x in (18, 298):
        p.post(x, 96, 3, 50, BOTTLE)
        p.box(x - 3, 86, 9, 11, BOTTLE)
        p.fill(x - 1, 88, 5, 7, "n")
    return p


def _peopled(p: Brush, *crowd: Figure) -> Brush:
    for look, facing, x, y in sorted(crowd, key=lambda figure: figure[3]):
        pose = poses.SIDE[2] if facing in "ew" else poses.FRONT[0]
        cell = figures.grounded(figures.still(look, "e" if facing == "w" else facing, pose))
        p.paste(cell.mirrored() if facing == "w" else cell, x - 16, y - 45)
    return p


def _save(picture: Canvas, name: str, part: tuple[int, ...] = ENDING, zoom: int = 2) -> None:
    out = Canvas(1, 1)
    out.surface = pygame.transform.scale_by(picture.surface.subsurface(part), zoom)
    out.save(ART / "scenes" / f"{name}.png")


def build() -> None:
    """Nobody in an ending is the player, who may be in any clothes."""
    out = _front(shut=False)
    out.paste(_prop("barrow"), 58, 96)
    out.paste(_prop("pigeons"), 160, 132)
    passers = ("day_widow", "e", 134, 156), ("day_broker", "w", 222, 154)
    _save(_peopled(out, ("day_head_porter", "s", 186, 130), *passers), "mutual_out")

    shut = _peopled(_front(shut=True), ("guard_sergeant", "s", 160, 134))
    shut.paste(Canvas(WIDE, HIGH, (*AMBER[0][:3], 20)))
    shade = Canvas(WIDE, HIGH)
    shade.polygon([(0, 140), (96, 140), (120, 150), (190, 150), (250, HIGH), (0, HIGH)], SHADOW)
    shut.paste(shade)
    _save(shut, "mutual_shut")

    unmasked = _front(shut=False)
    for n, name in enumerate(("overcoat", "jacket", "livery", "overalls")):
        unmasked.paste(_prop(name), 106 + n * 26, 134)
    staff = (
        ("day_manager", "s", 160, 128),
        ("day_cashier", "s", 134, 132),
        ("day_teller", "s", 186, 132),
    )
    around = (
        ("day_tea_lady", "e", 96, 156),
        ("day_archivist", "e", 76, 146),
        ("constable", "w", 222, 156),
    )
    _save(_peopled(unmasked, *staff, *around), "mutual_unmasked")

    selves = zip(("customer", "clerk", "porter", "gasman"), (104, 130, 190, 216), strict=True)
    front = _peopled(_front(shut=False), *((f"day_{who}", "s", x, 128) for who, x in selves))
    _save(front, "mutual_by_day", (80, 40, 160, 90), 1)
