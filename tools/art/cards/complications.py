"""What goes wrong on a bust."""

from tools.art.cards import vehicles
from tools.art.cards.vignette import Vignette
from tools.art.props.materials import COAL, GOLD, IRON, STEEL, VIOLET


def dropped_coin(p: Vignette) -> None:
    p.room()
    p.who("felix", "alarmed", 18)
    p.path("z", (30, 44), (36, 55), (42, 46), (48, 56), (53, 50), (58, 56))
    p.put("chip", 72, 60)
    p.rays(72, 46, 16, 22)


def torn_pocket(p: Vignette) -> None:
    p.room("fg")
    p.who("otto", "run", 70)
    p.coins((56, 42), (50, 49), (41, 54), (30, 55), (19, 53), (7, 56))


def cramp(p: Vignette) -> None:
    p.room("qr")
    p.put("dial_safe", 68, 58)
    p.who("silas", "hide", 36)
    for x in (14, 20):
        p.path("Z", (x, 36), (x + 4, 41), (x, 44), (x + 4, 50))


def spring_catch(p: Vignette) -> None:
    p.room("pP")
    p.put("plate_chest", 48, 62, large=True)
    p.rays(48, 36, 28, 36, 15, 45, 135, 165)


def stage_money(p: Vignette) -> None:
    p.room("ab", "qr")
    p.put("curtains", 8, 56)
    p.put("curtains", 88, 56)
    p.notes((26, 50), (39, 53), (52, 51), (32, 43), (47, 42), (60, 44), (40, 34), inks="Pt")
    p.notes((42, 24))
    p.rays(47, 26, 10, 16)


def bank_cat(p: Vignette) -> None:
    p.room("cd", "ab")
    p.who("vera", "side", 16)
    p.put("cat", 58, 62, large=True)


def wrong_switch(p: Vignette) -> None:
    p.room("yz", "de", 60)
    p.put("wall_switch", 30, 36)
    for x in (56, 82):
        p.put("sconce", x, 26)
        p.rays(x, 14, 12, 17, 200, 240, 300, 340, ink="w")
    p.who("mina", "reach", 14)


def cold_feet(p: Vignette) -> None:
    p.room("2l", "34")
    p.put("door_h_alt", 16, 50)
    p.who("silas", "run", 40, flip=True)
    p.speed(76, 28)
    for x, y in ((58, 55), (70, 58), (82, 54)):
        p.oval(x, y, 7, 3, "n")


def whispered_oath(p: Vignette) -> None:
    p.room("fg")
    p.who("vera", "side", 14)
    p.who("otto", "sneak", 80, flip=True)
    with p.thing() as t:
        t.oval(28, 5, 38, 20, "w")
        t.poly("w", (34, 20), (27, 29), (42, 23))
    p.art(37, 12, ".s.s. sssss .s.s. sssss .s.s.")
    p.art(43, 12, "..0.. 0.0.0 .000. 0.0.0 ..0..")
    p.art(49, 12, "sss..0 ..s..0 .s...0 ...... .s...0")


def loose_change(p: Vignette) -> None:
    p.room("23", "45")
    p.sack(48, 58, 28)
    p.coins((20, 30), (27, 16), (66, 14), (74, 28), (12, 52), (80, 50), (68, 55), (24, 55), (46, 6))


def telephone(p: Vignette) -> None:
    p.halo("qrs")
    with p.thing() as t:
        t.shape(COAL, (36, 32), (60, 32), (68, 56), (28, 56))
        t.pad(26, 17, 44, 7, COAL)
        t.ball(22, 18, 14, 11, COAL)
        t.ball(60, 18, 14, 11, COAL)
        t.oval(39, 36, 18, 17, "v")
        t.ring(42, 39, 12, 11, "x")
        t.oval(46, 43, 4, 4, "0")
    p.rays(48, 26, 31, 40, 0, 20, 40, 140, 160, 180)


def light_sleeper(p: Vignette) -> None:
    p.room()
    p.put("desk_chair", 28, 58)
    p.put("floor_lamp", 82, 58)
    p.who("guard_dog_handler", "alarmed", 54)
    p.rays(28, 44, 17, 23, 90, 130, 170)


def dye_pack(p: Vignette) -> None:
    p.halo("fgh")
    for x, y in ((10, 10), (20, 22), (30, 34)):
        with p.thing() as t:
            t.fill(x, y, 54, 24, "v")
            t.edge(x + 2, y + 2, 50, 20, "h")
            t.oval(x + 20, y + 6, 14, 13, "i")
            for digit in range(5):
                t.fill(x + 5 + digit * 3, y + 5, 2, 4, "s")
    p.ring(31, 35, 23, 12, "s")


def time_lock(p: Vignette) -> None:
    p.room("12", "34")
    p.put("vault_door", 34, 62)
    p.put("wall_clock", 78, 36)
    p.path("Z", (76, 38), (70, 46), (76, 46), (68, 56))


def under_the_desk(p: Vignette) -> None:
    p.room("fg")
    p.put("coat_stand", 12, 58)
    p.put("pedestal_desk", 62, 52)
    p.who("bank_guard", "floored", 56, 63)
    p.zzz(32, 22)


def jammed_sleeve(p: Vignette) -> None:
    p.room("pP")
    p.put("filing_cabinets", 72, 60)
    with p.thing() as t:
        t.poly("i", (26, 36), (48, 38), (48, 40), (26, 41))
    p.who("felix", "run", 20, flip=True)
    p.rays(44, 38, 6, 11, 80, 120, 240, 280)


