"""Plays burglaries at random, and holds the rules to their promises at every move."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.content import catalogue
from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import Option
from game.rules.burglary import events as e
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import ABORT, NIGHTS, Target, Terms
from game.rules.burglary.view import View

E = TypeVar("E", bound=Event)

MOST_MOVES = 70
# By verb, not by option, and slow to end the job: an even choice would rarely get past the door.
WEIGHTS = {"sneak": 4.0, "take": 6.0, "drop": 0.2, "draw": 0.3, "submit": 0.2, ABORT: 0.02}
LEAVING = 0.1
NOVELTY = 5.0
"""The weight of a verb that a plain job lacks."""
SECOND_THOUGHTS = 2


def random_terms(target: Target, seed: str) -> Terms:
    chance, rules = random.Random(seed), catalogue.rulebook()
    thief = rules.recruit(chance.choice(list(rules.classes)), chance.choice((None, None, 0, 6)))
    night = chance.choice((*NIGHTS, *[target.best_night] * 3))
    share = chance.choice((0, 0.5, 1))
    cased = tuple(fact for fact in target.facts if chance.random() < share)
    return Terms(thief, night, cased, Dice(seed))


def guarded_terms(target: Target, seed: str, security: int) -> Terms:
    """With a kit, and more often than not fully cased, so that there is foresight to check."""
    chance, rules = random.Random(f"kit {seed}"), catalogue.rulebook()
    terms = random_terms(target, seed)
    return replace(
        terms,
        thief=rules.recruit(terms.thief.id, chance.choice((None, 3, 5)), security),
        cased=tuple(target.facts) if chance.random() < 0.7 else terms.cased,
        security=security,
        kit=tuple(chance.sample(list(rules.gadgets), rules.workings.kit_size)),
    )


def choose(
    game: Burglary, options: Sequence[Option[Forecast]], chance: random.Random
) -> Option[Forecast]:
    open_now = [option for option in options if not option.blocked]
    counts = Counter(option.command.verb for option in open_now)
    street = game.target.street
    exits = {step.doorway.id for step in game.target.building.steps_from(street)}
    weights = [
        WEIGHTS.get(verb, 1 if game.rulebook.verb(verb).plain else NOVELTY)
        / counts[verb]
        * (LEAVING if id in exits else 1)
        for verb, id in (option.command for option in open_now)
    ]
    return chance.choices(open_now, weights)[0]


def _is_rash(forecast: Forecast) -> bool:
    return forecast.sure_alarm or not forecast.unseen_odds or bool(forecast.heard_in)


def of_kind(events: Sequence[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def any_of(events: Sequence[Event], *kinds: type[Event]) -> bool:
    return any(isinstance(event, kinds) for event in events)


class Playthrough:
    """One random game. `step` raises AssertionError at a broken promise."""

    def __init__(self, target: Target, seed: str, terms: Terms | None = None) -> None:
        self.seed = seed
        self.game = Burglary(target, terms or random_terms(target, seed), catalogue.rulebook())
        self.commands: list[Command] = []
        self.events: list[Event] = []
        self.rolls: list[tuple[float, bool]] = []
        """The forecast odds of each uncertain move, and whether it came off."""
        self.looks: list[tuple[float, bool]] = []
        """Each uncertain forecast of going unseen, and whether the thief did."""
        self._chance = random.Random(f"moves {seed}")
        self._last = self.game.snapshot(), self.game.view()
        """A view is a third of the cost of a move, so each serves for two."""

    @property
    def going(self) -> bool:
        return self.game.to_act() is not None and len(self.commands) < MOST_MOVES

    def finish(self) -> Playthrough:
        while self.going:
            self.step()
        return self

    def step(self) -> None:
        try:
            self._step()
        except Exception as error:
            error.add_note(f"Seed {self.seed}, after: {'; '.join(map(str, self.commands))}")
            raise

    def _step(self) -> None:
        game, world = self.game, self.game.snapshot()
        before = self._last[1] if self._last[0] == world else game.view()
        options = game.options()
        assert any(not option.blocked for option in options), "no open option"
        assert all(Command.parse(str(option.command)) == option.command for option in options)
        option = choose(game, options, self._chance)
        # In a guarded house one sighting ends the game, so it is mostly thought better of.
        for _ in range(0 if game.terms.is_plain(game.target) else SECOND_THOUGHTS):
            if option.forecast and _is_rash(option.forecast()):
                option = choose(game, options, self._chance)
        assert option.forecast
        forecast = option.forecast()
        self._try_refusals(options)
        assert game.snapshot() == world, "looking, or a refused command, changed the world"

        self.commands.append(option.command)
        events = game.apply(option.command)
        played = game.snapshot()
        game.restore(world)
        assert game.apply(option.command) == events, "a restored game played differently"
        # Taken last, the view shares its foresight with the next move's options.
        self._last = played, (after := game.view())
        assert game.snapshot() == played, "restoring or looking left a different world"

        self.events += events
        _check_forecast(game, forecast, before, events, after)
        _check_state(game, events, after)
        self._check_sightings(forecast, before, events)
        if option.command.verb == "wait":
            _check_paths(before, events, after)
        if forecast.odds < 1:
            self.rolls.append((forecast.odds, not of_kind(events, e.Failed)))

    def _check_sightings(self, forecast: Forecast, before: View, events: Sequence[Event]) -> None:
        """Foresight answers for those whose habits are known, until a sleeper is woken."""
        followed = {id for id, person in before.people.items() if person.path}
        result = next((roll.result for roll in of_kind(events, e.Rolled)), "success")
        branch = next(branch for branch in forecast.branches if branch.result == result)
        seers = {event.person for event in of_kind(events, e.Seen)}
        if not followed or before.watch or of_kind(events, e.WatchArrived) or before.thief.held_by:
            return
        if any_of(events, e.TalkedDown) or (any_of(events, e.Woke) and branch.turns > 1):
            return
        if branch.unseen == 1:
            assert not seers, f"{seers} saw a move that was sure to go unseen"
        elif branch.unseen == 0:
            # A room that was never seen is supposed to be lit, and may be dark.
            unseen = any(before.rooms[m.room].sight in ("named", "cased") for m in branch.meetings)
            assert seers or unseen, "nobody saw a move that was sure to be seen"
        else:
            self.looks.append((branch.unseen, not seers))

    def _try_refusals(self, options: Sequence[Option[Forecast]]) -> None:
        game, chance = self.game, self._chance
        blocked = [option for option in options if option.blocked]
        wild = Command(
            chance.choice(list(game.rulebook.menu)), chance.choice(list(game.target.named))
        )
        for option in (*chance.sample(blocked, min(2, len(blocked))), game.option(wild)):
            if option.forecast:
                option.forecast()
                continue
            try:
                game.apply(option.command)
            except Refused as reason:
                assert str(reason) == option.blocked
            else:
                raise AssertionError(f"`{option.command}` was blocked, yet played")


def _check_forecast(
    game: Burglary, forecast: Forecast, before: View, events: Sequence[Event], after: View
) -> None:
    assert abs(sum(branch.odds for branch in forecast.branches) - 1) < 1e-9
    assert before.thief.mana - after.thief.mana == forecast.mana
    result = next((roll.result for roll in of_kind(events, e.Rolled)), "success")
    branch = next(branch for branch in forecast.branches if branch.result == result)
    too_late = any(ending.cause == "too_late" for ending in of_kind(events, e.JobEnded))
    if too_late or any_of(events, e.Interrupted, e.Halted):
        assert after.turn - before.turn <= branch.turns
        return

    assert after.turn - before.turn == branch.turns
    risen = {room: n for room, n in after.noise.items() if n != before.noise.get(room, 0)}
    assert risen == branch.noise
    assert sum(after.noise.values()) - sum(before.noise.values()) == branch.added

    woke = {event.person for event in of_kind(events, e.Woke)}
    assert woke & set(before.people) == set(branch.wakes), "the wrong people woke"
    assert woke <= set(before.people) or branch.unsure, "a stranger woke without warning"

    alarm = next(iter(of_kind(events, e.AlarmRaised)), None)
    assert alarm or not branch.alarm, "the promised alarm never came"
    if alarm and not branch.alarm:
        # Only someone who is awake, or a sleeper in a room marked unknown, can be a surprise.
        assert alarm.cause == "called" or (alarm.cause == "woke" and branch.unsure)

    arrived = after.watch and not before.watch
    assert arrived or not branch.watch, "the promised watch never came"
    if arrived and not branch.watch:
        uncased = before.cadence is None and after.turn >= game.target.cadence
        assert uncased or (alarm and (branch.unsure or alarm.cause == "called"))

    saw = {event.person for event in of_kind(events, e.Seen)}
    if branch.turns == 1:
        assert all(id in saw for id, odds in forecast.unseen.items() if odds == 0)
        assert not any(id in saw for id, odds in forecast.unseen.items() if odds == 1)
        # A second distraction angers its victim before they look, by an amount not on show.
        tricked = of_kind(events, e.Began)[0].verb == "distract"
        if alarm and alarm.cause == "called" and not (branch.alarm or tricked):
            witnesses = {seen.person for seen in of_kind(events[: events.index(alarm)], e.Seen)}
            warned = any("alarm" in warning for warning in forecast.warnings)
            assert warned or not witnesses or witnesses - set(forecast.unseen)


def _check_paths(before: View, events: Sequence[Event], after: View) -> None:
    """After a wait in which nobody saw the thief, each path is the last one, a turn on."""
    if after.over or before.thief.held_by or any_of(events, e.Seen, e.Woke):
        return
    for id, person in before.people.items():
        then, now = person.path[1:], after.people[id].path[:-1]
        for foreseen, since in zip(then, now, strict=True):
            assert foreseen.room in ("", since.room), f"{id} left their path"
            assert foreseen.awake == since.awake, f"{id} woke or slept off their path"
    assert before.alarm_in != 1 or after.alarm, "the foreseen alarm never came"


def _check_state(game: Burglary, events: Sequence[Event], view: View) -> None:
    assert len(of_kind(events, e.JobEnded)) == view.over == (game.outcome() is not None)
    assert view.thief.mana >= 0 and (view.thief.health > 0 or view.over)
    if view.over:
        assert not game.options() and game.to_act() is None
    if holder := view.thief.held_by:
        assert view.alarm and view.people[holder].room == view.room
        assert view.people[holder].sign == "alarmed" and not view.thief.hidden
    known = {"", *view.rooms, *view.things, *view.people}
    for event in events:
        named = {getattr(event, field, "") for field in ("room", "door", "thing", "person")}
        assert named <= known, f"{event} names something unknown to the thief"
