"""The boss's seat."""

from __future__ import annotations

from game import modes
from game.core.offers import Move
from game.core.quotes import Quote
from game.hosts.campaign import CampaignFixed, CampaignHost, CampaignUpdate
from game.play.career import Career
from game.rules.burglary.target import Night
from game.rules.campaign.game import Campaign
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
        self.book, self.ledger, self.look = self.live.book, self.live.ledger, self.live.look

    def job(self) -> AnySeat | None:
        """A new seat at the job that is out."""
        return modes.part(self.update.job, "seat")(self.host.job()) if self.update.job else None

    def plan(self, target: str, night: Night) -> BurglarySeat:
        """A job to look over, not to play. Raises `Refused`."""
        return BurglarySeat(self.host.plan(target, night))

    # Still to be replaced by plain data.
    @property
    def live(self) -> Career:
        return self.host._game

    @property
    def game(self) -> Campaign:
        return self.live.game
