"""The guards' quarters, the boiler room and the dock."""

from tools.art.props.bank.goods import coins
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import COAL, COPPER, IRON, LINEN, NAVY, PINE, STONE, WINE, WOOD
from tools.art.props.parts import leg, wood


@prop
def lockers(p: Brush) -> None:
    for x in (2, 22, 42):
        p.box(x, 6, 20, 7, STONE)
        p.box(x, 12, 20, 50, IRON)
        if p.alt and x < 40:
            p.fill(x + 2, 14, 16, 45, "0")
            p.fill(x + 2, 22, 16, 1, "4")
            p.pad(x + 4, 26, 9, 21, NAVY)
            p.box(x + 15, 14, 5, 48, STONE)
            continue
        p.box(x + 2, 14, 16, 45, IRON, 3)
        for y in (18, 21, 24, 50, 53):
            p.fill(x + 5, y, 10, 1, "1")
        p.art(x + 7, 28, "wwwwww w4w44w vvvvvv")
        p.art(x + 14, 35, "Z z y x")
    p.art(26, 3, ".mmllllll2. mllllzllll2 .lllzyzll2. .000000000. ..1221110..")


@prop
def rifle_rack(p: Brush) -> None:
    wood(p, 2, 3, 28, 34)
    p.fill(4, 5, 24, 29, "g")
    for x in (7, 14, 21):
        p.post(x + 1, 2, 2, 18, STONE)
        p.lathe(x + 2, 17, "1111221122222333", PINE)
    p.box(2, 13, 28, 2, WOOD)


@prop
def pot_stove(p: Brush) -> None:
    p.post(17, 1, 7, 30, IRON)
    p.box(16, 12, 9, 2, IRON)
    for x in (8, 24):
        leg(p, x, 54, 8, IRON)
    p.lathe(16, 29, "bccb99aabbcccccccccbbaa9abb", IRON)
    p.fill(10, 40, 12, 9, "0")
    for x in range(11, 21, 3):
        p.art(x, 41, "ss tt tz zz zZ ZZ ZZ")
    p.lathe(10, 22, "12455555", COPPER)


@prop
def cot(p: Brush) -> None:
    p.under(4, 22, 58, 9)
    p.pad(3, 8, 58, 17, LINEN)
    p.pad(6, 9, 13, 12, LINEN)
    p.pad(22, 7, 39, 19, NAVY, 2)
    for x in (25, 52, 55):
        p.fill(x, 8, 1, 17, "u")
    for x in (1, 60):
        p.post(x, 4, 3, 26, STONE)


@prop
def card_table(p: Brush) -> None:
    p.ground(5, 24, 24, 7)
    for x in (7, 25):
        leg(p, x, 18, 12)
    p.disc(1, 3, 30, 19, WOOD, 3)
    p.oval(4, 5, 24, 15, "h")
    for x, y, pip in ((7, 9, "s"), (12, 12, "0"), (14, 6, "s")):
        p.art(x, y, f"wwww w{pip}ww ww{pip}w wwww uuuu")
    coins(p, 20, 16, 2)


@prop
def steam_pipes(p: Brush) -> None:
    for y, ramp in ((3, COPPER), (12, IRON)):
        for j, tone in enumerate((2, 4, 3, 2, 1)):
            p.rect(1, y + j, 62, 1, ramp[tone])
        for x in (4, 56):
            p.box(x, y - 1, 3, 7, ramp, 3)
    p.ball(10, 1, 10, 10, COAL)
    p.art(12, 3, ".wwww. wwwwsw wwwsww ww0www wwwwww .wwww.")


@prop
def hand_truck(p: Brush) -> None:
    for x in (8, 22):
        p.post(x, 1, 3, 27, WINE)
    p.box(8, 5, 17, 2, WINE)
    for x in (3, 25):
        p.pad(x, 19, 4, 11, COAL, 1)
    wood(p, 8, 11, 16, 16, PINE)
    for x in (10, 20):
        p.box(x, 11, 2, 16, IRON)
    p.box(6, 27, 20, 3, STONE)


@flat
def hazard_stripe(p: Brush) -> None:
    for y in range(8, 15):
        for x in range(1, 63):
            if p.rng.random() < 0.93:
                p.fill(x, y, 1, 1, "y" if (x + y) // 5 % 2 else "1")
    for y in (18, 24):
        for j in range(2):
            p.path("i", (25, y + 6 + j), (31, y + j), (32, y + j), (38, y + 6 + j))
