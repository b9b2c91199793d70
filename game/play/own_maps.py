"""The player's and the packs' maps as they were when a campaign was opened."""

from __future__ import annotations

from functools import lru_cache

from game.content import catalogue
from game.content.campaign.scenario import joins
from game.content.site import Site
from game.core.errors import FileFault, Refused
from game.core.files import read_bytes
from game.core.reasons import Reason
from game.play import index
from game.rules.burglary.target import Target

NAMED, KEPT_WHOLE = 3, 16


class OwnMaps:
    def __init__(self) -> None:
        self._files = {id: file for id, file in catalogue.own_files().items() if joins(id)}
        self._contents: dict[str, bytes] = {}
        self.targets: dict[str, Target] = {}
        self.broken: list[str] = []
        for id, found in index.own_targets(self._files).items():
            try:
                if isinstance(found, FileFault):
                    raise found
                self._contents[id], self.targets[id] = read_bytes(self._files[id]), found
            except FileFault:
                self.broken.append(id)
        self.site = lru_cache(maxsize=KEPT_WHOLE)(self._read)

    @property
    def notice(self) -> str:
        """Of those that are left out, if any are."""
        if not self.broken:
            return ""
        names, more = ", ".join(map(self._named, self.broken[:NAMED])), len(self.broken) - NAMED
        names = names.encode(errors="replace").decode() + f" and {more} more" * (more > 0)
        return (
            f"The campaign leaves out maps that will not open: {names}. "
            f"`heist check {self.broken[0]}` says why."
        )

    def _named(self, id: str) -> str:
        file, pack = self._files[id], catalogue.pack_of(id)
        if pack and file.is_relative_to(pack.root):
            return f"{file.name} of the pack {pack.manifest.title}"
        return str(file.relative_to(catalogue.own_maps()))

    def _read(self, id: str) -> Site:
        """With its tiles, which are read only now. Raises `Refused`."""
        from game.tiled.bundle import Bundle, Library, real

        path, library = self._files[id], Library()
        library.contents[real(path)] = self._contents[id]
        changed = Reason("campaign.map_changed", map=id)
        try:
            site = catalogue.from_bundle(Bundle(path, library), id)
        except FileFault as fault:
            raise Refused(changed) from fault
        if not _same(site.target, self.targets[id]):
            raise Refused(changed)
        return site


def _same(one: Target, other: Target) -> bool:
    return (one.named, one.facts) == (other.named, other.facts)
