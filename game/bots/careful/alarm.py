"""Before the alarm: whether to put it off, to get out ahead of it, or to let it ring."""

from __future__ import annotations

from typing import Literal

from game.bots.careful.outlook import Outlook

Stance = Literal["work", "lie_low", "bail"]
BRINK = 2
"""With so little of the track to spare, one bust may sound the alarm."""
TENSION_A_ROLL = 1.2
"""With its share of the locks and cards, for a `loot_tension` of 1."""
HOPE = 1.1
"""A quiet job is worth trying for if it needs up to this many times the tension there is."""
WORTH_SAVING = 3
"""Loot that the dye would take, for which it is worth leaving the others to finish."""


def stance(outlook: Outlook) -> Stance:
    view, levers = outlook.view, outlook.levers
    if outlook.alarm or outlook.done or not (levers.hide_calm or levers.dye_one_in):
        return "work"
    spare, crew = view.tension_max - 1 - view.tension, len(outlook.inside)
    early_rounds = max(0, levers.late_round - view.round) if levers.hide_calm else 0
    wanted = outlook.short / outlook.loot_a_roll * TENSION_A_ROLL * (levers.loot_tension or 1)
    if wanted <= spare - BRINK:
        return "work"
    if early_rounds:
        # An alarm that must come is best had early, with little to dye and a long countdown.
        if wanted > HOPE * (spare + crew * early_rounds * levers.hide_calm):
            return "work"
        return "lie_low" if is_time_to_hide(outlook) else "work"
    coming = spare < levers.late_tension + crew
    saves = levers.dyed(outlook.me.loot) >= WORTH_SAVING
    richest = all(friend.loot <= outlook.me.loot for friend in outlook.friends)
    others_can_finish = bool(outlook.friends) and not outlook.needs_vault and wanted > spare
    return "bail" if coming and saves and richest and others_can_finish else "work"


def is_time_to_hide(outlook: Outlook) -> bool:
    """On the brink, or with a turn's last point if it takes tension off and risks no sleeper."""
    view, here = outlook.view, outlook.me.room
    taken = outlook.levers.hide_calm * sum(friend.hidden for friend in outlook.friends)
    sleeper = any(guard.room == here and not guard.distracted for guard in view.guards.values())
    on_the_brink = view.tension_max - 1 - view.tension <= BRINK
    return on_the_brink or (view.action_points == 1 and view.tension > taken and not sleeper)
