"""How soon the title screen is up, in a fresh process."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from statistics import median

from tools.benchmark.measure import Row, interleaved, ratio

ROUNDS = 11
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
pygame.event.get = lambda: os._exit(0)
game.cli.main([])
"""


def _run(script: str) -> None:
    subprocess.run([sys.executable, "-c", script], check=True)


def rows() -> Iterator[Row]:
    ours, bare = interleaved(ROUNDS, lambda _: _run(OURS), lambda _: _run(BARE))
    yield ratio(
        "Start to a title screen that takes input / a bare window", median(ours), median(bare), 3
    )
