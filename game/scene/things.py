"""What stands in a room to be used."""

from dataclasses import dataclass
from typing import Literal

Opens = Literal["none", "lock", "lid", "panel", "planks"]
RevealedBy = Literal["sight", "examine", "search", "fact"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Thing:
    """Something with a place. `examine` and `search` reveal it through what it is `inside`."""

    id: str
    label: str
    room: str
    text: str = ""
    inside: str = ""
    revealed_by: RevealedBy = "sight"
    fact: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class HotSpot(Thing):
    opens: Opens = "none"
    tier: int = 0
    key: str = ""
    stuck: bool = False
    cover: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Lamp(Thing):
    """A `fixed` one is only mood, like moonlight: it cannot be doused and gives nobody away."""

    lit: bool = True
    fixed: bool = False
