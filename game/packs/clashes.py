"""Finds the packs with which one that is sound alone will not load, and says why."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.content import catalogue
from game.content.bank.box import card_flaws, crew, read_box, shipped_box
from game.content.bank.finale import finale_cards
from game.content.bank.rules_files import SHIPPED, pack_rules, read_levers
from game.content.campaign.scenario import shipped_scenario
from game.content.campaign.script import script
from game.content.data import DATA, origin, read_data
from game.content.flaws import refuse
from game.content.installed import InstalledPack, blamed
from game.content.scenes import books
from game.core.errors import FileFault
from game.core.listing import first_few
from game.core.packs import GAME, Pack, using
from game.core.reasons import Reason
from game.packs.checking.allowed import allowed, any_matches
from game.packs.checking.layout import RULES
from game.packs.entries import printable
from game.packs.together import Change, changes
from game.text.words import listed

NAMED = 4
MISSHAPEN = re.compile("Expected |Object |Invalid ")
"""How msgspec begins."""
Load = Callable[[], object]


class _Failure(NamedTuple):
    load: Load
    fault: FileFault
    blamed: Pack | None


class Clash(NamedTuple):
    pack: Pack
    laid: list[Pack]
    """The pack and its rivals, in order. Without any one of them the fault is not met."""
    fault: FileFault

    @property
    def rivals(self) -> list[Pack]:
        return [one for one in self.laid if one is not self.pack]


def among_installed(pack: Pack, others: list[Pack]) -> Clash | None:
    return find(pack, sorted([*others, pack], key=lambda one: one.id))


def is_likely(laid: list[Pack]) -> bool:
    """A quick look, for when `find` would keep a game waiting: it loads all the content."""
    every = (item for pack in laid for item in changes(pack).items())
    return any(_takes_out(change, value) or change[0] in RULES for change, value in every)


def find(pack: Pack, laid: list[Pack]) -> Clash | None:
    """`laid` has the pack in its place. None if they load, or if this one is not the cause."""
    while others := [one for one in laid if one is not pack]:
        if not (failure := _first_failure(laid)):
            return None
        if not (already := _first_failure(others, [failure.load])):
            fewest = _fewest(pack, laid, failure)
            return Clash(pack, fewest, failure.fault) if len(fewest) > 1 else None
        # One that was broken by hand is no reason to refuse another.
        broken = [already.blamed] if already.blamed in others else []
        broken = broken or [x for x in others if _first_failure([x], [failure.load])]
        laid = [one for one in laid if one not in (broken or others[-1:])]
    return None


def _rules() -> object:
    return [read_levers(name) for name in (*SHIPPED, *pack_rules())]


def _cards() -> None:
    """Before the box, whose tiles are slow to read."""
    refuse(card_flaws(read_box(read_data, crew(), {})))


def _scenes() -> object:
    return [books.book(kind) for kind in books.kinds()]


LOADS: tuple[Load, ...] = (
    *(catalogue.rulebook, _rules, _cards, finale_cards, script, _scenes),
    *(shipped_box, shipped_scenario),
)


def _first_failure(laid: list[Pack], loads: Iterable[Load] = LOADS) -> _Failure | None:
    with using(laid):
        for load in loads:
            try:
                load()
            except FileFault as fault:
                return _Failure(load, fault, blamed(str(fault)))
    return None


def _fewest(pack: Pack, laid: list[Pack], failure: _Failure) -> list[Pack]:
    """Each rival is found by halving, since there may be dozens of packs and a try is slow."""
    needed, rest = [pack], [one for one in laid if one is not pack]

    def fails(count: int) -> bool:
        met = _first_failure([x for x in laid if x in needed or x in rest[:count]], [failure.load])
        return met is not None and _gist(met.fault) == _gist(failure.fault)

    while count := bisect_left(range(len(rest)), True, key=fails):
        needed.append(rest[count - 1])
        del rest[count - 1 :]
    return [one for one in laid if one in needed]


def _gist(fault: FileFault) -> str:
    """Less the advice, which may list what other packs add."""
    return fault.faults[0].partition(". ")[0]


def told(clash: Clash) -> list[str]:
    """Which packs, where they disagree, and what to do."""
    pack, rivals = clash.pack, clash.rivals
    lines = [Reason("pack_updates.clash", packs=listed([_name(x) for x in (pack, *rivals)]))]
    taken = [*_taken_out(clash)] if MISSHAPEN.match(clash.fault.faults[0]) else []
    causes = taken or [*_faults(clash), Reason("pack_updates.change_one")]
    rival = rivals[-1]
    key = "switch_off" if isinstance(rival, InstalledPack) else "leave_out"
    names = {"title": pack.manifest.title, "other": rival.manifest.title}
    way_out = Reason(f"pack_updates.{key}", id=rival.id, **names)
    return [printable(line) for line in (*lines, *causes, way_out)]


def _name(pack: Pack) -> str:
    return f"{pack.manifest.title} ({pack.id})"


def _taken_out(clash: Clash) -> Iterator[str]:
    """Entries that one pack takes out and a later one sets, which leaves half an entry."""
    changed = [(pack, changes(pack)) for pack in clash.laid]
    for number, (first, firsts) in enumerate(changed):
        for entry in (x for x, value in firsts.items() if _takes_out(x, value)):
            for later, laters in changed[number + 1 :]:
                sets = any(change[: len(entry)] == entry for change in laters)
                if sets and laters.get(entry) is not False:
                    with using([later]):
                        file = _within(origin(entry[1:], *entry[0].split("/")), [later])
                    yield Reason(
                        "pack_updates.taken",
                        file=file,
                        key=".".join(entry[1:]),
                        first=first.manifest.title,
                        later=later.manifest.title,
                    )


def _takes_out(change: Change, value: object) -> bool:
    return value is False and any_matches(change[1:], allowed().file(change[0]).takes_out)


def _faults(clash: Clash) -> Iterator[str]:
    """The loader's own words, then what each pack sets that bears on them."""
    path = Path(str(clash.fault.file))
    file, owner = _within(path, clash.laid), [x for x in clash.laid if x.root in path.parents]
    for why in map(_plain, clash.fault.faults[:NAMED]):
        if owner:
            yield Reason("pack_updates.fault_of", title=owner[0].manifest.title, file=file, why=why)
        else:
            yield Reason("pack_updates.fault", file=file, why=why)
    words = set(re.findall(r"\w+", " ".join(clash.fault.faults)))
    for pack in clash.laid:
        changed = changes(pack)
        keyed = [change for change in changed if change[1:]]
        here = [x for x in keyed if file.lower().startswith("/".join((*DATA, x[0])))]
        named = [x for x in keyed if x[-1] in words]
        shown = named or [x for x in here if words & {*x[1:]}] or here
        sorts = {change: (change[0], _takes_out(change, changed[change])) for change in shown}
        for (source, out), alike in groupby(shown, sorts.__getitem__):
            keys = [".".join(change[1:]) for change in alike]
            keys = first_few(keys, NAMED)
            key = "pack_updates.takes_out" if out else "pack_updates.sets"
            yield Reason(key, title=pack.manifest.title, keys=listed(keys), file=source)


def _plain(why: str) -> str:
    """msgspec tells of objects and types, which say nothing to a designer."""
    if not MISSHAPEN.match(why):
        return why.replace("`", "")
    keys = re.findall(r"\w+", why.partition(" - at ")[2])
    keys += re.findall(r"field `(\w+)`", why)
    return f"{'.'.join(keys) or 'an entry'}: {Reason('pack_updates.misshapen')}"


def _within(path: Path, laid: list[Pack]) -> str:
    roots = (pack.root for pack in (*laid, GAME) if path.is_relative_to(pack.root))
    return path.relative_to(next(roots, path.parent)).as_posix()
