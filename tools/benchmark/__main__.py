"""Prints a Markdown table. Name groups of rows to run only those."""

from __future__ import annotations

import argparse
import os
import platform
import tempfile

from tools.benchmark import commands, frames, own_maps, playtest, resting, server, start_up

GROUPS = {
    "frames": frames,
    "start": start_up,
    "maps": own_maps,
    "commands": commands,
    "resting": resting,
    "playtest": playtest,
    "server": server,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    chosen = parser.parse_args().groups or GROUPS
    if unknown := set(chosen) - set(GROUPS):
        parser.error(f"no such group: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Measure | Ratio | Target | | Times |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HEIST_HOME=home)
        for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
            os.environ.setdefault(driver, "dummy")
        for group in chosen:
            for row in GROUPS[group].rows():
                verdict = "met" if row.value <= row.limit else "MISSED"
                figures = f"{row.value:.2f}× | ≤ {row.limit}×"
                print(f"| {row.name} | {figures} | {verdict} | {row.detail} |", flush=True)


main()
