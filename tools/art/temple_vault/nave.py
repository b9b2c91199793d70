"""The nave's furniture and the temple's lamps."""

from tools.art.props.brush import Brush
from tools.art.props.easel import prop
from tools.art.props.materials import DARKWOOD, GOLD, IRON, MARBLE, RED, STEEL, VIOLET, WOOD
from tools.art.props.parts import candle, cloth, keyhole, panel, wood
from tools.art.temple_vault.motifs import IVORY, VERDIGRIS, arch, balance, oil_lamp


@prop
def great_scales(p: Brush) -> None:
    p.box(2, 84, 92, 10, IVORY)
    p.box(10, 62, 76, 9, IVORY, 3)
    p.box(12, 71, 72, 16, IVORY)
    cloth(p, 16, 70, [(0, 64)] * 14, RED, 8)
    p.fill(16, 83, 64, 2, "z")
    p.fill(36, 66, 24, 21, "l")
    balance(p, 48, 73, 6, "z")
    p.lathe(48, 20, "2344322" + "2" * 26 + "334433456789", GOLD)
    # The pan with the money in it hangs lower.
    for k, ink in enumerate("Zzyx"):
        p.path(ink, (15, 22 + k), (80, 28 + k))
    for x, y in ((16, 25), (80, 31)):
        p.path("z", (x - 11, y + 22), (x, y), (x + 10, y + 22))
        p.lathe(x, y + 22, "dcb96", GOLD)
    oil_lamp(p, 11, 36)
    p.lathe(80, 47, "235678", GOLD)
    p.ball(43, 21, 10, 10, RED)


@prop
def pew(p: Brush) -> None:
    wood(p, 4, 6, 88, 8, WOOD, 3)
    for x in range(9, 84, 16):
        p.pad(x, 5, 14, 7, RED, 2)
    wood(p, 4, 13, 88, 15)
    for x in range(8, 86, 10):
        arch(p, x + 1, 17, 8, 9, "b")
    wood(p, 3, 12, 90, 3, WOOD, 3)
    for x in (2, 89):
        wood(p, x, 6, 5, 24)
        p.ball(x, 2, 5, 5, GOLD)


@prop
def pillar(p: Brush) -> None:
    p.box(3, 84, 26, 10, IVORY)
    p.lathe(16, 18, "8" * 60 + "9abbaabb", IVORY)
    for y in (32, 64):
        p.post(8, y, 16, 6, VERDIGRIS)
        p.post(8, y + 2, 16, 2, GOLD)
    p.lathe(16, 8, "ccbbaa99889a8", GOLD)
    p.box(3, 2, 26, 7, IVORY, 3)


@prop
def booth(p: Brush) -> None:
    wood(p, 3, 15, 58, 47)
    for x in (2, 32):
        arch(p, x, 2, 30, 24, "d")
        arch(p, x + 3, 6, 24, 20, "b")
        oil_lamp(p, x + 10, 12)
    cloth(p, 7, 27, [(0, 22)] * 33, VIOLET, 4)
    p.fill(6, 26, 24, 2, "y")
    panel(p, 35, 46, 22, 14)
    p.fill(35, 27, 22, 18, "0")
    p.ball(38, 28, 16, 16, GOLD)
    p.oval(40, 30, 12, 12, "w")
    p.path("s", (46, 36), (49, 32))


@prop
def sin_box(p: Brush) -> None:
    p.lathe(16, 22, "54445789", IVORY)
    p.box(4, 4, 24, 7, VIOLET, 3)
    p.box(4, 10, 24, 13, VIOLET)
    for x in (4, 25):
        p.box(x, 4, 3, 19, GOLD)
    if p.alt:
        p.fill(7, 11, 18, 10, "0")
        p.box(1, 11, 5, 12, VIOLET)
        return
    p.fill(11, 7, 10, 1, "0")
    p.art(13, 2, "wwwwv w44wv wwwwv w4wwv wwwwv")
    keyhole(p, 13, 13)


@prop
def offertory(p: Brush) -> None:
    p.lathe(16, 10, "89abbbbbbaa987555689", VERDIGRIS)
    p.post(5, 15, 22, 2, GOLD)
    if p.alt:
        p.oval(8, 7, 16, 6, "0")
        p.disc(18, 24, 12, 5, GOLD, 1)
    else:
        p.lathe(16, 4, "2246899", GOLD)
        p.fill(13, 8, 6, 1, "0")


@prop
def votives(p: Brush) -> None:
    for x in (5, 57):
        p.post(x, 14, 2, 16, IRON)
    for y, left in ((15, 10), (25, 6)):
        p.box(left - 3, y, 70 - 2 * left, 3, GOLD, 1)
        for x in range(left, 63 - left, 6):
            h = p.rng.randint(3, 7)
            candle(p, x, y - h, h, p.rng.random() < 0.85)


def _bowl(p: Brush, y: int) -> None:
    p.lathe(16, y, "aa99753", GOLD)
    p.post(8, y + 2, 16, 2, RED)
    if not p.alt:
        p.art(12, y - 9, "....z... ...zz... ...zZz.. ..zZZz.. .zZwZz.z .zZwwZz. tzwwwZzt")
        p.art(12, y - 2, "tzZwwZzt .tzZZzt.")


@prop
def lamp_stand(p: Brush) -> None:
    p.lathe(16, 24, "2233211111111112332111111111122345678", GOLD)
    _bowl(p, 17)


@prop
def hanging_lamp(p: Brush) -> None:
    p.path("y", (7, 20), (7, 11), (12, 5), (19, 5), (24, 11), (24, 20))
    p.ring(13, 1, 6, 5, "y")
    _bowl(p, 20)


@prop
def banner(p: Brush) -> None:
    p.shape(RED, (5, 14), (26, 14), (26, 58), (16, 51), (5, 58))
    p.path("y", (7, 16), (7, 53), (16, 48), (24, 53), (24, 16))
    p.box(2, 12, 28, 3, GOLD)
    oil_lamp(p, 11, 18)
    balance(p, 16, 35, 5, "z")


@prop
def saint(p: Brush) -> None:
    p.box(4, 51, 24, 11, IVORY)
    p.box(3, 48, 26, 4, IVORY, 3)
    p.lathe(15, 17, "45677777777666666677777788888999", MARBLE)
    for x in (11, 15, 19):
        p.path("5", (x, 32), (x + (x - 15) // 3, 47))
    p.ball(9, 5, 12, 14, MARBLE)
    p.art(12, 10, ".4444. 4wwww5 43ww35 4mwwm5 .m66n. ..55..")
    p.pad(17, 25, 10, 4, MARBLE, 1)
    oil_lamp(p, 20, 14)
    p.fill(10, 55, 12, 3, "y")


@prop
def organ(p: Brush) -> None:
    wood(p, 3, 38, 58, 55, DARKWOOD, 3)
    for k in range(9):
        top = 6 + abs(k - 4) * 6
        p.post(5 + k * 6, top, 6, 60 - top, STEEL if k % 2 else GOLD)
        p.art(7 + k * 6, 49, "00 00 00")
    wood(p, 2, 58, 60, 9, WOOD)
    for y in (68, 74):
        p.fill(9, y, 46, 5, "w")
        for x in range(10, 54, 3):
            p.fill(x, y, 1, 3, "0")
    p.pad(16, 83, 32, 8, RED)
