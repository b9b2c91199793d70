"""A game of every mode, and a net for faults: what the fuzzer and the monkey share."""

from __future__ import annotations

import argparse
import contextlib
import gzip
import os
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from random import Random
from unittest import mock

from game.core.errors import FileFault, Refused
from game.saves import format
from game.text.console import Console

FIXTURES = Path(__file__).resolve().parents[1] / "tests" / "saves" / "fixtures"
HANG_SECONDS = 20
"""Of processor time, so that a busy machine is not a hang."""
ODD_TEXT = (
    *(
        "",
        " ",
        "\0",
        "\x1b[2J",
        "\u0301",
        "\u202e",
        "\ufeff",
        "名前",
        "اسم",
        "🕵",
        "İß",
        "²",
        "٣",
        "½",
    ),
    *("<b>&amp;", "{0}", "{", "%s", "`", '"', "=1+1", "..", "#", "?", "-1", "0", "1e9", "nan"),
    *("9" * 30, "x" * 300, "a b " * 60),
)


class Hang(BaseException):
    """Not an `Exception`, which the game might catch."""


@cache
def saves() -> dict[str, bytes]:
    """Every fixture of the current format, by name."""
    suffix = f"_{format.VERSION}.json.gz"
    return {
        path.name.removesuffix(suffix): gzip.decompress(path.read_bytes())
        for path in sorted(FIXTURES.glob(f"*{suffix}"))
    }


def open_move(console: Console, chance: Random) -> str:
    moves = [option["command"] for option in console.as_json()[0] if not option["blocked"]]
    return str(chance.choice(moves)) if moves else "look"


@contextlib.contextmanager
def sandbox() -> Iterator[Path]:
    """A home that is also the current folder, since a typed `save` may name any file."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, HEIST_HOME=folder):
        was = Path.cwd()
        os.chdir(folder)
        try:
            yield Path(folder)
        finally:
            os.chdir(was)


def not_hung() -> None:
    """Starts the count towards a hang again, in a case that is long but getting on."""
    if hasattr(signal, "setitimer") and signal.getitimer(signal.ITIMER_PROF)[0]:
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)


@contextlib.contextmanager
def _deadline() -> Iterator[None]:
    def hung(*_: object) -> None:
        raise Hang

    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    signal.signal(signal.SIGPROF, hung)
    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def fault_in(case: Callable[[Random], None], seed: str) -> BaseException | None:
    with sandbox():
        try:
            with _deadline():
                case(Random(seed))
        except (Exception, Hang) as error:
            return error
    return None


@contextlib.contextmanager
def clear_errors() -> Iterator[None]:
    with contextlib.suppress(FileFault, Refused):
        yield


def sweep(
    cases: dict[str, Callable[[Random], None]],
    seed: str,
    seconds: float,
    each: int = 0,
    least: int = 0,
) -> int:
    """Shares the time among the cases, or else runs `each` so often. Returns the exit status.

    It goes on until `least` have been run in all. Each fault is printed once.
    """
    counts, spent = dict.fromkeys(cases, 0), dict.fromkeys(cases, 0.0)
    places: dict[str, int] = {}
    while sum(counts.values()) < least or (
        min(counts.values()) < each if each else sum(spent.values()) < seconds
    ):
        name, began = min(spent, key=(counts if each else spent).__getitem__), time.monotonic()
        case = f"{name}:{seed}:{counts[name]}"
        if error := fault_in(cases[name], case):
            frames = traceback.extract_tb(error.__traceback__)
            ours = [f for f in frames if f"{os.sep}game{os.sep}" in f.filename] or frames
            place = " < ".join(f"{Path(f.filename).name}:{f.lineno}" for f in ours[:-5:-1])
            if place not in places:
                notes = " ".join(getattr(error, "__notes__", ()))
                print(f"{case}: {error!r:.120} at {place} {notes:.200}", flush=True)
            places[place] = places.get(place, 0) + 1
        counts[name] += 1
        spent[name] += time.monotonic() - began
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    print(f"{sum(counts.values())} cases, {sum(places.values())} faults in {len(places)} places")
    return 1 if places else 0


def no_devices() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


def command(cases: dict[str, Callable[[Random], None]], about: str | None) -> int:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("only", nargs="*", help=f"starts of names among: {', '.join(cases)}")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--each", type=int, default=0, help="runs of each, in place of --seconds")
    parser.add_argument("--least", type=int, default=0, help="go on until so many have been run")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--again", metavar="CASE", help="one that failed, with its traceback")
    args = parser.parse_args()
    no_devices()
    if sys.platform == "linux":
        import resource

        # A runaway case is then a MemoryError, and not the end of the machine.
        resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
    if args.again:
        if error := fault_in(cases[args.again.split(":")[0]], args.again):
            raise error
        return 0
    chosen = {name: case for name, case in cases.items() if name.startswith(tuple(args.only) or "")}
    if not chosen:
        parser.error(f"no case begins with {' or '.join(args.only)}")
    return sweep(chosen, args.seed, args.seconds, args.each, args.least)
