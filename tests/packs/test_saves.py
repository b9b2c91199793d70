"""A save made with a pack opens after the pack has changed or gone, or says what it needs."""

import shutil

import pytest

from game.content import installed
from game.core.drafts import create_all
from game.packs.starter import pack_files
from game.saves import format
from tests.cli.driving import heist

STARTS = {
    "house": ("burglary", "harbour_vane_house"),
    "scene": ("scene", "harbour_clock_supper"),
    "gadget": ("burglary", "ashworth_villa", "--kit", "harbour_alarm_clock"),
    "bank": ("bank", "--mission", "harbour_midnight"),
    "campaign": ("campaign",),
    "unmet": ("campaign",),
}
MEETING = ["skip tutorial", "visit harbour_hester", "talk"]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """The pack's folder, with a save of each kind beside it."""
    root = tmp_path_factory.mktemp("saves") / "harbour"
    files = {root / name: data for name, data in pack_files("harbour", "Harbour").items()}
    create_all(sorted({x for path in files for x in path.parents if not x.exists()}), files)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HEIST_HOME", str(root.parent))
        for name, start in STARTS.items():
            lines = MEETING * (name == "campaign") + [f"save {root.with_name(name)}.json"]
            lines += [f"record {root.with_name('recording')}.json"] * (name == "house")
            ran = heist(*start, "--pack", root, "--seed", "a", "--json", typed=lines)
            assert all(reply["ok"] for reply in ran.objects), ran.out
    return root


def load(made, name, *flags):
    """It leaves the file as it was, whatever happens."""
    file = made.with_name(f"{name}.json")
    before = file.read_bytes()
    ran = heist("load", file, *flags, "--json", typed=["look"])
    assert file.read_bytes() == before
    return ran


def test_a_save_notes_its_packs(made):
    file = made.with_name("campaign.json")
    (note,) = format.decode(file.read_bytes(), file).packs
    assert (note.id, note.title, note.adds["harbour_hester"]) == ("harbour", "Harbour", "person")


@pytest.mark.parametrize("name", ["house", "scene", "bank"])
def test_a_job_that_holds_all_it_needs_opens_without_the_pack(made, name):
    ran = load(made, name)
    assert ran.status == 0 and ran.objects[-1]["ok"]
    assert "made with the pack Harbour" in ran.err


def test_a_recording_verifies_without_the_pack(made):
    assert "Verified" in heist("replay", made.with_name("recording.json"), "--text").out


@pytest.mark.parametrize(
    ("name", "needed"), [("campaign", "person harbour_hester"), ("gadget", "harbour_alarm_clock")]
)
def test_a_save_that_needs_the_pack_names_it_and_what_for(made, name, needed):
    ran = load(made, name)
    assert ran.status == 1
    assert all(x in ran.err for x in ("Harbour (harbour), version 1", needed, "not installed"))


def test_it_says_so_if_the_pack_is_only_switched_off(made):
    (installed.folder() / "harbour").mkdir(parents=True)
    shutil.copy(made / "pack.toml", installed.folder() / "harbour")
    (installed.folder() / f"harbour{installed.OFF}").touch()
    assert "heist packs --on harbour" in load(made, "campaign").err


def edited(made, tmp_path, old, new):
    root = shutil.copytree(made, tmp_path / "harbour")
    for path in (*root.rglob("*.toml"), *root.rglob("*.tmx")):
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    return root


def test_a_campaign_opens_after_a_change_that_takes_nothing_from_it(made, tmp_path):
    changed = edited(made, tmp_path, "harbour_spare_minutes", "harbour_odd_minutes")
    assert load(made, "campaign", "--pack", changed).objects[-1]["ok"]


def test_a_campaign_names_what_a_changed_pack_has_lost(made, tmp_path):
    changed = edited(made, tmp_path, "harbour_hester", "harbour_esther")
    for path in list(changed.rglob("*hester*")):
        path.rename(path.with_name(path.name.replace("hester", "esther")))
    ran = load(made, "campaign", "--pack", changed)
    assert ran.status == 1 and "person harbour_hester" in ran.err and "changed since" in ran.err


def test_a_campaign_opens_without_what_the_player_never_met_and_says_so(made):
    ran = load(made, "unmet")
    assert ran.status == 0 and ran.objects[-1]["ok"]
    assert "goes on without a gadget, a place, a person, a house and a secret" in ran.err
    assert "harbour_" not in ran.out


def test_a_pack_joins_an_old_campaign_with_a_notice_and_can_leave_it_again(made, tmp_path):
    file = tmp_path / "old.json"
    heist("campaign", "--seed", "a", "--json", typed=["skip tutorial", f"save {file}"])
    for joins in (True, False):
        ran = heist("load", file, "--pack", made, "--json", typed=["wait 1 day", f"save {file}"])
        assert all(reply["ok"] for reply in ran.objects)
        assert ("The pack Harbour joins this campaign" in ran.err) == joins
    ran = heist("load", file, "--json", typed=["wait 1 day", f"save {file}"])
    assert all(reply["ok"] for reply in ran.objects) and "goes on without" in ran.err
    assert "Harbour" not in heist("load", file, "--json").err
