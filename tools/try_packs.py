"""A pack's whole round: made, checked, gathered, installed in another home, played and printed.

It only runs commands, so it suits any installation. `try_installed` runs it.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

HOUSE = "harbour_vane_house"
BANK = "bank --players 2 --characters harbour_jonah --mission harbour_midnight --seed 1"
WINDOWS = (f"burglary {HOUSE}", "scene harbour_clock_supper", f"{BANK} --rules full", "campaign")
LONGEST_SECONDS = 600


def _heist(program: Sequence[str], home: Path, words: str, shows: str = "", typed: str = "") -> str:
    home.mkdir(exist_ok=True)
    ran = subprocess.run(
        [*program, *words.split()],
        input=typed,
        cwd=home,
        env=os.environ | {"HEIST_HOME": str(home)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=LONGEST_SECONDS,
        check=False,
    )
    if ran.returncode:
        raise SystemExit(f"{ran.stdout}{ran.stderr}heist {words} ended with {ran.returncode}.")
    if shows not in ran.stdout:
        raise SystemExit(f"{ran.stdout}heist {words} did not show {shows!r}.")
    print(f"heist {words}: done.")
    return ran.stdout


def run(program: Sequence[str], in_window: Callable[[list[str]], int] | None = None) -> None:
    """`program` starts the game, and `in_window` opens it with some words. Raises `SystemExit`."""
    with tempfile.TemporaryDirectory() as scratch:
        designer, friend = (partial(_heist, program, Path(scratch, x)) for x in ("ours", "theirs"))
        designer("new-pack harbour")
        designer("check harbour", "no faults")
        designer("pack harbour ../harbour.zip")
        # Out of the way, so that nothing can be read from it.
        Path(scratch, "ours").rename(Path(scratch, "gone"))

        friend("install ../harbour.zip", "Harbour")
        moves = friend(f"solve {HOUSE}")
        played = friend(f"burglary {HOUSE} --dice best --seed 1 --json", "winding log", moves)
        if json.loads(played.splitlines()[-1])["view"]["outcome"] != "clean":
            raise SystemExit("The pack's house was not robbed cleanly.")
        friend("campaign --text --seed 1", "Hester Quill", "talk hester\n")
        ended = friend(f"{BANK} --bots 2 --json", "Jonah")
        if not json.loads(ended.splitlines()[-1])["view"]["over"]:
            raise SystemExit("The bots did not finish the bank job.")
        friend("playtest --rules harbour_against_the_clock --games 20 --jobs 2", "Cuckoo")
        friend("print box.pdf")
        if not Path(scratch, "theirs", "box.pdf").read_bytes().startswith(b"%PDF"):
            raise SystemExit("The printed kit is no PDF.")
        for words in WINDOWS:
            if in_window and in_window([*words.split(), "--pack", f"{scratch}/harbour.zip"]):
                raise SystemExit(f"heist {words} did not open with the pack.")


if __name__ == "__main__":
    run(sys.argv[1:] or [sys.executable, "-m", "game"])
