"""A seat's messages as bytes."""

from __future__ import annotations

from typing import Any

import msgspec

from game.core.reasons import Reason, Value
from game.scene.building import Building, Doorway, Room


def encode(message: object) -> bytes:
    return msgspec.msgpack.encode(message, enc_hook=_plain)


def decode(data: bytes, shape: Any) -> Any:
    """Raises `msgspec.DecodeError` unless the data has that shape."""
    return msgspec.msgpack.decode(data, type=shape, dec_hook=_rebuilt)


def _plain(value: object) -> object:
    if isinstance(value, Reason):
        return value.key, value.values
    if isinstance(value, Building):
        return list(value.rooms.values()), list(value.doorways.values())
    raise NotImplementedError(f"{type(value).__name__} is not plain data")


def _rebuilt(shape: type, plain: object) -> object:
    if shape is Reason:
        key, values = msgspec.convert(plain, tuple[str, dict[str, Value]])
        return Reason(key, **values)
    if shape is Building:
        return Building(*msgspec.convert(plain, tuple[list[Room], list[Doorway]]))
    raise NotImplementedError(f"{shape.__name__} is not plain data")