def wrong_turn(p: Vignette) -> None:
    p.room("ab", "34")
    p.put("door_h", 16, 50)
    p.put("servant_door", 80, 50)
    p.who("dot", "back", 48)
    p.art(45, 3, ".ZZZZ. ZZ..ZZ ....ZZ ...ZZ. ..ZZ.. ...... ..ZZ..")


def clock_round(p: Vignette) -> None:
    p.room()
    p.put("grandfather_clock", 14, 60)
    for x, look in ((42, "guard_stickler"), (62, "guard_new_boy"), (82, "guard_sergeant")):
        p.who(look, "run", x)


def split_sack(p: Vignette) -> None:
    p.room("qr")
    p.sack(36, 48, 32)
    p.poly("0", (42, 32), (50, 38), (46, 40), (48, 44), (40, 47), (42, 40))
    p.coins((46, 40), (52, 45), (50, 53), (59, 52), (68, 55), (80, 54))
    p.notes((58, 38), (70, 44))


def passing_constable(p: Vignette) -> None:
    p.night()
    p.fill(22, 0, 52, 52, "b")
    p.put("front_door", 48, 54)
    p.who("constable", "stand", 48, 63)
    for x in range(2, 96, 9):
        p.path("n", (x, x * 7 % 40), (x - 1, x * 7 % 40 + 5))


def tripwire(p: Vignette) -> None:
    p.room("12", "23")
    p.who("dot", "sneak", 26)
    p.path("w", (0, 58), (40, 56), (74, 50), (74, 34))
    p.put("alarm_bell", 74, 38)
    p.rays(74, 22, 18, 23, 0, 30, 150, 180)


def mantrap(p: Vignette) -> None:
    p.room("qr", "45")
    with p.thing() as t:
        t.oval(18, 44, 60, 14, "3")
        t.disc(39, 46, 18, 7, GOLD)
        for side in (-1, 1):
            t.shape(
                IRON,
                *(
                    (48 + side * x, y)
                    for x, y in ((24, 52), (32, 52), (34, 34), (24, 14), (20, 16), (27, 34))
                ),
            )
            for x, y in ((21, 17), (25, 26), (27, 35), (25, 44)):
                t.poly(
                    "w",
                    (48 + side * x, y - 2),
                    (48 + side * (x - 9), y + 3),
                    (48 + side * x, y + 4),
                )


def relief_shift(p: Vignette) -> None:
    p.room("23", "56")
    p.put("revolving_door", 34, 58)
    p.who("guard_hero", "run", 70)


def lockdown(p: Vignette) -> None:
    p.halo("123")
    for x in range(5, 96, 12):
        p.post(x, 0, 4, 64, IRON)
    with p.thing() as t:
        t.pad(36, 8, 24, 30, STEEL, 11)
        t.oval(41, 13, 14, 22, ".")
        t.pad(30, 28, 36, 28, GOLD, 4)
        t.oval(44, 35, 8, 8, "0")
        t.fill(46, 41, 4, 9, "0")


def sprinklers(p: Vignette) -> None:
    p.room("2l", "lm")
    p.put("money_bags", 48, 58)
    p.notes((14, 53), (70, 55))
    with p.thing() as t:
        t.box(0, 2, 96, 4, IRON)
        t.lathe(48, 6, "2222155", GOLD)
    for near in (8, 18, 28, 38):
        p.rays(48, 10, near, near + 5, 200, 215, 232, 250, 290, 308, 325, 340, ink="n")


def blackout(p: Vignette) -> None:
    p.halo("01", 76)
    p.put("fuse_box", 78, 42)
    p.rays(78, 28, 16, 22, 60, 110, 160, 210, 260)
    for x, y in ((8, 24), (30, 38), (38, 14)):
        p.art(x, y, ".ww...ww. wwww.wwww ww00.ww00 ww00.ww00 .ww...ww.")


def squad_car(p: Vignette) -> None:
    p.night(10)
    p.set(vehicles.squad_car(), 50, 61)
    p.rays(48, 26, 7, 14, ink="t")


def whistle(p: Vignette) -> None:
    p.halo("2lm")
    with p.thing() as t:
        t.pad(14, 27, 42, 10, STEEL, 2)
        t.ball(40, 27, 28, 27, STEEL)
        t.fill(38, 27, 7, 4, "0")
        t.ring(66, 38, 9, 9, "y")
        t.path("y", (74, 44), (82, 52), (92, 54))
    p.rays(42, 26, 7, 21, 50, 75, 100, 125, ink="w")


def exploding_ink(p: Vignette) -> None:
    p.room("uv", "cd")
    p.sack(48, 60, 28)
    with p.thing() as t:
        t.ball(36, 24, 26, 18, VIOLET)
        for x, y, size in ((20, 18, 8), (68, 14, 9), (46, 6, 7), (76, 36, 6), (12, 40, 6)):
            t.path("P", (48, 32), (x + size // 2, y + size // 2))
            t.ball(x, y, size, size, VIOLET)
        t.fill(42, 38, 3, 14, "P")


def panic(p: Vignette) -> None:
    p.room("rs", "ab")
    p.who("silas", "run", 16, flip=True)
    p.who("mina", "alarmed", 48)
    p.who("felix", "run", 80)
    p.notes((26, 8), (60, 5), (28, 55))
