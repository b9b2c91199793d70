"""What gets in the getaway's way."""

from tools.art.cards import vehicles
from tools.art.cards.vignette import Vignette
from tools.art.props.materials import BLUE, BOTTLE, COAL, RED, STONE


def _barrier(p: Vignette, x: int, y: int, long: int) -> None:
    with p.thing() as t:
        for post in (x + 2, x + long - 5):
            t.fill(post, y, 3, 14, "5")
        for n in range(0, long, 6):
            t.fill(x + n, y, 6, 4, "sw"[n // 6 % 2])


def roadblock(p: Vignette) -> None:
    p.night(60, 42)
    p.set(vehicles.squad_car(), 8, 52)
    p.set(vehicles.squad_car(), 88, 52, flip=True)
    _barrier(p, 12, 47, 72)
    p.who("constable", "alarmed", 48, 63)


def swing_bridge(p: Vignette) -> None:
    p.night(44, 50)
    p.fill(0, 50, 96, 14, "m")
    for x, y in ((40, 53), (46, 56), (42, 59)):
        p.fill(x, y, 10, 1, "w")
    with p.thing() as t:
        for side in (-1, 1):
            t.box(40 + side * 40, 44, 16, 20, STONE)
            deck = [
                (48 + side * x, y)
                for x, y in ((48, 42), (34, 42), (9, 26), (8, 30), (34, 47), (48, 47))
            ]
            t.shape(RED, *deck, depth=1)
            t.box(45 + side * 38, 16, 6, 28, STONE)
            t.path("6", (48 + side * 38, 17), (48 + side * 11, 26))


def night_market(p: Vignette) -> None:
    p.night()
    p.put("pikes_pawnshop/stall_red", 20, 54)
    p.put("pikes_pawnshop/stall_green", 78, 54)
    p.who("cook", "alarmed", 48, 62)
    for n, (x, y) in enumerate(((8, 56), (26, 57), (66, 56), (82, 57), (32, 10), (60, 7))):
        with p.thing() as t:
            t.ball(x, y, 6, 6, (RED, BOTTLE)[n % 2])


def level_crossing(p: Vignette) -> None:
    p.night(6)
    p.poly("x", (76, 34), (96, 26), (96, 44))
    p.set(vehicles.engine(), 46, 52)
    _barrier(p, 6, 50, 84)


def flat_tyre(p: Vignette) -> None:
    p.night(8, 52)
    with p.thing() as t:
        t.pad(14, 4, 90, 28, RED, 8)
        t.oval(24, 12, 50, 46, "1")
        t.pad(20, 48, 58, 11, COAL, 5)
        t.oval(32, 22, 34, 32, "v")
        t.oval(36, 26, 26, 24, "b")
    p.rays(49, 38, 2, 12, *range(0, 360, 40), ink="e")
    p.rays(76, 54, 5, 15, 10, 35, 60, ink="w")


def fog(p: Vignette) -> None:
    p.halo("456", 60)
    p.put("street_lamp", 82, 92)
    p.poly("v", (52, 44), (96, 34), (96, 58))
    p.set(vehicles.tourer(), 24, 60)
    for x, y, long in ((-10, 30, 50), (30, 52, 70), (44, 20, 60), (-6, 10, 44), (-12, 56, 40)):
        p.oval(x, y, long, 6, "6")


def funeral(p: Vignette) -> None:
    p.halo("456")
    p.fill(0, 50, 96, 14, "4")
    hearse = vehicles.car(COAL, True)
    hearse.fill(9, 9, 30, 7, "6")
    hearse.poly("d", (11, 13), (30, 11), (37, 13), (37, 15), (11, 15))
    hearse.art(16, 2, ".w.t.w.t.w. whwhthwhthw hhhhhhhhhhh ...........")
    hearse.outline()
    p.set(hearse, 36, 60)
    p.who("parson_grice", "side", 82)


def motorcycle(p: Vignette) -> None:
    p.night()
    p.who("constable", "sneak", 50, 54)
    with p.thing() as t:
        t.path("6", (74, 52), (66, 33), (60, 33))
        t.pad(34, 44, 32, 9, BLUE, 4)
        t.oval(68, 35, 6, 7, "Z")
        for x in (24, 65):
            vehicles.wheel(t, x, 44, 18)
    p.speed(22, 32)


def temple_steps(p: Vignette) -> None:
    p.night(80, 60)
    with p.thing() as t:
        for step in range(9):
            t.box(-2, 28 + step * 4, 28 + step * 9, 5, STONE)
        t.post(3, 0, 8, 28, STONE)
    p.set(vehicles.tourer(), 62, 36)
    p.speed(28, 12)


def dry_tank(p: Vignette) -> None:
    p.halo("abc")
    with p.thing() as t:
        t.oval(19, 3, 58, 58, "y")
        t.oval(23, 7, 50, 50, "w")
    p.rays(48, 40, 17, 22, 30, 60, 90, 120, ink="2")
    p.poly("t", (26, 32), (28, 26), (35, 30), (33, 35))
    p.art(30, 42, "sssss s.... ssss. s.... sssss")
    p.art(61, 42, "22222 2.... 2222. 2.... 2....")
    p.poly("r", (48, 38), (27, 36), (48, 42))
    p.oval(45, 37, 7, 7, "0")
