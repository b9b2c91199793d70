"""What a switch does to the lamps. Alarms and shutters are read from the switch itself."""

from __future__ import annotations

from game.rules.burglary import components as c
from game.rules.burglary import events as e
from game.rules.burglary.state import BurglaryState


def flip(job: BurglaryState, switch: str, person: str = "") -> None:
    throwing = not job.world.has(switch, c.Thrown)
    if throwing:
        job.world.put(switch, c.Thrown())
    else:
        job.world.remove(switch, c.Thrown)
    for lamp in job.target.lamps.values():
        if lamp.switch != switch:
            continue
        if job.can_burn(lamp):
            job.world.put(lamp.id, c.Lit())
        else:
            job.world.remove(lamp.id, c.Lit)
    job.tell(e.Switched(switch, throwing, person if job.knows(person) else ""))
