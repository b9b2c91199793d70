"""An action's price and odds, from what is face up."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Forecast:
    action_points: int
    tension: int
    odds: float
    """That it works; for a loot roll, of at least one chip."""
    bust: float
    at_stake: int
    """Chips in hand that a bust would lose."""
    mean_chips: float
    wakes: float
    """That a guard known to be there wakes."""
    stopped: bool
    """A guard who is awake will draw a card."""
    unknown: bool
    """It enters a room that is face down."""
    alarm: bool
    police: bool
    """Its tension runs the countdown out."""
