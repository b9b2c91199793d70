"""The ways in and through. An open door is clear through its gap."""

from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import flat
from tools.art.props.materials import COAL, GOLD, IRON, RED, STEEL, WINE, WOOD
from tools.art.props.parts import keyhole, planks, rivets, tufts


def _leaf(p: Brush, x: int, y: int, w: int, h: int) -> None:
    p.box(x, y, w, h, GOLD)
    p.pad(x + 1, y + 1, w - 2, h - 2, RED, 2)
    for j in range(2, h - 2):
        for i in range(2, w - 2):
            u, v = (j + i - w // 2) % 10, (j - i + w // 2) % 10
            ink = "z" if u == v == 0 else "q" if not (u and v) else "r" if max(u, v) > 7 else "s"
            p.fill(x + i, y + j, 1, 1, "t" if u in (2, 3) and v in (3, 4) else ink)


def _surround(p: Brush, jamb: int, head: int) -> None:
    p.box(0, 2, p.width, 62, GOLD)
    p.box(2, 4, p.width - 4, 60, COAL)
    p.fill(jamb, head, p.width - 2 * jamb, 64, "." if p.alt else "0")


def _porthole(p: Brush, x: int, y: int) -> None:
    p.ball(x, y, 12, 12, GOLD)
    p.oval(x + 2, y + 2, 8, 8, "l")
    p.art(x + 4, y + 4, ".n n.")


@flat
def padded_door(p: Brush) -> None:
    _surround(p, 3, 12)
    p.art(11, 6, "z...z...z .y..y..y. ..yzzzy..")
    _leaf(p, 3, 12, 9 if p.alt else 26, 51)
    if not p.alt:
        _porthole(p, 10, 18)
        p.box(23, 36, 4, 9, GOLD)


@flat
def padded_door_v(p: Brush) -> None:
    p.box(0, 0, 32, 32, COAL)
    p.box(0, 0, 32, 3, GOLD)
    p.under(0, 32, 32, 3)
    x, y, w, h = (8, 1, 23, 37) if p.alt else (5, 11, 22, 48)
    p.fill(x - 1, y - 1, w + 2, h + 2, "0")
    _leaf(p, x, y, w, h)
    _porthole(p, x + w // 2 - 6, y + 5)
    p.box(0, 60, 32, 4, GOLD)


@flat
def gilt_door(p: Brush) -> None:
    _surround(p, 8, 19)
    for tip in range(8, 58, 6):
        p.path("y", (32, 17), (tip, 6))
    p.ball(25, 6, 14, 13, GOLD)
    lettering(p, 33, 10, "D", "q")
    for x in (0, 56):
        p.post(x, 16, 8, 48, GOLD)
    for x in (8, 49) if p.alt else (8, 32):
        _leaf(p, x, 19, 7 if p.alt else 24, 44)
        if not p.alt:
            _porthole(p, x + 6, 24)
    if not p.alt:
        keyhole(p, 29, 42)


@flat
def garage_doors(p: Brush) -> None:
    _surround(p, 4, 16)
    lettering(p, 48, 8, "COAL AND CASKETS", "z")
    for x in (4, 82) if p.alt else (4, 26, 48, 70):
        w = 10 if p.alt else 22
        planks(p, x, 16, w, 47, WINE, 5)
        p.edge(x, 16, w, 47, "0")
        p.box(x + 3, 20, w - 6, 9, IRON, 1)
        p.path("y", (x + 2, 59), (x + w - 3, 34))
        p.box(x + 1, 32, w - 2, 2, GOLD)
    if not p.alt:
        keyhole(p, 45, 40)


@flat
def dumbwaiter(p: Brush) -> None:
    p.box(1, 12, 30, 46, WOOD)
    p.box(3, 20, 26, 32, GOLD)
    p.fill(5, 22, 22, 28, "0")
    p.fill(22, 22, 1, 28, "u")
    p.lathe(13, 41, "1135566", STEEL)
    p.fill(6, 48, 15, 1, "6")
    for y in range(22, 26 if p.alt else 37, 3):
        p.box(5, y, 22, 3, STEEL)
    p.art(10, 14, "..z....zzzzz .zzz....zzz. zzzzz....z..")
    p.box(0, 52, 32, 4, WOOD, 3)


@flat
def bricked_window(p: Brush) -> None:
    p.box(4, 20, 24, 30, GOLD)
    p.fill(7, 23, 18, 25, "q")
    p.pad(7, 23, 18, 25, WINE)
    tufts(p, 10, 26, 13, 20, WINE)
    for x in range(9, 25, 4):
        p.fill(x, 23, 1, 25, "0")
    p.poly("y", (3, 20), (16, 14), (28, 20))
    p.box(2, 48, 28, 4, GOLD)


@flat
def yard_gate(p: Brush) -> None:
    p.box(0, 6, 64, 58, COAL)
    planks(p, 5, 10, 54, 53, WOOD, 9)
    for y in (16, 52):
        p.box(5, y, 54, 4, IRON)
        rivets(p, 7, y + 1, 50)
    for x in range(6, 58, 6):
        p.art(x, 4, ".6. .5. 654 654 .4. .4.")
    p.box(15, 25, 34, 17, RED)
    lettering(p, 32, 28, "KEEP", "w")
    lettering(p, 32, 35, "OUT", "w")
