"""What can change in a delve. Saves store these, so a new field needs a default."""

from typing import Annotated

from game.core.invariants import Lasting, NamesA
from game.core.world import Component
from game.rules.scenes.delve.numbers import Find, Trap

RoomId = Annotated[str, NamesA("room")]


class Lantern(Lasting, frozen=True, tag="lantern"):
    oil: int
    open: bool = True


class Pack(Lasting, frozen=True, tag="pack"):
    stones: int
    coin: int = 0
    jewels: int = 0
    plate: tuple[int, ...] = ()

    @property
    def worth(self) -> int:
        return self.coin + self.jewels + sum(self.plate)


class Body(Lasting, frozen=True, tag="body"):
    maulings: int = 0
    turns_under: int = 0
    cuts: int = 0


class Tide(Lasting, frozen=True, tag="tide"):
    height: int = 0


class Tells(Lasting, frozen=True, tag="tells"):
    means: dict[str, Trap]
    learnt: tuple[str, ...] = ()


class Rigged(Component, frozen=True, tag="rigged"):
    tell: str


class Stocked(Component, frozen=True, tag="stocked"):
    find: Find
    amount: int


class Noticed(Component, frozen=True, tag="noticed"):
    """The lamp has shown this doorway or hot-spot, and so any tell or find that it has."""


class Spent(Component, frozen=True, tag="spent"):
    """A cache that is emptied, or a sluice that is broken."""


class Din(Component, frozen=True, tag="din"):
    room: RoomId
    reach: int  # in doorways


class Hunting(Component, frozen=True, tag="hunting"):
    goal: RoomId
    called: bool = False  # it runs to a sound; otherwise it prowls to a next room
    pause: int = 0
    deaf: int = 0  # turns for which it is trapped or feeding, and harmless


SAVED = (Lantern, Pack, Body, Tide, Tells, Rigged, Stocked, Noticed, Spent, Din, Hunting)
