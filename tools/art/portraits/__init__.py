"""Portraits: 64x64 heads turned a little to the right, with a lamp to the left and the moon behind.

Parts draw on the layers back, body, skin, face, over and top, in that order.
"""

from __future__ import annotations

from pathlib import Path

from tools.art import cast
from tools.art.canvas import ART, Canvas
from tools.art.cast import Look, Part
from tools.art.figures.patterns import Patterns
from tools.art.figures.tones import Tones, around, box, moved
from tools.art.palette import AMBER, INK, MOON, SKIN, SLATE, WALNUT

SIZE = 64
_TINY_DROP = 6  # How much lower a tiny sitter is in the frame.
_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def _background(patterns: Patterns, look: Look) -> Canvas:
    scene = look.wearing("scene")[0]
    tones = Tones()
    tones.fill(box(0, 0, SIZE, SIZE), scene.own, 2)
    patterns.draw(tones, scene, "back", look.skin)
    for x, y in box(0, 0, SIZE, SIZE):
        # Brightest behind the shadowed cheek, so that the dark side keeps its outline.
        far = (((x - 46) / 36) ** 2 + ((y - 26) / 40) ** 2) ** 0.5
        steps = int(max(0.0, far - 0.55) * 2.2 + 0.3 + _BAYER[y % 4][x % 4] / 48)
        tones.shift([(x, y)], -steps)
    return tones.canvas(SIZE, SIZE)


def _face(patterns: Patterns, look: Look) -> Tones:
    """The bare head, lit apart from the rest so that its shadows stay on the skin."""
    face = Tones()
    patterns.draw(face, look.wearing("head")[0], "skin", look.skin)
    patterns.draw(face, Part("light", "key", look.skin, look.skin), "skin", look.skin)
    for part in look.wearing("extra"):
        patterns.draw(face, part, "skin", look.skin)
    # The moon fills the far cheek.
    cold = (INK[1], SLATE[0] if look.skin[0] != WALNUT[0] else INK[2], SLATE[1])
    for (x, y), (_, tone) in list(face.cells.items()):
        if x > 36 and tone < 2 and (x + 2, y) not in face.cells:
            face.fill([(x, y)], cold, 2 if look.skin[3] == SKIN[1] else 1)
    return face


def _sitter(patterns: Patterns, look: Look) -> Tones:
    tones = Tones()

    def draw(layer: str, *kinds: str) -> None:
        for part in look.wearing(*kinds):
            patterns.draw(tones, part, layer, look.skin)

    draw("back", "extra", "hat", "hair")
    coat = look.wearing("coat")[0]
    patterns.draw(tones, Part("build", look.build, coat.own, coat.trim), "body", look.skin)
    draw("body", "coat", "extra")
    face = _face(patterns, look)
    tones.shift(around(set(face.cells)) | moved(face.cells, 1, 2), -1)
    tones.cells.update(face.cells)
    draw("face", "extra", "eyes", "brows", "beard", "mouth", "nose")
    draw("over", "beard", "hair", "hat")
    draw("top", "hair", "extra")
    if look.build == "tiny":
        tones.cells = {(x, y + _TINY_DROP): cell for (x, y), cell in tones.cells.items()}
    return tones


def _portrait(patterns: Patterns, look: Look) -> Canvas:
    tones = _sitter(patterns, look)
    sitter = tones.canvas(SIZE, SIZE)
    for (x, y), (ramp, tone) in tones.cells.items():
        thick = (x - 2, y) in tones.cells and (x - 1, y) in tones.cells
        if x > 38 and thick and (x + 1, y) not in tones.cells and ramp[tone] not in AMBER:
            sitter.dot(x, y, MOON[1])
        elif x < 28 and (x - 1, y) not in tones.cells and ramp[tone] in (*INK, *SLATE[:2]):
            sitter.dot(x, y, WALNUT[3])
    sitter.outline()
    sitter.underlay(_background(patterns, look))
    return sitter


def portrait(look: Look) -> Canvas:
    return _portrait(Patterns(Path(__file__).with_name("parts")), look)


def build() -> None:
    patterns = Patterns(Path(__file__).with_name("parts"))
    for look in cast.load():
        for part in look.parts:
            if not patterns.knows(part):
                raise ValueError(f"{look.name}: no portrait drawing for {part.kind}.{part.shape}")
        _portrait(patterns, look).save(ART / "portraits" / f"{look.name}.png")
