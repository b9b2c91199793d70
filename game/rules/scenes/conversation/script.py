"""What a party's map says, and what is wrong with it."""

from collections.abc import Iterator

from msgspec import Struct

from game.core.reasons import Reason
from game.rules.scenes.setting import Setting


class GuestRow(Struct, frozen=True):
    room: str
    vanity: str
    gossip: bool


class TraitRow(Struct, frozen=True):
    has: str
    lacks: str
    plain: bool


class RumourRow(Struct, frozen=True):
    about: str
    text: str


class Script:
    def __init__(self, setting: Setting) -> None:
        self.guests = setting.all("Person", GuestRow)
        self.traits = setting.all("Trait", TraitRow)
        self.rumours = setting.all("Rumour", RumourRow)
        self.tables = [id for id, entry in setting.entries.items() if entry.kind == "Table"]
        self.rumour_of = {rumour.about: id for id, rumour in self.rumours.items()}


def faults(setting: Setting) -> Iterator[tuple[str, Reason]]:
    script, rooms = Script(setting), setting.building.rooms
    guests, traits, tables = len(script.guests), len(script.traits), len(script.tables)
    clues = sum(3 - trait.plain for trait in script.traits.values())
    subjects = [rumour.about for rumour in script.rumours.values()]
    wrong = [
        ("", "guest_count", not 4 <= guests <= 16),
        ("", "trait_count", not 2 <= traits <= 5),
        ("", "too_alike", guests > 2**traits),
        ("", "too_many_clues", clues > guests),
        ("", "table_count", not 1 <= tables <= guests // 2),
        ("", "one_room", len(rooms) < 2),
        *((id, "cut_off", id not in setting.building.hops(setting.start)) for id in rooms),
        *((id, "no_words", not (x.has and x.lacks)) for id, x in script.traits.items()),
        *((id, "no_subject", not x.about) for id, x in script.rumours.items()),
        *((id, "no_text", not x.text) for id, x in script.rumours.items()),
        *((id, "no_vanity", not x.vanity) for id, x in script.guests.items()),
        *((id, "rumour_count", subjects.count(id) != 1) for id in script.guests),
    ]
    counts = {"guests": guests, "traits": traits, "tables": tables, "clues": clues}
    return ((id, Reason(f"conversation.{key}", **counts)) for id, key, found in wrong if found)
