"""Hosts a campaign. A job that it sends out has a host of its own."""

from __future__ import annotations

from typing import Any

import msgspec

from game import modes
from game.core.offers import Move
from game.core.quotes import Quote
from game.core.rules import Disclosed
from game.hosts.burglary import BurglaryHost
from game.hosts.host import Host, Response, Update
from game.play.career import Career
from game.rules.burglary.rulebook import Tool
from game.rules.burglary.target import Night
from game.rules.campaign import events
from game.rules.campaign.scenario import Beginning, CampaignRules
from game.rules.campaign.view import View
from game.rules.city import events as city_events
from game.rules.city.book import PublishedBook
from game.rules.outfit import events as desk_events
from game.rules.outfit.book import Ledger


class CampaignFixed(msgspec.Struct, frozen=True):
    rules: CampaignRules
    book: PublishedBook
    ledger: Ledger
    skills: tuple[str, ...]
    top_rank: int
    looks: dict[str, str]
    """Each person's portrait and figure."""
    gadgets: dict[str, Tool]


class CampaignUpdate(Update, frozen=True, kw_only=True):
    view: View
    moves: tuple[Move[Quote], ...]
    job: str | None
    """The mode of the job that is out."""


class CampaignHost(Host[Career]):
    messages = CampaignFixed, CampaignUpdate, (events, city_events, desk_events)

    def __init__(self, game: Career, **how: Any) -> None:
        super().__init__(game, **how)
        self.journal, self.notice = game.journal, f"{game.notice} {game.maps.notice}".strip()

    @classmethod
    def start(cls, beginning: Beginning) -> CampaignHost:
        return cls(Career(beginning))

    def fixed(self) -> CampaignFixed:
        career, scenario = self._game, self._game.game.scenario
        book, rolls = scenario.book, scenario.rulebook.rolls
        return CampaignFixed(
            rules=scenario.rules,
            book=PublishedBook(book.rules, book.directory, book.people),
            ledger=scenario.ledger,
            skills=tuple(rolls.stat_for),
            top_rank=rolls.top_rank,
            looks={id: career.look(id) for id in book.people},
            gadgets={id: scenario.rulebook.gadgets[id] for id in book.rules.gadgets},
        )

    def _update(self, told: Disclosed[View], **common: Any) -> CampaignUpdate:
        return CampaignUpdate(job=self._game.job.mode if self._game.job else None, **common)

    def job(self) -> Host[Any]:
        """Of the job that is out."""
        job = self._game.job
        assert job
        host: Host[Any] = modes.part(job.mode, "seat").host_type(job, parent=self)
        return host

    def plan(self, target: str, night: Night) -> BurglaryHost:
        return BurglaryHost(self._game.plan(target, night), watched=True)

    def poll(self) -> Response | None:
        """Takes back a job that is over. It waits to be asked, so that its result can be read."""
        job = self._game.job
        if not (job and job.over):
            return None
        self._autosave.record(job)
        self._game.come_back()
        return self._answer()
