"""Plays seeded games by JSON lines, and checks that other code plays them the same.

It uses only `game.cli.main`, so `write` also runs on a checkout of any release:

    python tools/transcripts.py write FILE --games 100    # with that checkout on PYTHONPATH
    python3 tools/run.py tool transcripts check FILE
"""

from __future__ import annotations

import argparse
import contextlib
import io
import json
import lzma
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from unittest import mock

from game.cli import main as heist

Json = dict[str, Any]
Typist = Callable[[list[Json]], str | None]
"""Given the objects printed so far, the next line, or None to end the input."""

TARGETS = ("ashworth_villa", "pikes_pawnshop", "temple_vault", "dugan_manse", "strake_hall")
CLASSES = ("rogue", "mage", "warrior", "wanderer", "ranger", "bard")
MISSIONS = ("payroll", "vault", "all_out", "smash_and_grab")
FREE = ("look", "status", "hint", "options", "inventory", "rewind", "map", "journal", "people")
WEIGHTS = {
    **dict.fromkeys(("take", "lockpick", "magic_open", "use", "loot", "start", "fill"), 8.0),
    **dict.fromkeys(("sneak", "search", "douse", "hide", "demand", "lean", "/heist"), 3.0),
    **dict.fromkeys(("drop", "draw", "bash", "submit", "escape", "end", "accuse"), 0.3),
}
"""By verb, so that games get somewhere. Any other weighs 1."""


class Transcript(NamedTuple):
    flags: list[str]
    lines: list[str]
    objects: list[Json]


def _burglary(n: int) -> list[str]:
    unusual = ("--rank 6", "", "--uncased", "--night mon --rank 8")[n % 4]
    return ["burglary", TARGETS[n % 5], "--class", CLASSES[n % 6], *unusual.split()]


