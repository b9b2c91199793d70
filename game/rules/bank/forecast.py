"""An action's price and odds, from what is face up."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Gains:
    """What a favour or a knack would do for the crew just now."""

    loot: int = 0
    goal: int = 0
    """Taken off it."""
    calm: int = 0
    """Tension taken off the track."""
    rounds: int = 0
    """Added to the countdown."""
    action_points: int = 0
    stash: int = 0
    """Loot added to the stashes that are face up."""
    locks: int = 0
    guards_gone: int = 0
    guards_asleep: int = 0
    """Of those who were awake."""
    guards_stalled: int = 0
    freed: int = 0
    hidden: int = 0
    rooms: int = 0
    """Turned face up."""
    doors: int = 0
    """Taken off the ways out of everyone inside, in all."""
    no_dye: bool = False
    escapes: bool = False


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
    gains: Gains | None = None
    """Of a favour or a knack."""
