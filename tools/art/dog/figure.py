"""The dog's sheet, laid out as a person's is. It sneaks nose down, and its work is eating."""

from dataclasses import dataclass

from tools.art.canvas import Canvas
from tools.art.figures import HEIGHT, WIDTH, grounded, laid_out
from tools.art.props.brush import Brush
from tools.art.props.materials import IRON, PINE

_PROFILE = """
    ..3..c......
    ..33.cb.....
    .3d3cbb.....
    .3do3bb.....
    .3dd33d.....
    .deeeeed....
    deeee3Z0d...
    deeeed3d3330
    ddeeeed33320
    cddeed322222
    .cddddc0w0..
    ..cccddccb..
"""
_FACE = """
    .3........3.
    .33......32.
    .3o3....3o2.
    .3oo3..3oo2.
    .3deedddddb.
    .eeeed3dddc.
    ee3Z0d30Z2dc
    eee33de32ddc
    deeed332dddc
    .dee3002ddc.
    .cde3222dcb.
    ..cd2tt2cb..
    ....ctsb....
"""
_NAPE = """
    .3........3.
    .43......32.
    .433....332.
    .4333..3322.
    .3ddd33ddcb.
    .eedd33dddc.
    eeedd32dddcc
    deedd32ddccb
    .ddd3322ccb.
    .cdd3322cbb.
"""
_COLLAR = "tttwttwsswsr .sssssrrrrr."


@dataclass(frozen=True)
class Stance:
    """`step` runs -1 to 1, and the legs move in diagonal pairs. `stoop` lowers only the head."""

    step: int = 0
    lift: int = 0
    drop: int = 0
    stoop: int = 0
    wag: int = 0


_STRIDE = ((1, 0), (0, 1), (-1, 0), (0, -1))
_STANCES = (
    Stance(),
    Stance(stoop=1, wag=1),
    *(Stance(step, lift, abs(step), wag=step) for step, lift in _STRIDE),
    *(Stance(step, lift, 2, 6 + abs(step), -1) for step, lift in _STRIDE),
    Stance(drop=1, stoop=10, wag=1),
    Stance(drop=1, stoop=12, wag=-1),
)


def _leg(p: Brush, inks: str, hip: tuple[int, int], swing: int, raised: bool, hock: int) -> None:
    x, foot = hip[0] + 3 * swing, 42 if raised else 44
    for dx, ink in enumerate(inks):
        p.path(ink, (hip[0] + dx, hip[1]), (hip[0] + swing - hock + dx, 40), (x - hock + dx, foot))
    p.fill(x - hock, foot, 3, 1, inks[0])


def _side(s: Stance) -> Brush:
    p, y = Brush(WIDTH, HEIGHT), 28 + s.drop
    _leg(p, "cb", (11, y + 7), -s.step, s.lift < 0, 1)
    _leg(p, "cb", (21, y + 7), s.step, s.lift > 0, 0)
    tip = y + 7 - 4 * s.wag
    p.shape(IRON, (8, y + 2), (4, y + 3), (1, tip), (2, tip + 2), (7, y + 5), depth=1)
    p.shape(PINE, (6, y + 3), (17, y), (23, y), (23, y + 7), (19, y + 9), (12, y + 7), (7, y + 9))
    p.poly("d", (16, y + 1), (20, y - 4 + s.stoop), (23, y + s.stoop), (22, y + 5))
    p.art(7, y, "......4444443.. .44444333333333 433333333333322 ..33333333222.. ....2232222....")
    _leg(p, "ed", (8, y + 7), s.step, s.lift > 0, 1)
    _leg(p, "ed", (18, y + 7), -s.step, s.lift < 0, 0)
    top = y - 11 + s.stoop
    p.art(17, top + 8, "tt.... swt... .sst.. ..sws. ...rss .....z")
    p.art(19, top, _PROFILE)
    return p


def _paws(p: Brush, s: Stance, xs: tuple[int, int], top: int, foot: int, inks: str) -> None:
    for x, side in zip(xs, (1, -1), strict=True):
        end = foot - (3 if s.step == side else s.lift == side)
        for dx, ink in enumerate(inks):
            p.fill(x + dx, top, 1, end - top + 1, ink)
        p.fill(x - (side > 0), end - 1, 4, 2, inks[0])


