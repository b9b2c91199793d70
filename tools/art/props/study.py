"""The study."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BLUE,
    COAL,
    DARKWOOD,
    GOLD,
    LEAF,
    LINEN,
    MARBLE,
    PINE,
    RED,
    ROSE,
    WINE,
    WOOD,
)
from tools.art.props.parts import (
    books,
    candle,
    cloth,
    cornice,
    drawer,
    keyhole,
    leg,
    panel,
    tufts,
    wood,
)


@prop
def desk(p: Brush) -> None:
    p.under(6, 44, 88, 19)
    panel(p, 30, 36, 36, 16, DARKWOOD)
    drawer(p, 31, 36, 34, 8)
    for x in (3, 65):
        wood(p, x, 35, 28, 24)
        for y in (37, 44, 51):
            drawer(p, x + 2, y, 24, 7)
        p.box(x - 1, 58, 30, 4, WOOD)
    p.box(1, 33, 94, 4, WOOD)
    wood(p, 1, 4, 94, 30, WOOD, 3)
    p.fill(7, 8, 82, 22, "g")
    p.fill(8, 9, 81, 21, "h")
    p.speckle(8, 9, 80, 20, "hg", 40, 2)
    p.edge(9, 10, 78, 18, "y")
    p.shape(LINEN, (35, 16), (47, 14), (49, 27), (37, 29), depth=1)
    p.pad(44, 15, 13, 14, LINEN, 0)
    p.art(46, 18, "44.444.44 ......... 4444.44.4 ......... 44.4444.. ......... ......ss. ......sr.")
    p.art(58, 3, """
        ......ww
        .....wwv
        ....wwv.
        ...wwv..
        ...wv...
        ..wu....
        ..u.....
        .yzy....
        1m211...
        12211...
        .111....
    """)  # fmt: skip
    p.art(27, 18, ".zzy. znnmy znmmy .yyx. ..b.. ..b.. ..a..")


@prop
def desk_drawer(p: Brush) -> None:
    if p.alt:
        p.box(3, 5, 24, 15, PINE)
        p.fill(5, 6, 20, 12, "a")
        p.fill(7, 10, 18, 8, "r")
        p.fill(7, 10, 18, 2, "q")
    y = 18 if p.alt else 5
    wood(p, 2, y, 26, 11, WOOD, 3)
    keyhole(p, 12, y + 2)
    for x in (5, 21):
        p.art(x, y + 4, "Z..z bzyb")


@prop
def desk_chair(p: Brush) -> None:
    p.under(7, 24, 20, 7)
    for x in (8, 24):
        leg(p, x, 22, 8)
    p.pad(6, 1, 20, 15, WOOD, 6)
    p.pad(9, 4, 14, 10, LEAF)
    tufts(p, 13, 7, 8, 5, LEAF)
    p.box(6, 21, 20, 4, WOOD)
    p.pad(7, 15, 18, 8, LEAF)
    for x in (4, 25):
        p.pad(x, 10, 3, 11, PINE, 1)
    p.art(9, 23, "z.z.z.z.z.z.z.z")


def _shelves(p: Brush) -> None:
    wood(p, 2, 8, 60, 53)
    for base in (21, 33, 45):
        for x in (5, 33):
            p.fill(x, base - 10, 26, 10, "a")
            books(p, x, base, 26)
            p.shade(x, base - 10, 26, 2)
        p.fill(4, base, 56, 1, "e")
    for x in (5, 19, 33, 47):
        panel(p, x, 48, 12, 10)
    for x in (17, 45):
        p.art(x, 52, "zy")
    p.box(1, 58, 62, 4, WOOD)
    cornice(p, 1, 1, 62)


@prop
def bookcase(p: Brush) -> None:
    _shelves(p)
    p.fill(46, 23, 13, 10, "a")
    p.lathe(52, 24, "323455432", BLUE)


@prop
def bookcase_b(p: Brush) -> None:
    _shelves(p)
    p.fill(5, 23, 13, 10, "a")
    p.art(8, 25, ".wwwv. wwwwvu w0wv0u wwv0vu .wvvu. .w.v.. ssssrr vvvvvu")
    for x in (40, 51):
        for dx, ink in enumerate("eda"):
            p.path(ink, (x + dx, 10), (x + dx + 3, 61))
    for y in range(15, 60, 7):
        p.box(42 + (y - 10) // 17, y, 10, 2, PINE)
        p.fill(43 + (y - 10) // 17, y + 2, 8, 1, "a")


@prop
def globe(p: Brush) -> None:
    p.ground(6, 25, 22, 7)
    p.lathe(16, 21, "221234777", WOOD)
    p.ring(5, 1, 22, 22, "y")
    p.ball(7, 3, 18, 18, BLUE)
    p.art(9, 5, """
        ...vv....v...
        .vvvv..vvvu..
        vvvv..vvuuuu.
        .vv....vuuuud
        ..v...vvu..d.
        ..vvu.vuuu...
        ..vuu..uud...
        ...uu..ud....
        ...u....d....
        ...u.........
    """)  # fmt: skip
    p.art(4, 14, "ee....................dc .eedd..............ddcb. ...ddddddddddddddcccb...")


@prop
def curtains(p: Brush) -> None:
    for x in (2, 16):
        cloth(p, x, 6, [(0, 14)] * 54, WINE, 3)
        for i in range(14):
            y = 57 + (i % 5 < 3)
            p.art(x + i, y, "z y r r" if i % 5 < 3 else "x x q")
    p.path("a", (15, 10), (15, 61))
    p.poly("0", (15, 44), (17, 61), (14, 61))
    p.shade(2, 12, 28, 4)
    for x in (1, 11, 21):
        p.pad(x, 4, 10, 9, RED, 4)
        p.art(x + 1, 11, "z......y .zyzyzy.")
    p.box(1, 2, 30, 3, GOLD)


@prop
def fireplace(p: Brush) -> None:
    p.box(2, 52, 60, 10, MARBLE, 1)
    p.box(5, 20, 54, 34, MARBLE)
    p.speckle(6, 22, 52, 30, "65", 50, 3)
    p.pad(16, 30, 32, 25, COAL, 6)
    p.fill(19, 34, 26, 20, "a")
    for y in range(37, 52, 4):
        for x in range(20 + y % 8 // 4 * 3, 41, 6):
            p.fill(x, y, 5, 3, "q" if y < 44 else "r")
    for ink, drop in (("s", 0), ("t", 3), ("z", 6), ("Z", 10)):
        for x, top in ((26, 41), (32, 36), (38, 42)):
            half = 5 - drop // 3
            p.poly(
                ink,
                (x - half, 52),
                (x - half + 1, min(top + drop + 5, 52)),
                (x + 1, min(top + drop, 52)),
                (x + half, 52),
            )
    p.art(21, 50, ".bbcb..tz..bccbb..tb.. abbbatbbbbtzabbbabbba. 1t1z1t1s1z1t1z1s1t1s1.")
    for x in (5, 50):
        p.post(x + 1, 26, 7, 25, MARBLE)
        for y in (23, 50):
            p.box(x, y, 9, 4, MARBLE)
    p.art(26, 24, "y...zzzy...y .yyzZzyyxyx. ....yyxx....")
    p.box(12, 57, 40, 2, GOLD)
    for x in (11, 49):
        p.lathe(x + 2, 52, "1221122", GOLD)
    p.box(2, 15, 60, 7, MARBLE)
    p.fill(2, 19, 60, 1, "w")
    p.shade(5, 22, 54, 1)
    p.lathe(32, 4, "24566666678aa", WOOD)
    p.oval(28, 6, 8, 8, "z")
    p.art(29, 7, ".wwww. ww0www ww0www ww00ww wwwwww .wwww.")
    p.lathe(11, 6, "32234444322", BLUE)
    p.lathe(52, 12, "21123", GOLD)
    candle(p, 51, 6, 6, False)


@prop
def armchair(p: Brush) -> None:
    for x in (6, 26):
        leg(p, x, 25, 5)
    p.pad(3, 1, 26, 19, PINE, 7)
    p.pad(5, 3, 22, 17, RED, 6)
    tufts(p, 10, 5, 14, 9, RED)
    p.pad(6, 22, 20, 6, WINE, 1)
    p.art(12, 3, "wwwwwwwv wvwvwvwv .wwwwwv. ..w.w.v.")
    p.pad(8, 16, 16, 8, ROSE)
    for x in (2, 24):
        p.pad(x, 11, 6, 16, RED)
        p.art(x + 1, 19, ".tt. tsrr .rr. .z.. .... .z..")
