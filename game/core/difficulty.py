"""How forgiving a game is."""

from typing import Literal

Difficulty = Literal["easy", "normal", "hard"]
