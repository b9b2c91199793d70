"""Lists the public Python names with their arguments and members, for the tests to hold to."""

from __future__ import annotations

import inspect
import json
from importlib import import_module
from typing import Any

from game.content import catalogue
from game.core.dice import Dice
from game.play.career import Career
from game.play.match import Match, default_seats, set_up
from game.play.orders import Orders
from game.play.session import Session
from game.rules.campaign.scenario import Beginning

PUBLIC = {
    "game.cli": "main",
    "game.content.catalogue": (
        "site rulebook read targets target_files designers_file own_maps stamp"
    ),
    "game.core.command": "Command",
    "game.core.dice": "Dice",
    "game.core.errors": "Refused",
    "game.core.rules": "Option",
    "game.core.world": "World",
    "game.play.career": "Career",
    "game.play.match": "Match default_seats set_up",
    "game.play.orders": "Orders",
    "game.play.session": "Session",
    "game.rules.bank.forecast": "Forecast",
    "game.rules.bank.game": "Bank",
    "game.rules.bank.view": "View",
    "game.rules.burglary.forecast": "Branch Forecast",
    "game.rules.burglary.game": "Burglary",
    "game.rules.burglary.target": "Escalation Fact Item Person Stop Target Terms",
    "game.rules.burglary.view": "View",
    "game.rules.campaign.game": "Campaign",
    "game.rules.campaign.scenario": "Beginning",
    "game.rules.campaign.view": "View",
    "game.scene.building": "Building Doorway Room",
    "game.scene.things": "HotSpot Lamp",
    "game.testing": "house room door spot item resident sleeper guard start play forecast",
}


def parameters(function: Any) -> list[str]:
    """Each name, after `*` if it is keyword-only and before `=` if it may be left out."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty) for p in found
    ]


def _examples() -> dict[type, Any]:
    """Of each class that sets its attributes when it is made."""
    session = Session.start(catalogue.site("ashworth_villa"), Orders(seed=""))
    match = Match(set_up(default_seats(2), "classic", None, ""))
    career = Career(Beginning("rogue", Dice(""), "normal"))
    games = (session, match, career)
    examples = (*games, *(one.game for one in games), session.site.target.building)
    return {type(one): one for one in examples}


def surface() -> dict[str, list[str]]:
    found, examples = {}, _examples()
    for module, names in PUBLIC.items():
        for name in names.split():
            thing = getattr(import_module(module), name)
            found[f"{module}.{name}"] = parameters(thing)
            if not isinstance(thing, type):
                continue
            members = {
                *dir(examples.get(thing, thing)),
                *getattr(thing, "__dataclass_fields__", ()),
            }
            for member in sorted(members - {*dir(tuple), *dir(Exception)}):
                if not member.startswith("_"):
                    found[f"{module}.{name}.{member}"] = parameters(getattr(thing, member, None))
    return found


if __name__ == "__main__":
    lines = (f" {json.dumps(name)}: {json.dumps(takes)}" for name, takes in surface().items())
    print("{", ",\n".join(lines), "}", sep="\n")
