"""Who wears what. One table in a TOML file of this folder makes a figure sheet and a portrait.

A part is "shape:material:trim". Materials are listed below; shapes are the sections of
figures/parts/*.txt and portraits/parts/*.txt. build is tiny, thin, slim, average, broad, stout
or huge. hair, beard, hat, extras and holds may be left out.
"""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.art.palette import (
    AMBER,
    BRASS,
    GREEN,
    INK,
    MOON,
    OXBLOOD,
    PAPER,
    PLUM,
    SKIN,
    SLATE,
    WALNUT,
    Colour,
)

Ramp = tuple[Colour, ...]

# Five tones each: deep, shadow, base, light, glint.
MATERIALS: dict[str, Ramp] = {
    "black": (*INK, *SLATE[:2]),
    "charcoal": (*INK[1:], *SLATE[:3]),
    "grey": (INK[2], *SLATE),
    "silver": (*SLATE[1:], *PAPER[1:]),
    "ash": (INK[2], *SLATE[1:3], *PAPER[:2]),
    "white": (SLATE[1], SLATE[3], PAPER[1], PAPER[2], PAPER[2]),
    "umber": (INK[0], *WALNUT[:4]),
    "brown": WALNUT,
    "tan": (*WALNUT[1:], PAPER[1]),
    "straw": (*WALNUT[2:], *AMBER),
    "gold": (WALNUT[1], *BRASS, *AMBER),
    "ginger": (WALNUT[0], *OXBLOOD[1:], AMBER[0]),
    "red": (*OXBLOOD, SKIN[0]),
    "wine": (INK[1], *OXBLOOD),
    "green": (*GREEN, PAPER[0]),
    "bottle": (INK[0], *GREEN),
    "blue": (*INK[1:], *MOON),
    "plum": (INK[1], PLUM[0], PLUM[1], PLUM[1], SLATE[3]),
    # Brighter than their neighbours above, so that each of the bank crew is known by colour.
    "amber": (WALNUT[2], BRASS[1], AMBER[0], AMBER[0], AMBER[1]),
    "moon": (INK[2], MOON[0], MOON[1], MOON[2], PAPER[2]),
    "rose": (PLUM[0], OXBLOOD[2], OXBLOOD[3], SKIN[0], SKIN[1]),
    "jade": (GREEN[0], GREEN[2], GREEN[3], GREEN[3], PAPER[1]),
    "paper": (SLATE[2], PAPER[0], PAPER[2], PAPER[2], PAPER[2]),
    "pale": (*WALNUT[2:4], *SKIN, PAPER[2]),
    "florid": (*OXBLOOD[1:], *SKIN),
    "olive": (WALNUT[1], WALNUT[3], WALNUT[4], *SKIN),
    "bronze": (*WALNUT[1:], SKIN[0]),
    "dark": WALNUT,
}


@dataclass(frozen=True)
class Part:
    """A shape in a material. Without a material it takes the wearer's skin."""

    kind: str
    shape: str
    own: Ramp
    trim: Ramp


@dataclass(frozen=True)
class Look:
    name: str
    skin: Ramp
    build: str
    legs: Ramp
    holds: str
    parts: tuple[Part, ...]

    def wearing(self, *kinds: str) -> list[Part]:
        """The parts of these kinds, in the order asked for."""
        return [part for kind in kinds for part in self.parts if part.kind == kind]


def _part(kind: str, text: str, skin: Ramp) -> Part:
    shape, *names = text.split(":")
    ramps = [MATERIALS[name] for name in names] or [skin]
    return Part(kind, shape, ramps[0], ramps[-1])


def look(name: str, entry: dict[str, Any]) -> Look:
    skin, legs = MATERIALS[entry.pop("skin")], MATERIALS[entry.pop("legs")]
    build, holds = entry.pop("build"), entry.pop("holds", "")
    parts = [_part("extra", text, skin) for text in entry.pop("extras", [])]
    parts += [_part(kind, text, skin) for kind, text in entry.items()]
    return Look(name, skin, build, legs, holds, tuple(parts))


def load() -> list[Look]:
    paths = sorted(Path(__file__).parent.glob("*.toml"))
    # Parsed as one document, so that a name used in two files is an error.
    table = tomllib.loads("\n".join(path.read_text(encoding="utf-8") for path in paths))
    return [look(name, entry) for name, entry in table.items()]
