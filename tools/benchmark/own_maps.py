"""How much a full maps folder slows the opening of a campaign, in a fresh process."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from game.content.starter import starter_files
from tools.benchmark.measure import Row, interleaved, ratio

MAPS, ROUNDS = 200, 5


def _fill(maps: Path) -> None:
    """Each as `new-map` writes it, with tilesets and images of its own."""
    for number in range(MAPS):
        for name, data in starter_files(f"house_{number}").items():
            path = maps / f"house_{number}" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def _open(home: str) -> None:
    command = [sys.executable, "-m", "game", "campaign", "--json", "--seed", "benchmark"]
    environment = os.environ | {"HEIST_HOME": home}
    subprocess.run(command, env=environment, input=b"", capture_output=True, check=True)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        _fill(Path(full, "maps"))
        ours, bare = interleaved(ROUNDS + 1, lambda _: _open(full), lambda _: _open(empty))
    name = f"Opening a campaign again with {MAPS} of the player's maps / with none"
    row = ratio(name, median(ours[1:]), median(bare[1:]), 2)
    yield row._replace(detail=f"{row.detail}; the first time, {ours[0]:.1f} s")
