"""Where tables' logs are kept. The store alone puts entries in order."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

BEAT_SECONDS = 5
"""How often a server tidies up, and tells a shared store who is connected to it."""


class StoreDown(Exception):
    """Any method may raise it. What was being written may or may not have been."""


class Store(ABC):
    shared = False
    """Whether other servers use it too."""

    @abstractmethod
    async def append(self, table: str, length: int, entry: bytes) -> bool:
        """Only if the log is that long. Once it returns true, the entry is kept."""

    @abstractmethod
    async def read(self, table: str, start: int) -> list[bytes]: ...

    @abstractmethod
    async def count(self) -> int:
        """Of tables."""

    @abstractmethod
    async def expire(self) -> None:
        """Forgets the tables that have not changed for too long."""

    @abstractmethod
    async def close(self) -> None: ...

    async def meet(self, table: str, members: set[int]) -> set[int]:
        """Notes who is connected to this server, and returns who is connected to any other."""
        return set()

    async def follow(self, changed: Callable[[str], None]) -> None:  # noqa: B027 (optional)
        """Until it is cancelled, passes on the id of each table that another server changes."""


async def open_store(where: str, expiry_seconds: float) -> Store:
    """A file's path, or a Redis URL. Raises `FileFault`."""
    if "://" in where:
        from game.online.stores.redis import open_redis

        return await open_redis(where, expiry_seconds)
    from game.online.stores.sqlite import SqliteStore

    return SqliteStore(where, expiry_seconds)
