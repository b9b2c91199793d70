"""Runs Python's garbage collector so that it keeps no table waiting for long.

Left alone, it waits until objects have grown in number. A move replaces about as many as it
makes, so it would wait for many seconds, and then go through the last move of every table at once.
"""

from __future__ import annotations

import asyncio
import gc
import sys
from collections.abc import Callable

EVERY_SECONDS = 0.1
GROWTH = 2
BARE_LINKS = 400
"""A server with no tables holds about as many objects as so many links at tables do."""
USUALLY, NEVER = gc.get_threshold()[2], 2**31 - 1


async def collect_little_and_often(links: Callable[[], int]) -> None:
    """Links and games that have ended leave cycles, which only a full collection frees.

    That stops every table, so it waits until the objects for each link have grown `GROWTH` times.
    """

    def objects_a_link() -> float:
        return sys.getallocatedblocks() / (BARE_LINKS + links())

    least = objects_a_link()
    try:
        while True:
            gc.set_threshold(*gc.get_threshold()[:2], NEVER)
            await asyncio.sleep(EVERY_SECONDS)
            if (now := objects_a_link()) > GROWTH * least:
                gc.collect()
                least = objects_a_link()
            else:
                gc.collect(1)
                least = min(least, now)
    finally:
        gc.set_threshold(*gc.get_threshold()[:2], USUALLY)
