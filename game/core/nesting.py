"""Measures how deep JSON nests without parsing it, since each Python gives up at its own depth."""

from __future__ import annotations

from itertools import accumulate

STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
OTHER_BYTES = bytes(set(range(256)) - {*STEPS, ord('"')})


def nests_too_deep(json: bytes, limit: int) -> bool:
    marks = json.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, OTHER_BYTES)
    # Every other piece lies between quotes.
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    return max(accumulate(map(STEPS.__getitem__, brackets)), default=0) > limit
