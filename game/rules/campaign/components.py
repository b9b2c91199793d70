"""The campaign's own state. Saves store these, so a new field needs a default."""

from game.core.world import Component
from game.rules.burglary.target import Night
from game.rules.city import components as city

STORY = "@story"


class Grip(Component, frozen=True, tag="grip"):
    """How near the rival outfit is to taking over."""

    points: int


class Burgling(Component, frozen=True, tag="burgling"):
    target: str
    night: Night
    hour: int


class Ending(Component, frozen=True, tag="ending"):
    how: str


Saved = Grip | Burgling | Ending | city.Saved
