"""Brings a map's tilesets into it, with their images."""

from __future__ import annotations

import os
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import FileFault
from game.tiled.bundle import Bundle, OverLimit, real

MOST_TILES = 250_000


class Tilesets:
    def __init__(self, root: Element, bundle: Bundle) -> None:
        self._root, self._bundle = root, bundle
        self._first_gids: dict[Path, int] = {}
        self._count, self._next_gid = 0, 1
        for tileset in root.findall("tileset"):
            self._embed(tileset, bundle.path)

    def first_gid(self, source: str, named_in: Path) -> int:
        """Of a template's tileset, which joins the map's if it is not yet one of them."""
        file = real(self._bundle.beside(named_in, source))
        if file not in self._first_gids:
            self._root.append(added := Element("tileset", source=source))
            added.set("firstgid", str(self._next_gid))
            self._embed(added, named_in)
        return self._first_gids[file]

    def _embed(self, tileset: Element, file: Path) -> None:
        first = int(tileset.attrib.setdefault("firstgid", "1"))
        if source := tileset.attrib.pop("source", None):
            file = self._bundle.beside(file, source)
            self._first_gids[real(file)] = first
            try:
                external = self._bundle.document(file, "tileset")
            except FileFault as fault:
                if self._bundle.strays(file) or os.path.lexists(file):
                    self._bundle.lose(f"tileset {source}", fault)
                else:
                    self._bundle.lost_tilesets[first] = f"tileset {source}: {fault.faults[0]}"
                # Nothing says how many tiles it had.
                self._next_gid = max(self._next_gid, first + MOST_TILES)
                return
            tileset.attrib = external.attrib | tileset.attrib
            tileset.extend(external)
        for owner in (tileset, *tileset.findall("tile")):
            for image in owner.findall("image"):
                if image.get("source") or image.findtext("data"):
                    self._bundle.load_image(image, file)
                else:
                    owner.remove(image)
        ids = [int(tile.attrib["id"]) for tile in tileset.findall("tile")]
        cut = _tiles_in_sheet(tileset)
        self._next_gid = max(self._next_gid, first + max(cut, max(ids, default=0) + 1))
        # A small file can ask for a large sheet to be cut into millions of tiles.
        self._count += max(cut, len(ids))
        if self._count > MOST_TILES:
            fault_text = f"its tilesets are over the limit of {MOST_TILES:,} tiles."
            raise OverLimit(self._bundle.path, fault_text)


def _tiles_in_sheet(tileset: Element) -> int:
    if (sheet := tileset.find("image")) is None:
        return 0
    gap, margin, count = int(tileset.get("spacing", 0)), int(tileset.get("margin", 0)), 1
    for side in ("width", "height"):
        size = int(tileset.attrib[f"tile{side}"])
        if size < 1 or min(gap, margin) < 0:
            raise ValueError(f"the tile size, margin or spacing of tileset {tileset.get('name')}")
        count *= max(0, int(sheet.attrib[side]) + gap) // (size + gap)
    return count
