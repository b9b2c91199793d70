"""`heist serve`."""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import gc
import logging
import os
import ssl
import sys
import threading

from msgspec.structs import replace

from game.cli.playing import WrongUsage
from game.content.bank.box import shipped_box
from game.core.errors import FileFault
from game.core.files import cause, home
from game.online.limits import usual_limits
from game.online.server.listening import Server
from game.online.stores import open_store

MOST_PORT = 65535
ALLOCATIONS_A_COLLECTION = 20_000
"""Python's usual 700 would pause every table far more often, to find very little."""


def run(args: argparse.Namespace) -> int:
    if args.port is not None and not 0 <= args.port <= MOST_PORT:
        raise WrongUsage(f"--port must be from 0 to {MOST_PORT}, not {args.port}.")
    if not args.host:
        raise WrongUsage("--host needs an address, such as 0.0.0.0 for every interface.")
    if getattr(args, "packs", ()) or getattr(args, "packs_before", ()):
        raise WrongUsage("a server uses no packs. Give --pack to `heist bank --server`.")
    if args.key and not args.certificate:
        raise WrongUsage("--key needs --certificate.")
    # A stranger's bad handshake is not the owner's concern.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    allow_many_files()
    asyncio.run(_serve(args))
    return 0


async def _serve(args: argparse.Namespace) -> None:
    limits, tls = usual_limits(), _tls(args)
    limits = replace(limits, expiry_days=args.expiry_days or limits.expiry_days)
    port = limits.port if args.port is None else args.port
    shipped_box()  # Before anyone is kept waiting for it.
    store = await open_store(args.store or str(home() / "tables.sqlite"), limits.expiry_seconds)
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        try:
            listening = Server(store, limits).listening(args.host, port, tls)
            port = await stack.enter_async_context(listening)
        except (OSError, UnicodeError) as error:
            raise FileFault(
                f"{args.host}:{port}", f"cannot listen there: {cause(error)}."
            ) from error
        gc.freeze()
        gc.set_threshold(ALLOCATIONS_A_COLLECTION)
        host = f"[{args.host}]" if ":" in args.host else args.host
        print(f"{'wss' if tls else 'ws'}://{host}:{port}", flush=True)
        await _end_of_input() if args.until_eof else await asyncio.Future()


def _tls(args: argparse.Namespace) -> ssl.SSLContext | None:
    if not args.certificate:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(args.certificate, args.key, password=lambda: "")
    except OSError as error:
        why = "it is not a PEM certificate with its key, which must have no password"
        raise FileFault(args.certificate, f"{why} ({cause(error)}).") from error
    return context


async def _end_of_input() -> None:
    loop, ended = asyncio.get_running_loop(), asyncio.Event()

    def wait() -> None:
        with contextlib.suppress(OSError):
            while os.read(0, 1024):
                pass
        loop.call_soon_threadsafe(ended.set)

    threading.Thread(target=wait, daemon=True).start()
    await ended.wait()


def allow_many_files() -> None:
    """Each link is one, and the usual allowance is about a thousand."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = max(soft, 2 * usual_limits().connections)
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard)
            )
