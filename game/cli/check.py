"""`heist check`."""

from __future__ import annotations

import argparse
import contextlib
import sys
from functools import partial

from game.bots.burglars.ladder import Series, robberies
from game.cli import check_pack, check_scene
from game.content import catalogue
from game.content.levels import drawn_levels
from game.content.project import PROJECT, is_stale
from game.content.site import Unsound
from game.core.errors import FileFault
from game.core.packs import enclosing
from game.play import scene_maps
from game.play.orders import Orders
from game.play.par import par_of
from game.rules.burglary.target import Target
from game.solver.review import review_levels
from game.solver.search import BUDGET, best_terms
from game.solver.solving import solved
from game.text.burglary.par import at_rank, verdict

REAL_GAMES = 10
RANKS = (None, 5, 8)
"""Those tried, from the one that the map is played at. None is each class's starting ranks."""


def run(args: argparse.Namespace) -> int:
    status = 0
    for name in args.maps:
        try:
            if source := check_pack.source_of(name):
                solved = partial(_checked, security=args.security, notes=False)
                status = status if check_pack.run(source, solved) else 1
            else:
                print(f"{name}: no faults. {_checked(name, args.security)}")
        except FileFault as fault:
            print(fault, file=sys.stderr)
            status = 1
    return status


def _checked(name: str, security: int | None, *, notes: bool = True) -> str:
    """Whether it can be won at that level. Raises `FileFault` for a fault at any."""
    if scene_maps.is_scene(name):
        return check_scene.checked(name, security or 1)
    try:
        site, unread = catalogue.site(name), list[str]()
    except Unsound as unsound:
        site, unread = unsound.rest, list(unsound.faults)
    review = review_levels(site, unread)
    if notes:
        _note(name, review.notes)
    if review.faults:
        raise FileFault(name, *review.faults, *review.unpainted)
    try:
        told = _winnable(site.at(security or 1, catalogue.rulebook()).target, security or 1)
    except FileFault as fault:
        raise FileFault(name, *fault.faults, *review.unpainted) from fault
    if review.unpainted:
        raise FileFault(name, *review.unpainted)
    if not security and (higher := drawn_levels(site.whole)):
        flags = " or ".join(f"--security {level}" for level in higher)
        return f"{told} Only security 1 was played: add {flags}."
    return told


def _note(name: str, found: list[str]) -> None:
    with contextlib.suppress(FileFault, OSError, ValueError):
        if (file := catalogue.designers_file(name)) and is_stale(file.with_name(PROJECT)):
            mend = f"Run `heist new-map --mend` on its folder, {file.parent}"
            if root := enclosing(file.resolve().parent):
                mend = f"Run `heist new-pack --mend` on its pack, {root}"
            found.append(
                f"project {PROJECT}: its commands name an installation that is gone. {mend}"
            )
    for note in found:
        print(f"{name}: note: {note}", file=sys.stderr)


def _with_real_dice(target: Target, thief: str, security: int) -> str:
    series = Series(target.id, security, "planner", (thief,))
    done = [robberies(series, f"check-{n}", target)[0] for n in range(REAL_GAMES)]
    wins = sum(robbery.clean for robbery in done)
    told = f"With real dice, the planner bot did it unseen {wins} times in {REAL_GAMES}"
    return (
        f"{told}: `heist playtest --target` says what stops it."
        if 2 * wins < REAL_GAMES
        else f"{told}."
    )


def _winnable(target: Target, security: int) -> str:
    """Raises `FileFault` if it is not."""
    rules, played = catalogue.rulebook(), Orders().fit_for(target).rank
    usual = f"{at_rank(played)}, as tier {target.tier} is played"
    unsure: dict[int | None, str] = {}
    for rank in (played, *(rank for rank in RANKS if (rank or 0) > (played or 0))):
        told = []
        for thief, kind in rules.classes.items():
            terms = best_terms(target, rules, thief, rank, security)
            # One long search is worth waiting for, but not one for every class and rank.
            game, solution = solved(
                target, terms, rules, BUDGET // 6 if unsure else BUDGET, prove=False
            )
            if solution.commands is not None:
                took = f"The first run found takes {solution.turns} turns, and may not be the "
                took += "shortest: `heist solve` looks for that."
                if rank == played:
                    real = _with_real_dice(target, thief, security)
                    return f"A {kind.name} can win it {usual}. {took} {real}"
                if played in unsure:
                    doubt = f"But the search ran out before it found a run {usual}."
                    return f"{doubt} A {kind.name} can win it {at_rank(rank)}. {took}"
                only = f"It can be won only at a higher rank: a {kind.name} can {at_rank(rank)}."
                return f"But no class can win it {usual}. {only} Raise its tier, or ease it. {took}"
            told.append(verdict(par_of(game, solution)))
            if solution.verdict == "out_of_budget":
                unsure.setdefault(rank, told[-1])
    if unsure:
        return f"Whether it can be won is not known. {next(iter(unsure.values()))}"
    raise FileFault(target.id, f"the map: no class of rank {rank} can win it. {told[0]}")
