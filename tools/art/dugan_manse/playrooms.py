"""The billiard room, the bar and the gun room."""

from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    BLUE,
    COAL,
    COPPER,
    DARKWOOD,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    RED,
    SACK,
    STEEL,
    VIOLET,
    WINE,
)
from tools.art.props.parts import cornice, glint, keyhole, leg, panel, tufts, wood

TOMMY = """
    .............6.........
    dddc.5555555555555556.6
    dccccc44444444444443333
    ccb..cb.4554..cc.......
    b....cb45335..cb.......
    .......43334...........
    ........444............
"""


@prop
def billiard_table(p: Brush) -> None:
    p.under(10, 70, 110, 20)
    for x in (16, 64, 112):
        p.lathe(x, 72, "5677765433344566", GOLD)
    wood(p, 5, 62, 118, 12, DARKWOOD)
    wood(p, 4, 10, 120, 56)
    p.fill(10, 15, 108, 45, "g")
    p.fill(12, 18, 105, 41, "h")
    p.speckle(12, 18, 105, 41, "hi", 40, 2)
    p.fill(38, 18, 1, 41, "i")
    for x in (8, 60, 112):
        for y in (12, 55):
            p.oval(x - 1, y - 1, 10, 9, "y")
            p.oval(x + 1, y + 1, 6, 5, "0")
    for row in range(4):
        for n in range(row + 1):
            p.ball(84 + row * 5, 36 - row * 3 + n * 6, 5, 5, RED)
    for x, y, ramp in ((30, 40, LINEN), (62, 28, BLUE), (50, 48, GOLD), (108, 24, COAL)):
        p.ball(x, y, 5, 5, ramp)
    p.path("e", (18, 22), (72, 44))
    p.path("b", (18, 23), (36, 30))
    for x in range(8, 120, 3):
        p.art(x, 68, "z y x")


@prop
def cue_rack(p: Brush) -> None:
    panel(p, 3, 14, 26, 42, DARKWOOD)
    for x in (7, 12, 17):
        p.fill(x, 12, 1, 40, "v")
        p.post(x, 38, 2, 15, COPPER)
    p.post(23, 18, 3, 35, STEEL)
    for y in (22, 52):
        p.box(2, y, 28, 3, GOLD)


@prop
def scoreboard(p: Brush) -> None:
    wood(p, 6, 4, 52, 24)
    p.fill(9, 7, 46, 18, "1")
    lettering(p, 20, 9, "BOSS", "w")
    lettering(p, 20, 18, "REST", "6")
    for x in range(31, 53, 2):
        p.fill(x, 9, 1, 5, "w")
    lettering(p, 34, 18, "O", "6")


@prop
def back_bar(p: Brush) -> None:
    p.box(2, 4, 92, 44, GOLD)
    p.fill(5, 7, 86, 38, "l")
    for x in (8, 48):
        glint(p, x, 7, 40, 38, "m")
    for y in (23, 42):
        for x in range(10, 88, 7):
            ramp = p.rng.choice((LEAF, COPPER, GOLD, RED, LINEN, VIOLET))
            shape = p.rng.choice(("111122333333", "1112222222222", "211233332"))
            p.lathe(x, y - len(shape), shape, ramp)
            p.fill(x - 1, y - 5, 3, 2, "w")
        p.box(4, y, 88, 2, GOLD)
    for x in range(2, 92, 23):
        panel(p, x, 46, 23, 15, DARKWOOD)


@prop
def bar_counter(p: Brush) -> None:
    p.pad(3, 36, 122, 24, RED, 5)
    tufts(p, 8, 42, 113, 13, RED)
    p.pad(1, 25, 126, 14, COAL, 5)
    p.box(2, 37, 124, 2, GOLD)
    p.box(2, 57, 124, 3, GOLD)
    p.speckle(4, 27, 120, 9, "24", 30, 6)
    for x in (14, 21, 28):
        p.lathe(x, 15, "122211", LINEN)
        p.lathe(x, 21, "1111222233", GOLD)
    for x in (48, 76):
        p.art(x, 23, "nnnnnnn .niinn. ..nnn.. ...n... ...n... ...n... .nnnnn.")
    p.lathe(63, 19, "1223333333222", STEEL)


@prop
def bar_stool(p: Brush) -> None:
    p.lathe(16, 16, "2111114111256", GOLD)
    p.disc(8, 7, 16, 8, RED, 3)


