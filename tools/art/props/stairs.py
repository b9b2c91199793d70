"""Ways up and down: stairs, pipes and the coal chute."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    CLAY,
    COAL,
    DARKWOOD,
    GOLD,
    IRON,
    MARBLE,
    PINE,
    RED,
    STEEL,
    STONE,
    WOOD,
)
from tools.art.props.parts import leg, panel, rivets, wood


@prop
def drainpipe(p: Brush) -> None:
    p.post(13, 0, 6, 57, STEEL)
    for y in (7, 27, 47):
        p.box(9, y + 1, 14, 3, IRON, 3)
        p.lathe(16, y, "44444", STEEL)
        p.speckle(13, y + 5, 6, 6, "5d", 8)
    p.shape(STEEL, (13, 55), (18, 54), (23, 58), (20, 62), (15, 60))
    p.art(20, 58, ".1 11 1n .m")


@prop
def drainpipe_top(p: Brush) -> None:
    p.post(13, 20, 6, 12, STEEL)
    p.shape(STEEL, (7, 14), (24, 14), (19, 23), (12, 23))
    p.box(6, 5, 20, 11, STEEL)
    p.fill(8, 7, 16, 4, "1")
    p.art(10, 9, "lmnmllllml.y llllmmll..zt")
    rivets(p, 9, 12, 16)
    p.box(9, 26, 14, 3, IRON, 3)


@prop
def coal_hatch(p: Brush) -> None:
    p.box(1, 6, 30, 24, CLAY)
    for x in range(6, 30, 5):
        p.fill(x, 6, 1, 24, "b")
    for y in range(11, 28, 5):
        p.fill(1, y, 30, 1, "b")
    p.fill(4, 9, 24, 19, "0")
    if p.alt:
        p.poly("2", (10, 14), (21, 14), (24, 27), (7, 27))
        p.path("4", (10, 14), (7, 27))
        p.path("3", (21, 14), (24, 27))
        p.box(4, 1, 24, 9, IRON, 3)
        rivets(p, 7, 3, 20)
        return
    for x in (5, 16):
        p.box(x, 10, 11, 17, IRON, 3)
        for y in (12, 16, 20, 24):
            rivets(p, x + 2, y, 8, 3, "6. .2")
    p.art(11, 15, ".yy....yy. y..x..y..x y..zzzy..x .xxy0xxxx. ...yxx....")
    p.speckle(5, 10, 22, 17, "4c", 16, 2)


@prop
def coal_chute(p: Brush) -> None:
    p.box(3, 4, 26, 20, CLAY)
    panel(p, 6, 7, 20, 15, COAL)
    p.art(8, 8, "lmnnnnmmnnnnnmml .llmmllllmmmll..")
    p.shape(PINE, (7, 19), (24, 19), (28, 55), (3, 55))
    p.poly("6", (10, 19), (21, 19), (24, 54), (7, 54))
    p.path("2", (9, 20), (6, 54))
    for x in (13, 16, 19):
        p.path("5", (x, 22), (x * 2 - 16, 50))
    for x, y in ((14, 34), (9, 48), (17, 50), (4, 55), (11, 55), (21, 55), (16, 56)):
        p.ball(x, y, 7, 6, COAL)


@prop
def grand_stairs(p: Brush) -> None:
    p.fill(12, 0, 72, 12, "q")
    for step in range(13):
        y = 5 + step * 9
        flare = max(step - 7, 0) ** 2 * 10 // 25
        x, w = 12 - flare, 72 + flare * 2
        p.fill(x, y, w, 12, "5")
        p.fill(x, y, w, 5, "v")
        p.fill(x, y + 4, w, 1, "w")
        p.fill(x, y + 5, w, 1, "4")
        p.speckle(x, y, w, 4, "vu", 14, 4)
        half = 19 + flare // 2
        for dy, h, ink in ((0, 4, "s"), (4, 1, "t"), (5, 4, "r"), (8, 1, "q")):
            p.fill(48 - half, y + dy, half * 2, h, ink)
        for side in (50 - half, 44 + half):
            p.fill(side, y, 2, 5, "z")
            p.fill(side, y + 5, 2, 3, "x")
        p.art(45, y, "..yy.. .yrry. ..yy..")
        p.fill(47 - half, y + 8, half * 2 + 2, 1, "x")
        for side in (46 - half, 48 + half):
            p.art(side, y + 8, "zy")
    # The flight fades into the unlit floor above.
    for depth in (5, 14, 23):
        p.shade(0, 0, 96, depth)
    p.shade(15, 0, 5, 104)
    for way in (-1, 1):
        rail = [(48 + way * (35 + round(max(y - 52, 0) ** 2 / 280)), y) for y in range(96)]
        for x, y in rail[2::7]:
            p.fill(x - way * 3 - 2, y + 3, 4, 14, "a")
            leg(p, x - way * 3, y + 3, 14, MARBLE)
        for x, y in rail:
            p.art(x - 3, y, "aedcba")
        x = rail[-1][0]
        p.fill(x - 5, 98, 10, 26, "a")
        wood(p, x - 4, 99, 8, 24)
        panel(p, x - 3, 103, 6, 14)
        p.box(x - 5, 96, 10, 4, WOOD, 3)
        p.box(x - 5, 120, 10, 5, WOOD)
        p.ball(x - 4, 88, 8, 8, GOLD)


@prop
def stairs_down(p: Brush) -> None:
    wood(p, 2, 8, 60, 54, DARKWOOD)
    for step in range(7):
        y, inset = 11 + step * 7, 6 - step
        p.fill(7, y, 50, 7, "0")
        p.box(7 + inset, y + 1, 50 - inset * 2, 6, WOOD, 3)
        p.box(17 + inset, y + 1, 30 - inset * 2, 6, RED)
        for x in (19 + inset, 44 - inset):
            p.fill(x, y + 1, 1, 5, "z")
    for depth in (7, 14, 28):
        p.shade(7, 11, 50, depth)
    for x in range(10, 58, 6):
        leg(p, x, 5, 9, PINE)
    wood(p, 3, 2, 58, 4, WOOD, 3)
    for x in (2, 56):
        p.post(x + 1, 4, 4, 46, WOOD)
        for y in (5, 49):
            wood(p, x, y, 6, 13)
            p.ball(x, y - 4, 6, 6, GOLD)


@flat
def cellar_steps_down(p: Brush) -> None:
    p.fill(0, 2, 32, 62, "0")
    for step in range(7):
        y = 7 + step * 8
        p.box(5, y, 22, 7, STONE, 3 if step > 4 else 2)
        p.speckle(6, y + 1, 20, 5, "54", 9, 3)
    for depth in (8, 16, 24, 32):
        p.shade(5, 7, 22, depth)
    for y in range(3, 62, 10):
        for x in (1, 27):
            p.box(x, y, 4, 10, STONE)
    p.box(1, 3, 30, 4, STONE)


@prop
def cellar_steps_up(p: Brush) -> None:
    wood(p, 4, 1, 24, 14, DARKWOOD)
    p.fill(7, 10, 18, 2, "Z")
    for step in range(8):
        y = 13 + step * 10
        p.fill(4, y, 24, 10, "a")
        p.fill(4, y + 8, 24, 2, "b")
        wood(p, 4, y, 24, 6, PINE, 3 if step < 5 else 2)
        p.fill(4, y + 5, 24, 1, "v" if step < 5 else "e")
    for x in (1, 27):
        p.post(x, 4, 4, 88, WOOD)
        wood(p, x - (x > 1), 78, 5, 15)
        p.ball(x - (x > 1), 74, 5, 5, PINE)
