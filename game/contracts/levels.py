"""A generated house that draws its twists when it is asked for a higher security level."""

from __future__ import annotations

from dataclasses import dataclass, fields

from msgspec.structs import replace

from game.content import catalogue
from game.content.levels import at_level
from game.content.site import Site, read_site
from game.contracts.brief import DAILY
from game.core import packs
from game.rules.burglary.rulebook import Rulebook
from game.tiled.model import Properties


@dataclass(frozen=True)
class ContractSite(Site):
    @classmethod
    def of(cls, site: Site) -> ContractSite:
        if isinstance(site, cls):
            return site
        return cls(*(getattr(site, field.name) for field in fields(Site)))

    def at(self, security: int, rulebook: Rulebook) -> Site:
        """Each level has twists of its own, drawn for the house as it is at level 1."""
        if security == self.security:
            return self
        if self.target.id.startswith(DAILY) and packs.in_use():
            with packs.aside():
                return self.at(security, catalogue.rulebook())
        if 1 not in self._levels:
            self._levels[1] = self if self.security == 1 else self._plain(rulebook)
        house = self._levels[1]
        if house is not self:
            return house.at(security, rulebook)
        if security not in self._levels:
            from game.contracts.security.securing import secured

            site = self._levels[security] = ContractSite.of(secured(self, security))
            site._levels[1] = self
        return self._levels[security]

    def _plain(self, rulebook: Rulebook) -> Site:
        """As it was generated, from a map that was loaded with twists in it."""
        tiles = at_level(self.whole, 1, []).with_objects(
            lambda item: replace(item, properties=_without(item.properties, "until"))
        )
        tiles = replace(tiles, properties=_without(tiles.properties, "format"))
        return ContractSite.of(read_site(self.target.id, tiles, rulebook, self.target.id))


def _without(properties: Properties, key: str) -> Properties:
    return {name: value for name, value in properties.items() if name != key}