def _front(s: Stance, bark: bool = False) -> Brush:
    p, y = Brush(WIDTH, HEIGHT), 27 + s.drop
    back = y - min(s.stoop, 4)
    p.shape(
        IRON, (17, back + 1), (22 + 2 * s.wag, back - 6), (24 + s.wag, back - 3), (20, back + 4)
    )
    _paws(p, Stance(-s.step, -s.lift), (9, 20), y + 6, 41, "ccb")
    p.pad(9, back - 1, 14, 13, IRON, 5)
    p.pad(10, y + 1, 12, 11, PINE, 4)
    _paws(p, s, (11, 18), y + 8, 44, "edc")
    p.art(13, y + 5, "evvvve .evve. ..ee..")
    top = y - 10 + s.stoop
    p.art(10, top + 11, _COLLAR + " .....zy.....")
    p.art(10, top, _FACE)
    if bark:
        p.art(13, top + 10, "0w00w0 0rrrr0 0rttr0 2wtsw2 .cccb.")
    return p


def _back(s: Stance) -> Brush:
    p, y = Brush(WIDTH, HEIGHT), 27 + s.drop
    top = y - 11 + s.stoop // 2
    _paws(p, Stance(-s.step, -s.lift), (11, 18), y + 4, 40, "ccb")
    p.art(10, top, _NAPE)
    p.art(10, top + 9, _COLLAR)
    p.pad(10, y, 12, 12, PINE, 4)
    _paws(p, s, (10, 19), y + 7, 44, "edc")
    p.pad(12, y, 8, 9, IRON, 3)
    x = 15 + 3 * s.wag
    p.shape(IRON, (15, y + 6), (17, y + 6), (x + 3, y + 12), (x + 1, y + 15), (x - 1, y + 12))
    return p


def _lying(breath: int = 0, awake: bool = False) -> Brush:
    p = Brush(WIDTH, HEIGHT)
    p.ball(3, 32 - breath, 21, 13 + breath, PINE)
    p.pad(5, 32 - breath, 15, 7, IRON, 4)
    p.shape(IRON, (2, 39), (5, 41), (14, 42), (12, 44), (4, 44), depth=1)
    p.art(17, 43, "eeeeeeeeeeee. ddddddddddcdc")
    p.art(17, 37, "tt sw ss rs .r")
    p.art(19, 31, _PROFILE if awake else _PROFILE.replace("3Z0d", "e00d"))
    return p


def _floored() -> Brush:
    p = Brush(WIDTH, HEIGHT)
    for x, lean in ((7, -2), (10, 0), (15, 0), (18, 1)):
        p.path("e", (x, 38), (x + lean, 31), (x + lean - 1, 30))
        p.path("d", (x + 1, 38), (x + lean + 1, 30))
    p.shape(IRON, (1, 43), (6, 39), (6, 44), depth=1)
    p.pad(5, 36, 17, 9, PINE, 4)
    p.pad(6, 41, 14, 4, IRON, 2)
    p.art(18, 38, "tt sw ss rs .r")
    p.art(19, 32, _PROFILE.replace("3Z0d", "e00d"))
    p.art(27, 42, "tt ts .s")
    for x, y in ((21, 26), (27, 28)):
        p.art(x, y, ".z. zZz .z.")
    return p


def _finished(p: Brush, wide: int) -> Canvas:
    p.outline()
    return grounded(p, (WIDTH - wide) // 2, 42, wide, 6)


def sheet() -> Canvas:
    east = [_finished(_side(s), 26) for s in _STANCES]
    resting = (_lying(), _lying(1), _lying(), _lying(1), _floored(), _lying(awake=True))
    barking = (_front(Stance(drop=2, stoop=2, wag=1)), _front(Stance(stoop=-2), bark=True))
    return laid_out(
        [
            [_finished(_front(s), 18) for s in _STANCES],
            [cell.mirrored() for cell in east],
            east,
            [_finished(_back(s), 18) for s in _STANCES],
            [*(_finished(p, 30) for p in resting), *(_finished(p, 18) for p in barking)],
        ]
    )
