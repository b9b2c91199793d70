"""Reads a Person's `lines`: what a designer has given them to say."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from game.content.pieces import as_id
from game.core.spelling import advice
from game.scene.speech import GAP


def read_lines(text: str, occasions: Mapping[str, Collection[str]]) -> dict[str, tuple[str, ...]]:
    """`occasions` has the {gaps} that each may use. Raises `ValueError` with every fault."""
    lines: dict[str, tuple[str, ...]] = {}
    faults = []
    for row in filter(None, map(str.strip, text.splitlines())):
        before, colon, words = (part.strip() for part in row.partition(":"))
        occasion = as_id(before)
        if not (colon and words):
            faults.append(f"write {row[:40]!r} as `occasion: words`. {advice('', occasions)}")
        elif occasion not in occasions:
            faults.append(f"there is no occasion {before[:40]!r}. {advice(occasion, occasions)}")
        elif strange := [gap for gap in GAP.findall(words) if gap not in occasions[occasion]]:
            gaps = ", ".join(f"{{{gap}}}" for gap in sorted(occasions[occasion])) or "no gaps"
            faults.append(f"a line for {occasion} cannot use {{{strange[0]}}}. It has {gaps}.")
        else:
            lines[occasion] = (*lines.get(occasion, ()), words)
    if faults:
        raise ValueError(*faults)
    return lines
