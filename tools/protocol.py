"""Writes the shape of every online message, and a stored table, for the tests to hold us to.

Each file is named for its version, and one that exists is never replaced.
"""

from __future__ import annotations

import asyncio
import gzip
import re
import tempfile
import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from game.core.files import asset
from game.online import requests as asks
from game.online.parcel import Parcel
from game.online.replies import Reply
from game.online.server import log, telling
from game.online.stores import open_store
from game.scene.building import Doorway, Room
from tools.online.offline import OfflineTable
from tools.online.players import advised, new_table

FIXTURES = Path(__file__).resolve().parents[1] / "tests" / "online" / "fixtures"
SHAPE = FIXTURES / f"protocol_{asks.PROTOCOL}.txt"
TABLE = FIXTURES / f"table_{log.FORMAT}.sqlite.gz"
MESSAGES = asks.Hello, asks.ParcelPart, Parcel, asks.Request, Reply, Room, Doorway
"""A building travels as its rooms and doorways."""
REASONS = "bank", "core", "online"
_BOUNDS = "ge", "le", "gt", "lt", "min_length", "max_length", "pattern"


def shape(*messages: Any) -> list[str]:
    """A line for each field. A class's name is left out, unless it travels as a tag."""
    lines: list[str] = []
    seen: dict[object, str] = {}

    def walk(info: Any, at: str) -> None:
        kind = type(info).__name__.removesuffix("Type")
        if hasattr(info, "fields"):
            name = f"{at}<{info.tag}>" if getattr(info, "tag", None) else at
            if seen.setdefault(info.cls, name) != name:
                lines.append(f"{at}: as {seen[info.cls]}")
                return
            in_order = kind == "NamedTuple" or getattr(info, "array_like", False)
            lines.append(f"{name}: {'array' if in_order else 'map'}")
            for field in info.fields:
                walk(field.type, f"{name}.{field.encode_name}{'' if field.required else '?'}")
        elif kind == "Metadata":
            walk(info.type, at)
        elif kind == "Union":
            for one in sorted(info.types, key=lambda x: (type(x).__name__, getattr(x, "tag", ""))):
                walk(one, at)
        else:
            told = [
                f"{x}={getattr(info, x)}" for x in _BOUNDS if getattr(info, x, None) is not None
            ]
            told += sorted(map(repr, getattr(info, "values", ())))
            told += [info.cls.__name__] if kind == "Custom" else []
            lines.append(" ".join([f"{at}: {kind}", *told]))
            parts = [getattr(info, x, None) for x in ("key_type", "value_type", "item_type")]
            for number, part in enumerate(filter(None, (*parts, *getattr(info, "item_types", ())))):
                walk(part, f"{at}[{number}]")

    for message in messages:
        walk(inspect.type_info(message), "")
    return lines


def protocol() -> list[str]:
    """A reason travels as its key and values, so those are part of it."""
    lines = shape(*MESSAGES)
    for file in REASONS:
        words = tomllib.loads(asset("data", "reasons", f"{file}.toml").read_text(encoding="utf-8"))
        for key, text in sorted(words.items()):
            values = sorted(set(re.findall(r"{(\w+)", text)))
            lines.append(" ".join([f"reason {file}.{key}", *values]))
    return lines


async def _store_a_table(file: Path) -> None:
    """In the third round of its second game, with every kind of entry."""
    table = OfflineTable(store := await open_store(str(file), 60))

    async def play(rounds: int) -> None:
        state = table.state
        while state.match and state.choices and state.match.view.round < rounds:
            update = telling.update(state, seat := next(iter(state.choices)))
            assert update
            await table.move(seat, advised(update))

    opens = replace(new_table(4, 1, seed="fixture"), starts_itself=False)
    await table.seat_everyone(opens)
    await table.ask(1, asks.Introduce("Zoë 名前", "otto"))
    await table.ask(0, asks.Arrange(replace(table.state.plan, clock=3600)))
    await table.ask(0, asks.Begin())
    await play(1000)
    table.served.leave(table.peers[1])
    for deed in (asks.Rematch(), asks.Cover(1), asks.HandBack(1), asks.Begin()):
        await table.ask(0, deed)
    await table.ask(0, asks.Remove(2, "f" * 32))
    await play(3)
    assert table.state.match
    await table.ask(3, asks.PointAt(table.state.match.view.entrance))
    await table.ask(3, asks.Chat("Until tomorrow"))
    await store.close()
    view = table.state.match.view
    TABLE.write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    facts = {"tension": view.tension, "robbers": view.robbers, "rooms": view.rooms}
    TABLE.with_name(f"table_{log.FORMAT}.json").write_bytes(msgspec.json.encode(facts) + b"\n")


def main() -> None:
    if not SHAPE.exists():
        SHAPE.write_text("\n".join(protocol()) + "\n", encoding="utf-8")
        print(SHAPE)
    if not TABLE.exists():
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(_store_a_table(Path(folder, "tables.sqlite")))
        print(TABLE)


if __name__ == "__main__":
    main()
