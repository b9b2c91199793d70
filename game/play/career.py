"""One campaign being played: the rules, any job that is out, the story and the journal."""

from __future__ import annotations

import dataclasses
from typing import Any, cast

from game import modes
from game.content import catalogue
from game.content.campaign.refit import refitted
from game.content.site import Site
from game.core import packs
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.events import Event
from game.core.quotes import Quote
from game.core.rules import atomic
from game.core.world import Snapshot
from game.play import papers, scene_maps
from game.play.finale import finale_match
from game.play.match import Match
from game.play.own_maps import OwnMaps
from game.play.running import STORY_SAVED, RunningGame
from game.play.scene_session import SceneSession, visitor
from game.play.session import Session
from game.rules.burglary.target import Night
from game.rules.campaign.burglaries import Commission
from game.rules.campaign.finale import BankJob
from game.rules.campaign.game import Campaign
from game.rules.campaign.invariants import check_saved, without_rewritten_matters
from game.rules.campaign.outings import Outing
from game.rules.campaign.scenario import Beginning
from game.rules.campaign.view import View
from game.rules.scenes.setting import SceneTerms
from game.saves import shelf
from game.saves.format import JournalEntry, SavedCampaign, SavedScene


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
        self.job: Session | SceneSession | Match | None = None
        self.journal: list[JournalEntry] = []
        self.before_last_move: SavedCampaign | None = None
        """To go back to, if that move or its job ends the campaign."""

    @property
    def seed(self) -> str:
        return self.game.beginning.dice.seed

    @property
    def current_job(self) -> Session | SceneSession | Match | None:
        return self.job

    def play(self, command: Command, seat: int | None = None) -> list[Event]:
        before = self.to_save()
        events = super().play(command, seat)
        try:
            if commission := self.game.burglary():
                self.job = self._session(commission)
            elif outing := self.game.outing():
                self.job = self._scene(outing)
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
        brought = self.view.thief.id, job.advantages, job.held
        return finale_match(
            job.crew,
            *brought,
            job.tension,
            job.seed,
            lead_all=job.lead_all,
            goal_percent=job.goal_percent,
        )

    def _scene(self, outing: Outing) -> SceneSession:
        """Raises `Refused`."""
        try:
            site = scene_maps.site(outing.scene, outing.dice.seed)
        except FileFault as fault:
            raise Refused(str(fault)) from fault
        rewinds = catalogue.rulebook().rewinds[self.game.beginning.difficulty]
        return SceneSession(site, SceneTerms(visitor(self.view.thief), outing.dice), rewinds)

    def come_back(self) -> list[Event]:
        """From a job that is over."""
        job = self.job
        with atomic(self.game):
            if isinstance(job, Match):
                events = self.game.take_back_bank(job.view)
            elif isinstance(job, SceneSession):
                assert job.view.ending
                events = self.game.take_back_outing(job.view.ending, won=job.view.won)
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
            world: Snapshot = dict(saved.world)
            if saved.packs or packs.in_use():
                world = without_rewritten_matters(world, career.game.scenario.script)
            check_saved(career.game, world)
            career.game.resume(world)
            career._view = career.game.view()
            if not (saved.job or career.options or career.over):
                raise ValueError("it has lost its job")
            if bool(career.game.outing()) != isinstance(saved.job, SavedScene):
                raise ValueError("its job is not the one that went out")
        except (LookupError, ValueError, ArithmeticError) as error:
            raise FileFault(file, f"the save is damaged: {error}.") from error
        if saved.job:
            career.job = modes.part(saved.job.mode, "running").from_save(saved.job, file)
        career.moves_made = career.moves_when_opened = saved.moves_made
        career.before_last_move = saved.before_job
        career.story, career.journal = list(saved.story), list(saved.journal)
        return career
