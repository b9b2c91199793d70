"""The rooms where the bank's betters sit."""

from tools.art.props.bank.goods import carcass, lettering, live_lock, plate, sheet, table
from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BLUE,
    COAL,
    DARKWOOD,
    GOLD,
    IRON,
    LINEN,
    NAVY,
    PINE,
    STEEL,
    WINE,
    WOOD,
)
from tools.art.props.parts import drawer, glint, leg, panel, wood


@prop
def pedestal_desk(p: Brush) -> None:
    p.under(4, 22, 58, 9)
    for x in (2, 43):
        for y in (18, 24):
            drawer(p, x, y, 19, 6)
    wood(p, 1, 2, 62, 17, WOOD, 3)
    p.fill(5, 4, 54, 12, "g")
    p.edge(6, 5, 52, 10, "x")
    sheet(p, 24, 5, 10)
    p.art(17, 3, "...w ..w. .v.. y1y. 111. .1..")
    p.art(37, 10, "tcccyc6 ..555..")


@prop
def board_table(p: Brush) -> None:
    p.under(5, 30, 56, 16)
    for x in (8, 56):
        leg(p, x, 30, 12, DARKWOOD)
    p.pad(1, 6, 62, 28, DARKWOOD, 9)
    p.pad(1, 3, 62, 27, WOOD, 9)
    p.speckle(6, 6, 52, 20, "cd", 22, 7)
    for x in (12, 42):
        for y in (5, 18):
            p.fill(x - 2, y, 14, 9, "g")
            sheet(p, x, y, 9, 8)
    p.lathe(32, 6, "2211134554", BLUE)
    p.art(27, 20, "dddd.... cccceeee dddd....")
    for x in (8, 38):
        for foot in (x + 3, x + 15):
            leg(p, foot, 42, 8, DARKWOOD)
        p.pad(x, 29, 18, 16, WOOD, 5)
        p.pad(x + 3, 32, 12, 10, COAL)


@prop
def sideboard(p: Brush) -> None:
    wood(p, 2, 14, 60, 16, DARKWOOD)
    for x in (4, 23, 42):
        panel(p, x, 16, 18, 12)
        p.art(x + 8, 21, "Zy yx")
        if p.alt:
            p.fill(x, 16, 18, 12, "0")
            p.box(x + 14, 16, 4, 14, WOOD)
    wood(p, 1, 7, 62, 8, WOOD, 3)
    if not p.alt:
        p.lathe(32, 1, "66665432124", GOLD)
        p.lathe(45, 2, "2111344443", WINE)
        p.lathe(54, 3, "211134443", STEEL)


@prop
def profit_chart(p: Brush) -> None:
    p.box(6, 1, 52, 26, GOLD)
    p.fill(8, 3, 48, 22, "v")
    for x in range(12, 56, 6):
        p.fill(x, 3, 1, 22, "u")
    for y in (0, 1):
        p.path("s", (10, 21 + y), (20, 16 + y), (26, 19 + y), (37, 10 + y), (42, 13), (53, 4 + y))


@prop
def bond_cabinet(p: Brush) -> None:
    carcass(p, IRON)
    for x in (5, 33):
        p.box(x, 11, 26, 29, GOLD)
        p.fill(x + 1, 12, 24, 27, "1")
        for y in (14, 27):
            p.fill(x + 1, y + 11, 24, 1, "4")
            for left in () if p.alt else (x + 2, x + 14):
                p.box(left, y, 10, 11, LINEN)
                p.edge(left + 1, y + 1, 8, 9, "i")
                p.art(left + 3, y + 3, "4444 .... .ss. .sr.")
        for y in (42, 49):
            drawer(p, x, y, 26, 7, NAVY)
    if p.alt:
        p.box(57, 11, 5, 33, GOLD)
    plate(p, 32, 1, "BONDS")
    live_lock(p, 29, 36)


@prop
def price_board(p: Brush) -> None:
    wood(p, 2, 1, 60, 27)
    p.fill(5, 3, 54, 22, "f")
    for x, name in ((14, "OIL"), (32, "RAIL"), (50, "TEA")):
        lettering(p, x, 5, name, "w")
        for y in range(12, 24, 4):
            p.fill(x - 6, y + 1, p.rng.randint(4, 7), 1, "6")
            p.art(x + 3, y, p.rng.choice((".i. iii", "ttt .t.")))


@prop
def ticker(p: Brush) -> None:
    p.ground(5, 55, 24, 8)
    p.lathe(16, 32, "aa8543" + "3" * 16 + "45799988", WOOD)
    p.pad(7, 10, 18, 21, NAVY, 8)
    p.ball(11, 15, 10, 10, GOLD)
    p.art(14, 18, ".ww. w00w .ww.")
    p.box(11, 25, 10, 4, GOLD)
    glint(p, 8, 11, 12, 12)
    p.lathe(16, 29, "9aa", GOLD)
    for x, ink in enumerate("wv"):
        tape = ((21, 27), (27, 31), (28, 42), (24, 51), (28, 57), (20, 60), (15, 57), (9, 60))
        p.path(ink, *((i + x, j) for i, j in tape))


@prop
def viewing_table(p: Brush) -> None:
    table(p, "q", DARKWOOD)
    p.box(8, 1, 22, 8, STEEL)
    p.box(8, 8, 22, 10, STEEL)
    p.fill(10, 9, 18, 5, "1")
    p.art(12, 9, "w.w.w...zZ..mn .w.w.w.zyy..lm ......w....... ......w....... .......w.w....")
    sheet(p, 36, 9)
    p.art(47, 12, ".zz...... z..zzzzzz .yy...y.y")


@prop
def pledge_cabinet(p: Brush) -> None:
    """Other people's clocks and silver, each with its ticket."""
    carcass(p, WOOD)
    p.fill(5, 11, 54, 32, "q")
    for y in (26, 42):
        p.box(4, y, 56, 2, PINE)
    for x in (5, 23, 41):
        drawer(p, x, 46, 18, 10)
    plate(p, 32, 1, "LOANS")
    if not p.alt:
        p.lathe(13, 15, "24555555566", PINE)
        p.art(10, 17, ".www. ww0ww ww00w .www.")
        p.lathe(31, 14, "555543211134", STEEL)
        p.lathe(49, 14, "322345555433", BLUE)
        p.lathe(11, 30, "212111211134", GOLD)
        p.ball(22, 32, 10, 10, GOLD)
        p.art(24, 34, ".wwww. ww0www ww00ww .wwww.")
        p.art(39, 34, "............zZ Zzzzzzzzzzzzzy y..y.y.y....yx ...yyyyyyy...x")
    for x in (17, 35, 53):
        for y in (25, 41):
            p.art(x, y, ".v. www wsw www")


@prop
def calendar(p: Brush) -> None:
    p.box(7, 2, 18, 21, LINEN)
    p.fill(7, 2, 18, 6, "s")
    for y in range(10, 21, 3):
        p.art(9, y, "44.44.44.44.ss")


@prop
def waste_basket(p: Brush) -> None:
    p.lathe(16, 15, "77776666665555", PINE)
    for y in range(18, 28, 3):
        p.shade(9, y, 14, 1)
    p.oval(10, 13, 12, 5, "a")
    for x, y in ((11, 11), (16, 12), (24, 25)):
        p.ball(x, y, 5, 5, LINEN)
