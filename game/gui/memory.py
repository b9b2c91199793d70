"""Returns the memory of closed screens to the system."""

import gc
import sys


def reclaim() -> None:
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # glibc keeps the holes that freed surfaces leave, some 60 MB at 1080p. musl has no trim.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
