"""What to call the people and things that a map knows by an id with a pack's prefix."""

from __future__ import annotations

import re

from game.core import packs
from game.rules.burglary.view import View


def person_named(secret_of: str) -> str:
    """A map may give a name or an id. Someone whose pack has gone goes by their id's words."""
    if not re.fullmatch("[a-z0-9_]+", secret_of):
        return secret_of
    from game.content.campaign.scenario import citizens

    if person := citizens()[1].get(secret_of):
        return person.name
    return secret_of.replace("_", " ").title() if "_" in secret_of else secret_of


def as_listed(view: View, id: str) -> str:
    """Its id, since that is what there is to type, or its label if the id has a pack's prefix."""
    seen = view.things.get(id) or view.rooms.get(id) or view.people.get(id)
    return seen.label if seen and packs.owner(id) else id.replace("_", " ")
