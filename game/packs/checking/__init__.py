"""Finds every fault of a pack, checked by itself over the game."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.core.packs import Pack, using
from game.packs.checking.documents import Documents
from game.packs.checking.findings import Enough, Findings, PackReport
from game.packs.checking.layout import HOUSE, Contents, MapFile, Without, sort_out
from game.packs.checking.picture_names import note_misnamed
from game.packs.checking.pictures import check_pictures, games_picture
from game.packs.checking.references import check_references
from game.packs.checking.replacements import note_replacements

__all__ = ["PackReport", "check"]


def check(pack: Pack, *, thorough: bool = True) -> PackReport:
    """Unless `thorough`, it reads only the TOML and the names of the files.

    It changes the packs in use while it runs, so do not call it during a game.
    """
    found = Findings(pack)
    with suppress(Enough), found.catching():
        contents = sort_out(found, thorough=thorough)
        with using([Without(found)]):
            data = Documents(contents.data, found)
            check_references(data, contents, found)
            note_misnamed(contents, data, found)
        contents.pictures = [path for path in contents.pictures if path not in contents.spare]
        sorts = _thoroughly(contents, data, found) if thorough else _by_folder(contents.maps)
        for map, sort in sorts.items():
            (found.changes if map.replaces else found.adds)[sort] += 1
        for path in contents.pictures:
            (found.changes if games_picture(path) else found.adds)["picture"] += 1
        note_replacements(sorts, contents.pictures, found)
    return found.report()


def _by_folder(maps: list[MapFile]) -> dict[MapFile, str]:
    return {
        map: "scene" if map.sort == HOUSE and map.path.parent.name.lower() == "scenes" else map.sort
        for map in maps
    }


def _thoroughly(contents: Contents, data: Documents, found: Findings) -> dict[MapFile, str]:
    from game.packs.checking.maps import check_maps
    from game.packs.checking.online import note_online_limits
    from game.packs.checking.trials import run_trials

    check_pictures(contents.pictures, found)
    files = [path for paths in contents.data.values() for path in paths]
    # Data files lean on each other, so if one is at fault the maps are read over the game's own.
    unusable = files if any(file.lower().endswith(".toml") for file in found.faults) else []
    with _empty_home(), using([Without(found, *unusable)]):
        sorts = check_maps(contents.maps, data, found)
        # What is left of a pack at fault may not hang together, and would fail for that alone.
        if not found.faults:
            run_trials(contents, sorts, data, found)
        if not found.faults:
            note_online_limits(contents, found)
    return sorts


@contextmanager
def _empty_home() -> Iterator[None]:
    """So that a trial neither reads the player's maps nor writes among their saves."""
    before = os.environ.get("HEIST_HOME")
    with tempfile.TemporaryDirectory(prefix="heist-check-", ignore_cleanup_errors=True) as home:
        os.environ["HEIST_HOME"] = home
        try:
            yield
        finally:
            del os.environ["HEIST_HOME"]
            os.environ |= {} if before is None else {"HEIST_HOME": before}
