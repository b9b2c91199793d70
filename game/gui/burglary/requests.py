"""What a burglary's screens can ask for."""

from pathlib import Path
from typing import NamedTuple

from game.content.site import Site
from game.play.orders import Orders


class ChooseThief(NamedTuple):
    site: Site
    orders: Orders


class ShowBriefing(NamedTuple):
    site: Site
    orders: Orders
    pack: bool = False
    """The usual kit, if the level allows one and the orders have none."""


class WatchMap(NamedTuple):
    """Restart on a designer's map whenever it is saved."""

    file: Path
    orders: Orders
