"""The names and texts of what a thief has come across."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.core.events import Event
from game.rules.burglary import events as e
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import WATCH
from game.rules.burglary.view import View

NAMING_FIELDS = ("room", "door", "thing", "item", "person", "object", "cover")
"""The fields of an event that hold an id."""


class Glossary(NamedTuple):
    labels: dict[str, str]
    """Without "the"."""
    names: dict[str, str]
    """For the middle of a sentence."""
    prepositions: dict[str, str]
    texts: dict[str, str]
    """Of the rooms entered and the things examined."""
    secrets: dict[str, tuple[str, str]]
    """Whom each piece of evidence taken is against, and what it proves."""

    def where(self, room: str) -> str:
        return f"{self.prepositions[room]} {self.names[room]}"


def glossary(game: Burglary, view: View, events: Sequence[Event]) -> Glossary:
    """Enough to word this view and these events, and no more."""
    named, rooms, items = game.target.named, game.target.building.rooms, game.target.items
    mentioned = (getattr(event, field, "") for event in events for field in NAMING_FIELDS)
    known = [*view.rooms, *view.things, *view.people, *(goal.item for goal in view.goals)]
    known += [id for need in view.needs for id in need.serves]
    ids = [id for id in dict.fromkeys([*known, *mentioned]) if id in named]
    texts, secrets = {view.room: rooms[view.room].description}, {}
    for event in events:
        match event:
            case e.Moved(room=id):
                texts[id] = rooms[id].description
            case e.Examined(thing=id):
                texts[id] = getattr(named.get(id), "text", "")
            case e.EvidenceGained(item=id):
                secrets[id] = items[id].secret_of, items[id].secret
    return Glossary(
        labels={id: named[id].label for id in ids},
        names={id: game.label(id) for id in (*ids, WATCH)},
        prepositions={id: rooms[id].preposition for id in ids if id in rooms},
        texts=texts,
        secrets=secrets,
    )
