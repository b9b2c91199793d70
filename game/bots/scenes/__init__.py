"""Bots for scenes. Each kind has a module of its name, with `choose` and `HABITS`."""

from __future__ import annotations

from importlib import import_module

from game.core.command import Command
from game.core.dice import Stream
from game.rules.scenes.book import SceneBook
from game.rules.scenes.view import View
from game.solver.scenes import OpenMoves, Policy


def learner(kind: str) -> Policy:
    """The bot that uses what it learns."""
    choose: Policy = import_module(f"{__name__}.{kind}").choose
    return choose


def habits(kind: str) -> dict[str, Policy]:
    """Bots that each do one thing over and over."""
    found: dict[str, Policy] = import_module(f"{__name__}.{kind}").HABITS
    return found


def at_random(view: View, moves: OpenMoves, book: SceneBook, chance: Stream) -> Command:
    """A verb by lot and then its object, so that a verb with many objects is not favoured."""
    verb = chance.pick(list(dict.fromkeys(move.command.verb for move in moves)))
    return chance.pick([move.command for move in moves if move.command.verb == verb])


def lasting(view: View, moves: OpenMoves, book: SceneBook, chance: Stream) -> Command:
    """At random, but it uses a verb that asks first only once in twenty chances."""
    rash = chance.below(20) == 0
    calm = [move for move in moves if rash or not book.verbs[move.command.verb].asks]
    return at_random(view, calm or moves, book, chance)