@prop
def till(p: Brush) -> None:
    p.lathe(16, 8, "6778899aaaaaaa", GOLD)
    p.box(11, 3, 10, 6, LINEN)
    p.art(13, 5, "0.00.0 0.00.0")
    for y in (12, 15, 18):
        p.art(10, y, "w.w.w.w.w.w.w a.a.a.a.a.a.a")
    if p.alt:
        p.fill(6, 22, 20, 5, "a")
    p.box(5, 26 if p.alt else 22, 22, 4, DARKWOOD, 3)


@prop
def fruit_machine(p: Brush) -> None:
    p.box(4, 38, 22, 23, WINE)
    p.pad(3, 10, 24, 31, STEEL, 6)
    p.ball(9, 7, 12, 11, GOLD)
    p.fill(5, 20, 20, 10, "0")
    for x, ink in ((6, "s"), (12, "s"), (18, "y")):
        p.fill(x, 21, 5, 8, "w")
        p.oval(x + 1, 23, 4, 4, ink)
    p.fill(28, 18, 1, 15, "6")
    p.ball(26, 14, 5, 5, RED)
    p.box(9, 33, 12, 4, GOLD)
    p.box(7, 44, 16, 13, COAL if p.alt else GOLD, 1 if p.alt else 2)


@flat
def neon_sign(p: Brush) -> None:
    p.pad(4, 4, 56, 23, COAL, 5)
    p.edge(7, 7, 50, 17, "t")
    lettering(p, 39, 10, "LAST", "O")
    lettering(p, 39, 17, "ORDERS", "O")
    p.art(11, 10, "nnnnnnnnn .n..i..n. ..n...n.. ...n.n... ....n.... ....n.... ....n.... ..nnnnn..")


@prop
def gun_wall(p: Brush) -> None:
    wood(p, 2, 8, 92, 53, DARKWOOD)
    cornice(p, 1, 2, 94, DARKWOOD)
    p.fill(6, 12, 84, 35, "r")
    for y in (14, 25, 36):
        for x in (8, 34):
            p.art(x, y + 1, TOMMY)
    for x in range(63, 88, 6):
        p.post(x, 14, 2, 20, STEEL)
        p.lathe(x + 1, 30, "1122111122222222", COPPER)
    for x in range(4, 90, 22):
        panel(p, x, 49, 22, 10, DARKWOOD)
        p.box(x + 8, 53, 6, 2, GOLD)


@prop
def vestment_press(p: Brush) -> None:
    p.shape(DARKWOOD, (2, 60), (2, 16), (15, 2), (16, 2), (29, 16), (29, 60))
    p.poly("0" if p.alt else "p", (6, 56), (6, 18), (15, 8), (16, 8), (25, 18), (25, 56))
    if p.alt:
        p.lathe(16, 18, "2566666666666677777", IRON)
        p.fill(14, 18, 4, 2, "w")
        p.box(24, 16, 6, 44, VIOLET)
    else:
        p.box(14, 15, 4, 23, GOLD)
        p.box(9, 21, 14, 4, GOLD)
        keyhole(p, 13, 44)


@prop
def tailors_dummy(p: Brush) -> None:
    p.lathe(16, 42, "11111111111112468", DARKWOOD)
    p.lathe(16, 17, "259aaa99988887777788889999", BLUE)
    p.ball(11, 8, 10, 10, SACK)
    p.lathe(16, 2, "12344556", BLUE)
    for size, ink in ((14, "w"), (10, "s"), (6, "w"), (2, "s")):
        p.oval(16 - size // 2, 29 - size // 2, size, size, ink)
    for x, y in ((15, 28), (17, 26), (13, 30), (21, 38), (15, 12)):
        p.fill(x, y, 2, 2, "0")


@prop
def violin_cases(p: Brush) -> None:
    for x in (11, 31, 51):
        p.lathe(x, 2, "233333333356777665567888876", WINE if x == 31 else IRON)
        p.art(x + 4, 16, "z y . . . . z y")


@prop
def gun_bench(p: Brush) -> None:
    for x in (6, 58):
        leg(p, x, 19, 11)
    wood(p, 1, 3, 62, 18)
    p.fill(5, 5, 32, 13, "g")
    p.art(9, 8, TOMMY)
    for x in range(41, 59, 3):
        p.art(x, 11, "t. zy zy yx")
