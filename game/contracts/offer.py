"""Offers only a house that each of three kinds of thief has been shown able to rob."""

from __future__ import annotations

import math
from typing import NamedTuple

from msgspec.structs import replace

from game.content.catalogue import rulebook
from game.content.site import Site
from game.contracts.book import DATA, book
from game.contracts.brief import Brief
from game.contracts.house import GeneratedHouse
from game.contracts.layout import UnusableHouse
from game.contracts.levels import ContractSite
from game.core.command import Command
from game.core.errors import FileFault
from game.rules.burglary.target import Target, Terms
from game.solver.search import best_terms, solve

THIEVES = ("warrior", "mage", "rogue")
"""The likeliest to fail goes first."""
LONGEST_RUN = 45
BUDGET = 400
"""Commands for the solver to try. Another house is cheaper than a long search."""
SLACK = 1.5
MOST_HOUSES = 200


class Proof(NamedTuple):
    site: Site
    runs: dict[str, tuple[Command, ...]]
    misfits: int
    """Earlier houses whose pieces did not fit together."""
    unsolved: int
    """Earlier houses for which some thief had no run."""


def offer(brief: Brief) -> Site:
    """Raises `FileFault` if the pieces or the data are at fault, ValueError for no such tier."""
    return ContractSite.of(prove(brief).site).at(brief.security, rulebook())


def terms_for(target: Target, thief: str) -> Terms:
    return best_terms(target, rulebook(), thief, book().tiers[target.tier - 1].rank or None)


def _without_rogue_strength(terms: Terms) -> Terms:
    """With the best dice a Rogue would force every lock, and be allowed no time to pick them."""
    if terms.thief.id != "rogue":
        return terms
    return replace(terms, thief=replace(terms.thief, stats=terms.thief.stats | {"strength": -99}))


def prove(brief: Brief) -> Proof:
    """The house that `offer` gives at security 1, with the runs that clear it."""
    if all(plan.tier != brief.tier for plan in book().plans):
        raise ValueError(f"there are no houses of tier {brief.tier}")
    misfits = 0
    for number in range(MOST_HOUSES):
        try:
            house = GeneratedHouse(brief, number)
        except UnusableHouse:
            misfits += 1
            continue
        target, slowest = house.site(LONGEST_RUN).target, 0
        runs: dict[str, tuple[Command, ...]] = {}
        for thief in THIEVES:
            terms = _without_rogue_strength(terms_for(target, thief))
            run = solve(target, terms, rulebook(), BUDGET, prove=False)
            if run.commands is None:
                break
            runs[thief], slowest = run.commands, max(slowest, run.turns)
        else:
            return Proof(house.site(math.ceil(SLACK * slowest)), runs, misfits, number - misfits)
    raise FileFault(DATA, f"none of {MOST_HOUSES} houses of tier {brief.tier} could be robbed.")
