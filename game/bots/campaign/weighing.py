"""What an answer or a preparation is worth, in coin, as things stand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.core.quotes import total
from game.rules.campaign.script import EVERYONE, Effects
from game.rules.campaign.view import View

WEEKS = 5
"""For which a burden is reckoned to last."""
POINT, LOYAL = 25, 30
"""A point of the odds in coin, and the opinion below which people talk."""
COVERS = {"": 0, "alibi": 4, "second_car": 3, "carts": 0, "calling_card": 9}
"""Coin, for each point by which the odds fall short of certain."""
CARTS = 2.5
"""Coin, for each point of the odds."""


class Rates(NamedTuple):
    """What one more of each is worth."""

    cash: float
    nerve: float
    heat: float
    bounty: float
    grip: float
    odds: float
    exposure: float
    opinion: float
    """Of one of your own."""
    favour: float
    """Trust, or an outsider's opinion."""
    hold: float
    hand: float
    """One more of your own on their feet."""
    fact: float
    chance: int = 0
    """The job's odds."""
    room: int = 100
    """How far they can rise."""


RANGES = {
    "cash": (0.35, 2.5), "nerve": (2, 22), "heat": (-4, -24), "bounty": (-0.4, -1.6),
    "grip": (-12, -90), "odds": (POINT / 3, POINT * 1.6), "exposure": (0, -14), "opinion": (1, 7),
    "favour": (0.5, 5), "hold": (80, 700), "hand": (60, 500), "fact": (20, 160),
}  # fmt: skip
"""Each rate when there is no need of it, and at its dearest."""


def rates(view: View, fuse_nerve: int) -> Rates:
    """`fuse_nerve` is the price of the next order."""
    desk, standing, job = view.desk, view.city.standing, view.desk.job
    short = {need.what for need in view.bank.needs if not need.met}
    holds, stake = (next(n for n in view.bank.needs if n.what == x) for x in ("holds", "stake"))
    nearly = not short - {"stake", "crew"}
    spare = (
        standing.cash
        - 2 * max(0, desk.wages - desk.takings - view.story.weekly_cash)
        - stake.needed * ("holds" not in short)
    )
    nerve = desk.chair.nerve + (job.fires_in // 2 if job else 0) - fuse_nerve
    crew = [desk.people[id].opinion for id in view.bank.able]
    uncased = sum(not target.ready for target in view.city.targets.values())
    need = {
        "cash": 1 - (spare + 100) / 700,
        "nerve": 1 - nerve / 45,
        "heat": desk.chair.heat / 50 + nearly / 2,
        "bounty": standing.bounty / 250 + nearly / 2,
        "grip": (view.grip + 4 * total(view.tightening) - 45) / 50,
        "odds": 0.7 * ("blows" in short) + view.grip / 250,
        "exposure": 2.5 * job.risk if job and not job.discovered else 0,
        "opinion": 1 - (sum(crew) / max(1, len(crew)) - LOYAL) / 30,
        "favour": uncased / 4 * ("holds" in short),
        "hold": 1 - (holds.have - holds.needed) / 2,
        "hand": (9 - len(crew)) / 5,
        "fact": uncased / 3 * ("holds" in short),
    }
    now = {
        key: low + (high - low) * max(0, min(1, need[key])) for key, (low, high) in RANGES.items()
    }
    chance, most = (job.odds.percent, job.odds.ceiling) if job else (0, 0)
    return Rates(**now, chance=chance, room=most - chance)


def worth(
    effects: Effects, at: Rates, yours: tuple[str, ...], burdens: Mapping[str, Effects]
) -> float:
    """`burdens` are those that it could start, or end. It cannot see what may follow."""
    own = sum(
        n * (len(yours) / 2 if id == EVERYONE else id in yours) for id, n in effects.opinion.items()
    )
    others = sum(n for id, n in effects.opinion.items() if id != EVERYONE and id not in yours)
    weekly = {id: worth(burdens[id], at, yours, {}) for id in burdens}
    return (
        effects.cash * at.cash
        + effects.nerve * at.nerve
        + (effects.heat + effects.notoriety / 2) * at.heat
        + effects.bounty * at.bounty
        + effects.grip * at.grip
        + min(effects.odds, at.room) * at.odds
        + effects.exposure * at.exposure
        + own * at.opinion
        + (others / 2 + sum(effects.trust.values())) * at.favour
        - sum(effects.pressure.values()) * 60 * at.cash
        - sum(effects.away.values()) * at.hand / 30
        + (bool(effects.joins) - bool(effects.leaves)) * at.hand
        + bool(effects.ousts) * at.hand / 2
        - bool(effects.releases) * at.hold
        + bool(effects.fact) * at.fact
        + COVERS[effects.covers] * (100 - at.chance) * at.odds / POINT
        + (effects.covers == "carts") * CARTS * at.chance * at.cash
        + WEEKS * sum(weekly.get(id, 0) for id in effects.sets)
        - WEEKS * sum(weekly.get(id, 0) for id in effects.clears)
    )
