"""Starts and stops game servers and Redis, on 127.0.0.1 only."""

from __future__ import annotations

import contextlib
import io
import multiprocessing.connection
import os
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from game.cli import main

LOOPBACK = "127.0.0.1"
START_SECONDS = 30


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as taken:
        return int(taken.getsockname()[1])


def redis_program() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


@contextlib.contextmanager
def own_redis(folder: Path, *, durable: bool = False, port: int = 0) -> Iterator[str]:
    """Yields its URL."""
    port = port or free_port()
    how = ("--appendonly", "yes", "--appendfsync", "always") if durable else ()
    where = ("--bind", LOOPBACK, "--port", str(port), "--dir", str(folder), "--save", "")
    command = [redis_program() or "redis-server", *where, *how]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as redis:
        try:
            assert redis.stdout
            if not any("Ready to accept connections" in line for line in redis.stdout):
                raise RuntimeError("Redis did not start.")
            yield f"redis://{LOOPBACK}:{port}"
        finally:
            redis.kill()


def _serve(arguments: list[str], ready: multiprocessing.connection.Connection) -> None:
    def stop_with_the_parent() -> None:
        with contextlib.suppress(EOFError, OSError):
            ready.recv()
        os._exit(0)

    class Announcing(io.StringIO):
        def flush(self) -> None:
            if self.getvalue():
                ready.send(self.getvalue().strip())

    threading.Thread(target=stop_with_the_parent, daemon=True).start()
    sys.stdout = Announcing()
    main(["serve", *arguments])


class ServerProcess:
    """`heist serve`. Where it can, it is forked with its imports done, and so starts at once."""

    def __init__(self, store: str) -> None:
        forks = "forkserver" in multiprocessing.get_all_start_methods()
        self._context = multiprocessing.get_context("forkserver" if forks else "spawn")
        if forks:
            self._context.set_forkserver_preload(["tools.online.warm"])
        self._store, self.address = store, ""
        self.start()

    def start(self) -> None:
        """On a new port each time: one that it has let go may by now be some other program's."""
        self._pipe, theirs = self._context.Pipe()
        arguments = ["--port", "0", "--store", self._store]
        self.process = self._context.Process(  # type: ignore[attr-defined]
            target=_serve, args=(arguments, theirs), daemon=True
        )
        self.process.start()
        theirs.close()
        if not self._pipe.poll(START_SECONDS):
            raise RuntimeError("The server did not start.")
        self.address = self._pipe.recv()

    def kill(self) -> None:
        self.address = ""
        self.process.kill()
        self.process.join()
        self._pipe.close()
