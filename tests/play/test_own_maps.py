"""The player's maps folder: what is listed, what is remembered, and what a campaign makes of it."""

from unittest import mock

import pytest

from game.content import catalogue
from game.core.errors import FileFault
from game.play import index
from tests.campaign.rig import begin
from tests.cli.driving import heist
from tests.tiled.drawing import SHED_RUN, piece, properties, shed


def own(name, *more, **options):
    path = catalogue.own_maps() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return shed(path.parent, *more, file=path.name, **options)


def listed():
    return index.own_targets(catalogue.own_files())


def test_every_map_has_an_id_of_its_own():
    ids = {
        "b/barn.tmx": "barn",
        "c/barn.tmx": "c_barn",
        "a/c/barn.tmx": "c_barn_2",
        "Loft.TMX": "loft",
        "x/y/z/mill.tmx": "mill",
        "d/strake_hall.tmx": "d_strake_hall",
    }
    paths = {id: own(name) for name, id in ids.items()}
    assert catalogue.own_files() == paths
    assert all(catalogue.site(id).target.id == id for id in paths)
    assert paths.keys() <= heist("campaign", "--json").view["targets"].keys()


def test_a_map_is_read_once():
    heist("new-map", catalogue.own_maps() / "nook")
    with mock.patch.object(catalogue, "from_bundle", wraps=catalogue.from_bundle) as reading:
        listed()
        again = listed()["nook"]
    fresh = catalogue.site("nook").target
    assert reading.call_count == 1 and (again.named, again.facts) == (fresh.named, fresh.facts)


def test_a_change_to_any_of_its_files_is_noticed():
    sheet = own("a/barn.tmx").with_name("sheet.png")
    assert listed()["barn"].tier == 1
    own("a/barn.tmx", says=properties(tier=2))
    assert listed()["barn"].tier == 2
    sheet.rename(sheet.with_name("away"))
    assert isinstance(listed()["barn"], FileFault)
    sheet.with_name("away").rename(sheet)
    assert listed()["barn"].tier == 2


def test_a_damaged_index_is_harmless():
    own("barn.tmx")
    listed()
    good = index.index_file().read_bytes()
    flipped = [good[:n] + bytes([good[n] ^ 129]) + good[n + 1 :] for n in range(0, len(good), 41)]
    for bad in (b"", bytes(99), good[:50], good.replace(b"Barn", b"Burn"), *flipped):
        index.index_file().write_bytes(bad)
        assert listed()["barn"].title == "Barn"
    index.index_file().unlink()
    index.index_file().mkdir()
    assert listed()["barn"].title == "Barn"


def test_a_campaign_says_which_maps_it_leaves_out(tmp_path):
    path, save = own("barn.tmx"), tmp_path / "mine.json"
    assert not heist("campaign", "--json", typed=[f"save {save}"]).err
    path.write_text("<map")
    for command in (["campaign"], ["load", save]):
        ran = heist(*command, "--json")
        assert ran.status == 0 and "will not open: barn.tmx" in ran.err


def test_a_map_broken_during_a_campaign_is_played_as_it_was():
    path = own("barn.tmx")
    rig = begin()
    path.write_text("<map")
    rig.type("/heist start barn", *SHED_RUN)
    assert list(rig.stash) == ["coins"]


def test_a_job_whose_tiles_have_gone_is_refused_free():
    path = own("barn.tmx")
    rig = begin()
    path.with_name("sheet.png").unlink()
    assert "have changed" in rig.refusal("/heist start barn")


def steal(name, **says):
    own("barn.tmx", piece(6, "Item", name, (20, 70), value=9, **says))
    rig = begin()
    rig.type("/heist start barn", "sneak shed_door", f"take {name}", "sneak shed_door")
    assert len(rig.stash) == 1
    return rig


@pytest.mark.parametrize(
    ("name", "says", "held"),
    [
        ("wage_book", {}, []),
        ("wage_book", {"sensitivity": 5}, []),
        ("wage_book", {"sensitivity": 5, "secret_of": "Bram"}, ["bram"]),
        ("wage_book", {"sensitivity": 5, "secret_of": "Whisper"}, ["whisper"]),
        ("diary", {"sensitivity": 5, "secret_of": "Whisper"}, ["whisper"]),
        ("telescope", {}, []),
    ],
)
def test_a_name_alone_gives_no_hold_and_no_bonus(name, says, held):
    city = steal(name, **says).view
    assert list(city.held) == held and not city.gear


def test_a_namesake_is_sold_by_its_own_name():
    own("barn.tmx", piece(6, "Item", "telescope", (20, 70), value=9, label="toy spyglass"))
    run = ["/heist start barn", "sneak shed", "take telescope", "sneak shed_door", "sell telescope"]
    assert "You sell the toy spyglass" in heist("campaign", "--text", "--seed", "1", typed=run).out


def test_one_maps_evidence_lends_nothing_to_anothers_loot():
    secret = {"sensitivity": 5, "secret_of": "Bram"}
    evidence = [
        piece(6 + n, "Item", id, (20, 70), **secret) for n, id in enumerate(["diary", "ledger"])
    ]
    own("mill.tmx", *evidence)
    rig = steal("diary")
    assert not rig.view.held
    assert "ledger" not in rig.career.book.proves


def test_the_job_list_reads_the_shipped_maps_once_and_survives_a_damaged_cache():
    def titles():
        return {id: (target.title, target.twists) for id, target in index.listed(2).items()}

    first, (file,) = titles(), index.index_file().parent.glob("shipped*")
    with mock.patch.object(catalogue, "site", side_effect=AssertionError):
        assert titles() == first
    for bad in (b"", file.read_bytes().replace(b"Strake", b"Struck")):
        file.write_bytes(bad)
        assert titles() == first
