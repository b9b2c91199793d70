import shutil

from game.content import catalogue
from tests.tiled.drawing import piece, shed
from tools import tiled_project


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
