"""Runs this checkout's tests on the newest Python, on the oldest packages, and under Wine.

Arguments after `--` go to pytest.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from tools import run

PROJECT = run.ROOT / "pyproject.toml"
OLDEST = ".".join(map(str, run.OLDEST))
GAMES = 200
PLAYTEST = ("playtest", "--games", str(GAMES), "--seed", "s", "--rules", "full")
PROGRAMS = {
    "micromamba": "It fetches Pythons from conda-forge. Put it on the PATH.",
    "wine": "On Debian or Ubuntu: sudo apt install wine wine64",
}


@dataclass(frozen=True)
class Environment:
    """A Python and the game's dependencies. The game itself comes from the checkout."""

    folder: Path
    version: str
    """Of Python, as conda matches it."""
    resolution: str = "highest"
    windows: bool = False
    extra: str = "test"

    @property
    def interpreter(self) -> Path:
        return self.folder / ("python.exe" if self.windows else "bin/python")

    def build(self) -> None:
        """Raises `CalledProcessError`."""
        stamp = self.folder / "heist-built"
        recipe = f"{self.version} {hashlib.sha256(PROJECT.read_bytes()).hexdigest()}"
        if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
            return
        say(f"building {self.folder}")
        stamp.unlink(missing_ok=True)
        install = [sys.executable, "-m", "uv", "pip", "install", "--resolution", self.resolution]
        install += ["--requirements", str(PROJECT), "--extra", self.extra]
        if self.windows:
            install += ["--python-platform", "windows", "--python-version", self.version]
            install += ["--target", str(self.folder / "Lib" / "site-packages")]
            # Only the tests use these, and later versions make calls that Wine 8 lacks.
            install += ["numpy<2", "cryptography<42"] * (self.extra == "test")
        else:
            install += ["--python", str(self.interpreter)]
        subprocess.run(self.creation(), check=True)
        subprocess.run(install, check=True)
        if self.windows:
            # Wine 8 claims to be Windows 7, and Python's process pools then hang on its pipes.
            subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.variables(), check=True)
        stamp.write_text(recipe, encoding="utf-8")

    def creation(self) -> list[str]:
        """The command that puts a Python in the folder."""
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(self.folder)]
        create += ["--override-channels", "--channel", "conda-forge", f"python={self.version}"]
        return create + ["--platform", "win-64"] * self.windows

    def variables(self) -> dict[str, str]:
        if not self.windows:
            return os.environ | {"PYTHONPATH": str(run.ROOT)}
        paths = {"PYTHONPATH": f"Z:{run.ROOT}", "WINEPATH": f"Z:{self.folder / 'Library' / 'bin'}"}
        return os.environ | paths | self.wine_variables()

    def wine_variables(self) -> dict[str, str]:
        return {
            "WINEPREFIX": str(self.folder.with_name("wine-prefix")),
            "WINEDEBUG": "-all",
            # Or Wine offers to download Mono and Gecko.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=",
        }

    def python(self, *arguments: str) -> bool:
        """Whether it succeeded."""
        command = ["wine"] * self.windows + [str(self.interpreter)]
        # Under Wine, Python starts only if its standard streams are pipes.
        with subprocess.Popen(
            [*command, *arguments],
            cwd=run.ROOT,
            env=self.variables(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        ) as process:
            assert process.stdout
            while output := process.stdout.read(4096):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        return not process.returncode

    def passes(self, pytest: list[str]) -> bool:
        self.build()
        return self.python("-VV") and self.python("-m", "pytest", *pytest)

    def games(self) -> list[str]:
        """The playtest's row for each game, or none if it failed."""
        self.build()
        with tempfile.TemporaryDirectory() as scratch:
            sheet = Path(scratch, "games.csv")
            if not self.python("-m", "game", *PLAYTEST, "--csv", str(sheet)):
                return []
            return sheet.read_text(encoding="utf-8").splitlines()[1:]


def say(message: str) -> None:
    print(f"environments: {message}", flush=True)


def play_alike(one: Environment, other: Environment) -> bool:
    pairs = zip_longest(one.games(), other.games())
    alike = sum(first == second for first, second in pairs)
    say(f"{alike} of {GAMES} games are the same in {one.folder.name} and {other.folder.name}")
    return alike == GAMES


def main(arguments: list[str]) -> int:
    checks = ("newest", "floors", "wine", "games")
    parser = argparse.ArgumentParser(prog="environments", description=__doc__)
    parser.add_argument("checks", nargs="*", help=f"any of {', '.join(checks)}; default all")
    parser.add_argument(
        "--folder",
        type=Path,
        default=run.ROOT / "build" / "environments",
        help="where the environments are kept; default build/environments",
    )
    parser.add_argument("--python", metavar="3.N", help="try this version as the newest")
    ours = arguments.index("--") if "--" in arguments else len(arguments)
    args = parser.parse_args(arguments[:ours])
    pytest = arguments[ours + 1 :] or ["-n", "auto", "--dist", "worksteal"]
    chosen = args.checks or checks
    if unknown := set(chosen) - set(checks):
        parser.error(f"choose from {', '.join(checks)}, not {', '.join(sorted(unknown))}")
    needed = PROGRAMS if "wine" in chosen else ["micromamba"]
    if missing := [program for program in needed if not shutil.which(program)]:
        for program in missing:
            say(f"{program} is missing. {PROGRAMS[program]}")
        return 2

    folder = args.folder.resolve()
    environments = {
        "newest": Environment(folder / (args.python or "newest"), args.python or "3"),
        "floors": Environment(folder / "floors", OLDEST, resolution="lowest-direct"),
        # Python 3.12 makes a call that Wine 8 lacks.
        "wine": Environment(folder / "wine", OLDEST, windows=True),
    }
    passed = {}
    for check in chosen:
        say(check)
        try:
            if check == "games":
                passed[check] = play_alike(environments["floors"], environments["newest"])
            else:
                passed[check] = environments[check].passes(pytest)
        except subprocess.CalledProcessError:
            say("could not build the environment. The reason is above.")
            passed[check] = False
    say(", ".join(f"{check} {'passed' if ok else 'FAILED'}" for check, ok in passed.items()))
    return int(not all(passed.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
