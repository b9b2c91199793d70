"""What `check` has to say about one object."""

from typing import NamedTuple


class Finding(NamedTuple):
    id: str
    why: str
    fault: bool = True
    """Otherwise it is a note: the designer may have meant it."""
