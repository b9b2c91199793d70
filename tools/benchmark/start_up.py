"""How soon the title screen is up, in a fresh process."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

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


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as cache:
        # An installed copy has its bytecode, whatever this shell or checkout does about it.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

        def run(script: str) -> None:
            subprocess.run([sys.executable, "-c", script], check=True, env=environment)

        run(OURS)
        ours, bare = interleaved(ROUNDS, lambda _: run(OURS), lambda _: run(BARE))
    yield ratio(
        "Start to a title screen that takes input / a bare window", median(ours), median(bare), 2.5
    )
