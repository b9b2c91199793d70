"""A row of a scene's verb table."""

from typing import Annotated

import msgspec

from game.core.schema import Schema

Count = Annotated[int, msgspec.Meta(ge=0)]


class Verb(Schema, frozen=True, kw_only=True):
    help: str
    turns: Count
    """For each doorway, if it follows a route."""
    objects: str = ""
    """The name of the function that lists what it can be done to. Empty if it takes no object."""
    skill: str = ""
    bonus: int = 0
    """Added to its roll."""
    fumbles: bool = False
    """A low roll makes it slower, even for someone who cannot fail."""
    fails_as: str = ""
    """The verb by which a failed move still gets there. Without one, it goes nowhere."""
    settles_first: bool = False
    """It takes effect as it sets off, and not as it ends."""
    leaps: bool = False
    """It covers its whole route in the turns of one doorway."""
    listed: bool = True
    """One that is not can still be typed."""
    icon: str = "circle_small"
    aliases: tuple[str, ...] = ()
    words: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (msgspec copies it)
    """Its sentences, by the kind of event that they tell."""
    sounds: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it)
    """By kind of event."""
