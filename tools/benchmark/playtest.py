"""How fast the playtest runs, through the real command."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator

from tools.benchmark.measure import Row, interleaved

GAMES = 10_000
MINUTE = 60
SPEED_UP = 1.7
SPIN = "for n in range(30_000_000): pair = (n, str(n & 7))"


def _spin(processes: int) -> None:
    for running in [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(processes)]:
        running.wait()


def _ceiling() -> float:
    """What a second core is worth on this machine, to work that shares nothing."""
    alone, together = interleaved(3, lambda _: _spin(1), lambda _: _spin(2))
    return 2 * sum(alone) / sum(together)


def rows() -> Iterator[Row]:
    printed: set[bytes] = set()

    def play(jobs: int) -> None:
        command = f"-m game playtest --rules classic --games {GAMES} --jobs {jobs} --json"
        printed.add(subprocess.check_output([sys.executable, *command.split()]))

    (one,), (two,) = interleaved(1, lambda _: play(1), lambda _: play(2))
    yield Row(f"{GAMES:,} classic games on 2 workers / a minute", two / MINUTE, 1, f"{two:.1f} s")
    same = len(printed) == 1
    yield Row(
        f"2 workers / the time of 1 worker divided by {SPEED_UP}, with the same figures",
        two / (one / SPEED_UP) if same else float("inf"),
        1,
        f"{one / two:.2f}× as fast; a bare loop, {_ceiling():.2f}×" if same else "figures differ",
    )
