"""Sorts a pack's files by what each is, and names those that have no place."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.content.catalogue import NOT_TARGETS, SUFFIXES, id_of
from game.core.errors import FileFault
from game.core.files import asset
from game.core.limits import FILE_BYTES, FILE_LIMIT, PACK_BYTES
from game.core.packs import GAME, MANIFEST, Pack
from game.core.spelling import nearest
from game.packs.archive import Unpacked, walked
from game.packs.checking.allowed import Keys, allowed
from game.packs.checking.findings import Findings
from game.packs.entries import Entry, of_the_pack

DATA, ART = ("assets", "data"), ("assets", "art")
FOLDERS = ("city/secrets", "city/voices", "campaign/matters")
RULES = ("bank/classic.toml", "bank/standard.toml", "bank/full.toml", "bank/rules")
MAP_FOLDERS = {
    "maps/bank/tiles": "room tile",
    "maps/contracts/rooms": "room piece",
    "maps/delve/rooms": "undercroft room",
}
HOUSE = "house"
"""Or a scene: only the map itself says which."""


@dataclass(frozen=True)
class MapFile:
    path: Path
    sort: str
    id: str
    replaces: bool


@dataclass
class Contents:
    data: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))
    """By the file or folder of assets/data that each is laid over."""
    rules: list[Path] = field(default_factory=list)
    maps: list[MapFile] = field(default_factory=list)
    pictures: list[Path] = field(default_factory=list)
    spare: set[Path] = field(default_factory=set)
    """Files that would not be in its zip, and so count toward nothing."""


class Without(Pack):
    """A pack less its files that are at fault, so that the rest can be tried."""

    def __init__(self, found: Findings, *more: Path) -> None:
        super().__init__(found.pack.root, found.pack.manifest)
        # A picture at fault still gives its name to whatever uses it.
        unusable = (self.root / file for file in found.faults if not file.lower().endswith(".png"))
        self._hidden = {*unusable, *more}

    def folder(self, *parts: str) -> dict[str, Path]:
        return {k: path for k, path in super().folder(*parts).items() if path not in self._hidden}


def sort_out(found: Findings, *, thorough: bool) -> Contents:
    """Raises `FileFault` if the pack cannot be listed."""
    root, contents = found.pack.root, Contents()
    entries = list(walked(root))
    for entry in (entry for entry in entries if entry.fault):
        found.fault(entry.name, f"it {entry.fault}")
    files = {root / entry.name: entry for entry in entries if not entry.fault}
    # Telling what is spare reads every map, so it is done only where it could matter.
    over = [*_over_limits(root, files)]
    if over or (thorough and any(_parts(root, path)[:2] == ART for path in files)):
        contents.spare = spare_files(found.pack)
        over = [*_over_limits(root, {x: files[x] for x in files if x not in contents.spare})]
    for fault in over:
        found.fault(fault.file, *fault.faults)
    taken: dict[tuple[str, str], Path] = {}
    for path in sorted(files.keys() - {fault.file for fault in over}):
        given = _place(path, found, contents)
        if given and path not in contents.spare and taken.setdefault(given, path) != path:
            first = found.within(taken[given])
            found.fault(path, f"{first} has the id {given[1]} too. Rename one.")
    return contents


def spare_files(pack: Pack) -> set[Path]:
    """What `heist pack` leaves out, but for any file that is at fault for lying where it does."""
    from game.packs.usage import usage

    if isinstance(pack, Unpacked):
        return set()

    def is_misplaced(path: Path) -> bool:
        _place(path, found := Findings(pack), Contents())
        return bool(found.faults)

    used = usage(pack)
    return {path for path in (*used.unused, *used.games_own) if not is_misplaced(path)}


def _over_limits(root: Path, files: dict[Path, Entry]) -> Iterator[FileFault]:
    try:
        of_the_pack(files.values(), root)
    except FileFault as fault:
        yield fault
    total = 0
    for path in files:
        with suppress(OSError):
            total += (size := path.stat().st_size)
            if why := _too_large(path, size):
                yield FileFault(path, why)
    if total > PACK_BYTES:
        most = PACK_BYTES // 1024 // 1024
        yield FileFault(MANIFEST, f"the pack is over the limit of {most} MB in total.")


def _parts(root: Path, path: Path) -> Keys:
    return tuple(part.lower() for part in path.relative_to(root).parts)


def _too_large(path: Path, size: int) -> str:
    most = allowed().limits.toml_bytes
    if path.suffix.lower() == ".toml" and size > most:
        return f"the file is over the limit of {most // 1024} KB for TOML. Shorten it."
    return f"the file is over {FILE_LIMIT}." * (size > FILE_BYTES)


def _place(path: Path, found: Findings, contents: Contents) -> tuple[str, str] | None:
    """Returns the sort and the id of whatever is known by this file's name."""
    parts = _parts(found.pack.root, path)
    suffix, kinds = path.suffix.lower().removeprefix("."), allowed().values
    if suffix in kinds.code:
        found.fault(path, "this is code, and a pack holds none. Delete it.")
    elif suffix == "toml":
        return None if parts == (MANIFEST,) else _data(path, parts, found, contents)
    elif f".{suffix}" in SUFFIXES:
        return _map(path, parts, found, contents)
    elif suffix in kinds.sounds:
        found.fault(path, "a pack cannot hold sounds. Delete it.")
    elif parts[:2] == DATA and (".toml" in parts[-1] or suffix in ("json", "xml", "csv")):
        if suffix not in ("bak", "tmp", "orig") and not suffix.endswith("~"):
            stem = path.name.partition(".")[0]
            found.fault(path, f"the game reads only TOML here. Save it as {stem}.toml.")
    elif suffix in ("png", "jpg", "jpeg", "gif", "bmp", "webp"):
        return _picture(path, parts, found, contents)
    elif suffix not in kinds.harmless and not path.name.endswith("~"):
        if parts[:2] == DATA:
            found.fault(path, "the game reads only files whose names end in .toml here.")
        else:
            found.note(path, "the game does not read this file.")
    return None


