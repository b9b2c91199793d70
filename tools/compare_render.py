"""`python -m tools.compare_render FOLDER`: compares `heist render` with Tiled's tmxrasterizer.

Needs `tiled` and `tmxrasterizer`. Exits 1 if any map differs, or only Tiled can draw it.
"""

from __future__ import annotations

import argparse
import contextlib
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from game.cli import main as heist


def maps_in(folder: Path) -> list[Path]:
    def is_map(path: Path) -> bool:
        if path.suffix == ".json":
            return bool(re.search(rb'"orientation"(?s:.*)"tilesets"', path.read_bytes()))
        return path.suffix in (".tmx", ".tmj")

    return [path for path in sorted(folder.rglob("*")) if path.is_file() and is_map(path)]


def _ran(*command: str | Path) -> bool:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    return subprocess.run(command, env=environment, capture_output=True).returncode == 0


def rasterize(path: Path, out: Path) -> bool:
    """Tiled's picture, unsmoothed and without the shapes and text that it would outline."""
    copy = out.with_suffix(".tmx")
    if not _ran("tiled", "--export-map", "tmx", path, copy):
        return False
    tree = ElementTree.parse(copy)
    # tmxrasterizer 1.8 draws nothing for an object that takes its tile from a template.
    if tree.find(".//object[@template]") is not None:
        if not _ran("tiled", "--detach-templates", "--export-map", "tmx", path, copy):
            return False
        attached, tree = tree, ElementTree.parse(copy)
        # Detaching forgets that an image repeats.
        for old, new in zip(attached.iter("imagelayer"), tree.iter("imagelayer"), strict=True):
            new.attrib = old.attrib
    for layer in tree.iter("objectgroup"):
        layer[:] = [child for child in layer if child.tag != "object" or child.get("gid")]
    tree.write(copy, encoding="utf-8")
    return _ran("tmxrasterizer", "--no-smoothing", copy, out)


def difference(ours: Path, theirs: Path, levels: int) -> str:
    """Empty if no channel of any pixel is more than `levels` out."""
    import pygame

    images = [pygame.image.load(path) for path in (ours, theirs)]
    sizes = ["{}×{}".format(*image.get_size()) for image in images]
    if sizes[0] != sizes[1]:
        return f"{sizes[0]} pixels, where Tiled's is {sizes[1]}"
    a, b = (np.frombuffer(pygame.image.tobytes(x, "RGBA"), np.uint8).reshape(-1, 4) for x in images)
    # What colour an invisible pixel has means nothing.
    gaps = (np.maximum(a, b) - np.minimum(a, b)).max(axis=1) * ((a[:, 3] | b[:, 3]) > 0)
    wrong = gaps > levels
    if not wrong.any():
        return ""
    # Rounding moves a faint pixel's colour a long way, to no visible effect.
    shown_a, shown_b = (
        np.hstack([x[:, :3] / 255 * x[:, 3:], x[:, 3:]]) for x in (a[wrong], b[wrong])
    )
    seen = (abs(shown_a - shown_b).max(axis=1) > levels).sum()
    return f"{wrong.sum():,} of {len(gaps):,} pixels, or {seen:,} once weighted by their alpha"


def compare(path: Path, stem: Path, levels: int) -> tuple[str, str]:
    """A verdict, and why."""
    ours, theirs = Path(f"{stem}.heist.png"), Path(f"{stem}.tiled.png")
    with contextlib.redirect_stderr(io.StringIO()) as said:
        status = heist(["render", str(path), str(ours)])
    fault = said.getvalue().partition("\n")[0].removeprefix(f"{path}: ")
    if "Only orthogonal" in fault:
        return "skipped", fault
    if not rasterize(path, theirs):
        return "skipped", "Tiled cannot draw it."
    if status:
        return "failed", fault
    why = difference(ours, theirs, levels)
    return "differs" if why else "matches", why


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="searched for maps, with its subfolders")
    parser.add_argument("--levels", type=int, default=3, help="how far out a channel may be")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the pictures here")
    args = parser.parse_args(argv)
    if not (shutil.which("tiled") and shutil.which("tmxrasterizer")):
        parser.error("tiled and tmxrasterizer must be installed")
    if not (paths := maps_in(args.folder)):
        parser.error(f"there are no maps in {args.folder}")
    verdicts = Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        (pictures := args.keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for path in paths:
            name = path.relative_to(args.folder)
            verdict, why = compare(path, pictures / "-".join(name.parts), args.levels)
            verdicts[verdict] += 1
            print(f"{verdict:8}{name}" + (f": {why}" if why else ""), flush=True)
    print(", ".join(f"{verdict}: {count}" for verdict, count in verdicts.items()))
    return int(bool(verdicts["differs"] or verdicts["failed"]))


if __name__ == "__main__":
    sys.exit(main())
