"""Tables in Redis or Valkey, for several servers. Each log is a list."""

from __future__ import annotations

import asyncio
import contextlib
import secrets
import time
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urlsplit

from game.core.errors import FileFault
from game.online.stores import BEAT_SECONDS, Store, StoreDown

TIMEOUT_SECONDS = 5
TABLES, CHANNEL = "heist:tables", "heist:changed"
APPEND = """
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
redis.call('ZADD', KEYS[2], ARGV[4], ARGV[5])
redis.call('PUBLISH', ARGV[6], ARGV[7])
return 1
"""
MEET = """
local now, lapse, others = tonumber(redis.call('TIME')[1]), tonumber(ARGV[3]), {}
local before = redis.call('HGET', KEYS[1], ARGV[1]) or '0 '
redis.call('HSET', KEYS[1], ARGV[1], (now + lapse) .. ' ' .. ARGV[2])
redis.call('EXPIRE', KEYS[1], lapse)
if string.match(before, ' (.*)') ~= ARGV[2] then redis.call('PUBLISH', ARGV[4], ARGV[5]) end
local all = redis.call('HGETALL', KEYS[1])
for n = 1, #all, 2 do
  local lapses, members = string.match(all[n + 1], '(%d+) (.*)')
  if tonumber(lapses) < now then redis.call('HDEL', KEYS[1], all[n])
  elseif all[n] ~= ARGV[1] then table.insert(others, members) end
end
return table.concat(others, ' ')
"""


async def open_redis(url: str, expiry_seconds: float) -> RedisStore:
    """Raises `FileFault`, which never shows the URL's password."""
    shown = f"{url.partition('://')[0]}://{url.partition('://')[2].rpartition('@')[2]}"
    shown = shown.partition("?")[0]
    try:
        urlsplit(url)
        store = RedisStore(url, expiry_seconds)
        await store.count()
    except ImportError as error:
        why = 'this store needs the extra: run `pip install ".[redis]"` in the game\'s folder.'
        raise FileFault(shown, why) from error
    except (StoreDown, ValueError) as error:
        raise FileFault(shown, f"it cannot be used as a store: {error}") from error
    return store


class RedisStore(Store):
    shared = True

    def __init__(self, url: str, expiry_seconds: float) -> None:
        from redis import RedisError, asyncio

        waits: dict[str, Any] = dict.fromkeys(
            ("timeout", "socket_connect_timeout"), TIMEOUT_SECONDS
        )
        pool = asyncio.BlockingConnectionPool.from_url(url, socket_timeout=TIMEOUT_SECONDS, **waits)
        self._redis: Any = asyncio.Redis.from_pool(pool)
        self._errors = (RedisError, OSError)
        self._expiry, self._server = expiry_seconds, secrets.token_hex(8)
        self._append, self._meet = map(self._redis.register_script, (APPEND, MEET))

    @contextlib.contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except self._errors as error:
            raise StoreDown(error) from error

    async def append(self, table: str, length: int, entry: bytes) -> bool:
        lasts, notice = max(1, round(self._expiry * 1000)), f"{self._server} {table}"
        values = (length, entry, lasts, time.time(), table, CHANNEL, notice)
        with self._reaching():
            return bool(await self._append([f"heist:log:{table}", TABLES], values))

    async def read(self, table: str, start: int) -> list[bytes]:
        with self._reaching():
            return list(await self._redis.lrange(f"heist:log:{table}", start, -1))

    async def count(self) -> int:
        with self._reaching():
            return int(await self._redis.zcard(TABLES))

    async def expire(self) -> None:
        """The logs expire by themselves."""
        with self._reaching():
            await self._redis.zremrangebyscore(TABLES, 0, time.time() - self._expiry)

    async def meet(self, table: str, members: set[int]) -> set[int]:
        listed, notice = " ".join(map(str, sorted(members))), f"{self._server} {table}"
        values = (self._server, listed, 3 * BEAT_SECONDS, CHANNEL, notice)
        with self._reaching():
            return set(map(int, (await self._meet([f"heist:here:{table}"], values)).split()))

    async def follow(self, changed: Callable[[str], None]) -> None:
        while True:
            with contextlib.suppress(StoreDown), self._reaching():
                async with self._redis.pubsub(ignore_subscribe_messages=True) as notices:
                    await notices.subscribe(CHANNEL)
                    while True:
                        notice = await notices.get_message(timeout=BEAT_SECONDS)
                        said = notice["data"].decode(errors="replace") if notice else ""
                        server, _, table = said.partition(" ")
                        if table and server != self._server:
                            changed(table)
            await asyncio.sleep(1)

    async def close(self) -> None:
        with contextlib.suppress(StoreDown), self._reaching():
            await self._redis.aclose()
