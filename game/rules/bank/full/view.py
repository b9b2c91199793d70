"""What one seat may know of the `full` rules' parts. It can be sent to that seat as it is."""

from __future__ import annotations

from typing import NamedTuple

import msgspec

from game.rules.bank.full import components as f
from game.rules.bank.full.cards import Ailment, FullCards
from game.rules.bank.levers import Role

SECRET_ACTS = ("briefing", "huddle", "vote", "split")
"""Each seat's move is for its own eyes, so they may come in any order."""


class Progress(msgspec.Struct, frozen=True):
    """How an agenda stands. It wants `so_far` to end from `least` to `most`."""

    so_far: int
    least: int
    most: int | None

    @property
    def met(self) -> bool:
        return self.so_far >= self.least and (self.most is None or self.so_far <= self.most)


class Hand(msgspec.Struct, frozen=True):
    """All that only one seat knows. With no fields given, it is honest and wants nothing."""

    agenda: str = ""
    traitor: bool = False
    pocket: int = 0
    in_the_hat: f.HatCard | None = None
    cheats: bool | None = None
    cop: bool = False
    evidence: tuple[int, ...] = ()
    """The seats that a cop has something on."""
    progress: Progress | None = None

    @property
    def role(self) -> Role:
        return "traitor" if self.traitor else "cop" if self.cop else "crew"


class Hat(msgspec.Struct, frozen=True):
    """The totals that came out of one."""

    round: int
    seats: tuple[int, ...]
    rats: int
    skims: int
    snoops: int


class Take(NamedTuple):
    """One seat's cards, face up."""

    secret: Hand
    share: int
    agenda_met: bool
    total: int
    won: bool
    """With the crew or, for a hidden role that kept its cover, against it."""


class Debrief(NamedTuple):
    hats: tuple[f.HatRecord, ...]
    """Who played what in each huddle."""
    moments: tuple[f.Moment, ...]
    """The few that mattered most, in order."""
    turning: f.Moment | None
    """Of those, the one on which the night turned."""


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
    secret: Hand | None
    """The viewer's own. There is none in a view for the whole table."""
    takes: list[Take] | None
    """Everyone's cards, once the game is over."""
    huddles_shown: tuple[Hat, ...] = ()
    """Those whose hats have been turned out."""
    coins: f.Coins | None = None
    """If each seat spends its own."""
    inquiry: f.Inquiry | None = None
    """If accusations go to a vote."""
    conduct: tuple[f.Conduct, ...] = ()
    """By seat. A game saved by an older release has none."""
    fair_part: int = 0
    """The loot that a hidden role must get out with."""
    share: int = 0
    """The least that unmasking one takes off the goal."""
    amends: int = 0
    """What convicting an innocent adds to it."""
    debrief: Debrief | None = None
    """Once the game is over."""

    @property
    def vote(self) -> f.Vote | None:
        """The one that is under way."""
        return self.inquiry.votes[-1] if self.inquiry and self.act == "vote" else None

    @property
    def unmasked(self) -> f.Unmasking | None:
        return self.inquiry.unmasked if self.inquiry else None
