"""What the public sees."""

from tools.art.props.bank.goods import POUND, coins, lettering, notes, plate, sheet, table
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BOTTLE, DARKWOOD, GOLD, LEAF, LINEN, MARBLE, PINE, WOOD
from tools.art.props.parts import cloth, drawer, leg, panel, wood


def _counter(p: Brush, sign: str) -> None:
    p.fill(4, 10, 56, 26, "a")
    for x in (2, 22, 42):
        panel(p, x, 42, 20, 17)
    p.box(1, 58, 62, 4, BOTTLE)
    p.box(1, 34, 62, 8, MARBLE)
    p.speckle(2, 35, 60, 5, "65", 18, 3)
    for x in range(7, 58, 3):
        p.fill(x, 11, 1, 24, "z" if x % 2 else "y")
    p.fill(4, 16, 56, 1, "y")
    p.oval(22, 20, 20, 18, "z")
    p.oval(23, 21, 18, 16, "0")
    p.fill(22, 29, 20, 6, "z")
    p.fill(23, 29, 18, 6, "0")
    p.fill(22, 35, 20, 4, "6")
    for x in (1, 58):
        p.post(x, 7, 5, 29, WOOD)
        p.ball(x, 2, 5, 5, GOLD)
    wood(p, 1, 7, 62, 5)
    plate(p, 32, 3, sign)


@prop
def teller_counter(p: Brush) -> None:
    _counter(p, "TELLER")
    if p.alt:
        p.box(21, 42, 22, 11, PINE)
        p.fill(23, 43, 18, 9, "0")
        drawer(p, 20, 51, 24, 8)
        return
    drawer(p, 21, 42, 22, 8)
    notes(p, 25, 39, 4)
    coins(p, 35, 40, 4)
    coins(p, 47, 40, 2)


@prop
def teller_counter_shut(p: Brush) -> None:
    _counter(p, "TELLER")
    cloth(p, 22, 20, [(0, 20)] * 14, BOTTLE, 3)
    p.box(22, 26, 20, 9, LINEN)
    lettering(p, 32, 28, "SHUT", "r")
    sheet(p, 9, 35, 9, 6)


@prop
def rope_posts(p: Brush) -> None:
    for left in (7, 32):
        for i in range(25):
            p.art(left + i, 18 - (i - 12) ** 2 // 16, "t s q")
    for x in (7, 32, 57):
        p.lathe(x, 3, "2332" + "1" * 18 + "23554", GOLD)


@prop
def column(p: Brush) -> None:
    p.post(7, 9, 18, 46, MARBLE)
    for x in range(9, 24, 3):
        p.shade(x, 12, 1, 41)
    p.lathe(16, 5, "cccbaa9", GOLD)
    p.box(2, 1, 28, 5, MARBLE)
    for x in (2, 24):
        p.ball(x, 6, 6, 6, GOLD)
    p.lathe(16, 51, "abbac", GOLD)
    p.box(3, 55, 26, 7, BOTTLE)


@prop
def writing_stand(p: Brush) -> None:
    table(p, "g", DARKWOOD)
    for x in (9, 41):
        sheet(p, x, 10, 10)
        p.art(x + 12, 5, "...w ..w. .v.. y1y. 111. .1..")
    p.box(25, 3, 14, 10, GOLD)
    for x in (27, 33):
        p.box(x, 1, 4, 8, LINEN)


@prop
def enquiry_desk(p: Brush) -> None:
    for x in (2, 22, 42):
        panel(p, x, 14, 20, 14, DARKWOOD)
    p.box(1, 27, 62, 3, GOLD)
    p.box(1, 5, 62, 10, LEAF, 1)
    p.speckle(2, 6, 60, 8, "gh", 30, 3)
    sheet(p, 23, 5)
    sheet(p, 31, 5)
    p.lathe(12, 4, "1134455", GOLD)
    p.art(47, 1, ".11...  1441y1 .11.y2 .2..12 .2..1. .2.... .2.... 1221.. 1111..")
    plate(p, 32, 17, "ASK")


@prop
def name_plate(p: Brush) -> None:
    p.box(2, 2, 60, 22, GOLD)
    p.fill(4, 4, 56, 18, "f")
    lettering(p, 32, 7, "CORVANE", "Z")
    lettering(p, 32, 14, "MUTUAL", "Z")


@prop
def wall_clock(p: Brush) -> None:
    p.ball(4, 1, 23, 23, GOLD)
    p.oval(7, 4, 17, 17, "w")
    for x, y in ((15, 5), (15, 19), (8, 12), (22, 12), (10, 7), (20, 7), (10, 17), (20, 17)):
        p.fill(x, y, 1, 1, "3")
    p.path("0", (15, 7), (15, 12), (12, 10))


@prop
def rates_board(p: Brush) -> None:
    p.box(3, 1, 26, 22, GOLD)
    p.fill(5, 3, 22, 18, "1")
    lettering(p, 16, 5, "RATES", "z")
    for y in (12, 15, 18):
        p.fill(7, y, p.rng.randint(6, 11), 1, "v")
        p.fill(21, y, 4, 1, "t")


@flat
def bank_seal(p: Brush) -> None:
    """Inlaid in the lobby floor."""
    for inset, ink in ((6, "x"), (7, "y"), (9, "g"), (18, "y"), (19, "x"), (20, "v")):
        p.oval(inset, inset, 96 - 2 * inset, 96 - 2 * inset, ink)
    for dx, dy in ((0, 34), (13, 31), (24, 24), (31, 13), (34, 0)):
        for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            p.art(46 + dx * across, 46 + dy * down, ".zy. zyyx yyxx .xx.")
    p.poly("u", (48, 21), (74, 48), (48, 74), (21, 48))
    for offset, ink in ((1, "f"), (0, "h")):
        for j, row in enumerate(POUND.split()):
            for i in (i for i, cell in enumerate(row) if cell == "#"):
                p.fill(38 + i * 4 + offset, 35 + j * 4 + offset, 4, 4, ink)


@prop
def stool(p: Brush) -> None:
    p.ground(8, 24, 18, 7)
    for x in (10, 22):
        leg(p, x, 17, 12)
    p.box(10, 23, 12, 2, GOLD)
    p.disc(7, 8, 18, 10, WOOD, 3)
    p.ball(9, 8, 14, 8, BOTTLE)