def _scene_kinds() -> list[str]:
    return [name for name in GAME.folder(*DATA, "scenes") if "." not in name]


def _data(path: Path, parts: Keys, found: Findings, contents: Contents) -> tuple[str, str] | None:
    name, folder = "/".join(parts[2:]), "/".join(parts[2:-1])
    scenes = [f"scenes/{kind}" for kind in _scene_kinds()]
    files = [name for name in (*allowed().files, "scenes/shared.toml") if name.endswith(".toml")]
    if parts[:2] == DATA:
        if name in RULES or folder in RULES:
            contents.rules.append(path)
            return (folder, found.pack.qualified(id_of(path.stem))) if folder in RULES else None
        if name in files:
            contents.data[name].append(path)
            return None
        if folder in (*FOLDERS, *scenes) and (folder in FOLDERS or parts[-1] != "classes.toml"):
            contents.data[folder].append(path)
            return None
        if asset("data").joinpath(*parts[2:]).is_file():
            found.fault(path, "a pack cannot change this file of the game's. Delete it.")
            return None
    folders = [*FOLDERS, RULES[-1], *scenes]
    found.fault(
        path, f"the game reads no file here. {_move(parts, [*files, *RULES[:-1]], folders)}"
    )
    found.excuse_ids_in(path)
    return None


def _move(parts: Keys, files: list[str], folders: list[str]) -> str:
    """Where a data file was most likely meant to be."""
    *above, name = (part for part in parts if part not in DATA)
    given, folder = "/".join((*above, name)), "/".join(above)

    def near(word: str, known: list[str], cutoff: float) -> list[str]:
        ending = [x for x in known if f"/{x}".endswith(f"/{word}")]
        return ending or [*filter(None, [nearest(word, known, cutoff)])]

    guesses = (
        [x for x in files if x == given] or near(given, files, 0.85),
        [f"{x}/{name}" for x in near(folder, folders, 0.85)] if folder else [],
        [f"{x}/{name}" for x in folders if x.endswith(f"/{name.removesuffix('.toml')}")],
        near(name, files, 1) or near(given, files, 0.6),
    )
    best = next(filter(None, guesses), [])
    if not best:
        return "Move it to a place that the game reads, or delete it."
    return f"Did you mean {' or '.join('/'.join((*DATA, x)) for x in best)}?"


def _map(path: Path, parts: Keys, found: Findings, contents: Contents) -> tuple[str, str] | None:
    folder, name = "/".join(parts[:-1]), path.stem.lower()
    is_house = parts[0] == "maps" and len(parts) <= 3 and parts[1] not in NOT_TARGETS
    replaces = name in GAME.files(*parts[:-1], suffixes=SUFFIXES) if parts[:-1] else False
    if not is_house and folder not in MAP_FOLDERS:
        guess = nearest(folder, MAP_FOLDERS, 0.6)
        if replaces:
            found.fault(path, "a pack cannot change this map of the game's. Delete it.")
        elif guess and parts[-2] != "maps":
            found.fault(path, f"the game reads no map here. Did you mean {guess}/{path.name}?")
        else:
            others = ", ".join(f"{sort}s in {place}" for place, sort in MAP_FOLDERS.items())
            found.fault(
                path, f"the game reads no map here. Houses and scenes go in maps, {others}."
            )
        found.excused.add(found.pack.qualified(id_of(name)))
        return None
    if is_house and replaces and folder not in ("maps", "maps/scenes"):
        found.fault(path, "the game has an example of this name here. Move it up into maps.")
        return None
    sort = MAP_FOLDERS.get(folder, HOUSE)
    id = name if replaces else found.pack.qualified(id_of(name))
    contents.maps.append(MapFile(path, sort, id, replaces))
    return sort, id


def _picture(path: Path, parts: Keys, found: Findings, into: Contents) -> tuple[str, str] | None:
    sized, folder = allowed().pictures, parts[-2] if len(parts) > 1 else ""
    if parts[:2] == ART and len(parts) == 4 and folder in GAME.folder(*ART):
        if path.suffix.lower() == ".png":
            into.pictures.append(path)
            name = path.stem.lower()
            replaces = GAME.find(*parts)
            return folder, name if replaces else found.pack.qualified(name)
        if not path.with_suffix(".png").exists():
            found.fault(path, f"the game's pictures are PNG files. Export it as {path.stem}.png.")
            found.lost_pictures.add(found.pack.qualified(path.stem.lower()))
    elif parts[0] in ("assets", "art", folder) and (guess := nearest(folder, sized, 0.8)):
        right = "/".join((*ART, guess, path.name))
        if not found.pack.find(*right.split("/")):
            found.fault(path, f"the game looks for no picture here. Did you mean {right}?")
            found.lost_pictures.add(found.pack.qualified(path.stem.lower()))
    return None
