"""Three burglars, each cleverer than the last. They see only what a thief's seat may."""

from game.bots.burglars.careful import Careful
from game.bots.burglars.planner import Planner
from game.bots.burglars.reckless import Reckless

BURGLARS = {"reckless": Reckless, "careful": Careful, "planner": Planner}
