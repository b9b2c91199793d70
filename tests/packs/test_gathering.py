"""`heist pack`, and `heist new-pack --mend`."""

import io
import json
import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from game.content.installed import open_pack
from game.core.errors import FileFault
from game.core.files import asset
from game.packs.checking import PackReport
from game.packs.gathering import gather
from game.packs.sources import played_maps
from game.tiled.reader import read_map
from tests.cli.driving import heist
from tests.packs.making import write_pack

CAT, SAFE = (asset("art", "props", f"{x}.png").read_bytes() for x in ("cat", "ledger"))
ADDED = '<tile id="900"><image width="32" height="32" source="images/mine.png"/></tile></tileset>'
LITTER = {
    "maps/vane_house.tmx.bak": b"old",
    "assets/art/figures/hester_old.png": CAT,
    "maps/tilesets/images/spare.png": CAT,
    "notes.txt": b"to do",
}


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture(scope="module")
def worked_on(tmp_path_factory):
    """The example after some work, what is gathered of it, and where a friend has unzipped that."""
    root = tmp_path_factory.mktemp("gathering") / "harbour"
    heist("new-pack", root)
    heist("new-map", root / "maps" / "nook")
    edit(root / "maps/tilesets/props.tsx", "</tileset>", ADDED)
    edit(root / "maps/vane_house.tmx", 'gid="2184"', 'gid="2949"')
    lamp = '<object id="99" template="templates/lamps/oil_lamp.tx" x="600" y="500"/></objectgroup>'
    edit(root / "maps/nook/nook.tmx", "</objectgroup>", lamp)
    files = {
        "maps/tilesets/images/mine.png": CAT,
        "maps/nook/tilesets/images/props/cat.png": SAFE,
        "assets/art/portraits/vera.png": asset("art", "portraits", "otto.png").read_bytes(),
        "assets/art/portraits/otto.png": asset("art", "portraits", "otto.png").read_bytes(),
        "LICENSE": b"free",
        ".DS_Store": b"",
        "maps/Thumbs.db": b"",
    }
    for name, data in (files | LITTER).items():
        (root / name).write_bytes(data)
    gathered = gather(open_pack(root), root / "out.zip")
    zipfile.ZipFile(io.BytesIO(gathered.zipped)).extractall(root.parent / "friend")
    return root, gathered, root.parent / "friend" / "harbour"


def maps_of(root):
    return {x.relative_to(root): read_map(x) for x in played_maps(open_pack(root))}


def test_it_keeps_what_is_used_and_is_not_the_games(worked_on):
    _, gathered, _ = worked_on
    assert {x for x in gathered.kept if "tilesets/" in x or "templates/" in x} == {
        "maps/tilesets/props.tsx",
        "maps/tilesets/images/mine.png",
        "maps/nook/tilesets/props.tsx",
        "maps/nook/tilesets/images/props/cat.png",
        "maps/nook/templates/lamps/oil_lamp.tx",
    }
    source = asset("starter", "pack")
    example = {x.relative_to(source).as_posix() for x in source.rglob("*.*")}
    assert example | {"LICENSE", "assets/art/portraits/vera.png"} < {*gathered.kept}
    assert "assets/art/portraits/otto.png" in gathered.games_own
    assert {x for x in gathered.unused if not x.endswith((".tx", "-session"))} == {*LITTER}
    assert len(gathered.kept) < 50


def test_it_plays_as_the_folder_does(worked_on):
    root, _, copy = worked_on
    maps = maps_of(copy)
    assert len(maps) == 5 and maps == maps_of(root)
    played = [
        heist("burglary", x / "maps/vane_house.tmx", "--seed", "1", "--json", typed=["go kitchen"])
        for x in (root, copy)
    ]
    assert played[0].status == 0 and played[0].view == played[1].view


def test_it_does_not_name_the_designers_machine(worked_on):
    root, gathered, _ = worked_on
    with zipfile.ZipFile(io.BytesIO(gathered.zipped)) as archive:
        everything = b"".join(archive.read(name) for name in archive.namelist())
    assert sys.executable.encode() not in everything and bytes(root) not in everything


def test_a_friend_can_mend_it_and_gather_the_same_zip(worked_on, tmp_path):
    root, gathered, unzipped = worked_on
    copy = shutil.copytree(unzipped, tmp_path / "theirs")
    assert heist("new-pack", "--mend", copy).status == 0
    for path in (x for x in (root / "maps").rglob("*") if x.is_file()):
        name = path.relative_to(root)
        if path.suffix == ".tiled-project":
            ours, theirs = (json.loads(x.read_text()) for x in (path, copy / name))
            assert ours["commands"] and ours["commands"] == theirs["commands"]
        elif path.suffix in (".tsx", ".tx", ".png") and name.as_posix() not in LITTER:
            assert (copy / name).read_bytes() == path.read_bytes()
    assert gather(open_pack(copy), tmp_path / "out.zip").zipped == gathered.zipped


def test_a_path_that_works_only_here_is_refused(tmp_path):
    heist("new-pack", root := tmp_path / "harbour")
    edit(root / "maps/vane_house.tmx", '"tilesets/props', f'"{root.as_posix()}/maps/tilesets/props')
    with pytest.raises(FileFault, match=r"vane_house.tmx: it would not read the same"):
        gather(open_pack(root), tmp_path / "out.zip")


def test_where_the_zip_goes(tmp_path, monkeypatch):
    monkeypatch.setattr("game.cli.pack.check", lambda _: PackReport())
    monkeypatch.chdir(write_pack(tmp_path / "tiny", {"notes.txt": "to do"}).root)
    assert "1 file that nothing uses (notes.txt)" in heist("pack", ".").out
    first = (tmp_path / "tiny.zip").read_bytes()
    os.utime("pack.toml", (1e9, 1e9))
    for out, verb in (("inside.zip", "Wrote"), ("inside.zip", "Replaced"), ("..", "Replaced")):
        assert heist("pack", ".", out).out.startswith(verb)
    assert Path("inside.zip").read_bytes() == (tmp_path / "tiny.zip").read_bytes() == first
    assert heist("pack", ".", "pack.toml").status == 2
    assert "unzip it first" in heist("pack", "inside.zip").err
    assert "no such folder" in heist("pack", "nowhere").err


def test_a_fault_leaves_the_last_zip_as_it_was(tmp_path):
    pack = write_pack(tmp_path / "tiny", {"assets/data/bank/classic.toml": "wake_onn = 1"})
    (out := tmp_path / "tiny.zip").write_bytes(b"the last one")
    ran = heist("pack", pack.root)
    assert ran.status == 1 and "wake_onn" in ran.err and "nothing was gathered" in ran.err
    assert out.read_bytes() == b"the last one" and not list(tmp_path.glob(".heist*"))
