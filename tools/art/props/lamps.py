"""Lights. The second picture of each is the same lamp put out."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import (
    BOTTLE,
    COPPER,
    GLOW,
    GOLD,
    IRON,
    LEAF,
    NAVY,
    STONE,
    WINE,
    WOOD,
)
from tools.art.props.parts import candle, lantern


@prop
def sconce(p: Brush) -> None:
    p.lathe(16, 14, "1233333332211", GOLD)
    p.art(7, 16, """
        zy..............yx
        .y..............x.
        .zy............yx.
        ..zyy...zy...yyx..
        ...xyyyyZyyyyxx...
    """)  # fmt: skip
    for cx in (8, 24):
        p.lathe(cx, 6, "5444444332", STONE if p.alt else GLOW)
        if not p.alt:
            p.oval(cx - 2, 8, 4, 6, "w")


@prop
def porch_lantern(p: Brush) -> None:
    p.lathe(16, 21, "23333321", IRON)
    lantern(p, 16, 9, 7, 12, not p.alt)


@prop
def hanging_lantern(p: Brush) -> None:
    p.art(13, 1, "455554 ..54.. .5..4. .5..4.")
    p.ring(8, 5, 16, 22, "5")
    p.lathe(16, 6, "23455", WINE)
    p.lathe(16, 11, "4566666654", NAVY if p.alt else GLOW)
    p.art(15, 14, ".. .. .. .. 00" if p.alt else ".w ww ww ww tt")
    p.lathe(16, 21, "56777", WINE)


@prop
def desk_lamp(p: Brush) -> None:
    p.lathe(16, 13, "1111121124666", GOLD)
    p.pad(6, 6, 20, 8, BOTTLE if p.alt else LEAF, 4)
    p.fill(6, 12, 20, 2, "x")
    p.art(22, 14, "y . y z")
    if not p.alt:
        p.art(9, 7, ".iiiiiiiiii.. iivvviiiiiii. iiiiiiiiiiiih")
        p.art(7, 13, "zZZZwwwwwwwwwZZZZz .zZZZZwwwwwwZZZZz. ....zZZZwwZZZz....")


@prop
def floor_lamp(p: Brush) -> None:
    p.ground(6, 55, 22, 8)
    p.lathe(16, 24, "11111122111111111232111111122234677", GOLD)
    p.lathe(16, 8, "155666778899abcc", WOOD if p.alt else GLOW)
    for top, foot in ((13, 9), (16, 16), (19, 23)):
        p.path("b" if p.alt else "y", (top, 10), (foot, 23))
    p.fill(4, 23, 24, 1, "r")
    for x in range(4, 28, 2):
        p.art(x, 24, "rq rq r." if p.alt else "ts ts t.")


@prop
def candelabra(p: Brush) -> None:
    p.lathe(16, 13, "3211121112112456", GOLD)
    p.art(6, 16, """
        zzyx............zyyx
        .zx..............yx.
        .zy..............yx.
        ..zy...z....y...yx..
        ...zyyy......yyxx...
    """)  # fmt: skip
    p.fill(12, 20, 8, 1, "y")
    for x, y in ((7, 10), (15, 7), (23, 10)):
        candle(p, x, y, 6, not p.alt)


@prop
def oil_lamp(p: Brush) -> None:
    p.ring(19, 18, 7, 6, "y")
    p.lathe(16, 17, "43566535", COPPER)
    p.lathe(16, 17, "43", GOLD)
    for y, half in enumerate((2, 2, 2, 2, 2, 3, 4, 5, 5, 5, 5, 4, 3), start=4):
        p.fill(16 - half, y, half * 2, 1, "l" if p.alt else "z")
        p.fill(16 - half, y, 1, 1, "n" if p.alt else "Z")
    p.art(
        13,
        8,
        ". . . . . . . ..00.. ..00.."
        if p.alt
        else "...Z.. ..ZZ.. .ZZwZ. .ZwwZ. ZZwwZZ ZwwwwZ ZwwwwZ .ZwwZ. ..tt..",
    )


@prop
def garden_lamp(p: Brush) -> None:
    p.ground(7, 56, 20, 7)
    p.lathe(16, 24, "23" + "2" * 8 + "33" + "2" * 12 + "3433333345666", LEAF)
    lantern(p, 16, 11, 7, 12, not p.alt)


@prop
def street_lamp(p: Brush) -> None:
    p.ground(4, 87, 26, 9)
    p.lathe(16, 28, "23432" + "2" * 22 + "343" + "3" * 14 + "4554444444444556777", IRON)
    p.box(5, 35, 22, 2, IRON, 3)
    for x in (4, 25):
        p.ball(x, 34, 4, 4, GOLD)
    p.art(9, 37, "4...........3 .4.........3. ..44.....33..")
    for y in (56, 73):
        p.lathe(16, y, "4" if y < 60 else "5", GOLD)
    lantern(p, 16, 10, 9, 17, True)
    p.lathe(16, 1, "121", GOLD)
