"""Saving and loading a game."""

from __future__ import annotations

import itertools
import os
import shlex
from pathlib import Path

from msgspec.structs import replace

from game import modes
from game.core.errors import FileFault
from game.core.files import read_bytes
from game.play import pack_needs
from game.play.orders import Orders
from game.play.running import AnyGame
from game.saves import format, shelf
from game.saves.disk import previous, write_safely


def save(game: AnyGame | Orders, path: Path) -> None:
    """Raises `FileFault`."""
    require_players_own(path)
    saved = game.to_save()
    write(saved if isinstance(game, Orders) else replace(saved, identity=game.identity), path)


def require_players_own(path: Path) -> None:
    if shelf.identity_in(path, shelf.AUTO, shelf.CAMPAIGN, shelf.FURTHEST):
        raise FileFault(path, "the game keeps an autosave under that name. Choose another.")


def write(saved: format.SavedGame, path: Path, *, known_sound: bool = False) -> tuple[bytes, str]:
    """Keeps the save that it replaces, and returns the new one's contents and checksum.

    `known_sound` spares checking the old one. Raises `FileFault`.
    """
    data, checksum = format.seal(pack_needs.stamped(saved))
    write_safely(path, data, keep_old_as=previous(path) if known_sound else _place_for_old(path))
    return data, checksum


def holds(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path) == data
    except FileFault:
        return False


def _place_for_old(path: Path) -> Path | None:
    """Only a sound save may become the previous one. Raises `FileFault` if it must stay."""
    if not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        return None
    data = read_bytes(path)
    try:
        format.heading(data, path)
    except FileFault as fault:
        ours = shelf.slot_number(path) or shelf.is_autosave(path)
        if ours and not isinstance(fault, format.FromNewerRelease):
            names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
            return next(name for name in names if not name.exists())
        if data:
            raise FileFault(path, f"{fault.faults[0]} It is left alone: save elsewhere.") from fault
        return None
    return previous(path)


def load(path: Path) -> AnyGame | Orders:
    """A game, or the orders with which one was waiting for a job. Raises `FileFault`."""
    data = read_bytes(path)
    saved = format.decode(data, path)
    if isinstance(saved, format.SavedRecording):
        raise FileFault(path, "this is a recording, not a save. Open it with `heist replay`.")
    with pack_needs.opening(saved, path) as usable:
        if isinstance(usable, format.SavedList):
            return Orders.from_save(usable, path)
        game: AnyGame = modes.part(saved.mode, "running").from_save(usable, path)
    game.notice = pack_needs.notice(saved)
    checksum = format.heading(data, path).checksum
    game.identity = _identity(saved, path, checksum)
    autosave = autosave_of(game)
    game.autosave_checksum = checksum if shelf.is_same(path, autosave) else checksum_at(autosave)
    return game


def _identity(saved: format.SavedGame, path: Path, checksum: str) -> str:
    """A save from the first release has none, so its name or its contents stand in."""
    as_written = path.with_suffix("") if path.suffix == ".previous" else path
    if named := shelf.identity_in(as_written, shelf.AUTO, shelf.CAMPAIGN):
        return named
    sound = shelf.IDENTITY.fullmatch(saved.identity)
    return saved.identity if sound else f"00000000-000000-{checksum[:16]}"


def autosave_of(game: AnyGame) -> Path:
    return shelf.named(game.autosave_kind, game.identity)


def checksum_at(path: Path) -> str | None:
    return heading.checksum if (heading := format.heading_at(path)) else None


def fallback(path: Path) -> Path | None:
    """The save that a broken one replaced, if that still opens."""
    try:
        load(previous(path))
    except (FileFault, ValueError):
        return None
    return previous(path)


def load_command(path: Path) -> str:
    """What to type in a shell to go on from a save."""
    return "heist load " + (f'"{path}"' if os.name == "nt" else shlex.quote(str(path)))
