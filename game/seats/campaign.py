"""The boss's seat."""

from __future__ import annotations

from game import modes
from game.core.offers import Move
from game.core.quotes import Quote
from game.hosts.campaign import CampaignFixed, CampaignHost, CampaignUpdate
from game.rules.burglary.target import Night
from game.rules.campaign.view import View
from game.seats.burglary import BurglarySeat
from game.seats.seat import AnySeat, Seat

CampaignMove = Move[Quote]


class CampaignSeat(Seat[CampaignHost, View, Quote]):
    mode, host_type = "campaign", CampaignHost
    fixed: CampaignFixed
    update: CampaignUpdate

    def __init__(self, host: CampaignHost) -> None:
        super().__init__(host)
        self.journal = host.journal
        self.rules, self.book, self.ledger = self.fixed.rules, self.fixed.book, self.fixed.ledger
        self.looks = self.fixed.looks

    def advises(self, move: CampaignMove) -> bool:
        """Whether it is the journal's next step."""
        return self.view.step is not None and self.view.step.command == move.command

    def job(self) -> AnySeat | None:
        """A new seat at the job that is out."""
        return modes.part(self.update.job, "seat")(self.host.job()) if self.update.job else None

    def plan(self, target: str, night: Night) -> BurglarySeat:
        """A job to look over, not to play. Raises `Refused`."""
        return BurglarySeat(self.host.plan(target, night))
