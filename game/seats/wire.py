"""A seat's messages as bytes."""

from __future__ import annotations

from typing import Annotated, Any

import msgspec

from game.core.reasons import Reason, Value
from game.scene.building import Building, Doorway, Room

_ReasonKey = Annotated[str, msgspec.Meta(pattern=r"\A[a-z]+\.")]
"""Its first word names a file, so it must be no path."""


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
        key, values = msgspec.convert(plain, tuple[_ReasonKey, dict[str, Value]])
        try:
            return Reason(key, **values)
        except (LookupError, OSError, AttributeError, ArithmeticError) as error:
            raise ValueError("no such reason") from error
    if shape is Building:
        try:
            return Building(*msgspec.convert(plain, tuple[list[Room], list[Doorway]]))
        except KeyError as error:
            raise ValueError("a doorway leads to no room") from error
    raise NotImplementedError(f"{shape.__name__} is not plain data")
