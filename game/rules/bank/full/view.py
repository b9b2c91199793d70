"""What one seat may know of the `full` rules' parts. It can be sent to that seat as it is."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bank.full import components as f
from game.rules.bank.full.cards import Ailment, FullCards

SECRET_ACTS = ("briefing", "huddle", "split")
"""Each seat's move is for its own eyes, so they may come in any order."""


class Take(NamedTuple):
    """One seat's cards, face up."""

    secret: f.SecretCards
    share: int
    agenda_met: bool
    total: int
    won: bool
    """With the crew or, for a traitor who was never found out, against it."""


class FullView(NamedTuple):
    act: f.ActName
    waiting: tuple[int, ...]
    cards: FullCards
    characters: tuple[str, ...]
    plans: tuple[str, ...]
    budget_left: int
    forms: list[f.Form]
    ailments: list[tuple[Ailment, ...]]
    doubts: f.Doubts
    chase: f.Chase | None
    secret: f.SecretCards | None
    """The viewer's own. There is none in a view for the whole table."""
    takes: list[Take] | None
    """Everyone's cards, once the game is over."""

    @property
    def huddles_shown(self) -> tuple[f.Huddle, ...]:
        """Those whose hats have been turned out."""
        return self.doubts.huddles[:-1] if self.act == "huddle" else self.doubts.huddles
