"""Builds a folder in which the game runs with no Python, and an archive of it. Then tries it."""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
import time
from pathlib import Path

from tools import run
from tools.download import building, trial
from tools.download.building import Failed, say
from tools.environments import PROGRAMS

NEEDED = PROGRAMS | {"Xvfb": "On Debian or Ubuntu: sudo apt install xvfb. Or pass --untried."}


def megabytes(path: Path) -> str:
    files = (file for file in (path, *path.rglob("*")) if file.is_file() and not file.is_symlink())
    return f"{sum(file.stat().st_size for file in files) / 1e6:.0f} MB"


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="download", description=__doc__)
    parser.add_argument("--wine", action="store_true", help="build for Windows, under Wine")
    parser.add_argument("--out", type=Path, default=run.ROOT / "dist", help="default dist")
    parser.add_argument(
        "--folder",
        type=Path,
        default=run.ROOT / "build" / "environments",
        help="where the environments are kept; default build/environments",
    )
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--untried", action="store_true", help="only build it")
    only.add_argument("--try", dest="archive", type=Path, help="only try this archive")
    args = parser.parse_args(arguments)
    if args.wine and sys.platform != "linux":
        parser.error("--wine is for Linux. On Windows, leave it out.")
    if args.archive and not args.archive.is_file():
        parser.error(f"there is no file {args.archive}")
    needed = [*PROGRAMS] * args.wine + ["Xvfb"] * (sys.platform == "linux" and not args.untried)
    if missing := [program for program in needed if not shutil.which(program)]:
        for program in missing:
            say(f"{program} is missing. {NEEDED[program]}")
        return 2

    environment = building.environment_for(args.folder.resolve(), wine=args.wine)
    try:
        environment.build()
        archive, began = args.archive, time.monotonic()
        if not archive:
            folder, archive = building.build(environment, args.out.resolve())
            say(f"built in {time.monotonic() - began:.0f} s: {folder} ({megabytes(folder)})")
            say(f"its archive: {archive} ({megabytes(archive)})")
            say(f"it needs {building.needs(folder, building.system_of(environment))}")
        if not args.untried:
            pictures = run.ROOT / "screenshots" / environment.folder.name
            began = time.monotonic()
            trial.try_out(archive, environment, pictures)
            say(f"passed in {time.monotonic() - began:.0f} s. Its windows are in {pictures}")
    except (Failed, subprocess.SubprocessError, OSError) as error:
        say(f"FAILED: {error}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
