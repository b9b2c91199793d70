"""What can be carried off."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import GOLD, LEAF, LINEN, RED, ROSE, STEEL, WINE, WOOD, Ramp


def _volume(p: Brush, ramp: Ramp) -> None:
    p.box(8, 21, 17, 5, LINEN)
    p.box(7, 5, 18, 18, ramp)
    p.post(6, 5, 3, 21, ramp)


@prop
def register(p: Brush) -> None:
    _volume(p, LEAF)
    p.art(11, 11, "z...zzzz... zz.zzzzz0z. zzzzzzzzzzz zz.yyyyyy.. z...yyy....")


@prop
def account(p: Brush) -> None:
    p.pad(7, 5, 17, 22, LINEN, 0)
    for y in range(9, 20, 3):
        p.fill(10, y, 10, 1, "4")
    p.ball(10, 20, 6, 6, RED)
    p.shape(WOOD, (17, 24), (22, 10), (28, 3), (26, 14), depth=1)


@prop
def payroll(p: Brush) -> None:
    _volume(p, RED)
    p.art(13, 9, "z.z...z z..z.z. z...z.. z..z.z. z.z...z ....... yyyyyyy")


@prop
def spurs(p: Brush) -> None:
    for x, y in ((6, 7), (11, 17)):
        p.art(x, y, "wwwww......z.. ....ww...z.z.z .....wwwwwzZz. ....66...z.z.z 66666......z..")


@prop
def gnomon(p: Brush) -> None:
    p.shape(GOLD, (7, 22), (24, 7), (21, 16), (24, 22))
    p.oval(16, 16, 4, 4, ".")


@prop
def cup(p: Brush) -> None:
    p.ring(5, 8, 22, 10, "y")
    p.lathe(16, 5, "877777665432112245", GOLD)
    p.box(10, 23, 12, 4, WOOD)


@prop
def pistols(p: Brush) -> None:
    for x, y in ((4, 6), (7, 16)):
        p.shape(WOOD, (x, y + 8), (x + 3, y + 1), (x + 14, y + 1), (x + 4, y + 9), depth=1)
        p.box(x + 7, y, 14, 3, STEEL, 3)
        p.art(x + 5, y - 1, "z. zz yy")


@prop
def miniature(p: Brush) -> None:
    p.ball(8, 6, 16, 20, GOLD)
    p.oval(10, 8, 12, 16, "m")
    p.ball(13, 11, 6, 7, ROSE)
    p.lathe(16, 18, "2443", LINEN)


@prop
def medals(p: Brush) -> None:
    for x, ramp in ((5, RED), (12, LEAF), (19, WINE)):
        p.box(x + 1, 9, 6, 8, ramp)
        p.ball(x, 16, 8, 8, GOLD)
    p.box(5, 7, 22, 3, GOLD)


@prop
def marshal(p: Brush) -> None:
    p.lathe(16, 5, "1356222244444333222255", GOLD)
    p.path("Z", (20, 15), (25, 8))
