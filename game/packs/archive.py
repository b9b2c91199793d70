"""Opens a stranger's zip or folder, as a clean copy in a temporary folder."""

from __future__ import annotations

import io
import json
import os
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from game.content.installed import open_pack
from game.core.drafts import write_faults
from game.core.errors import FileFault
from game.core.files import cause, decode, home, read_bytes
from game.core.limits import FILE_BYTES, FILE_LIMIT, PACK_BYTES, PACK_FILES
from game.core.packs import Pack
from game.packs.entries import TOO_MANY_FILES, Entry, is_stray, of_the_pack, printable

SCRIPTS = (".js", ".mjs", ".tiled-session")
"""Tiled runs the scripts that lie beside a project."""
MOST_ENTRIES = 4 * PACK_FILES
"""With folders, and the twin that macOS gives each file."""
MOST_WALKED = 25 * PACK_FILES
"""A designer's folder may hold far more than the pack uses."""
ENCRYPTED, UTF_8 = 0x1, 0x800
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
LINK = "is a link, which could lead out of the pack. Put the file itself in its place."


class Unpacked(Pack):
    """A copy that is installed just as it is, so every file in it counts."""


@contextmanager
def opened(source: Path) -> Iterator[Pack]:
    """A folder where it lies, or a zip as `unpacked` gives it. Raises `FileFault`."""
    if os.path.isdir(source):  # noqa: PTH112 (it never raises)
        yield open_pack(source)
    else:
        with unpacked(source) as pack:
            yield pack


@contextmanager
def unpacked(source: Path, without: Container[str] = ()) -> Iterator[Pack]:
    """A copy that lasts for the block. Raises `FileFault`; any fault in it then names `source`.

    `without` has paths within a folder.
    """
    with write_faults(Path(tempfile.gettempdir())):
        root = Path(os.path.realpath(tempfile.mkdtemp(prefix="heist-pack-")))
    try:
        _copy(source, root, without)
        yield Unpacked(root, open_pack(root).manifest)
    except FileFault as fault:
        if str(root) not in str(fault):
            raise
        texts = (as_given(str(text), root, source) for text in (fault.file, *fault.faults))
        raise FileFault(*texts) from fault
    finally:
        shutil.rmtree(root, ignore_errors=True)


def as_given(text: str, root: Path, source: Path) -> str:
    """With the paths of a temporary copy put as the player knows them."""
    return text.replace(str(root), str(source))


def _copy(source: Path, root: Path, without: Container[str]) -> None:
    is_folder = os.path.isdir(source)  # noqa: PTH112
    entries = (x for x in walked(source) if x.name not in without) if is_folder else _zipped(source)
    total = 0
    for parts, entry in of_the_pack(entries, source).items():
        data = _read(entry, source)
        if (total := total + len(data)) > PACK_BYTES:
            limit = f"the limit of {PACK_BYTES // 1024 // 1024} MB in total"
            raise FileFault(source, f"unpacked, the pack is over {limit}.")
        path = root.joinpath(*parts)
        if path.name.lower().endswith(SCRIPTS):
            continue
        with write_faults(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_disarmed(data) if path.suffix.lower() == ".tiled-project" else data)


def _read(entry: Entry, source: Path) -> bytes:
    """A zip's headers can lie about a size, so the bytes themselves are counted."""
    assert entry.open
    name = printable(entry.name)
    try:
        with entry.open() as file:
            data = file.read(FILE_BYTES + 1)
    except DAMAGE as error:
        raise FileFault(source, f"the zip is damaged at {name}. Get a fresh copy.") from error
    except OSError as error:
        raise FileFault(source, f"{name} cannot be read: {cause(error)}.") from error
    if len(data) > FILE_BYTES:
        raise FileFault(source, f"{name} is over {FILE_LIMIT}.")
    return data


def _disarmed(project: bytes) -> bytes:
    """A Tiled project, less the commands and the scripts by which it can run programs."""
    with suppress(ValueError, RecursionError):
        if isinstance(table := json.loads(decode(project)), dict):
            return json.dumps(table | {"commands": [], "extensionsPath": ""}, indent=4).encode()
    return b"{}"


def _zipped(source: Path) -> Iterator[Entry]:
    data = read_bytes(source)
    # Python reads a zip's whole list of entries at once, and each begins with this mark.
    if data.count(b"PK\x01\x02") > MOST_ENTRIES:
        raise FileFault(source, TOO_MANY_FILES)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE as error:
        if data.startswith(b"PK"):
            raise FileFault(source, "the zip is damaged or cut short. Get a fresh copy.") from error
        why = "this is not a pack: it is neither a zip nor a folder."
        if source.suffix.lower() in (".tmx", ".tmj"):
            why += f" To play a loose map, put its folder in {home() / 'maps'}."
        raise FileFault(source, why) from error
    for info in archive.infolist():
        if info.flag_bits & ENCRYPTED:
            raise FileFault(source, "the zip is encrypted. Zip the pack again, with no password.")
        name = info.orig_filename
        if not info.flag_bits & UTF_8:
            # macOS writes its names in UTF-8 without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode()
        is_folder = name.endswith(("/", "\\"))
        yield Entry(name, None if is_folder else partial(archive.open, info), _zip_fault(info))


def _zip_fault(info: zipfile.ZipInfo) -> str:
    if stat.S_ISLNK(info.external_attr >> 16):
        return LINK
    # Python unpacks the other methods with no bound on what one read may yield.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed by an unusual method. Zip the pack again, with Deflate."
    return ""


def walked(source: Path) -> Iterator[Entry]:
    folders, count, real = [source], 0, Path(os.path.realpath(source))
    while folders:
        folder = folders.pop()
        try:
            for path in sorted(x for x in folder.iterdir() if not is_stray(x.name)):
                if (count := count + 1) > MOST_WALKED:
                    most = f"the limit of {MOST_WALKED:,} files and folders, used or not"
                    raise FileFault(source, f"it holds more than {most}.")
                name = path.relative_to(source).as_posix()
                # A junction on Windows is no symlink, but it too lies somewhere else.
                if path.is_symlink() or not path.resolve().is_relative_to(real):
                    yield Entry(name, None, LINK)
                elif path.is_dir():
                    folders.append(path)
                elif path.is_file():
                    yield Entry(name, partial(_binary, path))
                else:
                    yield Entry(name, None, "is neither a file nor a folder.")
        except OSError as error:
            raise FileFault(folder, f"cannot be read: {cause(error)}.") from error


def _binary(path: Path) -> IO[bytes]:
    return path.open("rb")
