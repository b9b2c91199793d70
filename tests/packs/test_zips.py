"""Opening a stranger's zip or folder."""

import io
import json
import os
import random
import stat
import tempfile
import zipfile

import pytest

from game.core.errors import FileFault
from game.core.limits import FILE_BYTES, PACK_FILES
from game.packs import archive

MANIFEST = 'format = 1\nid = "quay"\ntitle = "The Quay"\n'
PACK = {"pack.toml": MANIFEST, "maps/a.txt": "a" * 500}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method, compresslevel=1) as out:
        for name, text in files.items():
            out.writestr(name, text)
    return data.getvalue()


@pytest.fixture
def unzip(tmp_path, monkeypatch):
    """Gives a zip's files by name, and holds that nothing is left behind."""
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))

    def files_of(given):
        (path := tmp_path / "quay.zip").write_bytes(zipped(given) if type(given) is dict else given)
        with archive.opened(path) as pack:
            files = (x for x in pack.root.rglob("*") if x.is_file())
            return {x.relative_to(pack.root).as_posix(): x.read_text() for x in files}

    yield files_of
    assert {x.name for x in tmp_path.rglob("*")} - {"home"} == {"scratch", "quay.zip"}


@pytest.mark.parametrize("around", ["", "./", "Quay/", "Quay (1)/Quay/", "Quay\\"])
def test_folders_round_the_pack_and_stray_files_are_dropped(unzip, around):
    strays = [".DS_Store", "maps/._a.txt", "maps/Thumbs.db", "Desktop.ini", "Icon\r", "maps\\"]
    files = {"Pack.TOML": MANIFEST, "maps\\a.txt": PACK["maps/a.txt"], **dict.fromkeys(strays, "")}
    given = {around + name: text for name, text in files.items()}
    assert unzip(given | {"__MACOSX/Quay/pack.toml": "x"}) == PACK


def test_a_name_from_macos_is_read_as_utf8_and_composed(unzip):
    data = zipped(PACK | {"cafeXX.txt": ""}).replace(b"cafeXX", "cafe\u0301".encode())
    assert "caf\u00e9.txt" in unzip(data)


def link():
    info = zipfile.ZipInfo("maps/link")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


@pytest.mark.parametrize(
    ("more", "words"),
    [
        *(
            ({name: ""}, f"{name} is a path that leaves the pack")
            for name in ("../x", "maps/../../x", "..\\x", "/x", "C:\\x", "c:x", "__MACOSX/../../x")
        ),
        ({link(): "../x"}, "maps/link is a link"),
        ({"maps/A.txt": ""}, "maps/a.txt and maps/A.txt differ only in letter case"),
        ({"Maps/b.txt": ""}, "maps and Maps differ only in letter case"),
        ({"maps\\a.txt": ""}, "maps/a.txt is in it twice"),
        ({"maps/a.txt/b": ""}, "maps/a.txt is in it twice"),
        *(
            ({name: ""}, f"{name} has a name that Windows refuses")
            for name in ("maps/aux.tmx", "what?.txt", "maps./x", "ab:c")
        ),
        ({"a\x1b[2J": ""}, "a\\x1b[2J has a name that is not plain text"),
        ({"a/" * 200 + "x": ""}, "longer than the limit of 160"),
        ({"pack.toml": "format = 2\nnew = 1"}, "pack.toml: the pack has format 2"),
        (dict.fromkeys(map(str, range(PACK_FILES)), ""), "more files than the limit of 2,000"),
    ],
)
def test_a_zip_is_refused_by_name(unzip, more, words):
    with pytest.raises(FileFault) as refusal:
        unzip(PACK | more)
    # On Windows, zipfile turns the backslashes in a name into slashes.
    assert words.replace(os.sep, "/") in str(refusal.value).replace(os.sep, "/")
    assert "quay.zip" in str(refusal.value)
    assert "heist-pack-" not in str(refusal.value)


def test_sizes_are_held_to_the_limits(unzip, monkeypatch):
    with pytest.raises(FileFault, match="big is over the limit of 32 MB"):
        unzip(PACK | {"big": bytes(FILE_BYTES + 1)})
    monkeypatch.setattr(archive, "PACK_BYTES", 2**20)
    with pytest.raises(FileFault, match="over the limit of 1 MB in total"):
        unzip(PACK | dict.fromkeys("abc", bytes(2**19)))


def test_what_is_no_sound_zip_of_one_pack_is_refused(unzip):
    whole = zipped(PACK)
    locked, lying, listed = bytearray(whole), bytearray(whole), whole.rindex(b"PK\x01\x02")
    locked[listed + 8] |= 1
    lying[listed + 24 : listed + 28] = (5).to_bytes(4, "little")
    for data, words in (
        (locked, "encrypted"),
        (lying, "damaged at maps/a.txt"),
        (whole[:-30], "damaged or cut short"),
        (b"Rar!", "neither a zip nor a folder"),
        (zipped(PACK, zipfile.ZIP_BZIP2), "unusual method"),
        ({"inner.zip": whole}, "no pack.toml. Unzip it, and try inner.zip"),
        ({"a/pack.toml": MANIFEST, "b/pack.toml": MANIFEST}, r"several packs \(a, b\)"),
    ):
        with pytest.raises(FileFault, match=words):
            unzip(data)


def test_any_damage_gives_a_refusal_or_the_same_contents(unzip):
    dice, whole, refused = random.Random(1), zipped(PACK), 0
    for _ in range(300):
        data = bytearray(whole)
        data[dice.randrange(len(data))] = dice.randrange(256)
        try:
            assert set(unzip(data).values()) <= set(PACK.values())
        except FileFault:
            refused += 1
    assert refused > 100


def test_a_tiled_project_can_run_nothing(unzip):
    project = {"commands": [{"command": "run"}], "extensionsPath": "x", "folders": ["."]}
    given = {"a.Tiled-Project": json.dumps(project), "b.tiled-project": "{", "extensions/a.js": ""}
    files = unzip(PACK | given)
    kept = {"commands": [], "extensionsPath": "", "folders": ["."]}
    assert json.loads(files.pop("a.Tiled-Project")) == kept
    assert files == PACK | {"b.tiled-project": "{}"}


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_in_a_folder_is_refused(tmp_path):
    (root := tmp_path / "quay").mkdir()
    (root / "pack.toml").write_text(MANIFEST)
    (root / "maps").symlink_to(tmp_path)
    with pytest.raises(FileFault, match="maps is a link"), archive.unpacked(root):
        pass
