"""The old tunnel and the ice house."""

from tools.art.props.brush import Brush
from tools.art.props.easel import flat, prop
from tools.art.props.materials import BLUE, ROSE, STONE, WOOD
from tools.art.props.parts import glint, keyhole, wood


@prop
def ice_blocks(p: Brush) -> None:
    for x, y in ((2, 40), (22, 42), (42, 40), (11, 24), (32, 24), (21, 8)):
        p.box(x, y, 20, 20, BLUE)
        p.box(x, y, 20, 7, BLUE, 3)
        glint(p, x, y + 7, 20, 13)
    p.speckle(2, 56, 60, 6, "my", 20, 4)


@flat
def ice_well(p: Brush) -> None:
    p.oval(1, 9, 62, 52, "1")
    p.disc(2, 10, 60, 46, STONE, 4)
    p.oval(9, 16, 46, 34, "2")
    p.oval(12, 26, 40, 24, "l")
    for x, y in ((18, 31), (32, 29), (26, 37), (38, 36)):
        p.box(x, y, 9, 8, BLUE, 3)


@flat
def icicles(p: Brush) -> None:
    for x in range(2, 62, 5):
        p.lathe(x, 10, "2" * p.rng.randint(2, 7) + "1" * p.rng.randint(3, 9), BLUE)
    p.fill(0, 10, 64, 2, "w")


@prop
def grille(p: Brush) -> None:
    p.pad(0, 6, 32, 70, STONE, 14)
    p.fill(8, 14, 16, 50, "0")
    p.fill(5, 18, 22, 46, "0")
    for x in (5, 7) if p.alt else range(7, 27, 4):
        p.fill(x, 17, 1, 46, "d")
    if not p.alt:
        for y in (26, 52):
            p.fill(5, y, 22, 2, "c")
        keyhole(p, 19, 37)


@prop
def pit_props(p: Brush) -> None:
    for x in (1, 120):
        wood(p, x, 8, 7, 52)
    for side, x in ((1, 7), (-1, 120)):
        p.shape(WOOD, (x, 20), (x + side * 12, 8), (x + side * 17, 8), (x, 26), depth=1)
    wood(p, 0, 2, 128, 7)


@prop
def toadstools(p: Brush) -> None:
    for x, y in ((9, 12), (21, 16), (14, 21)):
        p.fill(x - 1, y + 3, 2, 5, "v")
        p.lathe(x, y, "2344", ROSE)
