"""`python -m tools.contract_sweep`: generates houses, checks each, and replays its solved runs."""

from __future__ import annotations

import argparse
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from game.content.catalogue import rulebook
from game.contracts.brief import Brief
from game.contracts.offer import Proof, prove, terms_for
from game.contracts.security.securing import drafts, secured
from game.core.errors import FileFault, Refused
from game.rules.burglary.game import Burglary
from game.solver.check import faults


class Report(NamedTuple):
    brief: Brief
    faults: list[str]
    seconds: float = 0
    processor: float = 0
    misfits: int = 0
    unsolved: int = 0
    rooms: int = 0
    coin: int = 0
    cadence: int = 0


def replay_faults(proof: Proof) -> Iterator[str]:
    target = proof.site.target
    prizes = {id for id, item in target.items.items() if item.prize}
    for thief, commands in proof.runs.items():
        game = Burglary(target, terms_for(target, thief), rulebook())
        try:
            for command in commands:
                game.apply(command)
        except Refused as refusal:
            yield f"the {thief}'s run is refused: {refusal}"
            continue
        outcome = game.outcome()
        if not outcome or outcome.kind != "clean" or not prizes <= set(outcome.loot):
            yield f"the {thief}'s run does not end clean with every prize."


def inspect_secured(brief: Brief) -> Report:
    """Its seconds are those of the twists alone."""
    house = prove(brief).site
    start, processor = time.perf_counter(), time.process_time()
    try:
        site = secured(house, brief.security)
    except FileFault as fault:
        return Report(brief, [str(fault)])
    spent, target = (time.perf_counter() - start, time.process_time() - processor), site.target
    unsolved = next(drafts(house, brief.security)).tiles != site.tiles
    rooms, coin = len(target.building.rooms) - 1, sum(i.value for i in target.items.values())
    return Report(brief, faults(site), *spent, 0, unsolved, rooms, coin, target.cadence)


def inspect(brief: Brief) -> Report:
    start, processor = time.perf_counter(), time.process_time()
    try:
        proof = prove(brief)
    except FileFault as fault:
        return Report(brief, [str(fault)])
    spent, target = (
        (time.perf_counter() - start, time.process_time() - processor),
        proof.site.target,
    )
    found = [*faults(proof.site), *replay_faults(proof)]
    rooms, coin = len(target.building.rooms) - 1, sum(i.value for i in target.items.values())
    return Report(brief, found, *spent, proof.misfits, proof.unsolved, rooms, coin, target.cadence)


def _span(numbers: list[int]) -> str:
    return f"{min(numbers)}-{max(numbers)}"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.contract_sweep", description=__doc__)
    parser.add_argument("--houses", type=int, default=500, metavar="N")
    parser.add_argument("--seed", default="sweep", metavar="TEXT")
    parser.add_argument("--security", type=int, default=1, choices=(1, 2, 3))
    args = parser.parse_args(argv)
    if args.houses < 1:
        parser.error("--houses must be at least 1")
    briefs = [
        Brief(f"{args.seed} {n}", 1 + n % 3, security=args.security) for n in range(args.houses)
    ]
    with ProcessPoolExecutor() as pool:
        reports = list(
            pool.map(inspect if args.security == 1 else inspect_secured, briefs, chunksize=5)
        )
    for report in reports:
        for fault in report.faults:
            print(f"seed {report.brief.seed!r}, tier {report.brief.tier}: {fault}")
    failed = sum(bool(report.faults) for report in reports)
    print(f"{len(reports):,} houses, {failed:,} at fault.")
    for tier in sorted({brief.tier for brief in briefs}):
        some = [report for report in reports if report.brief.tier == tier]
        times = sorted(report.processor for report in some)
        print(
            f"Tier {tier}: {len(some)} houses, {_span([r.rooms for r in some])} rooms, "
            f"{_span([r.coin for r in some])} coin, cadence {_span([r.cadence for r in some])}.\n"
            f"  {sum(bool(r.misfits or r.unsolved) for r in some)} seeds needed another house: "
            f"{sum(bool(r.misfits) for r in some)} for a misfit, "
            f"{sum(bool(r.unsolved) for r in some)} for want of a run.\n"
            f"  Processor seconds: median {statistics.median(times):.2f}, "
            f"95th percentile {times[len(times) * 95 // 100]:.2f}, most {times[-1]:.2f}. "
            f"By the clock: median {statistics.median(r.seconds for r in some):.2f}."
        )
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
