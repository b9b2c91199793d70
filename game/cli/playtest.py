"""`heist playtest`."""

from __future__ import annotations

import argparse
import json
import os
import shlex
import sys
from contextlib import ExitStack, closing
from dataclasses import replace

from game.bots.hostile import BEST
from game.bots.playtest import terminal, wording, workers
from game.bots.playtest.cards import card_figures
from game.bots.playtest.conditions import condition
from game.bots.playtest.parts import part_figures
from game.bots.playtest.report import report
from game.bots.playtest.sheet import CsvSheet
from game.bots.playtest.tally import Tally
from game.bots.playtest.trials import Trial, swept
from game.cli.playing import WrongUsage
from game.content.bank.box import crew, shipped_box
from game.content.bank.rules_files import read_levers, rules_title
from game.core import packs
from game.core.drafts import Draft
from game.core.errors import Refused
from game.play.seating import characters_named
from game.rules.bank.box import GameBox

SEED = "playtest"
PLAYERS = 4
DEFAULTS = {"games": 1000, "rules": "standard", "bot": "careful"}
FOR_A_TARGET = {f"--{name}": name for name in ("security", "tier", "rank", "kit")} | {
    "--class": "thief"
}
MOST_JOBS = 61
"""As many as a process pool can have on Windows."""


def run(args: argparse.Namespace) -> int:
    seed, jobs = getattr(args, "seed", SEED), args.jobs or min(MOST_JOBS, workers.cores())
    if args.target is not None:
        if args.characters is not None:
            raise WrongUsage("--characters is for the bank. For a burglary, use --class.")
        from game.cli import playtest_target

        return playtest_target.run(args, seed, jobs)
    for flag, name in FOR_A_TARGET.items():
        if getattr(args, name) is not None:
            raise WrongUsage(f"{flag} is for a burglary. Name a house with --target.")
    usual = DEFAULTS | {"players": str(max(PLAYERS, (args.characters or "").count(",") + 1))}
    vars(args).update({k: value for k, value in usual.items() if getattr(args, k) is None})
    box, as_json = shipped_box(), getattr(args, "client", None) == "json"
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
        named = [*getattr(args, "packs_before", ()), *getattr(args, "packs", ())]
        print(_how_to_watch(trials[0], found, args.games, named), file=sys.stderr)
    else:
        terminal.show(tallies, box, seed)
    return 0


def _trials(args: argparse.Namespace) -> list[Trial]:
    """Raises `Refused` or `FileFault`."""
    mission = next(iter(crew().missions)) if args.mission is None else args.mission
    compared, trials = args.compare is not None, []
    named = () if args.characters is None else characters_named(args.characters)
    for rules in (args.rules, args.compare) if compared else (args.rules,):
        label = rules_title(rules) if compared else ""
        trial = Trial(rules, read_levers(rules), 0, "", "", label, characters=named)
        for name, value in (("players", args.players), ("bot", args.bot), ("mission", mission)):
            trial = trial.changed(name, value)
        for name in ("role", "policy"):
            if (value := getattr(args, name)) is None:
                continue
            if not trial.levers.traitor and not compared and value.lower() != "none":
                raise Refused(f"--{name} needs rules with a hidden role. Add --rules full.")
            trial = trial.changed(name, value) if trial.levers.traitor else trial
        trials.append(trial)
    for sweep in args.sweep:
        trials = swept(trials, sweep)
    for trial in trials:
        trial.require_seats()
    return trials


def _check_outputs(args: argparse.Namespace) -> None:
    taken = [os.path.realpath(rules) for rules in (args.rules, args.compare) if rules]
    for path in filter(None, (args.csv, args.report)):
        if os.path.realpath(path) in taken:
            raise WrongUsage(f"{path} is named twice, and one use would overwrite the other.")
        taken.append(os.path.realpath(path))


def _print_json(tallies: list[Tally], box: GameBox, found: list[str] | None) -> None:
    trials = [
        tally.figures() | {"cards": card_figures(tally, box)} | part_figures(tally, box)
        for tally in tallies
    ]
    extra: dict[str, object] = {"trials": trials} if len(trials) > 1 else {}
    if in_use := [pack.manifest for pack in packs.in_use()]:
        extra["packs"] = [{"id": m.id, "title": m.title, "version": m.version} for m in in_use]
    if found is not None:
        extra["seeds"] = found
    print(json.dumps(trials[0] | extra), flush=True)


def _how_to_watch(trial: Trial, found: list[str], games: int, named_packs: list[str]) -> str:
    if not found:
        return f"None of {games:,} games matched{wording.packs_in_use()}. Try more with --games."
    count = f"{len(found):,} of {games:,} games matched{wording.packs_in_use()}."
    if trial.label or trial.policy != BEST or trial.role != read_levers(trial.rules).role:
        # A swept lever is in no rules file that `heist bank` could be given.
        return count
    crew = f"--players {trial.players} --bots {trial.players} --bot {trial.bot}"
    if trial.characters or (trial.deals and trial.levers.abilities):
        seats = trial.setup(found[0]).seats
        count += f" The crew of the first, in order: {', '.join(who.name for who in seats)}."
        crew += f" --characters {','.join(who.character for who in seats)}"
    crew += "".join(f" --pack {shlex.quote(str(folder))}" for folder in named_packs)
    rules = f"--rules {shlex.quote(trial.rules)} --mission {trial.mission}"
    return f"{count} To watch the first:\nheist bank --seed={shlex.quote(found[0])} {crew} {rules}"
