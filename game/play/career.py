"""One campaign being played: the rules, any job that is out, the story and the journal."""

from __future__ import annotations

import dataclasses
from typing import Any, cast

from msgspec.structs import replace

from game import modes
from game.content import catalogue
from game.content.bank.box import shipped_box
from game.content.campaign.refit import refitted
from game.content.site import Site
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.events import Event
from game.core.quotes import Quote
from game.core.rules import atomic
from game.play import papers
from game.play.match import Match
from game.play.own_maps import OwnMaps
from game.play.running import STORY_SAVED, RunningGame
from game.play.seating import PARTNER, set_up
from game.play.session import Session
from game.rules.bank.box import Character, Occupant
from game.rules.burglary.target import Night
from game.rules.campaign.burglaries import Commission
from game.rules.campaign.finale import BankJob
from game.rules.campaign.game import Campaign
from game.rules.campaign.invariants import check_saved
from game.rules.campaign.scenario import Beginning
from game.rules.campaign.view import View
from game.saves import shelf
from game.saves.format import JournalEntry, SavedCampaign


class Career(RunningGame[Campaign, View, Quote]):
    mode, autosave_kind = "campaign", shelf.CAMPAIGN

    def __init__(self, beginning: Beginning) -> None:
        self.maps = OwnMaps()
        scenario = dataclasses.replace(
            papers.scenario(self.maps.targets.values()),
            secured=lambda id, level: self._secured(id, level).target,
        )
        super().__init__(Campaign(scenario, beginning))
        self.book, self.ledger = self.game.scenario.book, self.game.scenario.ledger
        self.job: Session | Match | None = None
        self.journal: list[JournalEntry] = []
        self.before_last_move: SavedCampaign | None = None
        """To go back to, if that move or its job ends the campaign."""

    @property
    def seed(self) -> str:
        return self.game.beginning.dice.seed

    @property
    def current_job(self) -> Session | Match | None:
        return self.job

    def play(self, command: Command, seat: int | None = None) -> list[Event]:
        before = self.to_save()
        events = super().play(command, seat)
        try:
            if commission := self.game.burglary():
                self.job = self._session(commission)
        except Refused:
            self.game.restore(dict(before.world))
            self.moves_made = before.moves_made
            raise
        if bank_job := self.game.bank_job():
            self.job = self._match(bank_job)
        self.before_last_move = before
        return events

    def plan(self, target: str, night: Night) -> Session:
        """A job to look over, not to play. Raises `Refused`."""
        return self._session(self.game.plan(target, night))

    def site(self, target: str) -> Site:
        """Before anyone robbed it. Raises `Refused`."""
        if contract := self.game.contract(target):
            return papers.site(contract, self.book)
        return self.maps.site(target) if target in self.maps.targets else catalogue.site(target)

    def _secured(self, target: str, level: int) -> Site:
        """Raises `Refused`."""
        try:
            return self.site(target).at(level, catalogue.rulebook())
        except FileFault as fault:
            raise Refused(str(fault)) from fault

    def _session(self, commission: Commission) -> Session:
        site = refitted(self._secured(commission.target, commission.terms.security), commission)
        rewinds = catalogue.rulebook().rewinds[self.game.beginning.difficulty]
        return Session(site, commission.terms, rewinds)

    def look(self, person: str) -> str:
        """Their portrait and figure."""
        if person == self.view.desk.chair.boss:
            return self.view.thief.id
        return self.book.people[person].look or person

    def _match(self, job: BankJob) -> Match:
        rules, box, people = self.game.scenario.rules.finale, shipped_box(), self.ledger.people
        spare = (one.colour for id, one in box.characters.items() if id not in job.crew)
        characters = {
            self.look(id): box.characters.get(id)
            or Character(people[id].name, "hired hand", people[id].text, next(spare))
            for id in job.crew
        }
        seats = [
            Occupant(people[id].name, self.look(id), "" if job.lead_all or not number else PARTNER)
            for number, id in enumerate(job.crew)
        ]
        mission = box.missions[rules.mission]
        tension = max(0, mission.starting_tension + job.tension)
        missions = {rules.mission: replace(mission, starting_tension=tension, text=rules.text)}
        setup = set_up(seats, rules.rules, rules.mission, job.seed)
        return Match(setup, replace(box, characters=characters, missions=missions))

    def come_back(self) -> list[Event]:
        """From a job that is over."""
        job = self.job
        with atomic(self.game):
            if isinstance(job, Match):
                events = self.game.take_back_bank(job.view)
            else:
                outcome = job.game.outcome() if job else None
                assert job and outcome
                events = self.game.take_back(job.site.target.id, job.game.terms, outcome)
        self.job = None
        self._refresh()
        return events

    def to_autosave(self) -> SavedCampaign | None:
        """Once it is over, as it stood before the end."""
        return self.before_last_move if self.over else self.to_save()

    def to_save(self) -> SavedCampaign:
        city, job = self.view.city, self.job.to_save() if self.job else None
        doing = "on a job" if job else f"{city.standing.cash} coin"
        return SavedCampaign(
            summary=f"Campaign: {self.view.thief.name}, day {city.day}, {doing}",
            beginning=self.game.beginning,
            world=cast(Any, self.game.snapshot()),
            moves_made=self.moves_made,
            story=tuple(self.story[-STORY_SAVED:]),
            journal=tuple(self.journal),
            job=job,
            before_job=self.before_last_move if job else None,
        )

    @classmethod
    def from_save(cls, saved: SavedCampaign, file: object) -> Career:
        """Raises `FileFault`."""
        try:
            career = cls(saved.beginning)
            check_saved(career.game, saved.world)
            career.game.resume(dict(saved.world))
            career._view = career.game.view()
            if not (saved.job or career.options or career.over):
                raise ValueError("it has lost its job")
        except (LookupError, ValueError, ArithmeticError) as error:
            raise FileFault(file, f"the save is damaged: {error}.") from error
        if saved.job:
            career.job = modes.part(saved.job.mode, "running").from_save(saved.job, file)
        career.moves_made = career.moves_when_opened = saved.moves_made
        career.before_last_move = saved.before_job
        career.story, career.journal = list(saved.story), list(saved.journal)
        return career
