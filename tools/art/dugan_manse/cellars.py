"""The counting room, and the room beyond it."""

from tools.art.props.bank.goods import lettering, notes, sheet
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import COAL, GLOW, GOLD, IRON, LEAF, LINEN, PINE, STEEL, WINE, WOOD
from tools.art.props.parts import books, keyhole, rivets, wood


@prop
def iron_safe(p: Brush) -> None:
    for x in (10, 46):
        p.ball(x, 54, 8, 8, GOLD)
    p.box(6, 4, 52, 9, WINE, 3)
    p.box(6, 12, 52, 45, WINE)
    rivets(p, 9, 13, 48, 5, "z x")
    if p.alt:
        p.fill(11, 17, 42, 36, "0")
        p.box(11, 35, 42, 2, IRON)
        books(p, 13, 35, 38)
        for x, y in ((13, 43), (22, 41), (32, 44), (41, 42)):
            sheet(p, x, y)
        p.box(52, 14, 10, 45, STEEL)
        return
    p.box(11, 17, 42, 36, COAL)
    p.edge(13, 19, 38, 32, "y")
    lettering(p, 32, 22, "NO", "z")
    p.ball(20, 31, 15, 15, GOLD)
    p.oval(24, 35, 7, 7, "1")
    keyhole(p, 40, 35)


@prop
def mangle(p: Brush) -> None:
    for x in (10, 46):
        p.box(x, 12, 5, 48, LEAF)
    p.pad(8, 8, 45, 6, LEAF)
    for y in (17, 25):
        p.pad(15, y, 31, 7, LINEN)
    p.fill(24, 24, 13, 18, "i")
    for y in (27, 34):
        p.art(26, y, "gggggggg g..vv..g g..vv..g gggggggg")
    p.lathe(30, 45, "ffffeeeeedddddc", STEEL)
    p.oval(15, 41, 30, 8, "m")
    p.art(18, 42, ".ww..iii.....ww..iii.. wwww.hhh..w.wwww.hhh.w")
    for size in (18, 16):
        p.ring(54 - size // 2, 24 - size // 2, size, size, "s")
    p.path("s", (46, 24), (61, 24))
    notes(p, 1, 60, 3)


@flat
def note_line(p: Brush) -> None:
    p.path("w", (0, 6), (30, 10), (66, 10), (95, 6))
    for x in range(5, 90, 11):
        y = 10 - max(abs(x - 44) - 18, 0) // 7
        p.fill(x - 1, y, 9, 15, "f")
        p.box(x, y + 1, 7, 13, LEAF, 3)
        p.oval(x + 2, y + 5, 3, 5, "v")
        p.fill(x + 3, y - 2, 1, 4, "e")


@prop
def lone_chair(p: Brush) -> None:
    p.ground(3, 52, 27, 10)
    for x in (7, 22):
        p.post(x, 20, 3, 39, WOOD)
    for y in (22, 29):
        wood(p, 8, y, 16, 4)
    wood(p, 5, 39, 22, 9, WOOD, 3)
    p.box(8, 53, 16, 2, WOOD)
    for x in (4, 23):
        p.art(x, 56, "66655 54443")


@prop
def bare_bulb(p: Brush) -> None:
    p.fill(15, 1, 2, 9, "3")
    p.lathe(16, 17, "344432", IRON if p.alt else GLOW)
    p.lathe(16, 9, "223579ab", LEAF)
    p.fill(5, 17, 22, 1, "5" if p.alt else "Z")


@prop
def music_stand(p: Brush) -> None:
    p.lathe(16, 34, "1" * 22 + "2468", IRON)
    p.box(4, 18, 24, 17, IRON)
    p.box(6, 16, 20, 16, LINEN, 3)
    for y in (20, 26):
        p.fill(8, y + 1, 16, 1, "5")
        p.art(9, y - 1, ".0.....0....0 .0..0..0....0 00..0.00...00 ...00........")


@prop
def mattresses(p: Brush) -> None:
    for y in range(46, 12, -8):
        x = 3 + p.rng.randrange(6)
        p.pad(x, y, 52, 15, LINEN, 4)
        for stripe in range(x + 4, x + 50, 4):
            p.fill(stripe, y + 1, 1, 13, "5")
        p.shade(x + 1, y + 9, 50, 5)


@prop
def long_box(p: Brush) -> None:
    p.shape(WOOD, (2, 14), (16, 8), (61, 14), (61, 25), (16, 29), (2, 25))
    p.shape(PINE, (2, 8), (16, 3), (61, 8), (61, 19), (16, 24), (2, 19))
    if p.alt:
        p.poly("a", (5, 10), (16, 6), (58, 10), (58, 17), (16, 21), (5, 17))
        p.speckle(6, 9, 50, 10, "ay", 40, 3)
    else:
        lettering(p, 30, 11, "SUNDRIES", "a")
