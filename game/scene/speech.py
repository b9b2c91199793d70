"""Lines that a designer has written for a person."""

from __future__ import annotations

import re
from collections.abc import Mapping

GAP = re.compile(r"\{(\w+)\}")


def spoken(line: str, names: Mapping[str, str]) -> str:
    """Fills its {gaps}. Maps come from strangers, so this is not `str.format`."""
    text = GAP.sub(lambda gap: names.get(gap[1], gap[0]), line)
    return text[:1].upper() + text[1:]
