"""The seats that this player holds, one small file for each, so that they can come back."""

from __future__ import annotations

import contextlib
import hashlib
from pathlib import Path

import msgspec

from game.core.errors import FileFault, Refused
from game.core.files import home, read_bytes
from game.online.invitation import Invitation, new_secret
from game.online.requests import Secret
from game.saves.disk import write_safely


class SeatKey(msgspec.Struct, frozen=True):
    """It outlives releases, so a new field needs a default."""

    invitation: Invitation
    token: Secret
    watch: bool = False
    admitted: bool = False
    summary: str = ""
    listens_on: str = ""
    """If this player's game started the server, the interface on which to start it again."""


def folder() -> Path:
    return home() / "tables"


def _file(invitation: Invitation, watch: bool) -> Path:
    """By address too: a token must never be shown to another server that claims the same table."""
    server = hashlib.sha256(invitation.address.encode()).hexdigest()[:12]
    return folder() / f"{invitation.table}-{server}{'-watching' * watch}.json"


def _read(file: Path) -> SeatKey | None:
    with contextlib.suppress(FileFault, ValueError, RecursionError, Refused):
        key = msgspec.json.decode(read_bytes(file), type=SeatKey)
        Invitation.read(str(key.invitation))
        return key
    return None


def key_for(invitation: Invitation, watch: bool = False, *, moved: bool = False) -> SeatKey:
    """The one held for that table, or else a new one.

    Any guest could forge an invitation to a server of their own, to collect a token. So one goes to
    another machine only if the player says that the table has `moved`.
    """
    if held := _read(_file(invitation, watch)):
        return held if held.admitted else msgspec.structs.replace(held, invitation=invitation)
    for key in held_keys():
        same_table = (key.invitation.table, key.watch) == (invitation.table, watch)
        if same_table and (moved or key.invitation.machine == invitation.machine):
            return msgspec.structs.replace(key, invitation=invitation, listens_on="")
    return SeatKey(invitation, new_secret(), watch)


def keep(key: SeatKey) -> None:
    """Raises `FileFault`."""
    file = _file(key.invitation, key.watch)
    with contextlib.suppress(OSError):
        folder().mkdir(0o700, parents=True)
    write_safely(file, msgspec.json.encode(key))


def forget(key: SeatKey) -> None:
    with contextlib.suppress(OSError):
        _file(key.invitation, key.watch).unlink()


def held_keys() -> list[SeatKey]:
    """The most recently used first."""
    with contextlib.suppress(OSError):
        files = sorted(folder().glob("*.json"), key=lambda file: -file.stat().st_mtime)
        return [key for key in map(_read, files) if key]
    return []
