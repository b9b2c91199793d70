"""Searches a secured house for a clean run under the real rules."""

from __future__ import annotations

from game.content.catalogue import rulebook
from game.contracts.book import book
from game.core.command import Command
from game.core.dice import Dice
from game.rules.burglary.game import Burglary
from game.rules.burglary.rulebook import Thief
from game.rules.burglary.target import Target, Terms
from game.solver.planning import Planning

BUDGET = 400
"""Commands for each thief. One run is enough, so that few houses hang on the search's habits."""
SURE = dict.fromkeys(("stealth", "perception", "athletics"), 99)
ANYONE = Thief("anyone", "Anyone", {"strength": -99, "charm": -99}, SURE, health=1)
"""No power, spell, strength or skill at locks: with the best dice, any class can make this run."""
UNDERSTUDIES = ("ranger", "bard", "rogue")


def terms_for(target: Target, thief: Thief, security: int) -> Terms:
    """Fully cased, on the best night, with the best dice and no gadget."""
    return Terms(thief, target.best_night, tuple(target.facts), Dice("", "best"), security=security)


def clean_run(target: Target, security: int) -> tuple[Thief, tuple[Command, ...]] | None:
    rules, rank = rulebook(), book().tiers[target.tier - 1].rank or None
    for thief in (ANYONE, *(rules.recruit(id, rank, security) for id in UNDERSTUDIES)):
        plan = Planning(Burglary(target, terms_for(target, thief, security), rules)).run(BUDGET)
        if plan.complete:
            return thief, plan.commands
    return None
