"""Bad tiles and cards are named, and a dealt building becomes one map."""

import shutil

import pytest
from msgspec.structs import replace

from game.content.bank import box, tiles
from game.core.errors import FileFault
from game.core.files import asset, data_root
from game.core.packs import using
from game.play.match import Match
from game.rules.bank.box import Choice, Complication, Effect
from tests.bank.rigging import HARMLESS, SHRUG, card, setup
from tests.packs.making import write_pack

BOX = box.shipped_box()


@pytest.fixture
def deck(tmp_path):
    """A folder with the lobby and the vault, whose tilesets are the shipped ones."""
    for name in ("lobby", "vault"):
        text = (tiles.folder() / "tiles" / f"{name}.tmx").read_text(encoding="utf-8")
        moved = text.replace("../../tilesets", (data_root() / "maps" / "tilesets").as_posix())
        (tmp_path / f"{name}.tmx").write_text(moved, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("vault", '"Doorway"', '""', "no Doorway"),
        ("vault", '"Stash"', '"Stosh"', "Did you mean Stash?"),
        ("vault", '"Doorway"', '"Exit"', "only one Exit"),
        ("vault", '"electric"', '"eletric"', "Did you mean electric?"),
        ("vault", 'name="chips"', 'name="chip"', "Did you mean chips?"),
        ("vault", '"role" value="vault"', '"role" value="room"', "the role vault, but 0"),
        ("vault", '"format" type="int" value="1"', '"format" type="int" value="2"', "newer"),
        ("vault", 'tilewidth="32"', 'tilewidth="16"', "32×32"),
        ("lobby", '"Exit"', '""', "needs an Exit"),
    ],
)
def test_a_bad_tile_is_named(deck, name, old, new, said):
    path = deck / f"{name}.tmx"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(FileFault, match=said.replace("?", r"\?")):
        tiles.read_tiles(deck)


def test_two_files_cannot_be_one_tile(deck):
    shutil.copy(deck / "vault.tmx", deck / "big-vault.tmx")
    shutil.copy(deck / "vault.tmx", deck / "big vault.tmx")
    with pytest.raises(FileFault, match="big_vault"):
        tiles.read_tiles(deck)


def test_tiles_that_cannot_fit_are_a_fault_and_not_a_hang():
    dead_ends = {id: replace(tile, doors=(0,)) for id, tile in BOX.tiles.items()}
    with pytest.raises(FileFault, match="do not fit together"):
        Match(setup(), replace(BOX, tiles=dead_ends))


def complication(kind):
    return {"complications": HARMLESS | {"bad": Complication("", "", 1, (Effect(kind),))}}


def guard_card(made):
    return {"guard_cards": {"bad": made}}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (complication("tensoin"), "bad: .* Did you mean tension"),
        (complication("guard_leaves"), "cannot have the effect guard_leaves"),
        (complication("complication"), "cannot have the effect complication"),
        ({"complications": {}}, "no complication of level 1"),
        ({"guard_cards": {}}, "no guard cards"),
        (guard_card(card("guard_leaves", "guard_dozes")), "only one thing"),
        (guard_card(card(failed=(Effect("held"),))), "needs a `roll`"),
        (guard_card(replace(SHRUG, choices=(Choice("", (Effect("pay"),)),) * 3)), "always be open"),
        (guard_card(replace(SHRUG, choices=(card("guards_hunt").choices[0],) * 3)), "for ever"),
    ],
)
def test_a_card_that_could_not_be_played_is_named(change, said):
    with pytest.raises(FileFault, match=said):
        box.check_cards(replace(BOX, **change), "cards")


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("complications", '["spoil", 2]', '["spoil", -2]', ">= 1"),
        ("complications", "level = 1", "levle = 1", "Did you mean level"),
        ("guard_cards", "roll = 3", "roll = 7", "<= 6"),
        ("guard_cards", '"held"', '"hled"', "Did you mean held"),
    ],
)
def test_a_bad_card_file_is_named(tmp_path, file, old, new, said):
    text = asset("data", "bank", f"{file}.toml").read_text(encoding="utf-8").replace(old, new)
    pack = write_pack(tmp_path / "cards", {f"assets/data/bank/{file}.toml": text})
    with using([pack]), pytest.raises(FileFault, match=said):
        box.shipped_box()


@pytest.mark.parametrize("seed", "abc")
def test_the_board_has_each_room_with_its_doors_and_its_stash(seed):
    match = Match(setup(seed=seed))
    pieces, survey = match.premises.pieces, match.premises.survey
    assert {id for id, p in pieces.items() if p.kind == "Door"} == {*match.view.building.doorways}
    for room, laid in match.game.layout.laid.items():
        assert survey.room_under(pieces[room].object.centre) == room
        assert (f"{room}_stash" in pieces) == bool(laid.tile.chips)
        assert (f"{room}_exit" in pieces) == laid.tile.exit
