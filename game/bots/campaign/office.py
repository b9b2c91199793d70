"""The boss's side of a career: its view, its open moves and the published rules."""

from __future__ import annotations

from collections import Counter
from typing import Literal

from game.bots.burglars.careful import Careful
from game.bots.burglars.senses import Senses
from game.bots.campaign.burglar import BurglarBot
from game.bots.campaign.pace import PaceLog
from game.bots.careful.turn import careful
from game.bots.scenes import learner
from game.core.command import Command
from game.core.dice import Dice
from game.core.quotes import Quote
from game.play.career import Career
from game.play.match import Match
from game.play.players import ask
from game.play.scene_session import SceneSession
from game.play.session import Session
from game.rules.campaign.finale import Need
from game.rules.campaign.view import View
from game.solver.scenes import open_moves

PlayStyle = Literal["quiet", "loud", "bloodless", "nobodies", "waits", "journal"]
MOST_MOVES = 3000
"""In a campaign, or in one job. Far more than any that ends."""
LONG_CHASE = 120
"""Moves in a burglary after which breaking free again is no way out."""
MOST_AT_ONCE = 60
"""Moves with no time passing."""


class Stuck(Exception):
    """The game goes on and gets nowhere."""


class Office:
    def __init__(self, career: Career, style: PlayStyle) -> None:
        self._career, self.style = career, style
        scenario = career.game.scenario
        self.rules, self.book, self.ledger = scenario.rules, scenario.book, scenario.ledger
        self.rulebook, self.wedge_days = scenario.rulebook, scenario.script.rules.wedges.days
        self.burglaries = Counter[str]()
        """By how they ended."""
        self.visits: dict[str, list[tuple[int, int]]] = {}
        """The day and the haul of each, by house."""
        self.asked: dict[str, int] = {}
        """When each person was last leaned on for their favour."""
        self.scenes: list[tuple[str, bool]] = []
        """Each that was played, and whether it was won."""
        self.pace = PaceLog()
        self._at_once = 0
        self._look()

    def _look(self) -> None:
        self.view: View = self._career.view
        self.moves = {o.command: o.forecast for o in self._career.options if o.forecast}

    @property
    def moves_made(self) -> int:
        return self._career.moves_made

    def need(self, what: str) -> Need:
        return next(need for need in self.view.bank.needs if need.what == what)

    def quote(self, verb: str, object: str = "") -> Quote | None:
        """None unless the move is open."""
        forecast = self.moves.get(Command(verb, object))
        return forecast() if forecast else None

    def attempt(self, verb: str, object: str = "") -> bool:
        """Play a move if it is open."""
        if is_open := Command(verb, object) in self.moves:
            self.play(Command(verb, object))
        return is_open

    def play(self, command: Command) -> None:
        """And see any job that it starts through to the end."""
        career, then = self._career, (self.view.city.day, self.view.city.hour)
        if career.moves_made >= MOST_MOVES or self._at_once >= MOST_AT_ONCE:
            raise Stuck(f"still at `{command}` on day {self.view.city.day}")
        events = career.play(command)
        if isinstance(job := career.job, Session):
            house = self.view.city.targets.get(job.site.target.id)
            for_the_prize = bool(house and not house.at and house.tier > 1)
            burgle(job, gently=self.style == "bloodless", for_the_prize=for_the_prize)
            self.burglaries[str(job.view.outcome)] += 1
            visit = (career.view.city.day, job.view.haul)
            self.visits.setdefault(command.object, []).append(visit)
        elif isinstance(job, SceneSession):
            play_scene(job)
            self.scenes.append((job.site.setting.id, job.view.won))
        elif job:
            _rob_the_bank(job)
        if job:
            events = [*events, *career.come_back()]
        self._look()
        self.pace.note(command, events, self.view, self.moves)
        still = then == (self.view.city.day, self.view.city.hour)
        self._at_once = self._at_once + 1 if still else 0


def burgle(session: Session, *, gently: bool = False, for_the_prize: bool = False) -> None:
    """`gently` gives itself up sooner than fight. `for_the_prize` passes over lesser loot."""
    burglar = BurglarBot(session.view)
    # `BurglarBot` knows nothing of alarms, switches or gadgets.
    expert = Careful(Senses(session.game)) if for_the_prize or session.view.security > 1 else None
    for moves in range(MOST_MOVES):
        if session.view.over:
            return
        command = expert.choose() if expert else burglar.choose(session.options)
        cornered = moves > LONG_CHASE and session.view.thief.held_by
        if cornered or (gently and command.verb == "attack"):
            command = Command("submit")
        events = session.play(command)
        burglar.saw(session.view, events)
        if expert:
            expert.observe(events)
    raise Stuck(f"a burglary never ends, in the {session.view.room}")


def play_scene(session: SceneSession) -> None:
    game, chance = session.game, Dice(session.seed).stream("bot")
    choose = learner(game.book.kind)
    while not session.over:
        if session.moves_made >= MOST_MOVES:
            raise Stuck("a scene never ends")
        session.play(choose(session.view, open_moves(game), game.book, chance))


def _rob_the_bank(match: Match) -> None:
    while (seat := match.game.to_act()) is not None:
        if match.moves_made >= MOST_MOVES:
            raise Stuck("the bank job never ends")
        match.play(ask(careful, match.game, seat, match.moves_made))