def _contract(n: int) -> list[str]:
    return ["contract", "--tier", str(1 + n % 3), "--class", CLASSES[n // 3 % 6]]


def _bank(rules: str, *, bots: bool) -> Callable[[int], list[str]]:
    def flags(n: int) -> list[str]:
        players = 2 + n % 5
        seats = ["--players", str(players), "--bots", str(n % players * bots)]
        return ["bank", "--rules", rules, "--mission", MISSIONS[n % 4], *seats]

    return flags


MODES: dict[str, tuple[Callable[[int], list[str]], int]] = {
    "burglary": (_burglary, 50),
    "contract": (_contract, 40),
    "classic": (_bank("classic", bots=False), 120),
    "standard": (_bank("standard", bots=True), 120),
    "full": (_bank("full", bots=True), 200),
    "campaign": (lambda n: ["campaign", "--class", CLASSES[n % 6]], 80),
}
"""The flags of each mode's nth game, and the most lines that are typed in one."""


class _Keyboard(io.StringIO):
    def __init__(self, read: Callable[[], str | None]) -> None:
        super().__init__()
        self._read = read

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = self._read()
        return "" if line is None else f"{line}\n"


def run(flags: Sequence[str], typist: Typist) -> list[Json]:
    out = io.StringIO()
    objects: list[Json] = []

    def read() -> str | None:
        objects.extend(map(json.loads, out.getvalue().splitlines()))
        out.seek(out.truncate(0))
        return typist(objects)

    with mock.patch("sys.stdin", _Keyboard(read)), contextlib.redirect_stdout(out):
        if status := heist([*flags, "--json"]):
            raise RuntimeError(f"heist {' '.join(flags)} exited {status}")
    return objects


def _prolongs(option: Json, view: Json) -> bool:
    """Whether a burglary's move is quiet, and stays in the house."""
    verb, _, object = option["command"].partition(" ")
    going = verb in ("sneak", "walk", "climb", "slip_through") and view["phase"] != "plan"
    loud = any(branch["alarm"] for branch in option["forecast"]["branches"])
    return not (loud or verb == "attack" or (going and object not in view["noise"]))


def _next_line(latest: Json, chance: Random, *, sentences: bool) -> str:
    options, luck = latest["options"], chance.random()
    if sentences and luck < 0.12:
        return chance.choice(FREE)
    if luck > 0.96:
        return str(chance.choice(options)["command"])
    if luck > 0.6 and (step := latest["view"].get("next")) and step["command"]:
        return str(step["command"])
    options = [o for o in options if not o["blocked"] and o["command"] != "/heist abort"]
    if latest["view"]["mode"] == "burglary" and chance.random() < 0.93:
        options = [o for o in options if _prolongs(o, latest["view"])] or options
    moves = [option["command"] for option in options]
    verbs = sorted({move.split()[0] for move in moves})
    verb = chance.choices(verbs, [WEIGHTS.get(verb, 1.0) for verb in verbs])[0]
    return str(chance.choice([move for move in moves if move.split()[0] == verb]))


def play(mode: str, number: int, *, sentences: bool) -> Transcript:
    flags_of, most = MODES[mode]
    flags, chance = [*flags_of(number), "--seed", f"{mode}{number}"], Random(f"{mode} {number}")
    lines: list[str] = []

    def typist(objects: list[Json]) -> str | None:
        if len(lines) == most or not objects[-1]["options"]:
            return None
        lines.append(_next_line(objects[-1], chance, sentences=sentences))
        return lines[-1]

    objects = run(flags, typist)
    return Transcript(flags, lines, objects if sentences else _without_sentences(objects))


def _without_sentences(value: Any) -> Any:
    """Wording is not promised, so a reason is kept only as the fact that there is one."""
    if isinstance(value, list):
        return [_without_sentences(one) for one in value]
    if not isinstance(value, dict):
        return value
    kept = {k: _without_sentences(v) for k, v in value.items() if k not in ("text", "label")}
    return kept | ({"blocked": True} if value.get("blocked") else {})


def differences(then: Any, now: Any, at: str = "") -> Iterator[str]:
    """Keys may be added, and so may options with a verb that was not on offer."""
    if then == now:
        return
    if at.endswith(".options"):
        verbs = {option["command"].split()[0] for option in then}
        now = [option for option in now if option["command"].split()[0] in verbs]
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, "(missing)"), f"{at}.{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{at}[{index}]")
    elif not (at.endswith(".blocked") and then is True and now):
        yield f"{at}: was {then!r:.600}, is {now!r:.600}"


def first_difference(transcript: Transcript) -> str | None:
    lines = iter(transcript.lines)
    now = run(transcript.flags, lambda _: next(lines, None))
    for number, pair in enumerate(zip(transcript.objects, now, strict=True)):
        for difference in differences(*pair):
            typed = transcript.lines[number - 1] if number else ""
            return f"heist {' '.join(transcript.flags)}, line {number} `{typed}`: {difference}"
    return None


def read(file: Path) -> Iterator[Transcript]:
    with lzma.open(file) as lines:
        yield from (Transcript(*json.loads(line)) for line in lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("do", choices=("write", "check"))
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--games", type=int, default=100, help="of each mode written, or checked in all"
    )
    parser.add_argument("--modes", nargs="+", choices=MODES, default=list(MODES))
    parser.add_argument("--sentences", action="store_true", help="write the wording too")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEIST_HOME"] = home
        if args.do == "write":
            with lzma.open(args.file, "xt") as out:
                for mode in args.modes:
                    for number in range(args.games):
                        print(json.dumps(play(mode, number, sentences=args.sentences)), file=out)
            return 0
        games = (game for _, game in zip(range(args.games), read(args.file), strict=False))
        found = [first_difference(game) for game in games]
    print(*filter(None, found), f"{found.count(None)} of {len(found)} are the same.", sep="\n")
    return int(any(found))


if __name__ == "__main__":
    sys.exit(main())
