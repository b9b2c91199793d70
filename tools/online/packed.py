"""A table with a pack, for the tests and the fuzzers: the example, with too many tiles to lay."""

from __future__ import annotations

import re
import tempfile
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.content.installed import open_pack
from game.core import packs
from game.online import parcelling
from game.online import requests as asks
from game.online.parcel import Parcel
from game.packs.starter import pack_files
from game.seats import wire
from tools.online.players import new_table

TILE = "maps/bank/tiles/time_lock_room.tmx"
ANNEXES = 8


def write_harbour(root: Path, extra_characters: int = 0) -> packs.Pack:
    """Each annexe has walls and a number of layers of its own, which a tile's back must hide."""
    files = pack_files("harbour", "Harbour")
    text = files[TILE].decode()
    walls = re.findall(r' <layer id="4".*?</layer>\n', text, re.S)[0]
    for n in range(ANNEXES):
        own = walls.replace("1181", str(17 + n)) * (1 + n % 3)
        annexe = text.replace(walls, own).replace("time-lock room", f"annexe {n}")
        files[f"maps/bank/tiles/annexe_{n}.tmx"] = annexe.encode()
    for n in range(extra_characters):
        files["assets/data/bank/crew.toml"] += (
            f'\n[characters.harbour_hand{n}]\nname = "Hand {n}"\ntrade = "docker"\n'
            f'pitch = "Knows the tides."\ncolour = [{20 + 4 * n}, 90, 200]\n'
        ).encode()
        for folder in ("portraits", "figures"):
            files[f"assets/art/{folder}/hand{n}.png"] = files[f"assets/art/{folder}/jonah.png"]
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return open_pack(root)


@cache
def harbour() -> bytes:
    """Its parcel."""
    with tempfile.TemporaryDirectory() as folder, packs.using([write_harbour(Path(folder))]):
        return parcelling.to_send()


@cache
def contents() -> Parcel:
    parcel: Parcel = wire.decode(harbour(), Parcel)
    return parcel


def packed_table(
    players: int = 2, bots: int = 0, rules: str = "full", seed: str | None = None
) -> asks.NewTable:
    """The host plays the pack's character, on the pack's mission."""
    table = new_table(players, bots, seed=seed)
    host, *rest = table.plan.seats
    seats = (replace(host, name="Jonah", character="harbour_jonah"), *rest)
    levers = contents().extras.rules[rules]
    return replace(table, plan=asks.TablePlan(seats, "harbour_midnight", rules, levers))
