"""Being told to stop, by Ctrl+C, `kill` or a terminal that closes. All three are an interrupt."""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def _handled_by(handler: Callable[..., object]) -> Iterator[None]:
    # Only the main thread may set a handler, and what `nohup` ignores stays ignored.
    stops = STOPS if threading.current_thread() is threading.main_thread() else []
    heeded = [stop for stop in stops if signal.getsignal(stop) not in (signal.SIG_IGN, None)]
    before = {stop: signal.signal(stop, handler) for stop in heeded}
    try:
        yield
    finally:
        for stop, old in before.items():
            signal.signal(stop, old)


@contextmanager
def stops_interrupt() -> Iterator[None]:
    """Each raises `KeyboardInterrupt`. SDL, which would swallow them, leaves a handler alone."""
    with _handled_by(signal.default_int_handler):
        yield


@contextmanager
def stops_deferred() -> Iterator[None]:
    """For a move or a save, which must not be cut in half. The interrupt comes afterwards."""
    heard: list[object] = []
    with _handled_by(lambda stop, _: heard.append(stop)):
        yield
    if heard:
        raise KeyboardInterrupt
