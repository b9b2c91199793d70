"""Everything that is wrong with a map at any security level, each thing said once."""

from __future__ import annotations

from typing import NamedTuple

from game.content import catalogue
from game.content.notes import notes
from game.content.site import Site, Unsound
from game.core.errors import FileFault
from game.rules.burglary.target import SECURITY_LEVELS
from game.solver.check import doubts, faults
from game.solver.floors import on_bare_ground, unpainted


class Review(NamedTuple):
    faults: list[str]
    unpainted: list[str]
    """Faults too, but they do not stop it being played."""
    notes: list[str]


def review_levels(site: Site, unread: list[str]) -> Review:
    """`site` is the first level, and `unread` the faults met in reading it."""
    levels = [_review(site, unread), *(_higher(site, level) for level in SECURITY_LEVELS[1:])]
    return Review(*map(_once_each, zip(*levels, strict=True)))


def _higher(site: Site, level: int) -> Review:
    try:
        return _review(site.at(level, catalogue.rulebook()), [])
    except Unsound as unsound:
        return _review(unsound.rest, list(unsound.faults))
    except FileFault as fault:
        return Review(list(fault.faults), [], [])


def _review(site: Site, unread: list[str]) -> Review:
    return Review(
        [*unread, *faults(site, whole=not unread)],
        list(unpainted(site)),
        [*notes(site), *on_bare_ground(site), *(() if unread else doubts(site))],
    )


def _once_each(by_level: tuple[list[str], ...]) -> list[str]:
    first_at: dict[str, int] = {}
    for level, lines in zip(SECURITY_LEVELS, by_level, strict=True):
        for line in lines:
            first_at.setdefault(line, level)
    return [f"at security {level}, " * (level > 1) + line for line, level in first_at.items()]
