"""A row of a mode's verb table."""

from typing import Annotated

import msgspec

from game.core.schema import Schema

Count = Annotated[int, msgspec.Meta(ge=0)]


class Verb(Schema, frozen=True):
    help: str
    noise: Count
    turns: Count
    skill: str = ""
    rail: str = "silent"
    bonus: int = 0
    """Added to its roll."""
    fumbles: bool = False
    """A low roll makes it slower, even for someone who cannot fail."""
    carries: bool = False
    """Everyone awake in the building hears it."""
    keeps_cover: bool = False
    suspicious: bool = False
    """Being seen at it is worse than being seen."""
    opens: tuple[str, ...] = ()
    """The fastenings it works on."""
    breaks: Count = 0
    """If it breaks things open: the faces of a d20 that damage something fragile inside."""
