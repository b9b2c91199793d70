"""What the map of an infiltration says: its outfits, errands, staff and rounds."""

import re
from types import SimpleNamespace

from game.rules.scenes.setting import Setting

ROOM_AND_TURNS = re.compile(r"(\w+?)(?:\s+([1-9]\d?))?")


def listed(text: str) -> tuple[str, ...]:
    parts = (part.strip() for part in text.lower().split(","))
    return tuple(part for part in parts if part not in ("", "nobody"))


def stops(text: str) -> list[tuple[str, int]]:
    """One that cannot be read is given whole, as the name of a room."""
    found = ((part, ROOM_AND_TURNS.fullmatch(part)) for part in listed(text))
    return [(stop[1], int(stop[2] or 1)) if stop else (part, 1) for part, stop in found]


class Workplace:
    def __init__(self, setting: Setting) -> None:
        def having(kind: str, key: str) -> dict[str, str]:
            return {id: x.says[key] for id, x in entries.items() if x.kind == kind and x.says[key]}

        self.setting, entries = setting, setting.entries
        self.outfits, self.worn = having("Item", "look"), [*having("Item", "worn")]
        self.errands = {id: SimpleNamespace(**entries[id].says) for id in having("Item", "to")}
        self.admits = {id: listed(text) for id, text in having("Room", "admits").items()}
        self.exits, self.desks = tuple(having("Room", "exit")), having("Person", "desk")
        self.talks_to = {id: listed(text) for id, text in having("Person", "talks_to").items()}
        roles, holds = having("Person", "role"), having("HotSpot", "holds")
        self.staff = [id for id in setting.people if roles[id] != "customer"]
        self.guards = [id for id in self.staff if roles[id] == "guard"]
        self.papers = [id for id, what in holds.items() if what == "papers"]
        self.cabinets = [id for id, what in holds.items() if what == "plans"]
        self.talkers = [id for id in self.staff if id in self.talks_to]

    def round(self, person: str) -> list[str]:
        """The room for each turn. They walk from stop to stop by a shortest way."""
        own = stops(self.setting.entries[person].says["round"])
        rooms: list[str] = []
        for (room, turns), (goal, _) in zip(own, own[1:] + own[:1], strict=True):
            rooms += [room] * turns
            while (room := self.setting.building.towards(room, goal)) != goal:
                rooms.append(room)
        return rooms or [self.setting.people[person].room]
