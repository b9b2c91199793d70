import shutil
from xml.etree import ElementTree

from game.content import catalogue
from game.content.vocabulary import CLASSES, KIT_CLASSES, MAP, PIECE_CLASSES
from tests.cli.driving import heist
from tests.tiled.drawing import piece, shed
from tools import tiled_project
from tools.tiled_templates import TEMPLATES


def test_the_project_and_the_manual_follow_the_vocabulary():
    for path, text in tiled_project.files().items():
        assert path.read_text(encoding="utf-8") == text, "python3 tools/run.py tool tiled_project"


def test_the_projects_defaults_are_the_loaders(tmp_path):
    people = (piece(7, "Person", "cook", (9, 70), route=8), piece(9, "Fact", "tip", (0, 0)))
    route = piece(8, "Route", "", (9, 70), '<polyline points="0,0 9,0"/>')
    lamp = piece(10, "Lamp", "", (9, 70))
    path = str(shed(tmp_path, *people, route, lamp, **{"class": "Target"}))
    alone = catalogue.site(path)
    shutil.copy(tiled_project.PROJECT, tmp_path)
    beside = catalogue.site(path)
    assert beside.tiles.properties["cadence"] == alone.target.cadence
    assert [p.says for p in beside.pieces.values()] == [p.says for p in alone.pieces.values()]


def test_there_is_a_template_for_every_class_and_kind_and_no_stray_file():
    specs = [spec for group in TEMPLATES.values() for spec in group.values()]
    assert {spec.kind for spec in specs} == set(CLASSES) - {MAP}
    for kind, key in (
        ("Door", "kind"),
        ("HotSpot", "opens"),
        ("Item", "kind"),
        ("Person", "role"),
        ("Fact", "reveals"),
    ):
        rule = CLASSES[kind].properties[key]
        assert {s.says.get(key, rule.default) for s in specs if s.kind == kind} == set(rule.choices)
    assert set(tiled_project.TEMPLATE_FOLDER.rglob("*.tx")) <= set(tiled_project.files())


def test_a_map_built_from_every_template_loads(tmp_path):
    heist("new-map", tmp_path / "all_sorts")
    path = tmp_path / "all_sorts" / "all_sorts.tmx"
    tree = ElementTree.parse(path)
    root = tree.getroot()
    for node in root.findall("objectgroup"):
        root.remove(node)
    root.find("properties").remove(root.find("properties/*[@name='watch_enters']"))
    # The room and the garden are a wall's width apart, and a wall's height above the street.
    places = {"room": (0, 0), "garden": (224, 0), "street": (0, 192)}
    places |= dict.fromkeys(("door", "locked_door", "window", "garden_wall", "shutter"), (32, 192))
    places |= dict.fromkeys(("side_door", "arch", "side_window", "side_shutter"), (192, 96))
    ends = {"stairs": "stairs_top", "drainpipe": "drainpipe_top", "vent": "vent_end"}
    places |= dict.fromkeys(ends.values(), (256, 96))
    links = {name: ("to", end) for name, end in ends.items()} | {"guard": ("route", "route")}
    files = {name: f"templates/{g}/{name}.tx" for g, names in TEMPLATES.items() for name in names}
    ids = {name: str(id) for id, name in enumerate(files, 1)}
    layer = ElementTree.SubElement(root, "objectgroup")
    for name, file in files.items():
        x, y = map(str, places.get(name, (32, 96)))
        node = ElementTree.SubElement(layer, "object", id=ids[name], template=file, x=x, y=y)
        if name in links:
            key, other = links[name]
            properties = ElementTree.SubElement(node, "properties")
            ElementTree.SubElement(
                properties, "property", name=key, type="object", value=ids[other]
            )
    tree.write(path)
    site = catalogue.read(path).at(2, catalogue.rulebook())
    assert set(site.pieces) == set(files)
    assert site.target.people["guard"].round and site.target.items["prize"].prize


def test_every_brush_has_a_tile_for_every_way_that_walls_can_meet():
    for name, count in (("terrain", 4), ("walls", 1)):
        tileset = ElementTree.parse(tiled_project.PROPS.with_stem(name))
        brushes = tileset.findall("wangsets/wangset")
        assert len(brushes) == count
        for brush in brushes:
            joins = {tile.get("wangid") for tile in brush.iter("wangtile")}
            assert len(joins) == (len(brush.findall("wangcolor")) + 1) ** 4 - 1


def test_the_project_has_every_class_and_property_of_a_room_piece():
    for kind, spec in (*PIECE_CLASSES.items(), *KIT_CLASSES.items()):
        known = tiled_project.EVERY_CLASS[tiled_project.ROOM_PIECE if kind == MAP else kind]
        assert spec.properties.keys() <= known.properties.keys()
