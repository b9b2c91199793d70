"""A pack's check names every fault at once, in the pack's own files and in plain words."""

import io
import os
import zipfile
from collections import Counter

import pytest
from PIL import Image

from game.cli import main
from game.content.data import read_table
from game.core import packs
from game.core.files import asset
from game.packs.checking import check, playing
from game.packs.checking.allowed import allowed
from tests.packs.making import write_pack


def png(width, height):
    Image.new("RGBA", (width, height)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def data(files):
    return {f"assets/data/{name}": text for name, text in files.items()}


def lines(report):
    return [line for fault in report.faults for line in str(fault).splitlines()]


BROKEN = data(
    {
        "city/city.toml": """
            [people.brem]
            trust = 4
            [people.harbour_nell]
            nmae = "Nell"
            calling = "a ferrywoman"
            place = "three_kees"
            trust = "high"
            revenge = "bounti"
            [people.harbour_ghost]
            name = "Ghost"
            calling = "of nowhere"
            [places]
            bank = false
            [targets.harbour_mill]
            owner = "nell"
            after = "harbour_mill"
        """,
        "outfit/people.toml": """
        harbour_nell = { name = "Nell", age = 900, skills = [1, 2], text = "x", town = "dokside" }
        sal = { name = "Sal", age = 30, skills = [1, 2, 3], text = "x", friends = ["harbour_sal"] }
        """,
        "city/rules.toml": "clout.harbour_nell = 1\ngadgets.wedgy = 3\ntrust.per_bonus = 0",
        "city/secrets/a.toml": """
            [harbour_debt]
            owner = "harbour_nell"
            title = "A debt"
            text = "x"
            weight = 3
            evidence = "The note"
            label = "a note"
        """,
        "city/secrets/b.toml": "harbour_debt.weight = 4",
        "city/secrets/c.toml": "[harbour_lost]\nowner = ",
        "city/voices/nel.toml": '[[lines]]\non = "greeting"\nsays = []',
        "campaign/threads.toml": 'harbour_lost = { to = "bram", why = "x", says = "x" }',
        "campaign/matters/quay.toml": """
            informer = false
            [harbour_tide]
            title = "{crew.name} is late"
            by = "harbour_nell"
            text = "x"
            when = ["alive:brm"]
            answers.go = { label = "Go", says = "x", then = "harbour_tid" }
            answers.stay = { label = "Stay", says = "x", cash = -5 }
        """,
        "bank/crew.toml": 'missions.harbour_dawn = { title = "Dawn", text = "x" }',
        "bank/complications.toml": """
            [complications.harbour_fog]
            title = "Fog"
            text = "x"
            level = 9
            effects = [["tensoin", 1], "calm"]
        """,
        "bank/full_cards.toml": "plans.skylight.levers = { action_pints = 1 }",
        "bank/standard.toml": "chip_onn = 3",
        "bank/rules/quick.toml": 'action_points = "two"',
        "bank/prose.toml": 'lines.moved = ["{name.__class__} goes", "{whom}", "{name:>99}", "{"]',
        "burglary.toml": 'verbs.hide.icon = "gost"\nverbs.harbour_dance.help = "x"',
        "scenes/delve/rules.toml": "levels.2.oil = 0",
        "city/voices/bram.toml": 'lines = [{ on="gift", says=["x"], when=["robbed:strake"] }]',
        "scenes/conversation/rules.toml": "numbers.stay = [9, 9]",
        "citty/rules.toml": "",
        "commands.toml": "",
    }
) | {
    "hook.py": "",
    "bell.ogg": "",
    "README.md": "",
    "LICENSE": "",
    "Thumbs.db": "",
    "art/nell.aseprite": "",
    "maps/heist.tiled-project": "{}",
    "maps/bank/tile/quay.tmx": "",
    "assets/art/portrait/nell.png": png(64, 64),
}
EXPECTED = [
    ("city/city.toml: people.brem:", "Did you mean bram?"),
    ("city/city.toml: people.harbour_nell.nmae:", "Did you mean name?"),
    ("city/city.toml: people.harbour_nell.place:", "Did you mean three_keys?"),
    ("city/city.toml: people.harbour_nell.trust:", 'a whole number, not the text "high"'),
    ("city/city.toml: people.harbour_nell.revenge:", "Did you mean bounty?"),
    ("city/city.toml: people.harbour_ghost:", "an entry in outfit/people.toml"),
    ("city/city.toml: places.bank:", "cannot be taken out"),
    ("city/city.toml: targets.harbour_mill:", "no house called"),
    ("city/city.toml: targets.harbour_mill.owner:", "Did you mean harbour_nell?"),
    ("city/city.toml: targets.harbour_mill.after:", "waits for itself"),
    ("outfit/people.toml: harbour_nell.age:", "from 0 to 120, not 900"),
    ("outfit/people.toml: harbour_nell.skills:", "3 items, not 2"),
    ("outfit/people.toml: harbour_nell.town:", "Did you mean dockside?"),
    ("outfit/people.toml: sal:", "Write harbour_sal."),
    ("city/rules.toml: clout.harbour_nell:", "needs a fate"),
    ("city/rules.toml: gadgets.wedgy:", "Did you mean wedge?"),
    ("city/rules.toml: trust.per_bonus:", "from 1 to 100, not 0"),
    ("secrets/a.toml: harbour_debt.evidence:", "only the letters a to z"),
    ("secrets/b.toml: harbour_debt:", "in a.toml too"),
    ("secrets/c.toml:", "not valid TOML"),
    ("voices/nel.toml:", "nobody called nel"),
    ("voices/nel.toml: lines #1.says:", "empty"),
    ("quay.toml: informer:", "informer.unmasked in campaign/story.toml needs it"),
    ("quay.toml: harbour_tide.title:", "no subject called crew.name"),
    ("quay.toml: harbour_tide.when:", "Did you mean bram?"),
    ("quay.toml: harbour_tide.answers.go.then:", "Did you mean harbour_tide?"),
    ("quay.toml: harbour_tide.answers.stay:", "the default"),
    ("crew.toml: missions.harbour_dawn:", "needs goals"),
    ("complications.toml: complications.harbour_fog.level:", "from 1 to 3, not 9"),
    ("complications.toml: complications.harbour_fog.effects #2:", "an effect in square brackets"),
    ("complications.toml: complications.harbour_fog:", "Did you mean tension?"),
    ("full_cards.toml: plans.skylight.levers:", "Did you mean action_points?"),
    ("bank/standard.toml:", "Did you mean chip_on?"),
    ("rules/quick.toml:", "a whole number"),
    ("prose.toml: lines.moved #1:", "cannot fill {name.__class__}"),
    ("prose.toml: lines.moved #2:", "cannot fill {whom}"),
    ("prose.toml: lines.moved #3:", "Use plain {name}"),
    ("prose.toml: lines.moved #4:", "no partner"),
    ("burglary.toml: verbs.hide.icon:", "Did you mean ghost?"),
    ("burglary.toml: verbs.harbour_dance:", "can add none here"),
    ("delve/rules.toml: levels.2.oil:", "from 1 to 10,000, not 0"),
    ("voices/bram.toml: lines.when:", "Did you mean strake_hall?"),
    ("conversation/rules.toml: numbers.stay:", "must be larger"),
    ("citty/rules.toml:", "Did you mean assets/data/city/rules.toml?"),
    ("commands.toml:", "cannot change this file"),
    ("hook.py:", "this is code"),
    ("bell.ogg:", "cannot hold sounds"),
    ("maps/bank/tile/quay.tmx:", "Did you mean maps/bank/tiles/quay.tmx?"),
    ("art/portrait/nell.png:", "Did you mean assets/art/portraits/nell.png?"),
]


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    pack = write_pack(tmp_path_factory.mktemp("packs") / "harbour", BROKEN)
    return lines(check(pack, thorough=False))


@pytest.mark.parametrize(("where", "what"), EXPECTED)
def test_each_fault_is_named_with_its_file_its_key_and_a_mend(said, where, what):
    assert sum(where in line and what in line for line in said) == 1, "\n".join(said)


def test_no_fault_is_echoed_and_no_harmless_file_is_named(said):
    assert [x for x in said if not any(a in x and b in x for a, b in EXPECTED)] == []
    assert not [line for line in said if line.startswith(os.sep) or "`$" in line]


def test_the_games_own_data_is_a_sound_pack(tmp_path):
    root = asset("data")
    names = {path: path.relative_to(root).as_posix() for path in root.rglob("*.toml")}
    held = {
        name: path.read_bytes()
        for path, name in names.items()
        if {name, name.rpartition("/")[0]} & allowed().files.keys()
        or name.endswith(("shared.toml", "delve/rules.toml", "delve/prose.toml"))
    }
    assert len(held) > 70
    assert lines(check(write_pack(tmp_path / "copy", data(held)), thorough=False)) == []


@pytest.mark.parametrize("folder", ["campaign/matters", "city/secrets"])
def test_none_of_the_games_ids_is_in_two_files(folder):
    ids = Counter(id for path in asset("data", folder).glob("*.toml") for id in read_table(path))
    assert len(ids) > 100 and [id for id in ids if ids[id] > 1] == []


def test_pictures_and_maps_are_read_only_when_thorough(tmp_path):
    tile = (packs.GAME.root / "maps/bank/tiles").glob("*.tmx")
    leaving = sorted(tile)[0].read_text("utf-8").replace('source="../../', 'source="../../../../')
    files = {
        "assets/art/portraits/big.png": png(80, 64),
        "assets/art/figures/cut.png": png(384, 240)[:60],
        "assets/art/cards/jpeg.png": b"\xff\xd8\xff",
        "assets/art/city/map.png": png(8, 8),
        "assets/art/props/any_size.png": png(7, 9),
        "maps/mill.tmx": "<map|harbour_big|harbour_cut|harbour_jpeg|harbour_any_size",
        "maps/bank/tiles/quay.tmx": leaving,
    }
    pack = write_pack(tmp_path / "harbour", files)
    assert check(pack, thorough=False).faults == []
    faults = {fault.file: str(fault) for fault in check(pack).faults}
    assert faults.keys() == files.keys() - {"assets/art/props/any_size.png"}
    assert (
        "80×64 pixels, and those in portraits are 64×64" in faults["assets/art/portraits/big.png"]
    )
    assert "replaces is 576×384" in faults["assets/art/city/map.png"]
    assert "leaves the pack" in faults["maps/bank/tiles/quay.tmx"]


@pytest.mark.skipif(os.name == "nt", reason="Windows lets few users make links")
def test_a_link_is_a_fault_and_is_not_followed(tmp_path):
    pack = write_pack(tmp_path / "harbour", data({"city/rules.toml": ""}))
    (tmp_path / "outside.toml").write_text("private = 1")
    (pack.root / "assets/data/prose.toml").symlink_to(tmp_path / "outside.toml")
    (said,) = lines(check(pack, thorough=False))
    assert said.startswith("assets/data/prose.toml: it is a link")


def test_one_of_the_games_missions_can_be_taken_out(tmp_path):
    pack = write_pack(tmp_path / "harbour", data({"bank/crew.toml": "missions.payroll = false"}))
    report = check(pack, thorough=False)
    assert (report.faults, report.takes_out) == ([], ["1 mission"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a =\xa01", "no-break space"),
        ("a = “b”", "curly quote"),
        (b'a = "\xe9"', "Save it as UTF-8"),
    ],
)
def test_what_a_word_processor_did_is_named(tmp_path, text, cause):
    pack = write_pack(tmp_path / "harbour", data({"briefing.toml": text}))
    (said,) = lines(check(pack, thorough=False))
    assert cause in said


def test_a_flood_of_faults_stops_at_a_named_limit(tmp_path):
    flood = "".join(f"q{n} = 1\n" for n in range(5000))
    said = lines(check(write_pack(tmp_path / "h", data({"bank/crew.toml": flood})), thorough=False))
    assert len(said) == allowed().limits.faults + 1 and "limit of 1,000 faults" in said[-1]


def test_a_trial_that_breaks_down_is_a_fault_of_the_file_tried(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "shipped_burglary", lambda kit: 1 // 0)
    pack = write_pack(tmp_path / "harbour", data({"burglary.toml": "noise.weapon = 3"}))
    home = os.environ.get("HEIST_HOME")
    (said,) = lines(check(pack))
    assert said.startswith("assets/data/burglary.toml: a trial of a burglary broke down")
    assert (packs.in_use(), os.environ.get("HEIST_HOME")) == ((), home)


def test_the_command_takes_a_folder_a_manifest_or_a_zip(tmp_path, capsys):
    pack = write_pack(tmp_path / "harbour", {"assets/art/portraits/vera.png": png(64, 64)})
    with zipfile.ZipFile(tmp_path / "harbour.zip", "w") as archive:
        for path in pack.root.rglob("*"):
            archive.write(path, path.relative_to(tmp_path))
    for name in (pack.root, pack.root / "pack.toml", tmp_path / "harbour.zip"):
        assert main(["check", str(name)]) == 0
        assert capsys.readouterr().out.endswith("no faults. It changes 1 picture.\n")


def test_a_broken_manifest_hides_no_other_fault(tmp_path, capsys):
    root = write_pack(tmp_path / "harbour", {"hook.py": ""}).root
    (root / "pack.toml").write_text('id = "harbour"\ntitel = "Harbour"')
    assert main(["check", str(root)]) == 1
    said = capsys.readouterr().err
    assert "titel: there is no such key. Did you mean title?" in said
    assert "format: it is missing" in said and said.endswith("3 faults in 2 files.\n")
