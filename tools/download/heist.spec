# PyInstaller runs this in the download's environment, with the checkout on the path.
import sys
from pathlib import Path

from tools.download import contents

work = Path(workpath)
found = Analysis(
    [str(contents.START)],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    excludes=contents.LEFT_OUT,
    datas=contents.data(),
)
found.datas = [entry for entry in found.datas if contents.is_wanted(entry[0])]
found.binaries = [entry for entry in found.binaries if contents.is_wanted(entry[0])]
code = PYZ(found.pure)
windows = sys.platform == "win32"
icon = str(contents.write_icon(work / "heist.ico")) if windows else None
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in {"heist": True, contents.DOUBLE_CLICK: False}.items()
    if console or windows
]
COLLECT(*programs, found.binaries, found.datas, name="heist", upx=False)
sources = [source for _, source, _ in (*found.pure, *found.binaries, *found.datas) if source]
(work / contents.SOURCES).write_text("\n".join(sources), encoding="utf-8")
