"""What every game being played has."""

from __future__ import annotations

from game.saves import shelf


class RunningGame:
    def __init__(self) -> None:
        self.identity = shelf.new_identity()
        """The same in all of its saves. It names the game's one autosave."""
        self.autosave_checksum: str | None = None
        """Of that autosave, when this copy of the game last read or wrote it."""
