"""Rewrites a run as a player would type it: `sneak study`, rather than a doorway at a time."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.command import Command
from game.core.errors import Refused
from game.core.world import Snapshot
from game.rules.burglary import components as c
from game.rules.burglary.components import JOB, THIEF
from game.rules.burglary.game import Burglary
from game.solver.capabilities import part


def tidied(game: Burglary, start: Snapshot, commands: Sequence[Command]) -> list[Command]:
    """A stretch of sneaking is joined only where that leaves the house exactly as it was."""
    game.restore(start)
    worlds = [start]
    for command in commands:
        game.apply(command)
        worlds.append(game.snapshot())
    run, at = [], 0
    while at < len(commands):
        end = at
        while end < len(commands) and commands[end].verb == "sneak":
            end += 1
        joins = (
            (n, _joined(game, worlds[at], worlds[n], commands[n - 1])) for n in range(end, at, -1)
        )
        at, command = next(((n, join) for n, join in joins if join), (at + 1, commands[at]))
        run.append(command)
    return run


def _joined(game: Burglary, before: Snapshot, after: Snapshot, last: Command) -> Command | None:
    place = part(after, THIEF, c.Place)
    command = (
        last if not place or place.room == game.target.street else Command("sneak", place.room)
    )
    game.restore(before)
    try:
        game.apply(command)
    except Refused:
        return None
    # The count of tries differs, and with fixed dice means nothing.
    world = game.snapshot()
    same = all(world[id] == after[id] for id in after if id != JOB)
    return command if same and part(world, JOB, c.Clock) == part(after, JOB, c.Clock) else None
