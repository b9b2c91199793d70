"""The function behind each row of the verb table. Importing a module registers its own."""

from game.rules.burglary.verbs import (
    deeds,
    gadgets,
    handling,
    looking,
    moving,
    opening,
    people,
    powers,
    stance,
    workings,
)
from game.rules.burglary.verbs.registry import VERBS

__all__ = [
    "VERBS",
    "deeds",
    "gadgets",
    "handling",
    "looking",
    "moving",
    "opening",
    "people",
    "powers",
    "stance",
    "workings",
]
