"""Plays a little of whatever a pack touches, so that a failure is met here and not in a game."""

from __future__ import annotations

import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content import catalogue
from game.content.bank.rules_files import SHIPPED, pack_rules
from game.content.scenes import books
from game.core.errors import FileFault
from game.core.packs import MANIFEST
from game.packs.checking import playing
from game.packs.checking.documents import SHARED, Documents
from game.packs.checking.findings import Findings
from game.packs.checking.layout import HOUSE, Contents, MapFile
from game.packs.checking.maps import CITY, SCENE

SECONDS = 30
"""Of processor time for one trial, which is many times what any needs."""
MOST_EACH = 6
"""Of a pack's missions, pieces and the like: more would make a large pack slow to install."""
BURGLARY = ("burglary.toml", "prose.toml", "briefing.toml", "reports.toml")
FINALE = ("bank/finale", "bank/crew.toml")


class PackTrial(NamedTuple):
    what: str
    files: list[Path]
    """Those that it tries. One of them is at fault if it fails."""
    play: Callable[[], object]


class Overrun(BaseException):
    """Not an `Exception`, which the game might catch."""


def run_trials(
    contents: Contents, sorts: dict[MapFile, str], data: Documents, found: Findings
) -> None:
    for trial in _trials(contents, sorts, data):
        if not trial.files or any(map(found.at_fault, trial.files)):
            continue
        try:
            with _deadline():
                trial.play()
        except FileFault as fault:
            own = found.pack.root in Path(str(fault.file)).parents
            if own:
                found.fault(fault.file, *fault.faults)
            else:
                _failed(trial, f"stopped: {' '.join(fault.faults).rstrip('.')}", found)
        except Overrun:
            _failed(trial, f"was still going after the limit of {SECONDS} seconds", found)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {str(error)[:100]}, in {place.name}"
            _failed(trial, f"broke down ({cause})", found)


def _failed(trial: PackTrial, how: str, found: Findings) -> None:
    if len(trial.files) == 1:
        mend = "Undo its changes one at a time to find the cause."
        found.fault(trial.files[0], f"a trial of {trial.what} {how}. {mend}")
    else:
        names = ", ".join(found.within(path) for path in trial.files[:MOST_EACH])
        more = ", or a file like them" * (len(trial.files) > MOST_EACH)
        found.fault(
            MANIFEST, f"a trial of {trial.what} {how}. The cause is in one of {names}{more}."
        )


def _trials(contents: Contents, sorts: dict[MapFile, str], data: Documents) -> Iterator[PackTrial]:
    def files(*starts: str) -> list[Path]:
        held = contents.data.items()
        return [path for source, paths in held if source.startswith(starts) for path in paths]

    def maps(sort: str) -> list[MapFile]:
        return [map for map in sorts if sorts[map] == sort]

    for map in maps(HOUSE):
        yield PackTrial("the house", [map.path], partial(playing.burglary, map.id))
    for map in maps(SCENE):
        yield PackTrial("the scene", [map.path], partial(playing.scene, map.id))
    kits: list[tuple[str, ...]] = [
        (id,) for id in data.added("burglary.toml", "gadgets")[:MOST_EACH]
    ]
    for kit in kits or [()]:
        yield PackTrial("a burglary", files(*BURGLARY), partial(playing.shipped_burglary, kit))
    for id, (kind, _) in books.shipped().items():
        tried = files(f"scenes/{kind}", SHARED, "scenes/words.toml")
        if kind == "delve":
            tried += [*files("undercroft.toml"), *(map.path for map in maps("undercroft room"))]
        yield PackTrial(f"the scene {id}", tried, partial(playing.shipped_scene, id))
    for map in maps("room piece")[:MOST_EACH]:
        yield PackTrial("a contract", [map.path], partial(playing.house_with, map.path))
    # Other numbers may leave no generated house that can be robbed. A gadget cannot.
    tables = data.touched["burglary.toml"].own if "burglary.toml" in data.touched else {}
    retuned = [path for path, table in tables.items() if table.keys() - {"gadgets"}]
    yield PackTrial("a contract", [*files("contracts.toml"), *retuned], playing.contracts)

    bank = [*files("bank/", "reports.toml"), *contents.rules, *(x.path for x in maps("room tile"))]
    missions = data.added("bank/crew.toml", "missions")[:MOST_EACH]
    names = [*SHIPPED, *list(pack_rules())[:MOST_EACH]]
    for number in range(max(len(names), len(missions))):
        rules, mission = names[number % len(names)], [*missions[number:], None][0]
        yield PackTrial(f"the bank's {rules} rules", bank, partial(playing.bank, rules, mission))
    yield PackTrial("the bank's cards", bank, playing.cards)
    yield PackTrial("the finale", files(*FINALE), playing.finale)

    targets = [*catalogue.shipped_files(), *data.added(CITY, "targets")]
    campaign = files("city/", "outfit/", "campaign/", "reports.toml", "bank/finale.toml")
    campaign += [map.path for map in maps(HOUSE) if map.id in targets]
    matters = data.touched.get("campaign/matters")
    own = [id for table in matters.own.values() for id in table if table[id]] if matters else []
    yield PackTrial("a campaign", campaign, partial(playing.campaign, own[: 2 * MOST_EACH]))


@contextmanager
def _deadline() -> Iterator[None]:
    """Only where there are timers. Elsewhere a trial is held by its count of moves."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def overrun(*_: object) -> None:
        raise Overrun

    before = signal.signal(signal.SIGVTALRM, overrun)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
