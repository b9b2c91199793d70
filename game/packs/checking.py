"""Finds every fault of a pack, checked by itself over the game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.content import catalogue
from game.content.bank.box import shipped_box
from game.content.bank.finale import finale_cards
from game.content.bank.rules_files import SHIPPED, pack_rules, read_levers
from game.content.campaign.scenario import citizens, shipped_scenario
from game.core.errors import FileFault
from game.core.packs import Pack, using
from game.text.words import counted


@dataclass
class PackReport:
    faults: list[FileFault] = field(default_factory=list)
    """One for each file at fault, which is named by its path within the pack."""
    notes: list[str] = field(default_factory=list)
    adds: list[str] = field(default_factory=list)
    """Counted phrases, such as "1 house"."""
    changes: list[str] = field(default_factory=list)


def check(pack: Pack, *, thorough: bool = True) -> PackReport:
    """Unless `thorough`, it reads only the TOML and the names of the files.

    It changes the packs in use while it runs, so do not call it during a game.
    """
    report, faults = PackReport(), dict[str, FileFault]()
    with using([pack]):
        loaders: list[Callable[[], object]] = [catalogue.rulebook, citizens, finale_cards]
        loaders += [partial(read_levers, name) for name in (*SHIPPED, *pack_rules())]
        if thorough:
            loaders += [shipped_box, shipped_scenario]
        for load in loaders:
            try:
                load()
            except FileFault as fault:
                file = Path(str(fault.file))
                within = file.relative_to(pack.root) if file.is_relative_to(pack.root) else file
                faults[str(fault)] = FileFault(within.as_posix(), *fault.faults)
    if maps := catalogue.maps_of(pack):
        report.adds.append(counted(len(maps), "map"))
    report.faults = list(faults.values())
    return report
