"""Collects what a check finds, by the pack's own file, and says each thing once."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.core.errors import FileFault
from game.core.files import decode, read_bytes
from game.core.packs import GAME, MANIFEST, Pack
from game.packs.checking.allowed import allowed
from game.packs.entries import printable

PLURALS = {"person": "people", "set of rules": "sets of rules"}
LONGEST = 600
"""Of one fault's sentence, which may quote a stranger's text."""
CHOICES, MOST_CHOICES = "Use one of: ", 12


@dataclass
class PackReport:
    faults: list[FileFault] = field(default_factory=list)
    """One for each file at fault, which is named by its path within the pack."""
    notes: list[str] = field(default_factory=list)
    adds: list[str] = field(default_factory=list)
    """Counted phrases, such as "1 house"."""
    changes: list[str] = field(default_factory=list)
    """The same, and what cannot be counted, such as "the city's rules"."""
    takes_out: list[str] = field(default_factory=list)
    maps: dict[str, str] = field(default_factory=dict)
    """The path of each house and scene that has no fault, by its id. Only if thorough."""


class Enough(Exception):
    """There are too many faults to go on."""


class Findings:
    def __init__(self, pack: Pack, most: int = 0) -> None:
        self.pack = pack
        self.faults: dict[str, dict[str, None]] = {}
        self.notes: dict[str, None] = {}
        self.adds, self.changes, self.takes_out = Counter[str](), Counter[str](), Counter[str]()
        self.uncounted: dict[str, None] = {}
        self.maps: dict[str, str] = {}
        self.excused: set[str] = set()
        """Ids that are missing only through a fault that has been named."""
        self.lost_pictures: set[str] = set()
        """The same, for pictures."""
        self._left = most or allowed().limits.faults

    def within(self, file: object) -> str:
        """A file's path in the pack. For one of the game's, where the pack's copy would be."""
        path = Path(str(file))
        root = next((x for x in (self.pack.root, GAME.root) if path.is_relative_to(x)), None)
        inside = (path.relative_to(root) if root else path).as_posix()
        return MANIFEST if inside == "." else inside

    def fault(self, file: object, *faults: str) -> None:
        """Raises `Enough`."""
        for fault in faults:
            self.faults.setdefault(self.within(file), {})[self._tidy(fault)] = None
            self._left -= 1
            if not self._left:
                most = f"the check stops at the limit of {allowed().limits.faults:,} faults."
                self.fault(MANIFEST, f"{most} Mend these, and check again.")
                raise Enough

    def note(self, file: object, *notes: str) -> None:
        self.notes |= dict.fromkeys(self._tidy(f"{self.within(file)}: {note}") for note in notes)

    def excuse_ids_in(self, path: Path) -> None:
        """Those that a file which cannot be used seems to hold."""
        with suppress(FileFault):
            text = decode(read_bytes(path), errors="replace").lower()
            self.excused |= set(re.findall(rf"\b{self.pack.prefix}\w+", text))

    def echoes(self, fault: str) -> bool:
        return not self.excused.isdisjoint(re.findall(r"\w+", fault))

    def at_fault(self, file: object) -> bool:
        return self.within(file) in self.faults

    @contextmanager
    def catching(self, file: object = None) -> Iterator[None]:
        """Notes a `FileFault`, as this file's if one is given."""
        try:
            yield
        except FileFault as fault:
            self.fault(file or fault.file, *fault.faults)

    def _tidy(self, text: str) -> str:
        text = text.replace(f"{self.pack.root}{os.sep}", "")
        text = self._fewer_choices(text) if len(text) > LONGEST else text
        return printable(text if len(text) <= LONGEST else f"{text[:LONGEST]}...")

    def _fewer_choices(self, text: str) -> str:
        """The pack's own come first, since they are the likeliest to be meant."""
        why, offered, rest = text.partition(CHOICES)
        names = rest.removesuffix(".").split(", ")
        if not offered or len(names) <= MOST_CHOICES:
            return text
        names.sort(key=lambda name: not name.startswith(self.pack.prefix))
        shown = ", ".join(names[:MOST_CHOICES])
        return f"{why}{offered}{shown}, or {len(names) - MOST_CHOICES:,} more."

    def report(self) -> PackReport:
        return PackReport(
            [FileFault(printable(file), *self.faults[file]) for file in sorted(self.faults)],
            list(self.notes),
            _counted(self.adds),
            [*_counted(self.changes), *self.uncounted],
            _counted(self.takes_out),
            self.maps,
        )


def _counted(counts: Counter[str]) -> list[str]:
    return [
        f"{n} {noun if n == 1 else PLURALS.get(noun, f'{noun}s')}"
        for noun, n in counts.items()
        if noun and n
    ]
