"""The temple's materials, and the shapes that recur in it: arch, lamp, balance and skull."""

import math

from tools.art.props.brush import Brush
from tools.art.props.materials import KEY, Ramp
from tools.art.terrain.brush import Tones


def ramp(letters: str) -> Ramp:
    return tuple(KEY[letter] for letter in letters)


def tones(letters: str) -> Tones:
    return KEY[letters[0]], KEY[letters[1]], KEY[letters[2]]


HONEY = ramp("cdeuv")
IVORY = ramp("deuvw")
VERDIGRIS = ramp("fghin")


def arch(p: Brush, x: int, y: int, w: int, h: int, ink: str) -> None:
    """A flame-shaped arch. An ink that is not in the palette cuts a hole."""
    rise = min(h, w * 2 // 3)
    for j in range(h):
        half = max(1, round(w / 2 * math.sin(math.pi / 2 * min(1, (j + 0.5) / rise)) ** 0.85))
        p.fill(x + w // 2 - half, y + j, 2 * half, 1, ink)


def oil_lamp(p: Brush, x: int, y: int, lit: bool = True) -> None:
    """The faith's lamp, 10 by 11."""
    if lit:
        p.art(x + 3, y, "..z. .zZ. zZwz zwwz .tt.")
    p.art(x, y + 5, "Zzzzzzzyyx Zzzyyyyyxx zzyyyyyxxx .zyyyyxxx. ..yyyxxx.. .zzyyyxxx.")


def balance(p: Brush, cx: int, y: int, r: int, ink: str) -> None:
    """The faith's scales, `r` from the middle to each pan's chain."""
    if r < 7:
        # This small, a post and beam would read as a cross: the pans hang from a bow instead.
        rows = """....aaaaa.... ..aa..a..aa.. ..a.......a.. .a.a.....a.a. .a.a.....a.a.
            a...a...a...a aaaaa...aaaaa .aaa.....aaa."""
        p.stamp(cx - 6, y - 1, rows, {"a": KEY[ink]})
        return
    drop, pan = r, max(2, r * 2 // 5)
    p.fill(cx - 1, y, 2, drop + pan + 3, ink)
    p.fill(cx - r, y, 2 * r, 1 + r // 10, ink)
    p.fill(cx - pan - 1, y + drop + pan + 2, 2 * pan + 2, 1 + r // 10, ink)
    for x in (cx - r, cx + r - 1):
        p.path(ink, (x - pan, y + drop), (x, y), (x + pan, y + drop))
        for j in range(1 + pan // 2):
            p.fill(x - pan + j, y + drop + j, 2 * (pan - j) + 1, 1, ink)


def skull(p: Brush, x: int, y: int) -> None:
    faces = (
        ".vwvvu. vwvvvuu v00v00u v00v00d .vvduu. .vuvud. ..d.d..",
        ".uvuud. uvuuudd u00u00d u00u00c .uucdd. .ududc.",
    )
    p.art(x, y, p.rng.choice(faces))
