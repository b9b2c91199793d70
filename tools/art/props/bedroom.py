"""The bedroom."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BLUE, GOLD, LINEN, RED, ROSE, VIOLET, WINE, WOOD
from tools.art.props.parts import (
    cloth,
    cornice,
    drawer,
    leg,
    panel,
    tied_back,
    tufts,
    wood,
)


@prop
def four_poster(p: Brush) -> None:
    cloth(p, 9, 6, [(0, 78)] * 26, WINE, 12)
    p.shade(9, 6, 78, 10)
    p.pad(13, 16, 70, 20, WOOD, 8)
    p.pad(34, 12, 28, 14, WOOD, 7)
    p.art(42, 15, "....zZzy.... .yzzZzyyyxx. y...yyxx...x")
    for x in (18, 38, 58):
        panel(p, x, 20, 20, 9)
    p.pad(10, 28, 76, 54, LINEN)
    p.shade(10, 28, 76, 14)
    for x in (18, 50):
        p.pad(x, 27, 28, 14, LINEN, 5)
        p.oval(x + 3, 29, 20, 7, "w")
        p.art(x + 2, 35, "u.. .uu")
    p.pad(7, 46, 82, 38, RED, 4)
    for y in range(52, 81):
        for x in range(13, 83):
            if (x + y) % 12 == 0 or (x - y) % 12 == 11:
                p.fill(x, y, 1, 1, "r")
            elif (x + y) % 12 == 1 and (x - y) % 12 < 5:
                p.fill(x, y, 1, 1, "t")
            if (x + y) % 12 == 0 and (x - y) % 12 == 0:
                p.fill(x, y, 1, 1, "z")
    for x in (12, 83):
        p.fill(x, 50, 1, 32, "y")
    p.shade(84, 48, 5, 35)
    p.pad(8, 44, 80, 7, LINEN, 2)
    for x in range(11, 86, 3):
        p.art(x, 48, "m")
    p.pad(8, 72, 80, 7, GOLD, 2)
    for x in range(11, 84, 6):
        p.art(x, 74, ".r. r.r .r.")
    wood(p, 8, 81, 80, 11)
    p.box(8, 80, 80, 3, WOOD, 3)
    for x in range(12, 80, 18):
        panel(p, x, 84, 17, 7)
    tied_back(p, 7, 7, 13, 42, RED)
    tied_back(p, 76, 7, 13, 42, RED, right=True)
    for cx in (6, 90):
        p.lathe(cx, 6, "3" * 8 + "2233322" * 4 + "3" * 8, WOOD)
        p.lathe(cx, 56, "2332" + "2" * 6 + "3344433223" + "4" * 15 + "233", WOOD)
        p.ball(cx - 3, 51, 6, 6, GOLD)
    for x in range(4, 90, 11):
        p.pad(x, 4, 11, 7, RED, 4)
        p.art(x + 1, 9, "z.......y .zyzyzyy.")
    wood(p, 2, 1, 92, 5, WOOD, 3)


@prop
def wardrobe(p: Brush) -> None:
    wood(p, 3, 8, 58, 51)
    for x in (6, 42):
        panel(p, x, 12, 16, 24)
        panel(p, x, 38, 16, 11)
        p.art(x + 5, 19, "..e... .ede.. edzde. .ede.. ..e... ..d...")
    p.pad(24, 12, 16, 37, GOLD, 5)
    p.pad(26, 14, 12, 33, BLUE, 4)
    p.path("w", (28, 25), (35, 18))
    p.path("n", (28, 30), (35, 23))
    p.path("n", (30, 41), (34, 37))
    for x in (20, 42):
        p.art(x, 33, "Zy yx .y .s .r")
    for x in (5, 32):
        drawer(p, x, 50, 27, 8)
    for x in (4, 53):
        p.pad(x, 58, 7, 4, WOOD, 1)
    cornice(p, 1, 2, 62)
    p.art(26, 1, "...eeeddd... .eedzZzydcc. edddyzyxdccb ..cccyxccb..")


@prop
def vanity(p: Brush) -> None:
    p.under(5, 46, 56, 15)
    for x in (8, 45):
        p.pad(x, 12, 11, 20, GOLD, 4)
        p.pad(x + 2, 14, 7, 16, BLUE, 2)
        p.path("n", (x + 3, 22), (x + 7, 18))
    p.ball(18, 2, 28, 31, GOLD)
    p.oval(20, 4, 24, 27, "c")
    p.ball(21, 5, 22, 25, BLUE)
    p.path("w", (25, 21), (37, 9))
    p.path("n", (28, 23), (39, 12))
    for x in (6, 58):
        leg(p, x, 49, 11, LINEN)
    p.box(3, 41, 58, 9, LINEN)
    for x in (5, 23, 41):
        drawer(p, x, 43, 18, 6, LINEN)
    p.pad(1, 29, 62, 13, LINEN, 2)
    p.edge(3, 31, 58, 9, "y")
    p.lathe(9, 27, "11233332", VIOLET)
    p.lathe(16, 30, "112332", ROSE)
    p.art(8, 26, "zy.tt")
    p.art(23, 35, ".665..... 6w665yyyx .554.....")
    for x in (26, 38):
        leg(p, x, 57, 5, GOLD)
    p.pad(23, 51, 18, 7, ROSE)


@prop
def jewel_box(p: Brush) -> None:
    p.box(8, 16, 16, 8, VIOLET)
    if p.alt:
        p.pad(8, 5, 16, 9, GOLD, 2)
        p.box(10, 7, 12, 6, RED)
        p.fill(8, 14, 16, 5, "y")
        p.fill(9, 14, 14, 4, "q")
    else:
        p.pad(8, 10, 16, 7, VIOLET, 2)
        p.art(12, 11, "..zZzy.. .zwnmyx. ..yyxx..")
        p.box(8, 16, 16, 2, GOLD)
    p.art(14, 18, "zzyx z00x .yx.")
    for x in (8, 22):
        p.art(x, 22, "zy yx y.")


@flat
def floorboard(p: Brush) -> None:
    p.fill(1, 11, 30, 11, "0")
    if p.alt:
        p.fill(2, 12, 28, 2, "b")
        for x in (6, 24):
            p.fill(x, 14, 2, 7, "b")
        p.fill(1, 22, 30, 1, "e")
    # One end rides up; prised out, the whole board lies beside its hole.
    y, lift = (6, 5) if p.alt else (13, 3)
    p.poly("0", (1, y - 1), (30, y - lift - 1), (30, y + 8 - lift), (1, y + 8))
    p.poly("c", (2, y), (29, y - lift), (29, y + 7 - lift), (2, y + 7))
    p.poly("e", (2, y), (29, y - lift), (29, y + 5 - lift), (2, y + 5))
    p.path("v", (2, y), (29, y - lift))
    p.path("d", (7, y + 3), (13, y + 1), (21, y + 1))
    p.art(4, y + 1, "2 . 2")
    p.art(25, y - lift - 2, "w66 .4. .4. .2.")


@prop
def nightstand(p: Brush) -> None:
    p.under(6, 24, 22, 7)
    for x in (7, 25):
        leg(p, x, 25, 5)
    wood(p, 5, 14, 22, 12)
    drawer(p, 7, 15, 18, 5)
    drawer(p, 7, 20, 18, 6)
    wood(p, 3, 4, 26, 11, WOOD, 3)
    p.art(11, 4, "wwwwwwwwwv " * 10 + "wvwvwvwvwu .w.w.w.v.. ")
    p.edge(12, 6, 7, 7, "v")


@prop
def chaise(p: Brush) -> None:
    for x in (7, 32, 57):
        leg(p, x, 25, 5, GOLD)
    sweep = ((4, 6), (9, 1), (20, 1), (30, 6), (42, 8), (50, 14), (4, 17))
    p.shape(GOLD, *sweep, depth=1)
    p.shape(VIOLET, (6, 7), (10, 4), (19, 4), (29, 9), (41, 11), (45, 15), (6, 17))
    tufts(p, 14, 8, 13, 5, VIOLET)
    p.box(4, 23, 57, 3, GOLD)
    p.pad(7, 14, 55, 10, VIOLET, 4)
    tufts(p, 22, 17, 36, 4, VIOLET)
    p.pad(2, 8, 9, 16, VIOLET, 4)
    p.ball(3, 16, 7, 7, GOLD)
    p.pad(12, 12, 8, 9, ROSE)
    cloth(p, 44, 14, [(j // 5, 9) for j in range(13)], LINEN, 2)
