"""One bot robs one house, and what came of it is noted."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from game.bots.burglars import BURGLARS
from game.bots.burglars.senses import Senses
from game.core.dice import Dice
from game.rules.burglary import events as e
from game.rules.burglary.game import Burglary
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Target

MOST_MOVES = 300
SLIPS = (e.Seen, e.Woke, e.AlarmRaised, e.WatchArrived)


class Giveaway(NamedTuple):
    """The move that first gave the thief away."""

    command: str
    room: str
    """Where it began."""
    cause: str
    """Who saw or woke, or else `noise`, `bell`, `called` or `watch`."""


class Robbery(NamedTuple):
    target: str
    thief: str
    seed: str
    kit: tuple[str, ...]
    outcome: str
    escaped: bool
    """Out, with every goal met."""
    clean: bool
    """The same, unseen."""
    turns: int
    commands: tuple[str, ...]
    tools: dict[str, int]
    """The gadgets and the power that were used."""
    slip: Giveaway | None


def packed(target: Target, rules: Rulebook, seed: str) -> tuple[str, ...]:
    """A kit drawn by lot from the gadgets that the briefing shows a use for."""
    doors, spots = target.building.doorways.values(), target.spots.values()
    useful = {
        "meat": any(rules.people.roles[person.role].beast for person in target.people.values()),
        "mirror": any(door.alarm for door in doors),
        "cutter": any(spot.alarm and not spot.proof for spot in spots) and not target.no_trace,
        "stethoscope": any(lock.combination for lock in target.locks.values()),
        **dict.fromkeys(("acid", "cosh", "airgun"), not target.no_trace),
    }
    handy = (id for id in rules.gadgets if useful.get(rules.original(id), True))
    drawn: dict[str, str] = {}
    for id in Dice(seed).stream("kit").shuffled(handy):
        drawn.setdefault(rules.original(id), id)
    return tuple(drawn.values())[: rules.workings.kit_size]


def rob(game: Burglary, bot_name: str) -> Robbery:
    bot, commands, tools, slip = BURGLARS[bot_name](Senses(game)), list[str](), Counter[str](), None
    while game.waiting() and len(commands) < MOST_MOVES:
        command, room = bot.choose(), game.thief.room
        bot.observe(events := game.apply(command))
        commands.append(str(command))
        tools.update(event.tool for event in events if isinstance(event, e.Spent))
        causes = (
            getattr(x, "person", None) or getattr(x, "cause", "watch")
            for x in events
            if isinstance(x, SLIPS)
        )
        if not slip and (cause := next(causes, "")):
            slip = Giveaway(str(command), room, cause)
    outcome, terms = game.outcome(), game.terms
    kind, escaped = (outcome.kind, outcome.everything) if outcome else ("unfinished", False)
    who = game.target.id, terms.thief.id, terms.dice.seed, terms.kit
    turns = game.thief.job.turn
    return Robbery(
        *who, kind, escaped, escaped and kind == "clean", turns, tuple(commands), dict(tools), slip
    )
