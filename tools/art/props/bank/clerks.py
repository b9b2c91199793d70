"""The rooms where the work is done: counting, typing, filing and the post."""

from tools.art.props.bank.goods import bag, carcass, coins, lettering, notes, plate, sheet, table
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    BOTTLE,
    COAL,
    DARKWOOD,
    GOLD,
    LEAF,
    LINEN,
    NAVY,
    PINE,
    SACK,
    STONE,
    WINE,
    WOOD,
)
from tools.art.props.parts import panel, wood


@prop
def counting_table(p: Brush) -> None:
    table(p, "g")
    for x, base, high in ((6, 14, 4), (16, 13, 2), (11, 20, 1)):
        notes(p, x, base, high)
    for x, base, high in ((27, 14, 4), (33, 16, 3), (28, 20, 1)):
        coins(p, x, base, high)
    p.box(42, 3, 15, 15, COAL)
    p.fill(46, 1, 6, 5, "w")
    for y in (9, 12, 15):
        p.art(44, y, "v.v.v.v.v.s")
    p.art(57, 5, "..t .6. 6.. 6..")


@prop
def coin_scales(p: Brush) -> None:
    wood(p, 3, 20, 26, 5, WOOD, 3)
    panel(p, 4, 24, 24, 6)
    p.lathe(16, 2, "12" + "1" * 15 + "2344", GOLD)
    p.path("z", (6, 7), (25, 4))
    for x, y in ((7, 7), (25, 4)):
        p.path("y", (x - 4, y + 9), (x, y), (x + 3, y + 9))
        p.lathe(x, y + 9, "542", GOLD)


@prop
def typewriter_desk(p: Brush) -> None:
    table(p, ramp=PINE)
    sheet(p, 27, 1, 10, 8)
    p.box(21, 7, 22, 3, STONE)
    p.pad(22, 9, 20, 11, COAL, 2)
    for y in (13, 15, 17):
        p.art(24 + y // 2 % 2, y, "v.v.v.v.v.v.v.v")
    p.fill(29, 11, 6, 1, "y")
    for y in (11, 9, 7):
        sheet(p, 6, y, 10)
    p.art(49, 8, ".ss. .rr. ..b. .bbb .000")
    p.art(52, 14, "wwww. wbbww wwww. .uu..")


@prop
def filing_cabinets(p: Brush) -> None:
    for x, top in ((1, 7), (22, 7), (43, 18)):
        p.box(x, top, 20, 7, LEAF)
        p.box(x, top + 6, 20, 56 - top, BOTTLE)
        for y in range(top + 8, 58, 11):
            if (x, y) == (22, 26):
                p.fill(x + 2, y, 16, 8, "0")
                for j, ink in enumerate("vewv"):
                    p.fill(x + 3 + j % 2, y - 1 + j * 2, 13, 1, ink)
            elif (x, y) != (22, 37):
                p.box(x + 2, y, 16, 10, BOTTLE, 3)
                p.art(x + 7, y + 2, "xwwwwx xvvvvx ...... z....y .zyyy.")
    p.box(23, 33, 18, 11, LEAF)
    p.art(29, 35, "xwwwwx xvvvvx ...... z....y .zyyy.")
    for y in (16, 13, 10):
        p.box(46 + y % 2, y, 14, 6, LINEN)
    p.box(4, 2, 14, 9, PINE)


@prop
def ledger_shelves(p: Brush) -> None:
    carcass(p, WOOD)
    for base, ramps in ((25, (WINE, WINE)), (41, (NAVY, SACK)), (56, (LEAF, WINE))):
        p.fill(5, base - 14, 54, 14, "a")
        for x in range(5, 56, 5):
            if p.rng.random() < 0.9:
                p.box(x, base - 12, 5, 12, ramps[x > 32])
                p.art(x + 1, base - 10, "www vvv ... ... ... ... .0.")
        p.fill(4, base, 56, 1, "e")


@prop
def card_index(p: Brush) -> None:
    wood(p, 1, 3, 62, 8, PINE)
    p.fill(2, 11, 60, 19, "b")
    for y in (11, 17, 23):
        for x in range(2, 62, 10):
            p.box(x, y, 9, 6, WOOD)
            p.art(x + 3, y + 1, "www ... .z.")
    sheet(p, 40, 2, 11, 7)


@prop
def archive_boxes(p: Brush) -> None:
    for x, y in ((2, 17), (16, 18), (7, 5)):
        p.box(x, y, 14, 12, PINE)
        p.box(x - 1, y - 1, 16, 5, PINE, 3)
        p.art(x + 4, y + 6, "wwwwww w4444w wwwwww")


@flat
def loose_papers(p: Brush) -> None:
    for x, y, w, h in ((3, 5, 7, 9), (8, 10, 10, 7), (22, 19, 7, 9)):
        p.under(x + 1, y + 1, w, h)
        sheet(p, x, y, w, h)


@prop
def pigeonholes(p: Brush) -> None:
    carcass(p, PINE)
    for y in range(11, 42, 8):
        for x in range(5, 58, 9):
            p.fill(x, y, 8, 7, "a")
            if not p.alt and p.rng.random() < 0.8:
                p.art(x + 1, y + 2, p.rng.choice(_LETTERS))
    p.box(1, 43, 62, 4, PINE, 3)
    for x in (5, 33):
        panel(p, x, 48, 26, 9, PINE)
    plate(p, 32, 1, "LETTERS")


_LETTERS = (
    "wwwwws w44www wwwwww vvvvvv uuuuuu",
    "w..... wv.w.. wv.wv. wvewv. wvewvu",
    "...... uwwwwu wuwwuw wwssww vvvvvv",
)


@prop
def switchboard(p: Brush) -> None:
    carcass(p, DARKWOOD)
    p.fill(5, 11, 54, 27, "1")
    for y in range(13, 36, 5):
        for x in range(8, 57, 5):
            p.art(x, y, p.rng.choice(("yx x0",) * 7 + ("Zz zy", "tt ts")))
    wood(p, 1, 38, 62, 9, WOOD, 3)
    for x, to, y, ink in (
        (10, 23, 19, "s"),
        (20, 8, 24, "i"),
        (33, 48, 14, "t"),
        (52, 38, 29, "m"),
    ):
        p.path(ink, (x, 42), (x, 36), ((x + to) // 2, y + 9), (to, y + 1))
        p.art(x - 1, 41, "Zz yx")
    for x in (5, 33):
        panel(p, x, 48, 26, 9)
    for x in (20, 36):
        p.ball(x, 1, 8, 7, GOLD)


@prop
def mail_sacks(p: Brush) -> None:
    bag(p, 14, 3, STONE, "5")
    p.pad(2, 12, 22, 18, SACK, 7)
    p.oval(5, 9, 16, 7, "c")
    for x, y in ((6, 7), (13, 5), (10, 9)):
        p.art(x, y, _LETTERS[x % 2 * 2])
    p.fill(3, 18, 20, 1, "l")
    lettering(p, 13, 21, "POST", "r")


@prop
def parcel_table(p: Brush) -> None:
    table(p)
    for x, y, w, h in ((5, 3, 16, 15), (22, 9, 12, 10)):
        p.box(x, y, w, h, PINE, 3)
        p.fill(x + w // 2, y, 1, h, "b")
        p.fill(x, y + h // 2, w, 1, "b")
        p.art(x + w - 4, y + 2, "ss sr")
    p.lathe(50, 3, "772134555555666", GOLD)
    p.art(47, 9, ".www. wws0w wwsww .www.")
    p.art(36, 13, _LETTERS[2])
