"""`heist check` tells a designer what they may not have meant, and still passes the map."""

import pytest

from game.content import catalogue
from game.content.notes import notes
from tests.cli.driving import heist
from tests.tiled.drawing import layer, piece, properties, shed

FLOOR = {"ground": layer(",".join("1" * 70)).replace('"2" height="2"', '"10" height="7"')}
COOK = piece(6, "Person", "cook", (20, 110), asleep="daily 0-24")


def check(folder, *more, says=""):
    return heist("check", shed(folder, *more, says=says, width=10, height=7, **FLOOR))


@pytest.mark.parametrize(
    ("more", "says", "note"),
    [
        (piece(6, "Item", "will", (9, 70), secret_of="Begar Tom"), "", "Did you mean Beggar Tom?"),
        (piece(6, "Fact", "tip", (9, 70), source="Wisper"), "", "Did you mean Whisper?"),
        (piece(6, "Item", "urn", (9, 70), cursed=True, mass=3), "", "do nothing: cursed, mass."),
        ("", properties(weather="fog"), "the map: these properties do nothing: weather."),
        (
            "",
            f'<objectgroup name="cut" visible="0">{COOK}</objectgroup>',
            "layer cut: it is hidden",
        ),
        (COOK.replace("<object ", '<object visible="0" '), "", "(cook): hidden, but still in play"),
        (
            piece(6, "Item", "urn", (9, 170), inside=4),
            "",
            "(urn): it is drawn in lane, but is inside tin, so it is in shed.",
        ),
        (piece(6, "Remark", "", (9, 70)), "", "no class Remark, so it is scenery."),
        (piece(6, "Roof", "", (9, 70)), "", "so it is scenery. Did you mean Room?"),
    ],
)
def test_a_doubt_is_a_note(tmp_path, more, says, note):
    ran = check(tmp_path, more, says=says)
    assert ran.status == 0 and "no faults" in ran.out
    assert note in ran.err and ran.err.count("note:") == 1


@pytest.mark.parametrize(("kind", "says"), [("Itme", {}), ("Iteem", {}), ("Iten", {"value": 5})])
def test_a_misspelt_class_is_still_a_fault(tmp_path, kind, says):
    ran = check(tmp_path, piece(6, kind, "urn", (9, 70), **says))
    assert ran.status == 1 and "Did you mean Item?" in ran.err


def test_the_games_own_maps_have_no_notes(tmp_path):
    heist("new-map", tmp_path / "nook")
    for name in (*catalogue.shipped_files(), tmp_path / "nook" / "nook.tmx"):
        assert notes(catalogue.site(str(name))) == []
