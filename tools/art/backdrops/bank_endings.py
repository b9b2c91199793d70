"""The ways a robbery ends. The result card covers the right, so the story is on the left."""

from __future__ import annotations

from random import Random

from tools.art.backdrops.bank import MIDDLE, SILL, bank, rain, reflection
from tools.art.backdrops.light import DARKER, WARMER, glow, noise, paint, region, relight
from tools.art.backdrops.motors import wagon
from tools.art.canvas import Canvas
from tools.art.figures import poses, still
from tools.art.palette import GREEN, INK, MOON, PAPER, SLATE

_NOTES = (
    "aaaaaaaaa abbaaabba ababbbaba abbaaabba ccccccccc",
    "......aa. ....aabba ..aabbaac aabbbacc. abbacc... .acc.....",
    "aaa...... abbaaa... cabbbbaa. .ccabbbba ...ccabba ......ccc",
    ".aaaa abbac abbc. abac. .abba .accc",
)
# Hands up, against the light of the hall. The right half mirrors the left.
_CAUGHT = " ".join(
    half + half[-1] + half[::-1]
    for half, rows in (
        ("a.a........", 1),
        ("aaa........", 2),
        ("aaa.....aaa", 1),
        (".aa.....aaa", 2),
        (".aa..aaaaaa", 1),
        (".aa.....aaa", 4),
        (".aaa.....aa", 1),
        (".aaaaaaaaaa", 2),
        ("...aaaaaaaa", 1),
        ("......aaaaa", 8),
        (".....aaaaaa", 5),
        ("......aaaa.", 8),
        ("....aaaaaa.", 2),
    )
    for _ in range(rows)
)


def _banknote(rng: Random) -> Canvas:
    note = Canvas(11, 8)
    note.stamp(1, 1, rng.choice(_NOTES), {"a": PAPER[2], "b": GREEN[3], "c": PAPER[0]})
    note.outline(INK[1])
    return note


def bank_getaway() -> Canvas:
    """The game adds the car."""
    c, rng = bank(), Random(4)
    c.paste(still("bank_guard", "s", poses.ALARMED[1], "keys"), MIDDLE - 16, SILL - 44)
    beam = region([(244, 285), (470, 250), (470, 340), (244, 296)])
    relight(c, WARMER, beam * glow(244, 290, 220, 130) * 3.6 + glow(244, 290, 18, 18) * 3)
    relight(c, DARKER, glow(166, 329, 96, 10) * 5)
    fan = region([(118, 331), (84, 309), (44, 300), (58, 314), (26, 316), (62, 330)])
    spray = glow(118, 330, 120, 70) * (0.3 + noise(5, 11, 1.5))
    paint(c, MOON, spray * 2.4 - 0.3, fan & (spray > 0.3))
    rain(c, rng, 800, 0.55)
    for _ in range(14):
        x, y = rng.randrange(14, 70), rng.randrange(284, 326)
        c.line(x, y, x + rng.randint(14, 34), y - 1, rng.choice((MOON[1], SLATE[2])))
    for _ in range(40):
        back = rng.random()
        x, y = int(112 - back * 96), int(329 - back * rng.uniform(0, 26))
        c.rect(x, y, 2, 1, MOON[2])
    for i in range(38):
        along = i / 38
        x = int(86 - 150 * along + 112 * along**2 + rng.uniform(-1, 1) * (6 + 38 * along))
        y = int(268 - 130 * along + rng.uniform(-1, 1) * (6 + 22 * along))
        c.paste(_banknote(rng), x, y)
    for x, y in ((22, 338), (58, 346), (12, 300), (140, 231), (104, 222), (170, 214)):
        c.paste(_banknote(rng), x, y)
    return c


def bank_untroubled() -> Canvas:
    """Nobody was caught, and nothing much is missing."""
    c = bank()
    c.paste(still("bank_guard", "s", poses.DOZING[0], "keys"), MIDDLE - 16, SILL - 44)
    rain(c, Random(4), 1300, 0.2)
    return c


def _constable(c: Canvas, facing: str, x: int, y: int) -> None:
    """Stands with his feet at (x, y), in the light of his own lantern."""
    hand = x + {"n": 6, "e": 9, "w": -9}[facing]
    relight(c, WARMER, glow(hand, y - 10, 20, 20) * 2.8)
    reflection(c, hand, y, 9, 30)
    relight(c, DARKER, glow(x, y, 12, 4) * 4)
    pose = poses.FRONT[0] if facing == "n" else poses.Pose(((2, 9), (8, 2)), ((0, 5), (4, 4)))
    figure = still("constable", facing.replace("w", "e"), pose, "lantern")
    c.paste(figure.mirrored() if facing == "w" else figure, x - 16, y - 45)


def bank_police() -> Canvas:
    c, rng = bank(), Random(6)
    for x, y in ((84, 270), (174, 270)):
        beam = region([(x, y), (MIDDLE - 30, 150), (MIDDLE + 30, 150)])
        relight(c, WARMER, beam * glow(x, y, 135, 135) * 3)
    c.stamp(MIDDLE - 11, SILL - 38, _CAUGHT, {"a": INK[0]})
    for x, y in ((62, 232), (194, 232)):
        _constable(c, "e" if x < MIDDLE else "w", x, y)
    rain(c, rng, 420, 0.15)
    van = wagon()
    for x, y, flipped in ((-22, 228, False), (166, 228, True), (330, 216, True)):
        lamp = x + (4 if flipped else 107)
        relight(c, WARMER, glow(lamp, y + 40, 24, 20) * 3)
        reflection(c, lamp, y + 66, 12, 56)
        relight(c, DARKER, glow(x + 56, y + 67, 62, 8) * 4)
        c.paste(van.mirrored() if flipped else van, x, y)
    for x, y in ((112, 300), (146, 302), (74, 328), (184, 330), (128, 344)):
        _constable(c, "n", x, y)
    _constable(c, "e", 28, 338)
    _constable(c, "w", 230, 340)
    return c
