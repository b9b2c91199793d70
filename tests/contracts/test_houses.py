"""Generated houses keep their promises, and their pieces can be edited."""

import hashlib
import os
import subprocess
import sys
from functools import cache

import msgspec
import pytest

from game.content.data import looks
from game.contracts.book import book
from game.contracts.brief import Brief, Evidence
from game.contracts.kit import folder, kit
from game.contracts.offer import offer, prove
from game.contracts.openings import FACING, openings
from game.contracts.rooms import piece_files, read_piece
from game.core.errors import FileFault
from game.core.files import data_root
from game.solver.check import faults
from game.tiled.model import TileLayer
from tools.contract_sweep import replay_faults

TIERS = (1, 2, 3)


@cache
def proof(tier):
    return prove(Brief("test", tier))


@pytest.mark.parametrize("tier", TIERS)
def test_three_thieves_rob_it_cleanly_with_time_to_spare(tier):
    assert set(proof(tier).runs) == {"rogue", "mage", "warrior"}
    assert not [*faults(proof(tier).site), *replay_faults(proof(tier))]
    assert not {"force", "bash"} & {command.verb for command in proof(tier).runs["rogue"]}


@pytest.mark.parametrize("tier", TIERS)
def test_it_holds_what_its_tier_promises(tier):
    target = proof(tier).site.target
    items = target.items.values()
    assert 5 <= len(target.building.rooms) - 1 <= 11
    assert [item.prize for item in items if item.sensitivity >= 3] == [True]
    assert sum(item.prize for item in items) in (2, 3)
    assert sum(item.value for item in items) == pytest.approx((250, 450, 700)[tier - 1], rel=0.15)
    assert (list(target.facts), target.facts_required) == (["layout", "patrol", "habits"], 3)
    assert f"{target.cadence} turns" in target.facts["patrol"].text
    assert "{" not in target.briefing + "".join(fact.text for fact in target.facts.values())
    assert any(p.role == "guard" and p.round for p in target.people.values()) == (tier > 1)


@pytest.mark.parametrize("tier", TIERS)
def test_no_cell_is_left_bare(tier):
    ground = next(x for x in proof(tier).site.tiles.layers if isinstance(x, TileLayer))
    assert all(ground.gids)


def test_a_brief_names_the_house_and_its_evidence():
    evidence = Evidence("study", "tide table", "He knew when.", 5)
    target = offer(Brief("test", 1, "job_7", "Ebb House", "Mr Low", evidence)).target
    item = target.items["study"]
    assert (target.id, target.title) == ("job_7", "Ebb House")
    assert (item.label, item.secret, item.sensitivity) == evidence[1:]
    assert item.secret_of == "Mr Low"
    assert "Mr Low" in target.briefing


def test_a_seed_gives_the_same_house_in_another_process():
    script = (
        "import hashlib, msgspec; from game.contracts.offer import Brief, offer;"
        "print(hashlib.sha1(msgspec.json.encode(offer(Brief('test')).tiles)).hexdigest())"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=data_root(), env=env)
    ours = hashlib.sha1(msgspec.json.encode(proof(1).site.tiles)).hexdigest()
    assert said.decode().split()[-1] == ours


def test_there_is_no_fourth_tier():
    with pytest.raises(ValueError, match="tier 4"):
        offer(Brief("test", 4))


def test_each_kind_of_piece_takes_doors_and_has_a_lamp_and_a_place_for_loot():
    assert sum(map(len, piece_files().values())) >= 30
    # Reading them all takes seconds, and is left to the sweep.
    for path, *_ in piece_files().values():
        piece = read_piece(path)
        assert piece.says["description"], path.name
        assert sum(bool(openings(piece, side)) for side in FACING) >= 3, path.name
        assert any(not lamp.says["fixed"] for lamp in piece.all("Lamp")), path.name
        assert any(spot.says["holds"] for spot in piece.all("HotSpot")), path.name


def test_the_data_names_only_what_exists():
    data = book()
    for scheme in data.schemes:
        decors = (scheme.hall, scheme.fine, scheme.plain)
        for name in (*scheme.facades, *(n for d in decors for n in (*d.floors, *d.walls))):
            kit().swatch(name)
    for setting in data.settings.values():
        for name in (setting.beyond, setting.plot, setting.fence, setting.road, setting.walk):
            kit().swatch(name)
        for name in setting.clutter:
            kit().fitting(name)
    for good in (*data.goods.loot, *data.goods.evidence):
        kit().fitting(good.picture)
    people = (*data.people.sleepers, *data.people.walkers, *data.people.guards)
    assert {person.look for person in people} <= set(looks())
    assert {name for plan in data.plans for name in plan.settings} <= data.settings.keys()
    sources = {source for lead in data.facts.values() for source in lead.texts}
    assert sources == {"Bram", "Beggar Tom", "Whisper"}


def test_a_slip_in_a_piece_is_named(tmp_path):
    text = (folder() / "rooms" / "study_panelled.tmx").read_text()
    maps = (data_root() / "maps").as_posix()
    path = tmp_path / "study_mine.tmx"
    path.write_text(text.replace("../..", maps).replace('"holds"', '"hodls"'))
    with pytest.raises(FileFault, match="Did you mean holds"):
        read_piece(path)
