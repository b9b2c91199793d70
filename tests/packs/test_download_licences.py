"""A download carries the licences of the libraries inside pygame-ce's wheel."""

from tools.download import licences, pygame_texts

LIBRARIES = ("pygame_ce.libs/libSDL2-2-50d19f93.0.so.0", "pygame/libogg-0.dll", "pygame/libxmp.dll")


def gathered(tmp_path):
    site = tmp_path / "environment/Lib/site-packages"
    (info := site / "pygame_ce-9.9.dist-info").mkdir(parents=True, exist_ok=True)
    (tmp_path / "environment/conda-meta").mkdir(exist_ok=True)
    (info / "METADATA").write_text("Name: pygame-ce\nVersion: 9.9\n")
    (info / "RECORD").write_text("".join(f"{x},,\n" for x in (*LIBRARIES, "pygame/LGPL.txt")))
    for name in (*LIBRARIES, "pygame/LGPL.txt"):
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).touch()
    bundled = {site.resolve() / name for name in LIBRARIES}
    missing = licences.gather(tmp_path / "environment", bundled, tmp_path / "licences")
    return missing, (tmp_path / "licences/INDEX.txt").read_text()


def test_each_library_is_given_its_text_or_is_named_as_lacking_one(tmp_path, monkeypatch):
    def unpack(version, scratch):
        (folder := scratch / f"pip-download/pygame-ce_{version}/docs/licenses").mkdir(parents=True)
        for name in ("sdl2", "sdl2_image", "ogg-vorbis"):
            (folder / f"LICENSE.{name}.txt").write_text(f"The terms of {name}")

    monkeypatch.setattr(pygame_texts, "_unpack_source", lambda *_: None)
    assert len(gathered(tmp_path)[0]) == len(LIBRARIES)
    monkeypatch.setattr(pygame_texts, "_unpack_source", unpack)
    missing, index = gathered(tmp_path)
    assert missing == ["libxmp.dll"] and "libxmp.dll: no text" in index
    assert ".so.0: LICENSE.sdl2.txt" in index and "libogg-0.dll: LICENSE.ogg-vorbis.txt" in index
    assert (tmp_path / "licences/pygame-ce/LICENSE.sdl2.txt").read_text() == "The terms of sdl2"
