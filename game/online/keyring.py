"""The seats that this player holds, one small file for each, so that they can come back."""

from __future__ import annotations

import contextlib
import hashlib
import time
from pathlib import Path

import msgspec
from msgspec.structs import replace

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
    lost: bool = False
    """The server did not know it. It is still tried, since it may have had the wrong store."""
    name: str = ""
    """The player's, at that table."""
    shared_at: str = ""
    """If they host it and sit by 127.0.0.1, the address that their invitation shows."""


LOST_DAYS = 90
"""After so long, a key that is lost is deleted."""


def invitation_after(key: SeatKey, removed: int) -> Invitation:
    """The host's, once that member is removed. It is worked out, so that it cannot be mislaid."""
    secret = hashlib.sha256(f"{key.token} removed {removed}".encode()).hexdigest()[:32]
    return key.invitation._replace(key=secret)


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
    held = _read(_file(invitation, watch))
    if held and held.admitted:
        return held
    for key in keys_to(invitation.table, watch):
        if key.admitted and (moved or key.invitation.machine == invitation.machine):
            return replace(key, invitation=invitation, listens_on="")
    return (
        replace(held, invitation=invitation) if held else SeatKey(invitation, new_secret(), watch)
    )


def keys_to(table: str, watch: bool = False) -> list[SeatKey]:
    """Under any address."""
    return [key for key in _all_keys() if (key.invitation.table, key.watch) == (table, watch)]


def holds(key: SeatKey) -> bool:
    held = _read(_file(key.invitation, key.watch))
    return held is not None and held.token == key.token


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
    """One for each seat that is worth going back to, the most recently used first."""
    keys: dict[str, SeatKey] = {}
    for key in _all_keys():
        if not key.lost:
            keys.setdefault(key.token, key)
    return list(keys.values())


def _all_keys() -> list[SeatKey]:
    found = []
    for file in folder().glob("*.json"):
        with contextlib.suppress(OSError):
            days, key = (time.time() - file.stat().st_mtime) / (24 * 60 * 60), _read(file)
            if key and key.lost and days > LOST_DAYS:
                file.unlink()
            elif key:
                found.append((days, key))
    return [key for _, key in sorted(found, key=lambda pair: pair[0])]
