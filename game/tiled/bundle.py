"""The files that one map is made of, and the faults found in them."""

from __future__ import annotations

import base64
import io
import os
from copy import deepcopy
from functools import cache, lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from game.core import packs
from game.core.errors import FileFault
from game.core.files import read_bytes
from game.core.limits import FILE_BYTES, FILE_LIMIT, IMAGE_BYTES, TOO_MANY_PIXELS
from game.tiled.documents import parse
from game.tiled.headers import stated_size, unpacked_bytes


class OverLimit(FileFault):
    """Ends the reading at once, where another fault is noted and the search goes on."""


class Allowance:
    """Small files can unpack, or be copied, into a great deal. This counts the bytes."""

    def __init__(self, path: Path, what: str) -> None:
        self._path, self._what = path, what
        self.left = FILE_BYTES

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise OverLimit(self._path, f"unpacked, its {self._what} are over {FILE_LIMIT}.")


def beside(file: Path, source: str) -> Path:
    """Where a path written in `file` leads, with either kind of slash."""
    return file.parent / source.replace("\\", "/")


def real(path: Path) -> Path:
    """The absolute path with links followed. Unlike `resolve`, it never raises."""
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        return path


@lru_cache(maxsize=1024)  # The bank's tiles are many maps with the same images.
def image_size(data: bytes) -> tuple[int, int]:
    """Raises ValueError for anything but a sound image of a size that is safe to unpack."""
    stated_size(data)
    try:
        return pygame.image.load(io.BytesIO(data)).get_size()
    except pygame.error as error:
        raise ValueError("the image is damaged") from error


class Library:
    """Remembers tilesets, templates and images, for maps that share them and will not change."""

    def __init__(self) -> None:
        self.places: dict[tuple[Path, str], tuple[Path, Path]] = {}
        self._folder = cache(real)
        self.contents: dict[Path, bytes] = {}
        self.documents: dict[tuple[Path, str], tuple[Element, int] | FileFault] = {}
        self.pack_of = cache(lambda folder: packs.enclosing(real(folder)))
        self.strays: set[Path] = set()
        """Where paths written in a pack lead, if that is out of it. They are never read."""

    def beside(self, file: Path, source: str) -> Path:
        """Where a path leads. A tileset or a picture that a pack lacks is the game's own."""
        path = beside(file, source)
        if pack := self.pack_of(file.parent):
            if not (name := real(path)).is_relative_to(pack):
                self.strays.add(path)
            elif not os.path.lexists(name):
                return packs.games_copy(name.relative_to(pack).as_posix()) or path
        return path

    def place(self, file: Path, source: str) -> tuple[Path, Path]:
        """Where a path written in `file` leads, and its real path."""
        if (file, source) not in self.places:
            path = self.beside(file, source)
            # A collection has hundreds of images in one folder, which need be found only once.
            plain = path.name != ".." and not os.path.islink(path)  # noqa: PTH114 (it never raises)
            name = self._folder(path.parent) / path.name if plain else real(path)
            self.places[file, source] = path, name
        return self.places[file, source]


class Bundle:
    def __init__(self, path: Path, library: Library | None = None) -> None:
        self.path, self._library = path, library or Library()
        self.beside = self._library.beside
        self.pack = self._library.pack_of(path.parent)
        """The root of the pack that the map lies in, if it does."""
        self.files = {real(path): None}
        """In the order they were asked for, missing ones too."""
        self.faults: list[str] = []
        self.notes: list[str] = []
        self.layer_properties: list[tuple[str, str]] = []
        """Each layer's or group's name, with that of a property. The map model keeps none."""
        self.lost_tilesets: dict[int, str] = {}
        """What to say of each missing one, by its first tile number."""
        self.lost_images: dict[str, str] = {}
        self.project = real(path.parent)
        """The folder of the map's project, or else its own."""
        self.needs_member: tuple[str, str] | None = None
        """A class and a member. A project whose class lacks it is for another sort of map."""
        self.objects_whole = True
        """False once a fault has cost an object its class, shape or properties."""
        self.images: dict[str, bytes] = {}
        self.image_files: dict[str, Path] = {}
        self._image_bytes = 0
        self._copies = Allowance(path, "tilesets and templates")
        self._image_keys: dict[Path | str, tuple[str, tuple[int, int]]] = {}

    def strays(self, path: Path) -> bool:
        return path in self._library.strays

    def _require_inside(self, path: Path) -> None:
        if self.strays(path):
            raise FileFault(path, "this path leaves the pack. Move the file into it.")

    def read(self, path: Path) -> bytes:
        self._require_inside(path)
        self.files[name := real(path)] = None
        known = self._library.contents.get(name)
        return read_bytes(path) if known is None else known

    def document(self, path: Path, root: str) -> Element:
        """A tileset or a template, for the caller to change. Raises `FileFault`."""
        self._require_inside(path)
        key = real(path), root
        self.files[key[0]] = None
        if key not in self._library.documents:
            try:
                data = self.read(path)
                self._library.documents[key] = parse(data, path, root), len(data)
            except FileFault as fault:
                self._library.documents[key] = fault
        known = self._library.documents[key]
        if isinstance(known, FileFault):
            raise FileFault(path, *known.faults)
        self._copies.spend(known[1])
        return deepcopy(known[0])

    def lose(self, what: str, fault: FileFault) -> None:
        """Note a fault in a file that objects may depend on."""
        if isinstance(fault, OverLimit):
            raise fault
        self.faults.append(f"{what}: {fault.faults[0]}")
        self.objects_whole = False

    def _image(self, path: Path, name: Path) -> bytes:
        self._require_inside(path)
        self.files[name], contents = None, self._library.contents
        if name not in contents:
            contents[name] = read_bytes(path)
        return contents[name]

    def _count(self, data: bytes) -> None:
        self._image_bytes += unpacked_bytes(data)
        if self._image_bytes > IMAGE_BYTES:
            raise OverLimit(self.path, f"{TOO_MANY_PIXELS}. Use fewer or smaller ones.")

    def load_image(self, image: Element, file: Path, *, as_layer: bool = False) -> None:
        """Swap an image's path for its key in `images`, and its stated size for the true one."""
        source, embedded = image.get("source", ""), image.findtext("data", "")
        path, name = self._library.place(file, source)
        known = embedded or (path if self.strays(path) else name)
        if known not in self._image_keys:
            key = f"{len(self._image_keys)}-{'embedded' if embedded else path.name}"
            # The stated size stands in for a missing image, so that other faults can be found.
            size = int(image.get("width", 0)), int(image.get("height", 0))
            try:
                data = base64.b64decode(embedded) if embedded else self._image(path, name)
                self._count(data)
                size, self.images[key] = image_size(data), data
                if not embedded:
                    self.image_files[key] = name
            except OverLimit:
                raise
            except FileFault as fault:
                why = f"image {source}: {fault.faults[0]} Mend its path in Tiled."
                if self.strays(path) or os.path.lexists(path):
                    self.faults.append(why)
                else:
                    self.lost_images[key] = why
            except ValueError as error:
                self.faults.append(f"image {source or key}: {error}. Choose another in Tiled.")
            self._image_keys[known] = key, size
        elif as_layer and (again := self.images.get(self._image_keys[known][0])):
            self._count(again)  # Each layer may tint a copy of its own.
        key, (width, height) = self._image_keys[known]
        image.attrib.update(source=key, width=str(width), height=str(height))
