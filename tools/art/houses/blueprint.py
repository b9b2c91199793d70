"""A house not yet built, to stand for the player's own maps."""

from tools.art.canvas import Canvas
from tools.art.houses.street import HEIGHT, WIDTH
from tools.art.props.brush import Brush
from tools.art.props.materials import GOLD


def _elevation(p: Brush) -> None:
    p.fill(22, 36, 66, 36, "l")
    p.poly("l", (18, 36), (32, 18), (77, 18), (91, 36))
    for x in range(32, 80, 5):
        p.path("m", (x, 19), (x - 5, 35))
    p.path("w", (18, 36), (32, 18), (77, 18), (91, 36), (18, 36))
    p.path("w", (67, 18), (67, 11), (73, 11), (73, 18))
    p.edge(22, 36, 66, 37, "w")
    p.fill(12, 72, 86, 1, "w")
    for x, y in ((29, 41), (50, 41), (71, 41), (29, 57), (71, 57)):
        p.fill(x, y, 9, 11, "z" if (x, y) == (71, 41) else "l")
        p.fill(x + 4, y, 1, 11, "n")
        p.fill(x, y + 5, 9, 1, "n")
        p.edge(x, y, 9, 11, "w")
    p.path("w", (49, 72), (49, 59), (52, 56), (56, 56), (59, 59), (59, 72))
    p.fill(57, 65, 1, 1, "w")
    p.fill(22, 79, 66, 1, "n")
    for x in (22, 87):
        p.fill(x, 76, 1, 7, "n")


def _plan(p: Brush) -> None:
    p.fill(104, 13, 44, 38, "l")
    p.edge(104, 13, 44, 38, "w")
    p.path("w", (104, 32), (147, 32))
    p.path("w", (126, 13), (126, 50))
    for gap in ((111, 50, 7, 1), (111, 32, 7, 1), (126, 19, 1, 7)):
        p.fill(*gap, "l")
    for y in range(35, 49, 3):
        p.fill(132, y, 11, 1, "n")
    for x, y in (*((114, y) for y in range(22, 56, 3)), *((x, 22) for x in range(117, 133, 3))):
        p.fill(x, y, 1, 1, "Z")
    p.art(135, 19, "t.....t tt...tt .tt.tt. ..ttt.. .tt.tt. tt...tt t.....t")


def own() -> Canvas:
    p = Brush(WIDTH, HEIGHT)
    p.fill(0, 0, WIDTH, HEIGHT, "l")
    for x in range(4, WIDTH, 2):
        for y in range(4, HEIGHT - 3, 2):
            if x % 10 == 0 or y % 10 == 0:
                p.fill(x, y, 1, 1, "m")
    p.edge(3, 3, WIDTH - 6, HEIGHT - 6, "n")
    _elevation(p)
    _plan(p)
    pencil = Brush(WIDTH, HEIGHT)
    pencil.shape(GOLD, (113, 75), (143, 60), (145, 64), (115, 79), depth=1)
    pencil.poly("t", (143, 60), (147, 58), (149, 62), (145, 64))
    pencil.poly("O", (106, 81), (113, 75), (115, 79))
    pencil.art(106, 79, "..2 .22 22.")
    pencil.outline()
    pencil.drop_shadow()
    p.paste(pencil)
    return p
