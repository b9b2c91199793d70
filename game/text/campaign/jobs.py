"""A job's console within a campaign: it saves the whole campaign, and starts no other job."""

from __future__ import annotations

from game.core.command import Command
from game.core.errors import Refused
from game.play import keeping
from game.play.match import Match
from game.play.orders import Orders
from game.play.session import Session
from game.text.bank.console import BankConsole
from game.text.burglary.console import Console
from game.text.burglary.parser import START, TARGETS
from game.text.console import BaseConsole, Reply
from game.text.reading import Words, words_of

THE_CAMPAIGNS = ("slot", "journal", "pinboard", "plan", "people")
"""Free commands that the campaign still answers."""


class InCampaign(BaseConsole):
    campaign: BaseConsole

    def keep(self) -> str:
        return self.campaign.keep()

    def _to_save(self) -> keeping.Game | Orders:
        return self.campaign._to_save()

    def _read(self, line: str) -> Command | Reply:
        theirs = "".join(words_of(line)[:1]) in THE_CAMPAIGNS
        return self.campaign._read(line) if theirs else super()._read(line)  # type: ignore[safe-super]


class BurglaryInCampaign(InCampaign, Console):
    def __init__(self, campaign: BaseConsole, session: Session) -> None:
        Console.__init__(self, Orders(), session, in_window=campaign.in_window)
        self.campaign = campaign

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        if verb in (START, TARGETS):
            raise Refused("You are on a job already. Finish it, or `/heist abort`.")
        return super()._free(verb, rest, line)


class BankInCampaign(InCampaign, BankConsole):
    def __init__(self, campaign: BaseConsole, match: Match) -> None:
        BankConsole.__init__(self, match, in_window=campaign.in_window)
        self.campaign = campaign
