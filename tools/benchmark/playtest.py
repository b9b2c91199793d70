"""How fast the playtest runs beside the first release's, through the real command."""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.measure import Row, interleaved

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "46fe60d"
GAMES = {"classic": 2000, "standard": 1000, "full": 500}
UNCHANGED = "classic"
"""The other rules, and their bots, are not the release's."""
ROUNDS = 3
FASTER, SPEED_UP = 2, 1.7
SHARED_GAMES = 10_000
SPIN = "for n in range(30_000_000): pair = (n, str(n & 7))"


def _spin(processes: int) -> None:
    for running in [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(processes)]:
        running.wait()


def _ceiling() -> float:
    """What a second core is worth on this machine, to work that shares nothing."""
    alone, together = interleaved(3, lambda _: _spin(1), lambda _: _spin(2))
    return 2 * sum(alone) / sum(together)


def _play(tree: Path, rules: str, games: int, jobs: int = 1) -> tuple[bytes, float]:
    """The figures printed, and the processor seconds taken."""
    command = f"-m game playtest --rules {rules} --games {games} --jobs {jobs} --json".split()
    # An installed copy has its bytecode, whatever this shell does about it.
    env, before = os.environ | {"PYTHONPATH": str(tree), "PYTHONDONTWRITEBYTECODE": ""}, os.times()
    printed = subprocess.check_output([sys.executable, *command], cwd=tree, env=env)
    return printed, sum(os.times()[2:4]) - sum(before[2:4])


def _beside(release: Path, rules: str, games: int) -> Row:
    runs = [_play(tree, rules, games) for _ in range(ROUNDS) for tree in (release, ROOT)]
    then, now = (ROUNDS * games / sum(seconds for _, seconds in runs[n::2]) for n in (0, 1))
    name = f"Processor time for a {rules} game / 1/{FASTER} of the release's"
    if rules == UNCHANGED:
        name += ", with the same figures"
        released, latest = (json.loads(printed) for printed, _ in runs[:2])
        if not released.items() <= latest.items():
            return Row(name, float("inf"), 1, "figures differ")
    return Row(name, FASTER * then / now, 1, f"{now:.0f} games a second, against {then:.0f}")


def _two_workers() -> Row:
    printed: set[bytes] = set()

    def play(jobs: int) -> None:
        printed.add(_play(ROOT, "classic", SHARED_GAMES, jobs)[0])

    (one,), (two,) = interleaved(1, lambda _: play(1), lambda _: play(2))
    name = f"2 workers / the time of 1 worker divided by {SPEED_UP}, with the same figures"
    if len(printed) > 1:
        return Row(name, float("inf"), 1, "figures differ")
    detail = f"{one / two:.2f}× as fast; a bare loop, {_ceiling():.2f}×"
    return Row(name, two / (one / SPEED_UP), 1, detail)


def rows() -> Iterator[Row]:
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        for tree in (Path(folder), ROOT):
            _play(tree, "full", 1)  # Compiles it.
        for rules, games in GAMES.items():
            yield _beside(Path(folder), rules, games)
    yield _two_workers()
