"""The function behind each row of the verb table. Importing a module registers its own."""

from game.rules.burglary.verbs import handling, looking, moving, opening, people, stance
from game.rules.burglary.verbs.registry import VERBS

__all__ = ["VERBS", "handling", "looking", "moving", "opening", "people", "stance"]
