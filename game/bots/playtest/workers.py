"""Shares games out among processes, and hands their records back in order."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from game.bots.playtest.record import GameRecord, play
from game.bots.playtest.trials import Trial, game_seed
from game.core.errors import FileFault
from game.core.signals import STOPS
from game.rules.bank.box import GameBox

BATCH = 20
"""Few enough games that Ctrl+C does not wait long for those under way."""
BATCHES_AHEAD = 4


class _Batch(NamedTuple):
    place: int
    box: GameBox
    trial: Trial
    seeds: list[str]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def records(
    box: GameBox, trials: Sequence[Trial], seed: str, games: int, jobs: int
) -> Generator[tuple[int, GameRecord]]:
    """Each game's record, with its trial's place in `trials`. Close it to stop the workers."""
    starts = range(0, games, BATCH)
    batches = (
        _Batch(place, box, trial, [game_seed(seed, n) for n in range(games)[at : at + BATCH]])
        for place, trial in enumerate(trials)
        for at in starts
    )
    jobs = min(jobs, len(trials) * len(starts))
    if jobs == 1:
        for batch in batches:
            yield from _play(batch)
        return
    # Spawn is the one start method that every system has, so all of them run the same code.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    waiting: deque[tuple[_Batch, Future[list[tuple[int, GameRecord]]]]] = deque()
    try:
        for batch in batches:
            with _interrupts_held():
                waiting.append((batch, pool.submit(_play, batch)))
            if len(waiting) > jobs * BATCHES_AHEAD:
                yield from _collect(*waiting.popleft())
        while waiting:
            yield from _collect(*waiting.popleft())
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


def _play(batch: _Batch) -> list[tuple[int, GameRecord]]:
    return [(batch.place, play(batch.box, batch.trial.setup(seed))) for seed in batch.seeds]


def _collect(
    batch: _Batch, future: Future[list[tuple[int, GameRecord]]]
) -> list[tuple[int, GameRecord]]:
    try:
        return future.result()
    except FileFault:
        # A fault loses its message between processes, so meet it again in this one.
        return _play(batch)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so Ctrl+C cannot catch it half started and print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot shut its pool down."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
