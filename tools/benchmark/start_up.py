"""How soon the title screen is up, in a fresh process."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.packs.starter import pack_files
from tools.benchmark.measure import Row, interleaved, ratio

ROUNDS, PACKS = 11, 50
BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill((0, 0, 0))
window.flip()
pygame.event.get()
os._exit(0)
"""
# The real command, stopped when its loop first asks for input.
OURS = """
import os, game.cli, pygame
pygame.event.get = lambda: os._exit(len(game.core.packs.in_use()) != {packs})
game.cli.main([])
"""


def install_examples(home: Path) -> None:
    for id in (f"example{number}" for number in range(PACKS)):
        for name, data in pack_files(id, id.title()).items():
            file = home / "packs" / id / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as cache, TemporaryDirectory() as packed_home:
        install_examples(Path(packed_home))
        # An installed copy has its bytecode, whatever this shell or checkout does about it.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

        def run(script: str, **more: str) -> None:
            subprocess.run([sys.executable, "-c", script], check=True, env=environment | more)

        run(OURS.format(packs=0))
        ours, packed, bare = interleaved(
            ROUNDS,
            lambda _: run(OURS.format(packs=0)),
            lambda _: run(OURS.format(packs=PACKS), HEIST_HOME=packed_home),
            lambda _: run(BARE),
        )
    name = "Start to a title screen that takes input"
    yield ratio(f"{name} / a bare window", median(ours), median(bare), 2.5)
    yield ratio(f"The same with {PACKS} packs installed", median(packed), median(bare), 2.5)
