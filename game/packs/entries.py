"""Which of the files in a zip or a folder belong to the pack, and which names are refused."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, NamedTuple

from game.core.errors import FileFault
from game.core.limits import PACK_FILES, PACK_PATH_BYTES
from game.core.names import is_reserved
from game.core.packs import MANIFEST

STRAYS = ("__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r")
"""Windows and macOS leave these about. Hidden files, such as `.DS_Store`, are strays too."""
NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]|[. ]$')
TOO_MANY_FILES = f"it holds more files than the limit of {PACK_FILES:,}."
Parts = tuple[str, ...]


class Entry(NamedTuple):
    name: str
    """As the zip or the folder spells it."""
    open: Callable[[], IO[bytes]] | None
    """None for a folder."""
    fault: str = ""


def is_stray(name: str) -> bool:
    return name.startswith(".") or name.lower() in STRAYS


def printable(text: str) -> str:
    """So that a stranger's file name cannot steer the terminal."""
    return "".join(x if x.isprintable() else ascii(x)[1:-1] for x in text)


def of_the_pack(entries: Iterable[Entry], source: Path) -> dict[Parts, Entry]:
    """Its files, by their paths from its manifest. Raises `FileFault`, with every fault."""
    faults, files = list[str](), list[tuple[Parts, Entry]]()
    for entry in entries:
        name = unicodedata.normalize("NFC", entry.name).replace("\\", "/")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if ".." in parts or re.match("/|[A-Za-z]:", name):
            faults.append(f"{printable(entry.name)} is a path that leaves the pack.")
        elif any(map(is_stray, parts)):
            continue
        elif entry.fault:
            faults.append(f"{printable(entry.name)} {entry.fault}")
        elif entry.open and parts:
            files.append((parts, entry))
    if len(files) > PACK_FILES:
        raise FileFault(source, TOO_MANY_FILES)
    if faults:
        raise FileFault(source, *faults)
    root = root_of([parts for parts, _ in files], source)
    files = [(parts[len(root) :], entry) for parts, entry in files if parts[: len(root)] == root]
    paths = [parts for parts, _ in files]
    # A path of any length could have clashes sought among thousands of its folders.
    if faults := [*filter(None, map(_name_fault, paths))] or _clashes(paths):
        raise FileFault(source, *faults)
    return {(MANIFEST,) if _folded(parts) == MANIFEST else parts: x for parts, x in files}


def _folded(parts: Parts) -> str:
    return "/".join(parts).casefold()


def root_of(paths: list[Parts], source: Path) -> Parts:
    """Zipping a folder puts that folder round the pack, and sending it on may add another."""
    roots = {parts[:-1] for parts in paths if parts[-1].lower() == MANIFEST}
    if not roots:
        inner = next((parts[-1] for parts in paths if parts[-1].lower().endswith(".zip")), "")
        tip = f" Unzip it, and try {printable(inner)}, which is inside." if inner else ""
        raise FileFault(source, f"this is not a pack: it has no {MANIFEST}.{tip}")
    depth = min(map(len, roots))
    outermost = sorted(root for root in roots if len(root) == depth)
    if len(outermost) > 1:
        names = printable(", ".join("/".join(root) for root in outermost[:5]))
        raise FileFault(source, f"it holds several packs ({names}). Give each a zip of its own.")
    return outermost[0]


def _name_fault(parts: Parts) -> str:
    path = "/".join(parts)
    if len(path.encode(errors="replace")) > PACK_PATH_BYTES:
        limit = f"the limit of {PACK_PATH_BYTES} characters"
        return f"the path {printable(path[:60])}... is longer than {limit}."
    if not path.isprintable() and any(unicodedata.category(x) in ("Cc", "Cs") for x in path):
        return f"{printable(path)} has a name that is not plain text. Rename it."
    if any(is_reserved(part) or NOT_ON_WINDOWS.search(part) for part in parts):
        return f"{printable(path)} has a name that Windows refuses. Rename it."
    return ""


def _clashes(paths: list[Parts]) -> list[str]:
    seen, faults = dict[str, tuple[str, bool]](), list[str]()
    for parts in paths:
        for end in range(1, len(parts) + 1):
            name, is_file, key = "/".join(parts[:end]), end == len(parts), _folded(parts[:end])
            other, was_file = seen.get(key, (name, False))
            if other != name:
                why = "differ only in letter case, so they clash on Windows and macOS"
                faults.append(f"{printable(other)} and {printable(name)} {why}. Rename one.")
                break
            if key in seen and (is_file or was_file):
                faults.append(f"{printable(name)} is in it twice. Delete one.")
                break
            seen[key] = name, is_file
    return list(dict.fromkeys(faults))
