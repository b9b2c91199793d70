"""Giving back what a screen that has been left was holding."""

import gc
import sys


def reclaim() -> None:
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # glibc keeps the holes that freed surfaces leave, some 60 MB at 1080p. musl has no trim.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
