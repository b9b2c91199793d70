"""The entries of a table's log. They outlive releases, so a new field needs a default."""

from __future__ import annotations

import hashlib

import msgspec

from game.core.command import Command
from game.online.parcel import Extras
from game.online.requests import Deed, NewTable
from game.rules.bank.box import GameBox

FORMAT = 1


class Logged(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class TableOpened(Logged, frozen=True):
    format: int
    table: NewTable
    box: GameBox
    key_hash: str
    extras: Extras | None = None
    """From the host's packs, as the box then is."""


class MemberJoined(Logged, frozen=True):
    token_hash: str
    name: str
    watch: bool


class MemberActed(Logged, frozen=True):
    member: int
    id: str
    deed: Deed
    """In a `Remove`, the key is its hash."""


class GameDealt(Logged, frozen=True):
    seed: str


class BotMoved(Logged, frozen=True):
    seat: int
    command: Command
    timed_out: bool = False


LogEntry = TableOpened | MemberJoined | MemberActed | GameDealt | BotMoved


class _Format(msgspec.Struct):
    format: int


encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder[LogEntry](LogEntry).decode


def is_newer(first_entry: bytes) -> bool:
    return msgspec.json.decode(first_entry, type=_Format).format > FORMAT


def hashed(secret: str) -> str:
    """As long as a secret is. One of 128 random bits needs no salt and no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
