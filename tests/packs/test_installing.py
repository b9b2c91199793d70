"""`heist install`, `heist packs` and `--pack`."""

import json
import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.cli import main
from game.content import installed
from game.content.pack_records import PackRecord
from game.core.errors import FileFault
from game.core.files import asset
from game.packs import clashes, describing, installing
from game.play import pack_store
from tests.cli import driving
from tests.packs.making import write_pack

RULES = "assets/data/burglary.toml"
LONGER = {RULES: "[gadgets.wedge]\nlasts = 9\n"}
BROKEN = {RULES: "[gadgets.wedge]\nlasts = 'long'\n"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEIST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def heist(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def make(tmp_path):
    """Gives the path of a new zip."""
    numbers = count()

    def zipped(id="quay", files=LONGER, **manifest):
        root = tmp_path / str(next(numbers)) / id
        with suppress(FileFault):  # Some are meant not to open.
            write_pack(root, files, **manifest)
        return Path(shutil.make_archive(str(root), "zip", root.parent, id))

    return zipped


@pytest.fixture
def unchecked(monkeypatch):
    """For tests of the folder alone: a check reads all the game's content again."""
    for module in (installing, describing):
        monkeypatch.setattr(module, "checked", lambda pack, thorough: (PackRecord(), []))
    monkeypatch.setattr(clashes, "find", lambda *_: None)


def versions():
    return {id: one.pack.manifest.version for id, one in installed.installed().items()}


def test_a_pack_is_installed_listed_and_removed(heist, make, home):
    status, told = heist("install", make(author="Nell"))
    assert status == 0
    assert "Installed Quay, version 1, by Nell." in told
    assert "Find it in any burglary." in told
    [row] = json.loads(heist("packs", "--json")[1])["packs"]
    assert (row["id"], row["author"], row["on"], row["faults"]) == ("quay", "Nell", True, [])
    assert heist("packs", "--off", "QUAY") == (0, "Quay is switched off.\n")
    assert installed.switched_on() == []
    assert "quay (off)" in heist("packs")[1]
    assert heist("packs", "--on", "quay")[0] == 0
    assert len(installed.switched_on()) == 1
    assert heist("packs", "--remove", "../quay")[0] == 2
    assert heist("packs", "--remove", "quay")[0] == 0
    assert not (home / "packs").exists()


@pytest.mark.parametrize(
    ("pack", "words"),
    [({"files": BROKEN}, "lasts"), ({"files": {"pack.toml": "format = 9"}}, "format 9")],
)
def test_a_refusal_leaves_nothing(heist, make, home, pack, words):
    status, told = heist("install", make(**pack))
    assert (status, words in told, "heist-pack-" in told) == (1, True, False)
    assert not home.exists()


def test_only_a_newer_copy_of_the_same_pack_replaces_it_unasked(heist, make, unchecked, home):
    heist("install", make(version="1.9", author="Nell", files=LONGER | {"old.txt": ""}))
    heist("packs", "--off", "quay")
    told = heist("install", make(version="1.10", author="Nell", title="The Quay"))[1]
    assert "It replaces Quay, version 1.9" in told
    assert "still switched off" in told
    assert not (home / "packs/quay/old.txt").exists()
    for other in (make(version="1.2", author="Nell"), make(version="3", title="Mine", author="Al")):
        status, told = heist("install", other)
        assert (status, "--replace" in told, versions()) == (1, True, {"quay": "1.10"})
    assert heist("install", other, "--replace")[0] == 0
    assert versions() == {"quay": "3"}


def test_packs_that_change_the_same_entry_are_named(heist, make, unchecked):
    heist("install", make("alpha", {RULES: "[Gadgets.Wedge]\nlasts = 3\n"}))
    heist("install", make("beta", {RULES: "[gadgets.wedge]\nuses = 3\n"}))
    told = heist("install", make())[1]
    assert "Alpha (alpha) also changes gadgets.wedge.lasts in burglary.toml" in told
    assert "Quay wins" in told
    assert "Beta" not in told


def test_a_pack_that_will_not_load_with_the_others_is_refused(heist, make, home):
    card = "assets/data/bank/guard_cards.toml"
    write_pack(home / "packs/alpha", {card: "[guard_cards]\nboxer = false\n"})
    write_pack(home / "packs/edited", BROKEN)
    status, told = heist("install", make(files={card: "[guard_cards.boxer]\ntitle = 'Pug'\n"}))
    assert (status, "Quay (quay) and Alpha (alpha) are each sound" in told) == (1, True)
    assert f"{card}, Alpha takes out guard_cards.boxer, and Quay changes it" in told
    assert "heist packs --off alpha" in told and "Edited" not in told and "`" not in told
    assert "quay" not in versions()


def test_a_kill_at_any_step_leaves_one_whole_copy(tmp_path, home, monkeypatch):
    old, new = (write_pack(tmp_path / n / "quay", {"a": n, "b/c": n}, version=n) for n in "12")
    pack_store.put(old, PackRecord())
    moments = []

    def watched(step):
        def take(*args, **named):
            with monkeypatch.context() as patch:
                for name, real in steps.items():
                    patch.setattr(os, name, real)
                moments.append(shutil.copytree(home, tmp_path / f"killed{len(moments)}"))
            return step(*args, **named)

        return take

    steps = {name: getattr(os, name) for name in ("rename", "unlink", "rmdir", "mkdir", "fsync")}
    with monkeypatch.context() as patch:
        for name, step in steps.items():
            patch.setattr(os, name, watched(step))
        pack_store.put(new, PackRecord())
    seen = []
    for moment in moments:
        monkeypatch.setenv("HEIST_HOME", str(moment))
        for look in (installed.installed, pack_store.settled):
            pack = look()["quay"].pack
            seen.append(pack.manifest.version)
            assert {(pack.root / x).read_text() for x in ("a", "b/c")} == {seen[-1]}
        pack_store.put(new, PackRecord())
        assert [path.name for path in installed.folder().iterdir()] == ["quay"]
    assert seen == sorted(seen)
    assert set(seen) == {"1", "2"}


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_removing_a_link_keeps_the_designers_folder(heist, tmp_path, home):
    root = write_pack(tmp_path / "quay", LONGER).root
    (home / "packs").mkdir(parents=True)
    (home / "packs/quay").symlink_to(root)
    assert heist("packs", "--remove", "quay")[0] == 0
    assert (versions(), (root / RULES).exists()) == ({}, True)


def test_the_list_says_what_a_pack_takes_out(heist, home):
    write_pack(
        home / "packs/quay", {"assets/data/bank/guard_cards.toml": "guard_cards.boxer=false"}
    )
    assert "It takes out 1 guard card." in heist("packs")[1]


def test_a_zip_left_in_a_folder_is_named_until_it_is_installed(heist, make, unchecked, home):
    (home / "maps").mkdir(parents=True)
    left = shutil.copy(make(), home / "maps")
    assert f"Not installed: {left}" in heist("packs")[1]
    heist("install", left)
    assert "Not installed" not in heist("packs")[1]


def test_broken_installed_packs_are_left_out_or_blamed(heist, home):
    (write_pack(home / "packs/torn", {}).root / "pack.toml").write_text("format =")
    write_pack(home / "packs/edited", BROKEN)
    status, told = heist("packs")
    assert (status, "not valid TOML" in told, "lasts" in told) == (0, True, True)
    status, told = heist("solve", "ashworth_villa")
    assert status == 1
    assert "are left out: torn" in told
    assert "`heist packs --off edited`" in told
    heist("packs", "--off", "edited")
    assert heist("packs", "--on", "edited")[0] == 1


def test_the_pack_flag_takes_a_zip_and_checks_it(heist, make, monkeypatch):
    seen = []

    def run(args):
        from game.content import catalogue

        seen.append(catalogue.rulebook().gadgets["wedge"].lasts)
        return 0

    monkeypatch.setattr("game.cli.solve.run", run)
    assert heist("solve", "x", "--pack", make())[0] == 0
    status, told = heist("solve", "x", "--pack", make(files=BROKEN))
    assert (status, "quay.zip" in told, "lasts" in told, seen) == (1, True, True, [9])


def test_check_and_install_report_despite_a_broken_pack_flag(heist, make, unchecked):
    torn = make("torn", {"pack.toml": "format ="})
    assert heist("install", make(), "--pack", torn)[0] == 0
    status, told = heist("check", "nowhere.tmx", "--pack", torn)
    assert (status, "not valid TOML" in told, "nowhere.tmx" in told) == (1, True, True)


def test_a_failure_that_names_no_pack_still_says_how_to_switch_one_off(heist, home, monkeypatch):
    write_pack(home / "packs/quay", {})
    for error in (KeyError("x"), FileFault(asset("data", "burglary.toml"), "no such thing.")):
        monkeypatch.setattr("game.cli.solve.run", Mock(side_effect=error))
        assert "These packs were on: quay" in heist("solve", "x")[1]
    monkeypatch.setattr(describing, "checked", Mock(side_effect=KeyError("x")))
    status, told = heist("packs")
    assert (status, "could not be checked" in told) == (0, True)


def test_a_copy_that_drops_what_saves_may_name_says_so(heist, make, unchecked):
    kept = {RULES: "[gadgets.quay_chock]\n[gadgets.wedge]\n"}
    gone = {
        "assets/data/outfit/people.toml": "[quay_nell]\n[bram]\n",
        "assets/data/city/city.toml": "[targets.quay_boathouse]\n",
        "assets/data/city/secrets/any.toml": "[quay_debt]\n",
        "assets/data/bank/crew.toml": "[missions.quay_cargo]\n",
    }
    for files in (kept, kept | gone):
        assert "Warning" not in heist("install", make(files=files))[1]
    status, told = heist("install", make(files=kept, version="2"))
    lost = "the person quay_nell, the house quay_boathouse and the secret quay_debt. Nothing in"
    assert (status, f"Warning: it no longer has {lost}" in told) == (0, True)
    [warning] = json.loads(heist("install", "--json", make(version="3"))[1])["warnings"]
    assert "the gadget quay_chock. Nothing in your saves folder needs" in warning


CHOCK = {RULES: "[gadgets.quay_chock]\nlike = 'wedge'\nname = 'chock'\n"}


@pytest.fixture
def needy(heist, make, home, unchecked):
    """A save that needs the installed pack, beside one that does not and one that is torn."""
    heist("install", make(files=CHOCK))
    (home / "saves").mkdir()
    for name, kit in (("needy", "quay_chock"), ("free", "wedge")):
        typed = [f"save {home / 'saves' / name}.json"]
        driving.heist(*driving.VILLA, "--kit", kit, "--json", typed=typed)
    for path in home.glob("saves/auto-*"):
        path.unlink()
    (home / "saves/torn.json").write_bytes((home / "saves/needy.json").read_bytes()[:-9])
    return home / "saves/needy.json"


def test_a_copy_that_would_strand_a_save_needs_replace(heist, make, needy):
    assert heist("install", make(files=CHOCK | {"README.txt": "x"}, version="2"))[0] == 0
    newer = make(version="3")
    status, told = heist("install", newer)
    assert status == 1 and "This save would not open" in told and "--replace" in told
    assert "(needy.json)" in told and "free.json" not in told
    assert json.loads(heist("install", "--json", newer)[1])["needs_replace"]
    assert driving.heist("load", needy, "--json").status == 0
    status, told = heist("install", "--replace", newer)
    assert status == 0 and "until you install the old copy again" in told and "needy.json" in told
    assert "gadget quay_chock" in driving.fault("load", needy)


@pytest.mark.parametrize(("flag", "until"), [("--off", "switched on"), ("--remove", "installed")])
def test_switching_off_or_removing_names_the_saves_that_need_it(heist, needy, flag, until):
    status, told = heist("packs", flag, "quay")
    assert status == 0 and f"This save will not open until it is {until} again" in told
    assert "(needy.json)" in told and "free.json" not in told


def test_the_json_of_a_removal_lists_those_saves(heist, needy):
    [line] = json.loads(heist("packs", "--remove", "quay", "--json")[1])["saves"]
    assert "needy.json" in line
