"""What the house does in answer to each turn of the thief's."""

import esper

from game.rules.burglary.systems.guards import Hearing, Walking
from game.rules.burglary.systems.noise import Noises
from game.rules.burglary.systems.patrol import Patrol
from game.rules.burglary.systems.suspicion import Fading, Noticing, Sight
from game.rules.burglary.systems.waking import Waking


def in_order() -> list[esper.Processor]:
    """People look both before and after they walk, so nobody slips past them in a doorway."""
    return [
        Noises(),
        Waking(),
        Hearing(),
        Sight(),
        Walking(),
        Patrol(),
        Sight(),
        Noticing(),
        Fading(),
    ]
