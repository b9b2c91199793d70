"""What counts toward a pack's limits, and the tighter limits of an online table."""

import pytest
from msgspec.structs import replace

from game.content import installed
from game.core import packs
from game.core.errors import Refused
from game.core.limits import FILE_BYTES
from game.online import parcelling
from game.online.limits import usual_limits
from game.packs import entries
from game.packs.checking import check
from game.packs.installing import install
from tests.cli.driving import heist
from tests.packs.making import write_pack
from tests.packs.test_checking import png

VERA = {"assets/art/portraits/vera.png": png(64, 64)}
BRAM = {"assets/art/portraits/bram.png": png(64, 64)}
UNUSED = {f"assets/art/cards/sketch{n}.png": png(9, 9) for n in range(5)}


@pytest.fixture(autouse=True)
def few_files(monkeypatch):
    monkeypatch.setattr(entries, "PACK_FILES", 4)


def held(root):
    return sorted(x.relative_to(root).as_posix() for x in root.rglob("[!.]*") if x.is_file())


def test_a_folder_fares_as_its_zip_does_whatever_lies_unused_in_it(tmp_path):
    pack = write_pack(tmp_path / "quay", BRAM | UNUSED | {f"{'long' * 41}.png": b""})
    with (pack.root / "vera.psd").open("wb") as source:
        source.truncate(FILE_BYTES + 1)
    assert heist("pack", pack.root).status == 0
    assert check(pack, thorough=False).faults == []
    for source in (tmp_path / "quay.zip", pack.root):
        ran = heist("check", source)
        assert (ran.status, ran.out) == (0, f"{source}: no faults. It changes 1 picture.\n")
        outcome = install(source)
        assert outcome.ok and held(installed.folder() / "quay") == [*BRAM, "pack.toml"]
    assert "Left out: 7 files" in outcome.lines[-1]


def test_what_is_used_or_misplaced_still_counts(tmp_path):
    used = {f"assets/art/portraits/{x}.png": png(64, 64) for x in ("otto", "mina", "dot")}
    misplaced = {"assets/art/portrait/nell.png": png(64, 64)}
    for id, files, why in (("a", VERA | used, "more files"), ("b", misplaced, "Did you mean")):
        pack = write_pack(tmp_path / id, files | UNUSED)
        assert why in str(check(pack).faults[0]) and why in install(pack.root).faults[0]


def test_installing_the_installed_folder_loses_no_file():
    root = write_pack(installed.folder() / "quay", {"vera.psd": b"layers"}).root
    assert install(root).ok and held(root) == ["pack.toml", "vera.psd"]


def test_the_check_names_the_limit_for_which_a_table_would_refuse_it(tmp_path, monkeypatch):
    monkeypatch.setattr("game.packs.checking.trials.run_trials", lambda *_: None)
    card = f"[complications.bank_cat]\ntext = '{'Miaow. ' * 200}'"
    pack = write_pack(tmp_path / "quay", {"assets/data/bank/complications.toml": card})
    ran, why = heist("check", pack.root), "bank_cat has a text of over 1,000 characters"
    assert ran.status == 0 and f"cannot be played at an online table: {why}" in ran.err
    with packs.using([pack]), pytest.raises(Refused, match=why):
        parcelling.to_send()

    pack = write_pack(tmp_path / "fair", VERA | UNUSED)
    [replaced] = check(pack).notes
    assert "vera.png: it replaces the game's picture" in replaced
    small = replace(usual_limits(), pack_bytes=2048)
    monkeypatch.setattr(parcelling, "usual_limits", lambda: small)
    assert "the limit is 2 KB" in check(pack).notes[0]
