"""Notes a picture that was drawn for something in the pack, under a name that will not show it."""

from __future__ import annotations

from collections.abc import Iterator

from game.content.catalogue import id_of
from game.core.spelling import nearest
from game.packs.checking.documents import Documents
from game.packs.checking.findings import Findings
from game.packs.checking.layout import HOUSE, Contents
from game.packs.checking.pictures import games_picture

PICTURED = (
    ("cards", "card_", "bank/crew.toml", "missions"),
    ("cards", "complication_", "bank/complications.toml", "complications"),
    ("cards", "plan_", "bank/full_cards.toml", "plans"),
    ("cards", "agenda_", "bank/full_cards.toml", "agendas"),
    ("cards", "chase_", "bank/full_cards.toml", "chase"),
    ("portraits", "guard_", "bank/guard_cards.toml", "guard_cards"),
    ("figures", "guard_", "bank/guard_cards.toml", "guard_cards"),
    ("gadgets", "", "burglary.toml", "gadgets"),
    ("places", "", "city/city.toml", "places"),
)
"""A folder of assets/art, what a name there begins with, and the table that has the ids."""
CLOSE = 0.85


def note_misnamed(contents: Contents, data: Documents, found: Findings) -> None:
    prefix = found.pack.prefix
    wanted = [*_wanted(contents, data, prefix)]
    drawn = {
        (path.parent.name.lower(), path.stem.lower().replace(prefix, "")): path
        for path in contents.pictures
        if not games_picture(path)
    }
    spoken_for = {
        (folder, f"{start}{name}{hour}")
        for folder, start, name in wanted
        for hour in ("", "_day", "_dusk")
    }
    for folder, start, name in wanted:
        if (folder, start + name) in drawn:
            continue
        spare = {
            key[1]: x for key, x in drawn.items() if key[0] == folder and key not in spoken_for
        }
        for stem, path in spare.items():
            spelt = id_of(stem)
            if start and folder != "cards":
                # A person's look may be meant as it is, so only a guard's very name counts.
                meant = name in (spelt, spelt.removeprefix(start))
            else:
                readings = [spelt, spelt.partition("_")[2]] if start else [spelt]
                meant = bool(nearest(name, readings, CLOSE))
            if meant:
                found.note(path, f"to be shown for {prefix}{name}, name it {start}{name}.png.")


def _wanted(contents: Contents, data: Documents, prefix: str) -> Iterator[tuple[str, str, str]]:
    for folder, start, source, table in PICTURED:
        yield from ((folder, start, id.removeprefix(prefix)) for id in data.added(source, table))
    houses = (map for map in contents.maps if map.sort == HOUSE and not map.replaces)
    yield from (("houses", "", map.id.removeprefix(prefix)) for map in houses)
