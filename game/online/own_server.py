"""A server that a game runs for its own table. It is a process that ends when the game does."""

from __future__ import annotations

import contextlib
import ipaddress
import socket
import subprocess
import threading
import time
from collections.abc import Callable

from game.core.files import cause, home
from game.core.launching import heist_command, working_folder
from game.online.limits import usual_limits

THIS_MACHINE, EVERYWHERE = "127.0.0.1", "0.0.0.0"
NEARBY_PORTS = 20
PORT_PATIENCE = 5.0
"""Seconds to wait for a table's own port, which its last server may still be giving up."""
RESTARTS = 3


class OwnServer:
    """Nothing here waits. `wake` is called, on another thread, once `port` or `fault` is set."""

    def __init__(self, interface: str, wake: Callable[[], object], port: int | None = None) -> None:
        """With no `port` it takes the usual one, or else the next that is free."""
        self.interface, self._wake, self._wanted = interface, wake, port
        self.port: int | None = None
        self.fault = ""
        self.process: subprocess.Popen[bytes] | None = None
        self._store = home().absolute() / "tables.sqlite"
        self._stopped, self._lock = False, threading.Lock()
        threading.Thread(target=self._keep_running, daemon=True).start()

    @property
    def address(self) -> str:
        """From this machine."""
        return f"ws://{THIS_MACHINE}:{self.port}"

    @property
    def comes_back(self) -> bool:
        """Whether it is for a table that already has an address."""
        return self._wanted is not None

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self.process and self.process.stdin:
                self.process.stdin.close()

    def _keep_running(self) -> None:
        """One that dies is started again at the same address, where the players will find it."""
        try:
            for _ in range(RESTARTS + 1):
                why = self._run(port := self._port_to_try())
                if self.port is None:
                    # The port was taken meanwhile, or the last server still had the store.
                    why = self._run(port if self.comes_back else 0)
                if self._stopped or self.port is None:
                    break
        except OSError as error:
            why = cause(error)
        if not self._stopped:
            self.fault = why or "it stopped, and gave no reason"
            self._wake()

    def _port_to_try(self) -> int:
        if (own := self.port or self._wanted) is None:
            # A port that the system picks may have been lent to another program by next time.
            usual = usual_limits().port
            return next(filter(_is_free, range(usual, usual + NEARBY_PORTS)), 0)
        give_up = time.monotonic() + PORT_PATIENCE
        while not _is_free(own) and time.monotonic() < give_up:
            time.sleep(0.1)
        return own

    def _run(self, port: int) -> str:
        """Until it ends. Returns the last thing that it said."""
        where = ["--host", self.interface, "--port", str(port), "--store", str(self._store)]
        with self._lock:
            if self._stopped:
                return ""
            self.process = process = subprocess.Popen(
                [*heist_command(), "serve", "--until-eof", *where],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=working_folder(),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        said = ""
        with process:
            for line in process.stdout or ():
                if line.startswith(b"ws://"):
                    self.port = int(line.rpartition(b":")[2])
                    self._wake()
                else:
                    said = line.decode(errors="replace").strip() or said
        return said.removeprefix("heist: ")


def _is_free(port: int) -> bool:
    with contextlib.suppress(OSError), socket.create_server((THIS_MACHINE, port)):
        return True
    return False


def machine_addresses() -> list[str]:
    """The IPv4 addresses by which others might reach this machine. Nothing is contacted."""
    import ifaddr

    try:
        listed = [one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips]
    except OSError:
        return []
    found = dict.fromkeys(ipaddress.IPv4Address(ip) for ip in listed if isinstance(ip, str))
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # A home router hands out 192.168.x.x, and 172.x.x.x is often only a container's bridge.
    return [str(ip) for ip in sorted(usable, key=lambda ip: {192: 0, 172: 2}.get(ip.packed[0], 1))]
