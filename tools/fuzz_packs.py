"""Damages a pack's TOML at random. Its check must not crash, and what it passes must play."""

from __future__ import annotations

import copy
import json
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

from game.bots.campaign import boss, office
from game.bots.campaign.office import Stuck
from game.content import catalogue
from game.content.bank.rules_files import SHIPPED
from game.content.data import Table
from game.content.installed import open_pack
from game.content.scenes import books
from game.core.dice import Dice
from game.core.packs import using
from game.packs import clashes
from game.packs.checking import check, playing
from game.packs.checking.allowed import allowed, any_matches
from game.packs.checking.documents import Document, games_table
from game.packs.checking.findings import Findings
from game.packs.checking.values import leaves
from game.packs.starter import pack_files
from game.rules.campaign.scenario import Beginning
from tools import specimens

ODD: tuple[Any, ...] = (
    *(
        0,
        0,
        1,
        -1,
        2,
        7,
        99,
        9999,
        -9999,
        10**18,
        0.5,
        True,
        False,
        [],
        {},
        [[]],
        [0],
        [""],
        {"x": 1},
    ),
    *("", "x", "bram", "crew", "town", "all", "{", "{0}", "{crew}", "{x.y}", "alive:", "名前"),
)
PARTS = {
    "bank": ("bank/",),
    "campaign": ("city/", "outfit/", "campaign/"),
    "burglary": ("burglary.toml", "prose.toml", "briefing.toml", "reports.toml", "contracts.toml"),
    "scenes": ("scenes/", "undercroft.toml"),
}
NEVER_BLANK = (
    "label",
    "title",
    "name",
    "lacks",
    "lines",
    "prize",
    "house",
    "gadgets",
    "ranks_from",
    "kit_slots",
)
CHANGES = 25
"""In one pack. Those that the quick check refuses are dropped, and the rest are played together."""


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{json.dumps(k)} = {as_toml(x)}' for k, x in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)


def write(path: Path, table: Table) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{json.dumps(k)} = {as_toml(x)}\n" for k, x in table.items()), "utf-8")


def slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every table or list, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def damage(table: Table, chance: Random) -> str:
    """Returns what it did."""
    if not (every := list(slots(table))):
        return ""
    holder, key = chance.choice(every)
    was, roll = holder[key], chance.random()
    if roll < 0.1:
        del holder[key]
        return f"{key} deleted"
    if roll < 0.2 and isinstance(key, str):
        holder[renamed := chance.choice((key[1:], f"{key}s", f"h_{key}", key.upper()))] = (
            holder.pop(key)
        )
        return f"{key} renamed {renamed}"
    alike = [
        x
        for x in (*ODD, *(h[k] for h, k in chance.sample(every, min(8, len(every)))))
        if type(x) is type(was)
    ]
    holder[key] = copy.deepcopy(chance.choice(alike if roll < 0.8 and alike else ODD))
    return f"{key} = {as_toml(holder[key]):.60}"


@cache
def example() -> dict[str, bytes]:
    return {name: data for name, data in pack_files("h", "H").items() if "/tilesets/" not in name}


def lay_example(root: Path) -> None:
    for name, data in example().items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def sources(part: str) -> list[str]:
    every = [*allowed().files, *(f"scenes/{kind}" for kind in books.kinds())]
    return [x for x in every if x.startswith(PARTS[part]) and x not in ("scenes/*", "city/voices")]


def file_for(source: str) -> str:
    return source if source.endswith(".toml") else f"{source}/own.toml"


def one_override(part: str, chance: Random) -> tuple[str, Table]:
    """A file of the game's, cut down to the one value that holds a leaf."""
    source = chance.choice(sources(part))
    value: Any = games_table(source)
    found = list(leaves(value))
    numbers = [one for one in found if not isinstance(one[1], str)]
    keys, _ = chance.choice(numbers if numbers and chance.random() < 0.6 else found)
    path: list[str] = []
    while isinstance(value, dict):
        path.append(keys[len(path)])
        value = value[path[-1]]
    for key in reversed(path):
        value = {key: value}
    return file_for(source), value


def joined(under: Table, over: Table) -> Table:
    both = (k for k in over if isinstance(over[k], dict) and isinstance(under.get(k), dict))
    return under | over | {key: joined(under[key], over[key]) for key in both}


def case(part: str, chance: Random) -> None:
    root, kept = Path.cwd() / "h", list[str]()
    if part == "example":
        lay_example(root)
    else:
        write(root / "pack.toml", {"format": 1, "id": "h", "title": "H"})
    try:
        for _ in range(CHANGES):
            if part == "example":
                path = chance.choice(sorted((root / "assets").rglob("*.toml")))
                before = tomllib.loads(path.read_text("utf-8"))
                did = damage(after := copy.deepcopy(before), chance)
            else:
                name, change = one_override(part, chance)
                path, was = root / "assets/data" / name, ".".join(next(leaves(change))[0])
                before = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
                did = f"{was}: {damage(change, chance)}"
                after = joined(before, change)
            write(path, after)
            kept.append(f"{path.name} {did}")
            if check(open_pack(root), thorough=False).faults:
                write(path, before)
                kept.pop()
        print(f"{part}: {len(kept)} of {CHANGES} changes pass the quick check", file=sys.stderr)
        play_if_sound(root, part, chance)
    except BaseException:
        print(*kept, sep="\n", file=sys.stderr)
        raise


