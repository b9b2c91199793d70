"""Builds the download's folder and its archive."""

from __future__ import annotations

import platform
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from tools import run
from tools.download import contents, licences
from tools.environments import OLDEST, PROJECT, Environment

HERE = Path(__file__).parent
HOMES = {
    "windows": r"%LOCALAPPDATA%\heist",
    "linux": "~/.local/share/heist",
    "macos": "~/Library/Application Support/heist",
}


class Failed(Exception):
    pass


def say(message: str) -> None:
    print(f"download: {message}", flush=True)


@dataclass(frozen=True)
class ThisPython(Environment):
    """A virtual environment, for a machine with no micromamba."""

    @property
    def interpreter(self) -> Path:
        return self.folder / run.PYTHON.relative_to(run.VENV)

    def creation(self) -> list[str]:
        return [sys.executable, "-m", "venv", "--clear", "--without-pip", str(self.folder)]


def environment_for(folder: Path, *, wine: bool) -> Environment:
    """It has no development packages, so none can be bundled."""
    if wine:
        return Environment(folder / "download-wine", OLDEST, windows=True, extra="download")
    # conda-forge's Python asks far less of glibc than a distribution's own.
    if sys.platform == "linux" and shutil.which("micromamba"):
        return Environment(folder / "download", OLDEST, extra="download")
    return ThisPython(folder / "download-venv", sys.version, extra="download")


def system_of(environment: Environment) -> str:
    here = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return "windows" if environment.windows else here


def build(environment: Environment, out: Path) -> tuple[Path, Path]:
    """The folder and its archive. Raises `Failed` or `CalledProcessError`."""
    system = system_of(environment)
    version = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["version"]
    machine = "x86_64" if environment.windows else platform.machine().lower()
    folder = out / f"heist-{version}-{system}-{machine.replace('amd64', 'x86_64')}"
    work = environment.folder.with_name(f"{environment.folder.name}-work")
    for old in (work, folder):
        shutil.rmtree(old, ignore_errors=True)
    drive = "Z:" * environment.windows
    places = ["--workpath", f"{drive}{work}", "--distpath", f"{drive}{work / 'out'}"]
    spec = f"{drive}{HERE / 'heist.spec'}"
    if not environment.python("-m", "PyInstaller", "--log-level", "WARN", *places, spec):
        raise Failed("PyInstaller failed. The reason is above.")
    out.mkdir(parents=True, exist_ok=True)
    shutil.move(work / "out" / "heist", folder)

    sources = (work / "heist" / contents.SOURCES).read_text(encoding="utf-8").splitlines()
    if environment.windows:
        sources = [source[len(drive) :].replace("\\", "/") for source in sources]
    bundled = {Path(source) for source in sources}
    if missing := licences.gather(environment.folder, bundled, folder / "licences"):
        say(f"no licence text came with {', '.join(missing)}")
    if system == "linux":
        _strip(folder)
    _write_read_me(folder, system)
    kind = "zip" if system == "windows" else "gztar"
    return folder, Path(shutil.make_archive(str(folder), kind, out, folder.name))


def _strip(folder: Path) -> None:
    """Only Python's own libraries. Stripping can break those that a wheel has patched."""
    if shutil.which("strip"):
        inside = folder / "_internal"
        files = [*inside.glob("libpython*"), *inside.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *files], check=True)


def glibc_needed(folder: Path) -> str:
    """The newest version that any program or library there asks for."""
    asked = {(2, 2)}
    for file in folder.rglob("*"):
        if file.is_file() and (data := file.read_bytes()).startswith(b"\x7fELF"):
            asked |= {(2, int(minor)) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", data)}
    return ".".join(map(str, max(asked)))


def needs(folder: Path, system: str) -> str:
    if system == "linux":
        return f"Linux with glibc {glibc_needed(folder)} or later"
    return "64-bit Windows 10 or later" if system == "windows" else f"macOS {platform.mac_ver()[0]}"


def _write_read_me(folder: Path, system: str) -> None:
    windows = system == "windows"
    text = (HERE / "read_me.txt").read_text(encoding="utf-8")
    text = text.format(
        start=f"To play, {f'double-click {contents.DOUBLE_CLICK}' if windows else 'run heist'}.",
        heist=r".\heist" if windows else "./heist",
        home=HOMES.get(system, HOMES["linux"]),
        needs=needs(folder, system),
    )
    (folder / "README.txt").write_text(text, encoding="utf-8", newline="\r\n" if windows else "\n")
