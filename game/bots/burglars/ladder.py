"""Bots of each class rob a house many times, and the robberies are counted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import Any, NamedTuple

from game.bots.burglars.robbing import Robbery, packed, rob
from game.content import catalogue
from game.content.site import Site
from game.core import packs
from game.play import contracts
from game.play.orders import Orders
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import Target

CONTRACT = "contract"


class Series(NamedTuple):
    """What is the same in every robbery of a playtest."""

    target: str
    """An id, a map's path, or `CONTRACT` for a new house with each seed."""
    security: int
    bot: str
    classes: tuple[str, ...]
    tier: int = 1
    rank: int | None = None
    kit: tuple[str, ...] | None = None
    """If None, none at security 1, and above that one drawn by lot for each robbery."""


@packs.content_lru(8)
def _site(name: str) -> Site:
    return catalogue.site(name)


def house(series: Series, seed: str) -> Target:
    """Raises `FileFault`."""
    made = series.target == CONTRACT
    site = contracts.seeded(seed, series.tier, series.security) if made else _site(series.target)
    return site.at(series.security, catalogue.rulebook()).target


def robberies(series: Series, seed: str, target: Target | None = None) -> list[Robbery]:
    """One for each class, on the same night."""
    rules, target, done = catalogue.rulebook(), target or house(series, seed), []
    for thief in series.classes:
        lot = packed(target, rules, f"{seed} {thief}") if series.security > 1 else ()
        kit = lot if series.kit is None else series.kit
        orders = Orders(thief, series.rank, seed=seed, security=series.security, kit=kit)
        game = Burglary(target, orders.fit_for(target).terms(target, rules), rules)
        done.append(rob(game, series.bot))
    return done


def figures(done: Sequence[Robbery]) -> dict[str, Any]:
    """The keys of `heist playtest --target --json`, which are promised for good."""
    wins, slips = [r for r in done if r.clean], Counter(r.slip for r in done if r.slip)
    verbs = Counter(v for r in wins for v in {line.split()[0] for line in r.commands})
    tools = Counter(tool for robbery in wins for tool in robbery.tools)
    by_class = {r.thief: [one for one in done if one.thief == r.thief] for r in done}
    return _rates(done) | {
        "classes": {thief: _rates(some) for thief, some in by_class.items()},
        "outcomes": dict(Counter(robbery.outcome for robbery in done).most_common()),
        "riskiest": [slip._asdict() | {"games": n} for slip, n in slips.most_common(3)],
        "verbs": {verb: round(n / len(wins), 3) for verb, n in _by_count(verbs)},
        "tools": {tool: round(n / len(wins), 3) for tool, n in _by_count(tools)},
    }


def _by_count(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def _rates(done: Sequence[Robbery]) -> dict[str, Any]:
    turns = [robbery.turns for robbery in done if robbery.escaped]
    return {
        "games": len(done),
        "escape_rate": round(len(turns) / len(done), 3),
        "clean_rate": round(sum(robbery.clean for robbery in done) / len(done), 3),
        "median_turns": median(turns) if turns else None,
    }
