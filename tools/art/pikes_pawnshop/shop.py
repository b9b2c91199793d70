"""The front shop."""

from tools.art.pikes_pawnshop.parts import fiddle, horn, tag
from tools.art.props.bank.goods import lettering
from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import (
    BOTTLE,
    COAL,
    COPPER,
    DARKWOOD,
    GOLD,
    IRON,
    LEAF,
    LINEN,
    NAVY,
    PINE,
    RED,
    SACK,
    STEEL,
    STONE,
    WINE,
    WOOD,
)
from tools.art.props.parts import glint, keyhole, panel, panes, rivets, wood


@prop
def counter(p: Brush) -> None:
    wood(p, 2, 38, 124, 24, DARKWOOD)
    for x in (4, 22, 88, 106):
        panel(p, x, 42, 18, 18)
    p.fill(42, 42, 44, 20, "0")
    wood(p, 1, 28, 126, 12, WOOD, 3)
    for x in (*range(4, 48, 5), *range(82, 126, 5)):
        p.post(x, 11, 2, 19, GOLD)
    p.box(2, 9, 124, 3, GOLD)
    p.box(42, 2, 44, 11, BOTTLE)
    lettering(p, 64, 5, "NO CREDIT", "z")
    p.box(53, 30, 18, 7, LINEN, 3)
    p.art(55, 31, "4444..u.4444 ......u..... 444...u.444s")
    p.art(73, 29, "..Z.. .zzy. zZzyx xxxxx")


@flat
def pallet(p: Brush) -> None:
    p.pad(16, 12, 32, 42, SACK)
    for x in range(19, 46, 4):
        p.fill(x, 14, 1, 38, "5")
    p.pad(21, 13, 22, 11, LINEN, 4)
    p.pad(17, 28, 30, 26, NAVY)
    p.box(22, 41, 8, 7, WINE)
    p.box(35, 34, 7, 7, LEAF)
    p.fill(18, 28, 28, 2, "v")
    tag(p, 42, 47)


@prop
def instruments(p: Brush) -> None:
    wood(p, 1, 13, 94, 4, DARKWOOD)
    fiddle(p, 9, 16)
    horn(p, 22, 17)
    p.post(37, 15, 3, 20, DARKWOOD)
    p.ball(30, 31, 17, 17, STEEL)
    p.oval(32, 33, 13, 13, "w")
    p.art(37, 33, "55 55 55 55 55 55 55 55 bb")
    fiddle(p, 55, 18, PINE)
    p.post(65, 16, 3, 26, COAL)
    p.lathe(66, 42, "2334", COAL)
    for y in range(20, 40, 4):
        p.fill(66, y, 2, 1, "w")
    for x in range(76, 90, 2):
        p.post(x, 21 + x % 4 // 2, 2, 16, LINEN if x % 4 else COAL)
    for x in (72, 89):
        p.box(x, 19, 5, 20, RED)
    for x, y in ((11, 41), (24, 39), (56, 43), (82, 38)):
        tag(p, x, y)


@prop
def double_bass(p: Brush) -> None:
    p.lathe(16, 22, "3568abbbbbba98889abcddddddddddcba8631", COPPER)
    p.post(14, 3, 4, 38, COAL)
    p.ball(13, 1, 6, 7, WOOD)
    p.fill(15, 9, 1, 42, "v")
    p.fill(12, 45, 8, 1, "w")
    p.lathe(16, 49, "33222211111111", COAL)
    for x in (9, 21):
        p.art(x, 39, ".a a. a. a. .a .a .a a.")
    tag(p, 19, 9)


@prop
def drum(p: Brush) -> None:
    p.lathe(16, 12, "ccccccccccccccba7", RED)
    p.path("w", (4, 16), (8, 26), (12, 19), (16, 27), (20, 19), (24, 26), (27, 16))
    p.disc(4, 5, 24, 11, GOLD)
    p.oval(6, 6, 20, 9, "v")
    p.path("c", (9, 11), (24, 3))
    tag(p, 24, 17)


@prop
def tuba(p: Brush) -> None:
    p.pad(7, 14, 19, 15, GOLD, 7)
    p.oval(13, 17, 8, 8, "c")
    p.lathe(12, 5, "a98655444333333333", GOLD)
    p.disc(2, 1, 20, 7, GOLD, 1)
    p.oval(5, 3, 14, 4, "b")
    for x in (17, 20, 23):
        p.post(x, 11, 2, 11, STEEL)
    tag(p, 25, 17)


@prop
def ticket_board(p: Brush) -> None:
    wood(p, 1, 14, 30, 38)
    p.fill(3, 16, 26, 34, "q")
    for y in (16, 27, 38):
        for x in (4, 10, 16, 23):
            tag(p, x, y + p.rng.randrange(3))


@prop
def suit_rail(p: Brush) -> None:
    for x in (2, 59):
        p.post(x, 12, 3, 48, GOLD)
        p.box(x - 1, 58, 5, 3, IRON)
    p.box(2, 12, 60, 2, GOLD)
    for k, ramp in enumerate((IRON, WINE, STONE, BOTTLE, NAVY)):
        x = 5 + k * 9
        p.pad(x, 17, 18, 30 + k % 3 * 4, ramp, 4)
        p.art(x + 6, 13, "..66... ...6... ...6... ..www.. .wwsww. .0wsw0. ..0s0.. ...0...")
        p.fill(x + 3, 23, 1, 18, "1")
        tag(p, x + 2, 34 + k % 2 * 4)
    p.art(50, 24, "z . . . z . . . z")


@prop
def showcase(p: Brush) -> None:
    wood(p, 2, 6, 60, 23, DARKWOOD)
    p.fill(4, 8, 56, 14, "p" if p.alt else "l")
    for x in range(7, 56, 7):
        p.art(x, 10, f".{p.rng.choice('tinw')}. z.z .y.")
        p.art(x, 16, "www w4w")
    if p.alt:
        panes(p, 3, 1, 58, 6, 2, 1, "dlmn")
    else:
        glint(p, 4, 8, 24, 14)
        glint(p, 36, 8, 24, 14)
    keyhole(p, 29, 22)


@prop
def till(p: Brush) -> None:
    p.box(9, 3, 14, 7, STEEL)
    p.art(12, 4, "w0w.w00w w0w.w00w w0w.w00w")
    p.pad(5, 9, 22, 14, GOLD, 4)
    for y in (12, 15, 18):
        rivets(p, 8, y, 16, 3, "ww aa")
    wood(p, 3, 22, 26, 6)
    if p.alt:
        p.box(5, 23, 22, 7, PINE)
        p.fill(7, 24, 18, 4, "a")
