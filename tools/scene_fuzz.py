"""A case for `fuzz`: a designer's slips in a scene's map, which must be refused or be playable."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.bots.scenes import learner
from game.content.scenes import books
from game.content.starter import starter_files
from game.core.dice import Dice
from game.core.errors import FileFault
from game.play import scene_maps
from game.play.orders import Orders
from game.play.scene_session import SceneSession
from game.solver.scenes import play_out
from tools.scene_play import checked_play

_files = cache(starter_files)


def _slip(root: Element, kind: str, chance: Random) -> str:
    """Deletes, copies or moves an object, or gives it a property that Tiled would allow."""
    placed = [(g, x) for g in root.iter("objectgroup") for x in g if x.get("type")]
    (group, item), (_, other) = chance.choice(placed), chance.choice(placed)
    how = chance.choice(("delete", "copy", "move", "set", "set", "set"))
    rules = books.classes(kind)[item.attrib["type"]].properties
    if how == "delete":
        group.remove(item)
    elif how == "copy":
        group.append(twin := ElementTree.fromstring(ElementTree.tostring(item)))
        twin.attrib |= {"id": str(9000 + len(placed)), "name": f"twin{len(placed)}"}
    elif how == "move":
        item.attrib |= {key: str(float(other.attrib[key]) + 8) for key in "xy"}
    elif rules:
        how, rule = chance.choice(list(rules.items()))
        used = [x.get("value", "") for x in root.iterfind(f".//property[@name='{how}']")]
        links = [x.attrib["id"] for _, x in placed if x.get("type") == rule.refers_to]
        ends = {"bool": ["true", "false"], "int": [str(rule.least), str(rule.most)]}
        value = chance.choice([*links, *rule.choices, *ends.get(rule.type, [""]), *used])
        if (said := item.find("properties")) is None:
            said = ElementTree.SubElement(item, "properties")
        said[:] = [x for x in said if x.get("name") != how]
        ElementTree.SubElement(said, "property", name=how, type=rule.type, value=value)
    return f"{how} {item.get('name')}"


def scene_map(kind: str, chance: Random) -> None:
    for name, data in _files("scene", kind).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)
    tree = ElementTree.parse(file := Path("scene.tmx").resolve())
    slips = [_slip(tree.getroot(), kind, chance) for _ in range(chance.randint(1, 2))]
    tree.write(file)
    try:
        site, seed = scene_maps.read(file), str(chance.random())
        session = SceneSession.start(site, Orders(seed=seed, security=chance.randint(1, 3)))
        play_out(session.afresh().game, learner(kind), Dice(seed).stream())
        checked_play(session, seed, save_every=30)
    except FileFault:
        return
    except BaseException as error:
        error.add_note(", ".join(slips))
        raise
