"""`heist playtest`."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.playing import WrongUsage
from game.core.errors import Refused

if TYPE_CHECKING:
    from game.bots.playtest.tally import Tally
    from game.bots.playtest.trials import Trial
    from game.rules.bank.box import GameBox

SEED = "playtest"
MOST_GAMES = 10_000_000
MOST_JOBS = 61
"""As many as a process pool can have on Windows."""


def add_to(commands: Any) -> None:
    about = "Bots play the bank job many times, and the games are counted."
    parser = commands.add_parser("playtest", help="measure the bank's rules", description=about)
    add, unset = parser.add_argument, argparse.SUPPRESS
    add("--games", metavar="N", type=_up_to(MOST_GAMES), default=1000, help="default 1000")
    add("--players", metavar="N", default="4", help="2 to 6; default 4")
    add("--rules", metavar="R", default="standard", help="standard, classic, full or a TOML file")
    add("--bot", metavar="NAME", default="careful", help="careful, aggressive or random")
    add("--mission", metavar="ID", help="default: the first")
    add("--seed", metavar="TEXT", default=unset, help=f"game N plays TEXT-N; default {SEED}")
    add("--jobs", metavar="N", type=_up_to(MOST_JOBS), help="processes; default one a core")
    add("--compare", metavar="RULES", help="also play these rules, on the same seeds")
    add(
        "--sweep",
        metavar="LEVER=V1,V2",
        action="append",
        default=[],
        help="try each value of a lever, or of players, bot, mission or goal",
    )
    add("--find", metavar="CONDITION", help="print seeds, for example: wake@1, card=boxer, police")
    add("--csv", metavar="FILE", type=Path, help="write a row for each game")
    add("--report", metavar="FILE.html", type=Path, help="write a page of charts")
    json = "print the figures as one JSON object"
    add("--json", dest="client", action="store_const", const="json", default=unset, help=json)
    parser.set_defaults(run=run)


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most:,}")
        return int(text)

    return number


def run(args: argparse.Namespace) -> int:
    from game.bots.playtest import terminal, workers
    from game.bots.playtest.conditions import condition
    from game.bots.playtest.report import report
    from game.bots.playtest.sheet import CsvSheet
    from game.bots.playtest.tally import Tally
    from game.content.bank.box import shipped_box
    from game.core.drafts import Draft

    box, as_json = shipped_box(), getattr(args, "client", None) == "json"
    # Bytes that are not UTF-8 reach us as lone surrogates, which cannot seed the dice.
    seed = getattr(args, "seed", SEED).encode(errors="backslashreplace").decode()
    try:
        trials = _trials(args)
        wanted = None if args.find is None else condition(args.find, box)
    except Refused as refusal:
        raise WrongUsage(refusal) from None
    if wanted and len(trials) > 1:
        raise WrongUsage(
            "--find looks at one set of rules, so cannot go with a sweep or --compare."
        )
    if wanted and "character=" not in args.find.lower().replace(" ", ""):
        # A seed is found to be replayed, and `heist bank` seats the characters in order.
        trials = [replace(trials[0], deals=False)]
    _check_outputs(args)

    tallies, found = [Tally(trial) for trial in trials], []
    jobs = args.jobs or min(MOST_JOBS, workers.cores())
    with ExitStack() as stack:
        sheet = CsvSheet(stack.enter_context(Draft(args.csv))) if args.csv else None
        page = stack.enter_context(Draft(args.report)) if args.report else None
        advance = stack.enter_context(terminal.progress_bar(args.games * len(trials)))
        records = workers.records(box, trials, seed, args.games, jobs)
        for place, record in stack.enter_context(closing(records)):
            tallies[place].add(record)
            if sheet:
                sheet.add(trials[place], record)
            if wanted and wanted(record):
                found.append(record.seed)
                if not as_json:
                    print(record.seed, flush=True)
            advance()
        if page:
            page.write(report(tallies, box, seed))

    if as_json:
        _print_json(tallies, box, found if wanted else None)
    elif wanted:
        print(_how_to_watch(trials[0], found, args.games), file=sys.stderr)
    else:
        terminal.show(tallies, box, seed)
    return 0


def _trials(args: argparse.Namespace) -> list[Trial]:
    """Raises `Refused` or `FileFault`."""
    from game.bots.playtest.trials import Trial, swept
    from game.content.bank.box import crew
    from game.content.bank.rules_files import read_levers

    mission = next(iter(crew().missions)) if args.mission is None else args.mission
    compared, trials = args.compare is not None, []
    for rules in (args.rules, args.compare) if compared else (args.rules,):
        trial = Trial(rules, read_levers(rules), 0, "", "", label=rules if compared else "")
        for name, value in (("players", args.players), ("bot", args.bot), ("mission", mission)):
            trial = trial.changed(name, value)
        trials.append(trial)
    for sweep in args.sweep:
        trials = swept(trials, sweep)
    return trials


def _check_outputs(args: argparse.Namespace) -> None:
    taken = [os.path.realpath(rules) for rules in (args.rules, args.compare) if rules]
    for path in filter(None, (args.csv, args.report)):
        if os.path.realpath(path) in taken:
            raise WrongUsage(f"{path} is named twice, and one use would overwrite the other.")
        taken.append(os.path.realpath(path))


def _print_json(tallies: list[Tally], box: GameBox, found: list[str] | None) -> None:
    import json

    from game.bots.playtest.cards import card_figures
    from game.bots.playtest.parts import part_figures

    trials = [
        tally.figures() | {"cards": card_figures(tally, box)} | part_figures(tally, box)
        for tally in tallies
    ]
    extra: dict[str, object] = {"trials": trials} if len(trials) > 1 else {}
    if found is not None:
        extra["seeds"] = found
    print(json.dumps(trials[0] | extra), flush=True)


def _how_to_watch(trial: Trial, found: list[str], games: int) -> str:
    import shlex

    if not found:
        return f"None of {games:,} games matched. Try more with --games."
    count = f"{len(found):,} of {games:,} games matched."
    if trial.label:
        # A swept lever is in no rules file that `heist bank` could be given.
        return count
    if trial.deals and trial.levers.abilities:
        names = ", ".join(seat.name for seat in trial.setup(found[0]).seats)
        return f"{count} The crew of the first, in order: {names}."
    crew = f"--players {trial.players} --bots {trial.players} --bot {trial.bot}"
    rules = f"--rules {shlex.quote(trial.rules)} --mission {trial.mission}"
    return f"{count} To watch the first:\nheist bank --seed={shlex.quote(found[0])} {crew} {rules}"
