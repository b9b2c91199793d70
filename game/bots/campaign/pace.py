"""Keeps count of how often a campaign puts a real decision to its player."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from game.core.command import Command
from game.core.events import Event
from game.rules.campaign import events as e
from game.rules.campaign.view import View
from game.rules.outfit import events as desk


@dataclass
class PaceLog:
    """A real decision is a choice that newly arises with two or more open answers.

    Only these count: the sit-down, a matter, the desk falling idle as a job fires, and a job
    starting with preparations to choose among. Casing, burgling, leaning and shopping do not.
    """

    days: list[int] = field(default_factory=lambda: [1])
    matters: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    by_fuse: list[list[str]] = field(default_factory=list)
    """The matters that came during each full-length fuse that ran out."""
    _this_fuse: list[str] = field(default_factory=list)

    def note(
        self, played: Command, events: Sequence[Event], view: View, open_: Container[Command]
    ) -> None:
        yours = view.desk.people[view.desk.chair.boss].member.outfit
        choices = {matter.id: matter.answers for matter in view.story.matters}
        for event in events:
            options = 0
            if isinstance(event, e.MatterRaised):
                self.matters.append(event.matter)
                self._this_fuse = [*self._this_fuse, event.matter]
                options = sum(one.command in open_ for one in choices.get(event.matter, ()))
            elif isinstance(event, e.MatterSettled) and event.how == "answered":
                self.answers.append(played.object)
            elif isinstance(event, desk.Ordered):
                self._this_fuse = []
                options = sum(one.command in open_ for one in view.story.preparations)
            elif isinstance(event, desk.JobFired) and event.outfit == yours:
                self.by_fuse += [] if event.assured else [self._this_fuse]
                options = sum(Command("hit", id) in open_ for id in view.desk.people)
            if options > 1 and view.city.day not in self.days:
                self.days.append(view.city.day)

    def gaps(self, last_day: int) -> list[int]:
        return [after - before for before, after in pairwise(sorted({*self.days, last_day}))]
