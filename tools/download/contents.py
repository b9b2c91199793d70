"""What goes into the download, beyond what PyInstaller finds by following imports."""

from __future__ import annotations

import re
from fnmatch import fnmatch
from itertools import product
from pathlib import Path

from tools.run import ROOT

START = Path(__file__).with_name("start.py")
DOUBLE_CLICK = "Play Heist"
"""On Windows, the program that has no console."""
SOURCES = "sources.txt"
"""Where PyInstaller found each thing that it bundled."""

LEFT_OUT = [
    *("numpy", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "doctest"),
    *("pygments", "markdown_it", "readline", "curses", "pygame.examples", "pygame.tests"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
]
"""Each is imported only by a part of some package that the game does not use."""
UNWANTED = (
    *("*freesansbold.ttf", "reportlab/fonts/*"),
    *("ucrtbase.dll", "api-ms-win-*", "libstdc++.so*", "libgcc_s.so*"),
)
"""Fonts that are never drawn with, and libraries that every system has its own copy of."""


def modules() -> list[str]:
    """All of the game's, since modes, subcommands, bots and scenes are imported by name."""
    from game.gui.lettering import FONTS

    files = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / "game").rglob("*.py"))
    ours = {".".join(file.parts).removesuffix(".__init__") for file in files}
    return sorted(ours - {"game.__main__", "game.testing"} | {name for name, _ in FONTS.values()})


def data() -> list[tuple[str, str]]:
    """Each file or folder, and the folder that it goes to. The game's go where a wheel has them."""
    from game.gui.lettering import FONTS, font_file

    found = {(str(ROOT / name), f"game/_data/{name}") for name in ("assets", "maps")}
    code = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "game").rglob("*.py"))
    # The packages have dozens of faces, and the code names the few that it uses.
    named = set(re.findall(r'"([\w/-]+\.[ot]tf)"', code))
    for package, name in product({package for package, _ in FONTS.values()}, named):
        file, folder = font_file(package, name), str(Path(package, name).parent)
        # The window draws some faces from OpenType files, but printing needs TrueType.
        found |= {(str(one), folder) for one in (file, file.with_suffix(".ttf")) if one.exists()}
    return sorted(found)


def is_wanted(name: str) -> bool:
    return not any(fnmatch(name.replace("\\", "/").lower(), pattern) for pattern in UNWANTED)


def write_icon(file: Path) -> Path:
    """The window's own icon, in the sizes that Windows shows."""
    from PIL import Image

    with Image.open(ROOT / "assets" / "art" / "ui" / "icon.png") as icon:
        icon.save(file, sizes=[(side, side) for side in (16, 24, 32, 48, 64)])
    return file
