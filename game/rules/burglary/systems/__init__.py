"""What the house does in answer to each turn of a thief's."""

import esper

from game.rules.burglary.systems.hearing import Hearing, Waking
from game.rules.burglary.systems.noise import Noises
from game.rules.burglary.systems.patrols import Walking, WatchArriving
from game.rules.burglary.systems.sight import Sight
from game.rules.burglary.systems.suspicion import Fading, Noticing
from game.rules.burglary.systems.thieves import Entering, Interrupting, Leaving, LookingAround


def in_order() -> list[esper.Processor]:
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
        LookingAround(),
        Leaving(),
        Interrupting(),
    ]
