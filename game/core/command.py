"""A player's move, and its one canonical spelling."""

from __future__ import annotations

from typing import NamedTuple


class Command(NamedTuple):
    """A verb and, if it takes one, the id of its object."""

    verb: str
    object: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.object}".rstrip()

    @classmethod
    def parse(cls, line: str) -> Command:
        """Read a canonical line. A verb that starts with a slash has two words."""
        words = line.split()
        split = 2 if line.lstrip().startswith("/") else 1
        return cls(" ".join(words[:split]), " ".join(words[split:]))
