"""Which packs a command uses: those switched on, then any that it names."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.content import installed
from game.core import packs
from game.core.errors import FileFault
from game.core.packs import Pack
from game.core.reasons import Reason

WITHOUT_PACKS = ("install", "list_packs", "new_pack", "pack", "serve")
"""The modules of the server, and of the commands that must run whatever state the packs are in."""

NAMING = ("target", "maps", "scene", "rules", "mission", "characters")
"""The arguments that may hold the id of something in a pack."""


@contextmanager
def chosen(args: argparse.Namespace) -> Iterator[None]:
    """Uses them for the block. Raises `FileFault`.

    It sets `args.installed`, and for `check` puts in `args.unopened` what it would have raised.
    """
    with ExitStack() as stack:
        args.unopened, laid = [], []
        if args.module not in WITHOUT_PACKS:
            args.installed = _installed()
            laid = installed.with_named(installed.switched_on(args.installed), _named(args, stack))
            if args.module != "check":
                _require_no_clash(laid)
            in_window = args.module == "title" and not hasattr(args, "client")
            if not in_window and (notice := installed.left_out(args.installed)):
                print(notice, file=sys.stderr)
            for told in _switched_off(args, laid):
                print(told, file=sys.stderr)
        stack.enter_context(packs.using(laid))
        yield


def _switched_off(args: argparse.Namespace, laid: list[Pack]) -> Iterator[str]:
    """Of each pack that is off, though the command names something by its prefix."""
    given = (getattr(args, name, None) or [] for name in NAMING)
    words = [str(x) for one in given for x in (one if isinstance(one, list | tuple) else [one])]
    names = [x.strip().lower() for word in words for x in word.split(",") if "." not in x]
    for id, one in args.installed.items():
        unused = isinstance(one.pack, Pack) and all(pack.id != id for pack in laid)
        if unused and any(name.startswith(one.pack.prefix) for name in names):
            yield Reason("installing.is_off", title=one.pack.manifest.title, id=id)


def _installed() -> dict[str, installed.Installed]:
    found = installed.installed()
    if not any(one.incoming for one in found.values()):
        return found
    from game.play.pack_store import settled

    return settled()


def _named(args: argparse.Namespace, stack: ExitStack) -> list[Pack]:
    """By `--pack`, or by naming a map that lies in one."""
    flagged = [*getattr(args, "packs_before", ()), *getattr(args, "packs", ())]
    given = [Path(os.path.expanduser(x)) for x in flagged]  # noqa: PTH111
    maps = (getattr(args, "target", None), *getattr(args, "maps", ()))
    files = (Path(os.path.realpath(x)) for x in maps if x and os.path.isfile(x))  # noqa: PTH113
    around = (packs.enclosing(x.parent) for x in files if x.suffix.lower() not in (".zip", ".toml"))
    named = []
    for path in dict.fromkeys([*given, *filter(None, around)]):
        try:
            named.append(_opened(path, stack))
        except FileFault as fault:
            if args.module != "check":
                raise
            args.unopened.append(fault)
        else:
            if path in given and args.module != "check":
                _require_sound(named[-1], path)
    return named


def _opened(path: Path, stack: ExitStack) -> Pack:
    from game.packs.archive import opened

    return stack.enter_context(opened(path))


def _require_sound(pack: Pack, path: Path) -> None:
    from game.packs.checking import check
    from game.packs.describing import lines_of

    if faults := check(pack, thorough=False).faults:
        raise FileFault(path, *(line for fault in faults for line in lines_of(fault)))


def _require_no_clash(laid: list[Pack]) -> None:
    """Those installed were tried together when they were switched on, but not those named."""
    named = [pack for pack in laid if not isinstance(pack, installed.InstalledPack)]
    if not named or len(laid) == 1:
        return
    from game.packs import clashes

    for pack in reversed(named) if clashes.is_likely(laid) else ():
        if clash := clashes.find(pack, laid):
            raise FileFault("--pack", "\n".join(clashes.told(clash)))
