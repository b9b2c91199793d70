"""Shares games out among processes, and hands their records back in order."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from game.bots.playtest.record import GameRecord, play
from game.bots.playtest.trials import Trial
from game.core import packs
from game.core.signals import STOPS
from game.rules.bank.box import GameBox

BATCH = 20
"""Few enough games that Ctrl+C does not wait long for those under way."""
BATCHES_AHEAD = 4
T = TypeVar("T")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def records(
    box: GameBox, trials: Sequence[Trial], seed: str, games: int, jobs: int
) -> Generator[tuple[int, GameRecord]]:
    """Each game's record, with its trial's place in `trials`. Close it to stop the workers."""
    starts = range(0, games, BATCH)
    # Every trial plays the same seeds, so the same buildings and decks.
    batches = (
        (place, trial, [f"{seed}-{n + 1}" for n in range(games)[at : at + BATCH]])
        for place, trial in enumerate(trials)
        for at in starts
    )
    work = (partial(_play, box, *batch) for batch in batches)
    return shared_out(work, min(jobs, len(trials) * len(starts)))


def shared_out(batches: Iterable[Callable[[], list[T]]], jobs: int) -> Generator[T]:
    """What each batch returns, in order. Close it to stop the workers."""
    if jobs == 1:
        for batch in batches:
            yield from batch()
        return
    # Spawn is the one start method that every system has, so all of them run the same code.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawn, _start_worker, (packs.in_use(),))
    waiting: deque[Future[list[T]]] = deque()
    try:
        for batch in batches:
            with _interrupts_held():
                waiting.append(pool.submit(batch))
            if len(waiting) > jobs * BATCHES_AHEAD:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


def _play(box: GameBox, place: int, trial: Trial, seeds: list[str]) -> list[tuple[int, GameRecord]]:
    return [(place, play(box, trial.setup(seed), trial.policy)) for seed in seeds]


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


def _start_worker(in_use: Sequence[packs.Pack]) -> None:
    packs.use(in_use)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot shut its pool down."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
