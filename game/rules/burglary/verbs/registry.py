"""Where a burglary's verbs register."""

from game.rules.burglary.intruder import Intruder
from game.scene.rules import VerbFunctions

VERBS = VerbFunctions[Intruder]()
plays, lists = VERBS.plays, VERBS.lists
