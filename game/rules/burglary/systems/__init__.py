"""What the house does in answer to each turn of a thief's."""

import esper

from game.rules.burglary.systems.base import System
from game.rules.burglary.systems.hearing import Hearing, Waking
from game.rules.burglary.systems.noise import Noises
from game.rules.burglary.systems.patrols import Walking, WatchArriving
from game.rules.burglary.systems.sight import Sight
from game.rules.burglary.systems.suspicion import Fading, Noticing
from game.rules.burglary.systems.thieves import Entering, Interrupting, Leaving, LookingAround
from game.rules.burglary.systems.tightening import Escalating, Tending
from game.rules.burglary.systems.timers import Expiring, Recovering, Ringing


def upkeep() -> list[System]:
    """Those that end each turn of any job but a plain one."""
    return [Tending(), Ringing(), Recovering(), Escalating(), Expiring()]


def in_order(*, plain: bool) -> list[esper.Processor]:
    """People look both before and after they walk, so nobody slips past them in a doorway."""
    return [
        Entering(),
        Noises(),
        Waking(),
        Hearing(),
        Sight(),
        Walking(),
        WatchArriving(),
        Sight(),
        Noticing(),
        Fading(),
        *(() if plain else upkeep()),
        LookingAround(),
        Leaving(),
        Interrupting(),
    ]
