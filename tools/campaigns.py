"""`python -m tools.campaigns`: has the bot play whole campaigns, and tells how they went."""

from __future__ import annotations

import argparse
import multiprocessing
import sys
import traceback
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import median
from typing import get_args

from game.bots.campaign.boss import CampaignResult, play
from game.bots.campaign.office import PlayStyle, Stuck
from game.bots.playtest.tally import wilson
from game.bots.playtest.workers import cores
from game.content.campaign.scenario import shipped_scenario
from game.core.dice import Dice
from game.core.difficulty import Difficulty
from game.core.errors import FileFault
from game.rules.campaign.scenario import Beginning

WEEK = 7


def attempt(style: PlayStyle, beginning: Beginning) -> CampaignResult | str:
    """The result, or what went wrong."""
    which = f"seed {beginning.dice.seed!r}, {beginning.thief}"
    try:
        return play(beginning, style)
    except Stuck as why:
        return f"{which}: stuck: {why}."
    except Exception as error:
        at = traceback.extract_tb(error.__traceback__)[-1]
        return f"{which}: crashed at {Path(at.filename).name}:{at.lineno}: {error!r}"


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common()) or "none"


def _scenes(results: Sequence[CampaignResult]) -> list[str]:
    played = Counter(scene for result in results for scene in result.scenes)
    return [
        f"{id} {played[id, True]} of {played[id, True] + played[id, False]}"
        for id in sorted({id for id, _ in played})
    ]


def report(results: Sequence[CampaignResult]) -> list[str]:
    endings, burglaries = Counter(result.ending for result in results), Counter[str]()
    for result in results:
        burglaries.update(result.burglaries)
    wins, games = endings["won"], len(results)
    minutes = [result.minutes for result in results]
    low, high = wilson(wins, games)
    return [
        f"Won {wins} of {games}: {wins / games:.0%} (95% interval {low:.0%} to {high:.0%}).",
        f"Endings: {_counts(endings)}.",
        f"Medians: {median(r.days for r in results):g} days,"
        f" {median(sum(r.burglaries.values()) for r in results):g} burglaries,"
        f" {median(r.jobs for r in results):g} jobs,"
        f" {median(r.bank_tries for r in results):g} bank tries.",
        f"Burglaries: {_counts(burglaries)}.",
        f"Scenes won: {', '.join(_scenes(results)) or 'none played'}.",
        f"Minutes for a person: least {min(minutes):.0f}, median {median(minutes):.0f},"
        f" most {max(minutes):.0f}. Median grip at the end: {median(r.grip for r in results):g}.",
        f"Secrets spent: {_counts(Counter(how for r in results for how in r.spent))}."
        f" Median clout at the end: {median(r.clout for r in results):g}.",
        f"Campaigns in which it killed nobody: {sum(not r.killed for r in results)}.",
        *_pace(results),
    ]


def _pace(results: Sequence[CampaignResult]) -> list[str]:
    """`PaceLog` says what counts as a real decision."""
    gaps = [gap for result in results for gap in result.pace.gaps(result.days)]
    fuses = [len(fuse) for result in results for fuse in result.pace.by_fuse]
    seen = [set(result.pace.matters) for result in results]
    answers = {answer for result in results for answer in result.pace.answers}
    plans = Counter(result.plan for result in results if result.plan)
    won = Counter(result.plan for result in results if result.ending == "won")
    lines = [
        f"Gaps between real decisions: {sum(gap <= WEEK for gap in gaps) / len(gaps):.1%} of"
        f" {len(gaps)} are {WEEK} days or less, and the longest is {max(gaps)}.",
        f"Matters: {len(set().union(*seen))} different ones, and {len(answers)} different answers.",
        f"Won, by plan: {', '.join(f'{plan} {won[plan]} of {n}' for plan, n in plans.items())}.",
    ]
    if fuses:
        lines.append(f"Matters in a fuse: least {min(fuses)}, median {median(fuses):g}.")
    first_fuses = [set(result.pace.by_fuse[0]) for result in results if result.pace.by_fuse]
    for when, lists in (("in their first fuse", first_fuses), ("in all", seen)):
        pairs = combinations(filter(None, lists), 2)
        if shared := [len(a & b) / min(len(a), len(b)) for a, b in pairs]:
            lines.append(
                f"Matters that two seeds share {when}, out of the shorter list:"
                f" median {median(shared):.0%}, most {max(shared):.0%};"
                f" over half in {sum(part > 0.5 for part in shared)} of {len(shared)} pairs."
            )
    return lines


def _parser(classes: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.campaigns", description=__doc__)
    parser.add_argument("--games", type=int, default=100, metavar="N")
    parser.add_argument("--style", choices=get_args(PlayStyle), default="quiet")
    parser.add_argument("--class", dest="thief", choices=classes, help="default: each in turn")
    parser.add_argument("--difficulty", choices=get_args(Difficulty), default="normal")
    parser.add_argument(
        "--seed",
        default="campaign",
        metavar="TEXT",
        help="games are seeded TEXT, TEXT-1, TEXT-2..., so --games 1 replays any of them",
    )
    parser.add_argument("--jobs", type=int, default=cores(), metavar="N")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        classes = list(shipped_scenario().rulebook.classes)
    except FileFault as error:
        print(error, file=sys.stderr)
        return 1
    parser = _parser(classes)
    args = parser.parse_args(argv)
    if min(args.games, args.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    beginnings = [
        Beginning(
            args.thief or classes[n % len(classes)],
            Dice(f"{args.seed}-{n}" if n else args.seed),
            args.difficulty,
        )
        for n in range(args.games)
    ]
    one, jobs = partial(attempt, args.style), min(args.jobs, args.games)
    if jobs == 1:
        played = list(map(one, beginnings))
    else:
        with multiprocessing.get_context("spawn").Pool(jobs) as pool:
            played = pool.map(one, beginnings, chunksize=1)
    results = [result for result in played if isinstance(result, CampaignResult)]
    faults = [fault for fault in played if isinstance(fault, str)]
    print(*(report(results) if results else ()), *faults, sep="\n")
    print(f"{len(faults)} crashed or stuck.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
