"""What is set into a wall or a floor, and so takes no outline."""

from tools.art.props.brush import Brush
from tools.art.props.materials import GOLD, IRON, PINE, STEEL, STONE, WOOD
from tools.art.props.parts import rivets, wood
from tools.art.temple_vault.motifs import ramp

STYLES = {"drain": "aqrst", "cellar": "bcdeu", "crypt": "23456", "footing": "12345"}
PLUG = ramp("abdto")


def round_arch(p: Brush, x: int, y: int, w: int, h: int, ink: str) -> None:
    p.oval(x, y, w, w, ink)
    p.fill(x, y + w // 2, w, h - w // 2, ink)


def _bricks(p: Brush, x: int, y: int, w: int, h: int) -> None:
    for row, top in enumerate(range(y, y + h, 5)):
        for left in range(x - row % 2 * 4, x + w, 9):
            start = max(x, left)
            p.box(start, top, min(left + 9, x + w) - start, 5, PLUG, p.rng.choice((2, 2, 3)))


def _fallen(p: Brush, y: int) -> None:
    for _ in range(9):
        p.box(p.rng.randint(1, 24), y + p.rng.randint(0, 7), 7, 4, PLUG)


def arch_face(p: Brush, style: str) -> None:
    inks = STYLES[style]
    p.fill(5, 0, 22, 10, "1")
    for y in (0, 4):
        p.box(6, y, 20, 4, STONE, 1)
    round_arch(p, 0, 10, 32, 54, "0")
    round_arch(p, 1, 11, 30, 53, inks[4])
    for y in range(18, 64, 7):
        p.fill(1, y, 30, 1, inks[2])
    round_arch(p, 5, 16, 22, 48, "0")
    p.box(13, 9, 6, 9, ramp(inks), 3)
    for y, ink in ((46, "1"), (52, "2"), (58, "3")):
        p.fill(5, y, 22, 6, ink)


def wall_face(p: Brush, style: str) -> None:
    arch_face(p, style)
    if p.alt:
        _bricks(p, 5, 22, 5, 20)
        _fallen(p, 52)
    else:
        _bricks(p, 6, 19, 20, 45)
        p.path("0", (17, 22), (14, 33), (19, 41), (13, 54))


def arch_side(p: Brush, style: str) -> None:
    stone = ramp(STYLES[style])
    p.fill(0, 0, 32, 64, "0")
    p.box(0, 0, 32, 7, stone, 3)
    for y in (8, 14, 20):
        p.box(1, y, 14 + y % 4, 6, stone, 1)
        p.box(15 + y % 4, y, 16 - y % 4, 6, stone, 1)
    for y in (27, 37, 47):
        p.box(0, y, 32, 10, STONE, 1)
    p.shade(0, 27, 32, 6)
    p.box(0, 58, 32, 6, stone, 3)


def wall_side(p: Brush, style: str) -> None:
    arch_side(p, style)
    if p.alt:
        _fallen(p, 32)
        _fallen(p, 44)
    else:
        p.fill(4, 11, 24, 47, "0")
        _bricks(p, 5, 12, 22, 45)
        p.path("0", (17, 14), (13, 27), (19, 38), (14, 52))


def stairs_down(p: Brush) -> None:
    p.fill(3, 5, 58, 56, "0")
    p.box(4, 6, 56, 54, STONE)
    p.fill(10, 10, 44, 50, "0")
    for n, inks in enumerate(("65", "54", "43", "32", "21", "10")):
        p.fill(11 + n, 53 - n * 8, 42 - 2 * n, 7, inks[1])
        p.fill(11 + n, 53 - n * 8, 42 - 2 * n, 2, inks[0])
    for x in (3, 53):
        p.box(x, 50, 8, 12, STONE, 3)


def stairs_up(p: Brush) -> None:
    p.fill(5, 0, 54, 63, "0")
    for n, inks in enumerate(("wv5", "v64", "v64", "653", "653", "542", "542")):
        for dy, high, ink in ((0, 1, inks[0]), (1, 4, inks[1]), (5, 4, inks[2])):
            p.fill(12, n * 9 + dy, 40, high, ink)
    for x in (6, 52):
        p.box(x, 1, 6, 52, STONE)
        p.box(x - 1, 50, 8, 12, STONE, 3)


def ladder(p: Brush) -> None:
    p.oval(1, 76, 30, 16, "m")
    p.oval(6, 79, 20, 9, "n")
    p.oval(1, 2, 30, 18, "0")
    p.oval(3, 4, 26, 14, "n")
    for x in range(7, 28, 5):
        p.fill(x, 4, 2, 14, "2")
    for y in range(20, 82, 7):
        p.box(8, y, 16, 3, STEEL)
    for x in (6, 23):
        p.post(x, 14, 3, 72, STEEL)


def sluice(p: Brush) -> None:
    p.fill(3, 14, 58, 50, "0")
    p.fill(10, 26, 44, 38, "l")
    p.speckle(10, 26, 44, 38, "lm", 60, 5)
    p.speckle(10, 44, 44, 20, "ln", 50, 4)
    for n, y in enumerate(range(26, 62, 7)):
        for x, w in ((10, 6 + n * 5 % 9), (46 - n % 3, 8 + n % 3)) if p.alt else ((10, 44),):
            wood(p, x, y, w, 7, PINE if n % 2 else WOOD)
    for x, y in () if p.alt else ((20, 40), (41, 47), (30, 54)):
        p.fill(x, y, 1, 64 - y, "n")
    for x in (4, 53):
        p.box(x, 16, 7, 48, IRON)
    p.box(4, 17, 56, 8, IRON, 3)
    rivets(p, 7, 20, 52, 6)
    for size in (18, 16):
        p.ring(32 - size // 2, 19 - size // 2, size, size, "s")
    p.path("t", (24, 19), (40, 19))
    p.path("t", (32, 11), (32, 27))


def vault_wall(p: Brush) -> None:
    p.fill(2, 11, 124, 53, "0")
    for x in range(4, 124, 30):
        for y in (13, 38):
            p.box(x, y, 30, 25, STEEL, 2)
            for row in (y + 2, y + 21):
                rivets(p, x + 3, row, 26, 6, "w 3")
    p.box(36, 16, 56, 12, GOLD)
    for n, letter in enumerate(
        (
            "0.0 000 000 0.0 0.0",
            "0.0 0.0 0.0 0.0 000",
            "000 .0. .0. .0. .0.",
            "0.0 0.0 0.0 0.0 000",
            ".0. 0.0 000 0.0 0.0",
            "0.. 0.. 0.. 0.. 000",
        )
    ):
        p.art(47 + n * 6, 19, letter)
    for x, lean in ((0, 1), (127, -1)):
        p.poly("2", (x, 10), (x + lean * 16, 10), (x + lean * 5, 30), (x + lean * 9, 63), (x, 63))
    for dx in range(3) if p.alt else ():
        p.path("s", (52 + dx, 34), (74 + dx, 57))
        p.path("s", (74 + dx, 34), (52 + dx, 57))


def outfall(p: Brush) -> None:
    p.oval(10, 13, 44, 42, "0")
    p.ball(11, 14, 42, 40, IRON)
    p.oval(17, 20, 30, 28, "0")
    for x in range(22, 44, 6):
        p.fill(x, 22, 2, 24, "3")
    p.poly("h", (24, 42), (40, 42), (43, 63), (21, 63))
    for x in range(23, 42, 3):
        p.fill(x, p.rng.randint(43, 50), 1, 13, p.rng.choice("gin"))


def chains(p: Brush) -> None:
    for x, end in ((8, 46), (21, 38)):
        p.box(x - 2, 15, 8, 5, IRON)
        for y in range(20, end, 4):
            p.ring(x, y, 4, 5, "5" if y % 8 else "4")
        p.ring(x - 2, end, 8, 8, "6")
