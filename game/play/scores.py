"""How the best scores are filed in the settings."""

from __future__ import annotations

from collections.abc import Mapping


def key(target: str, thief: str) -> str:
    return f"{target}/{thief}"


def by_target(scores: Mapping[str, int]) -> dict[str, int]:
    """The best of any thief, for each target that has been robbed."""
    return {id.partition("/")[0]: scores[id] for id in sorted(scores, key=scores.__getitem__)}
