"""Where the limbs go in each cell of a sheet. West is east mirrored, so it has no poses."""

from __future__ import annotations

from dataclasses import dataclass

from tools.art.figures.tones import Point

Pair = tuple[Point, Point]


@dataclass(frozen=True)
class Pose:
    """Pairs are (left, right) on screen from the front, and (far, near) from the side.

    Hands and elbows are measured from the shoulder, and feet from where they stand at rest.
    Positive x is outwards from the front, and forwards from the side.
    """

    hands: Pair = ((1, 10), (1, 10))
    elbows: Pair = ((1, 5), (1, 5))
    feet: Pair = ((0, 0), (0, 0))
    drop: int = 0
    nod: int = 0
    lean: int = 0
    knees: int = 0
    flutter: int = 0
    face: str = ""
    busy: bool = False
    tool: bool = False
    hatless: bool = False


def _front() -> list[Pose]:
    bent = ((3, 4), (3, 4))
    return [
        Pose(),
        Pose(drop=1, flutter=1),
        Pose(((0, 7), (1, 10)), feet=((0, 0), (0, -3)), drop=1, flutter=1),
        Pose(feet=((0, 0), (0, -1))),
        Pose(((1, 10), (0, 7)), feet=((0, -3), (0, 0)), drop=1, flutter=-1),
        Pose(feet=((0, -1), (0, 0))),
        Pose(((0, 2), (3, 7)), bent, ((1, 0), (2, -3)), 4, 2, -1, 2, 1),
        Pose(((1, 4), (2, 5)), bent, ((1, 0), (1, -1)), 5, 2, 0, 2),
        Pose(((3, 7), (0, 2)), bent, ((2, -3), (1, 0)), 4, 2, 1, 2, -1),
        Pose(((2, 5), (1, 4)), bent, ((1, -1), (1, 0)), 5, 2, 0, 2),
        Pose(((-3, 7), (-3, 5)), ((2, 4), (1, 6)), drop=1, nod=1, busy=True, tool=True),
        Pose(((-3, 5), (-2, 8)), ((1, 6), (2, 4)), drop=1, nod=1, busy=True, tool=True),
    ]


def _side() -> list[Pose]:
    hang, paws = ((0, 5), (-1, 5)), ((4, 4), (1, 5))
    return [
        Pose(((1, 10), (0, 10)), hang, ((2, 0), (-1, 0))),
        Pose(((1, 10), (0, 10)), hang, ((2, 0), (-1, 0)), drop=1, flutter=1),
        Pose(((5, 8), (-4, 9)), ((2, 5), (-3, 4)), ((-5, -1), (5, 0)), 1, flutter=1),
        Pose(((1, 10), (0, 10)), hang, ((-2, -3), (0, 0)), knees=1),
        Pose(((-4, 9), (5, 8)), ((-3, 4), (1, 5)), ((5, 0), (-5, -1)), 1, flutter=1),
        Pose(((1, 10), (0, 10)), hang, ((0, 0), (-2, -3)), knees=1),
        Pose(((9, 3), (5, 4)), paws, ((-6, 0), (6, -2)), 5, 1, 3, 2, 1),
        Pose(((8, 2), (6, 3)), paws, ((-3, -3), (1, 0)), 4, 1, 3, 3),
        Pose(((8, 4), (6, 2)), paws, ((6, -2), (-6, 0)), 5, 1, 3, 2, 1),
        Pose(((8, 2), (6, 3)), paws, ((1, 0), (-3, -3)), 4, 1, 3, 3),
        Pose(((9, 3), (8, 6)), paws, ((3, 0), (-3, 0)), 2, 1, 1, 1, busy=True, tool=True),
        Pose(((9, 5), (7, 4)), paws, ((3, 0), (-3, 0)), 2, 1, 1, 1, busy=True, tool=True),
    ]


FRONT, SIDE = _front(), _side()

_LAP, _ARMS = ((-3, 8), (-3, 8)), ((1, 5), (1, 5))
_WIDE = ((1, 0), (1, 0))
DOZING = [
    Pose(_LAP, _ARMS, _WIDE, 4, nod, lean, 1, face="shut", busy=True)
    for nod, lean in ((1, 0), (3, 1))
]
# Drawn upright and foreshortened, then turned on its side to fit the cell's width.
FLOORED = Pose(
    ((3, -3), (2, 8)),
    ((3, 2), (2, 4)),
    ((2, 0), (1, -1)),
    7,
    2,
    face="shut",
    busy=True,
    hatless=True,
)
HIDING = Pose(((-3, 5), (-3, 5)), ((2, 4), (2, 4)), _WIDE, 10, 3, 0, 3, busy=True)
ALARMED = [
    Pose(((4, -9), (4, -7)), ((4, -2), (4, -1)), _WIDE, face="shout"),
    Pose(((5, -6), (3, -10)), ((4, -1), (4, -3)), ((2, -1), (2, -1)), -1, face="shout"),
]
