"""What is asked of the generator. Whatever is left blank, it invents."""

from typing import NamedTuple

DAILY = "daily_"
"""The start of the id of the day's contract, which no pack has a part in."""


class Evidence(NamedTuple):
    id: str
    label: str
    secret: str
    weight: int
    """Its sensitivity, held to the range in which an item is evidence."""


class Brief(NamedTuple):
    seed: str
    tier: int = 1
    id: str = "contract"
    title: str = ""
    owner: str = ""
    evidence: Evidence | None = None
    security: int = 1