def pushed(value: Any, chance: Random, odd: tuple[int, ...], share: float) -> Any:
    """With that share of its numbers at an extreme, and of its sentences empty."""
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if key in NEVER_BLANK}
        return {key: pushed(item, chance, odd, share) for key, item in value.items()} | kept
    if isinstance(value, list):
        return [pushed(item, chance, odd, share) for item in value]
    if chance.random() > share:
        return value
    if isinstance(value, str):
        return "" if value.count(" ") > 2 else value
    return chance.choice(odd) if type(value) is int else value


def extremes(part: str, chance: Random) -> None:
    """A few whole files of the game's, with as many extreme values as the check allows."""
    root, odd = Path.cwd() / "h", chance.choice(((0,), (0, 1), (99, 9999), (0, 1, 20, 9999)))
    write(root / "pack.toml", {"format": 1, "id": "h", "title": "H"})
    share, chosen = chance.choice((0.15, 0.5, 1)), sources(part)
    chosen = chance.sample(chosen, -(-len(chosen) // 3))
    for source in chosen:
        path = root / "assets/data" / file_for(source)
        write(path, pushed(games_table(source), chance, odd, share))
        write(path, Document(source, [path], Findings(open_pack(root), most=10**6)).table)
    print(f"{part}: {share} of {', '.join(chosen)} at {odd}", file=sys.stderr)
    play_if_sound(root, part, chance)


def removable(source: str) -> list[tuple[tuple[str, ...], Any]]:
    """Each entry that a pack may take out, with its keys."""
    patterns, table = allowed().file(source).takes_out, games_table(source)
    entries: dict[tuple[str, ...], Any] = {(id,): one for id, one in table.items()}
    entries |= {(*keys, id): x for keys, one in entries.items() for id, x in _items(one)}
    return [(keys, one) for keys, one in entries.items() if any_matches(keys, patterns)]


def _items(value: Any) -> list[tuple[str, Any]]:
    return [*value.items()] if isinstance(value, dict) else []


def pair(part: str, chance: Random) -> None:
    """Two packs that are sound alone must play together, or be told plainly why they clash."""
    source = chance.choice([x for x in sources(part) if allowed().file(x).takes_out])
    entries, laid = removable(source), []
    contested = chance.sample(entries, min(len(entries), chance.choice((3, 12, 40))))
    for id in "ab":
        write((root := Path.cwd() / id) / "pack.toml", {"format": 1, "id": id, "title": id})
        path, table = root / "assets/data" / file_for(source), dict[str, Any]()
        for keys, entry in chance.sample(contested, min(8, -(-len(contested) // 2))):
            change: Any = False if chance.random() < 0.7 else dict(_items(entry)[:1])
            for key in reversed(keys):
                change = {key: change}
            write(path, after := joined(table, change))
            table = table if check(open_pack(root), thorough=False).faults else after
        write(path, table)
        laid.append(open_pack(root))
    if clash := clashes.find(laid[1], laid):
        print(told := "\n".join(clashes.told(clash)), file=sys.stderr)
        assert "`" not in told and "assets/data" in told, told
    else:
        with using(laid), suppress(Stuck):
            play_on(part, chance)


def play_if_sound(root: Path, part: str, chance: Random) -> None:
    if faults := check(open_pack(root)).faults:
        print(*(f"  refused: {fault.file}: {fault.faults[0]}" for fault in faults), sep="\n")
        return
    with using([open_pack(root)]), suppress(Stuck):
        play_on(part, chance)


def play_on(part: str, chance: Random) -> None:
    """For longer than the check's trials, and on other seeds."""
    playing.SEED, playing.MOVES = str(chance.random()), 60
    try:
        if part in ("bank", "example"):
            for rules in SHIPPED * 3:
                playing.SEED += "."
                playing.bank(rules, None)
        if part == "burglary":
            playing.contracts()
            for id in catalogue.shipped_files():
                playing.burglary(
                    id, chance.randint(1, 3), (chance.choice([*catalogue.rulebook().gadgets]),)
                )
        if part == "scenes":
            for id in books.shipped():
                playing.scene(id, (1, 2, 3))
        if part in ("campaign", "example"):
            boss.play(Beginning("rogue", Dice(playing.SEED)), chance.choice(("quiet", "loud")))
    finally:
        playing.SEED, playing.MOVES = "check", 12


CASES: dict[str, Callable[[Random], None]] = {x: partial(case, x) for x in ("example", *PARTS)}
CASES |= {f"extreme_{x}": partial(extremes, x) for x in PARTS}
CASES |= {f"pair_{x}": partial(pair, x) for x in ("bank", "campaign")}

if __name__ == "__main__":
    specimens.HANG_SECONDS, office.MOST_MOVES = 60, 150
    sys.exit(specimens.command(CASES, __doc__))
