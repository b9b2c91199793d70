"""Runs Python's garbage collector so that it keeps no table waiting for long.

Left alone, it waits until objects have grown in number. A move replaces about as many as it
makes, so it would wait for many seconds, and then go through the last move of every table at once.
"""

from __future__ import annotations

import asyncio
import gc
import sys

EVERY_SECONDS = 0.1
GROWTH = 2


async def collect_little_and_often() -> None:
    """Old objects are gone through only once their number has grown `GROWTH` times."""
    blocks = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        if sys.getallocatedblocks() > GROWTH * blocks:
            gc.collect()  # Links and games that have ended leave cycles.
            blocks = sys.getallocatedblocks()
        else:
            gc.collect(1)
