"""A job's console within a campaign: it saves the whole campaign, and starts no other job."""

from __future__ import annotations

from game.core.command import Command
from game.core.errors import Refused
from game.play import keeping
from game.play.orders import Orders
from game.play.session import Session
from game.text.burglary.console import Console
from game.text.burglary.parser import START, TARGETS
from game.text.console import BaseConsole, Reply
from game.text.reading import Words, words_of


class BurglaryInCampaign(Console):
    def __init__(self, campaign: BaseConsole, session: Session) -> None:
        super().__init__(Orders(), session, in_window=campaign.in_window)
        self.campaign = campaign

    def keep(self) -> str:
        return self.campaign.keep()

    def _to_save(self) -> keeping.Game | Orders:
        return self.campaign._to_save()

    def _read(self, line: str) -> Command | Reply:
        theirs = words_of(line)[:1] in (("slot",), ("journal",))
        return self.campaign._read(line) if theirs else super()._read(line)

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        if verb in (START, TARGETS):
            raise Refused("You are on a job already. Finish it, or `/heist abort`.")
        return super()._free(verb, rest, line)
