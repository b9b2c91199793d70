"""What the crew can buy beforehand."""

from tools.art.cards import vehicles
from tools.art.cards.vignette import Vignette
from tools.art.props.materials import LINEN, STEEL, WOOD


def side_door(p: Vignette) -> None:
    p.room("qr", "34")
    p.put("servant_door", 46, 54)
    p.put("dustbins", 16, 58)
    p.put("cat", 72, 59)


def skylight(p: Vignette) -> None:
    p.room("12", "23")
    p.poly("l", (30, 8), (66, 8), (80, 62), (16, 62))
    with p.thing() as t:
        t.fill(28, 2, 40, 7, "n")
        t.poly(".", (40, 2), (58, 2), (54, 9), (44, 9))
    p.path("e", (49, 0), (49, 24))
    p.who("dot", "alarmed", 48, 60)
    for x, y in ((28, 20), (68, 26), (24, 42), (70, 46)):
        p.poly("n", (x, y), (x + 4, y + 2), (x + 1, y + 6))


def blueprints(p: Vignette) -> None:
    p.halo("abc")
    with p.thing() as t:
        t.fill(12, 8, 70, 48, "l")
        t.post(80, 6, 7, 52, LINEN)
        for x, y, w, h in ((17, 13, 22, 20), (38, 13, 38, 14), (17, 32, 34, 19), (50, 26, 26, 25)):
            t.edge(x, y, w, h, "n")
        t.path("z", (22, 54), (26, 40), (44, 30), (56, 36))
        t.ring(56, 32, 14, 14, "t")


def inside_man(p: Vignette) -> None:
    p.room("fg")
    p.who("watchman", "side", 64)
    p.who("felix", "reach", 28)
    p.notes((40, 36))
    p.put("key_hook", 84, 22)


def cocoa(p: Vignette) -> None:
    p.room("ab", "cd")
    with p.thing() as t:
        t.disc(22, 48, 48, 10, LINEN)
        t.ring(58, 30, 14, 15, "w")
        t.ring(59, 31, 12, 13, "v")
        t.lathe(46, 26, "gggggggggffffffeeedcba987", LINEN)
        t.oval(31, 23, 30, 7, "c")
    for x in (38, 48):
        p.path("v", (x, 20), (x + 3, 15), (x, 10), (x + 3, 5))
    p.zzz(70, 16)
    p.put("draught", 14, 58)


def toolkit(p: Vignette) -> None:
    p.halo("abc")
    with p.thing() as t:
        t.fill(10, 12, 76, 44, "r")
        for n in range(7):
            x = 16 + n * 10
            t.post(x, 10 + n % 3 * 4, 2, 26, STEEL)
            t.fill(x, 10 + n % 3 * 4, 2 + n % 4, 2, "w")
            t.post(x - 1, 30, 5, 14, WOOD)
        t.fill(10, 42, 76, 14, "q")
        t.fill(10, 44, 76, 1, "y")


def police_radio(p: Vignette) -> None:
    p.room("2l")
    with p.thing() as t:
        t.pad(28, 16, 40, 42, WOOD, 14)
        t.fill(28, 46, 40, 12, "b")
        t.oval(36, 22, 24, 20, "u")
        for x in (41, 47, 53):
            t.fill(x, 22, 2, 20, "b")
        t.fill(41, 47, 14, 6, "z")
        for x in (32, 59):
            t.oval(x, 48, 5, 5, "y")
    for side in (-1, 1):
        p.path("Z", *((48 + side * x, y) for x, y in ((24, 22), (32, 14), (32, 21), (41, 11))))


def uniforms(p: Vignette) -> None:
    p.room("45", "23")
    p.put("steam_pipes", 48, 26)
    p.put("boiler", 78, 60)
    p.who("mina", "stand", 34)
    p.put("bucket", 12, 60)


def fast_car(p: Vignette) -> None:
    p.night()
    p.set(vehicles.tourer(), 54, 60)
    p.speed(19, 38)


def mail_sacks(p: Vignette) -> None:
    p.room("fg")
    p.put("post_box", 14, 58)
    p.put("mail_sacks", 58, 63, large=True)
