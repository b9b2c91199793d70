"""Lets a server that is told to stop finish what it is in the middle of."""

from __future__ import annotations

import asyncio
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from game.core.signals import STOPS


@contextmanager
def stops_cancel() -> Iterator[None]:
    """The first interrupt cancels this task, and is raised afterwards. A second is raised at once.

    Raised wherever it fell, it could leave a link half closed, and the server waiting for ever.
    """
    task, loop, heard = asyncio.current_task(), asyncio.get_running_loop(), list[int]()

    def stop(number: int, _: object) -> None:
        if heard or task is None:
            raise KeyboardInterrupt
        heard.append(number)
        loop.call_soon_threadsafe(task.cancel)

    stops = STOPS if threading.current_thread() is threading.main_thread() else []
    heeded = [one for one in stops if signal.getsignal(one) is signal.default_int_handler]
    for one in heeded:
        signal.signal(one, stop)
    try:
        yield
    finally:
        for one in heeded:
            signal.signal(one, signal.default_int_handler)
        if heard:
            raise KeyboardInterrupt


async def cancel_all(tasks: list[asyncio.Task[None]]) -> None:
    """Until they have ended, since Redis's client can swallow a cancellation as it connects."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=0.05)
