"""The one lookup for content: the game's own folder, and over it each pack in use.

A pack has the same layout as the game. No pack is in use until `using` or `use` says so.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, update_wrapper
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar

from game.core.files import data_root
from game.core.schema import Schema

P = ParamSpec("P")
T = TypeVar("T")
FORMAT = 1
MANIFEST = "pack.toml"
STAND_IN = "footman"
"""The figure and portrait of anyone whose own is missing."""


class Manifest(Schema, frozen=True):
    format: int
    id: str
    title: str
    version: str = "1"
    author: str = ""
    description: str = ""


class Pack:
    """A folder of content. Its names are matched in any letter case, and listed only once."""

    def __init__(self, root: Path, manifest: Manifest) -> None:
        self.root, self.manifest, self.id = root, manifest, manifest.id
        self.prefix = f"{self.id}_" if self.id else ""
        """Every id that it adds begins with this."""
        self._folders: dict[tuple[str, ...], dict[str, Path]] = {}
        self._lists: dict[tuple[str, ...], dict[str, str]] = {}

    def __repr__(self) -> str:
        return f"Pack({self.root})"

    def folder(self, *parts: str) -> dict[str, Path]:
        """What is in one of its folders, by lower-case name, in order."""
        if parts not in self._folders:
            self._folders[parts] = {key: Path(path) for key, path in self._listed(parts).items()}
        return self._folders[parts]

    def _listed(self, parts: tuple[str, ...]) -> dict[str, str]:
        """As plain strings: a `Path` for each name on the way would slow the title screen."""
        if parts not in self._lists:
            path = self._listed(parts[:-1]).get(parts[-1].lower()) if parts else str(self.root)
            try:
                names = sorted(os.listdir(path), key=str.lower) if path else []  # noqa: PTH208
            except OSError:
                names = []
            shown = (name for name in names if not name.startswith("."))
            self._lists[parts] = {name.lower(): f"{path}{os.sep}{name}" for name in shown}
        return self._lists[parts]

    def find(self, *parts: str) -> Path | None:
        return self.folder(*parts[:-1]).get(parts[-1].lower())

    def files(self, *parts: str, suffixes: tuple[str, ...]) -> dict[str, Path]:
        """Those of one folder, by lower-case name without its suffix."""
        found = self.folder(*parts).items()
        return {name.rpartition(".")[0]: path for name, path in found if name.endswith(suffixes)}

    def qualified(self, name: str) -> str:
        """The id of something that it adds as a file of this name."""
        return name if name.startswith(self.prefix) else self.prefix + name


class Loan:
    """Somebody else's packs, as an online table lends them: their names, and pictures in memory."""

    def __init__(self) -> None:
        self.fill((), {})

    def fill(self, named: Iterable[Manifest], art: Mapping[str, Mapping[str, bytes]]) -> None:
        """`art` is by folder, and then by id."""
        self.packs = tuple(Pack(Path(os.devnull), manifest) for manifest in named)
        self.art = art
        self.caches: dict[object, Any] = {}
        """Whatever is worked out from it goes when it does."""


GAME = Pack(data_root(), Manifest(FORMAT, "", ""))
_in_use: tuple[Pack, ...] = ()
_caches: list[Any] = []
_loan = Loan()


def in_use() -> tuple[Pack, ...]:
    """A later one is laid over an earlier."""
    return _in_use


def use(packs: Iterable[Pack]) -> None:
    """For the whole process. Do not call it while a game is being played."""
    global _in_use
    _in_use = tuple(packs)
    for cached in _caches:
        cached.cache_clear()


@contextmanager
def using(packs: Iterable[Pack]) -> Iterator[None]:
    before = in_use()
    use(packs)
    try:
        yield
    finally:
        use(before)


@contextmanager
def aside() -> Iterator[None]:
    """The game's own content for a moment. Unlike `using`, it forgets nothing of the packs'."""
    global _in_use
    before, _in_use = _in_use, ()
    try:
        yield
    finally:
        _in_use = before


@contextmanager
def borrowing(loan: Loan) -> Iterator[None]:
    """The game's own content and the loan's, with the packs in use set aside."""
    global _loan
    before, _loan = _loan, loan
    try:
        with aside():
            yield
    finally:
        _loan = before


def borrowed() -> Loan:
    return _loan


class ContentCache(Generic[P, T]):
    """Results for the game alone are kept apart, so that they outlast any change of packs."""

    def __init__(self, function: Callable[P, T], most: int | None) -> None:
        self._plain: Any = lru_cache(most)(function)
        self._packed: Any = lru_cache(most)(function)
        self._afresh: Any = lambda: lru_cache(most)(function)
        _caches.append(self._packed)
        update_wrapper(self, function)

    def __call__(self, *args: P.args, **named: P.kwargs) -> T:
        cached, loan = self._packed if _in_use else self._plain, _loan
        if loan.packs:
            cached = loan.caches.get(self) or loan.caches.setdefault(self, self._afresh())
        found: T = cached(*args, **named)
        return found

    def cache_clear(self) -> None:
        self._plain.cache_clear()
        self._packed.cache_clear()
        _loan.caches.pop(self, None)


def content_cache(function: Callable[P, T]) -> ContentCache[P, T]:
    """Use it in place of `cache` for anything that a pack can change."""
    return ContentCache(function, None)


def content_lru(most: int) -> Callable[[Callable[P, T]], ContentCache[P, T]]:
    return lambda function: ContentCache(function, most)


def owner(id: str) -> Pack | None:
    """The pack, in use or borrowed, whose prefix the id has."""
    owners = (pack for pack in (*_in_use, *_loan.packs) if id.startswith(pack.prefix))
    return max(owners, key=lambda pack: len(pack.prefix), default=None)


def unprefixed(id: str) -> str:
    return id.removeprefix((owner(id) or GAME).prefix)


def layers(*parts: str) -> list[tuple[Pack, Path]]:
    """Each copy of one file, the game's first."""
    return [(pack, path) for pack in (GAME, *_in_use) if (path := pack.find(*parts))]


def find(*parts: str) -> Path:
    """The copy that wins, or else where the game's would be."""
    found = layers(*parts)
    return found[-1][1] if found else GAME.root.joinpath(*parts)


def listing(*parts: str, suffixes: tuple[str, ...]) -> dict[str, Path]:
    """One folder's files by id. A pack's replaces the game's of that name, or else is added."""
    own = GAME.files(*parts, suffixes=suffixes)
    return own | {
        name if name in own else pack.qualified(name): path
        for pack in _in_use
        for name, path in pack.files(*parts, suffixes=suffixes).items()
    }


@content_cache
def art(folder: str) -> dict[str, Path]:
    """The pictures of one folder of assets/art, by id."""
    return listing("assets", "art", folder, suffixes=(".png",))


def enclosing(folder: Path) -> Path | None:
    """The root of the pack that a folder lies in, whether or not it is in use."""
    return next((x for x in (folder, *folder.parents) if os.path.isfile(x / MANIFEST)), None)  # noqa: PTH113


def games_copy(within: str) -> Path | None:
    """The game's own tileset or picture for a path in a pack, which so need not carry it."""
    path = f"/{within}"
    places = {"/tilesets/images/": "assets/art", "/assets/art/": "assets/art"}
    for mark, folder in (places | {"/tilesets/": "maps/tilesets"}).items():
        if mark in path:
            return GAME.find(*folder.split("/"), *path.rpartition(mark)[2].split("/"))
    return None
