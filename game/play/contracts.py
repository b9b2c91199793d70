"""Generated houses: one for a seed, one for the day, and one for a secret in the campaign."""

from __future__ import annotations

import contextlib
import datetime
import itertools
import os
import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from game.content import catalogue
from game.content.campaign.scenario import file_house, scenario_with
from game.content.pieces import as_id
from game.content.site import Site
from game.contracts.brief import DAILY as DAILY
from game.contracts.brief import Brief, Evidence
from game.contracts.levels import ContractSite
from game.core import packs
from game.core.errors import FileFault
from game.core.files import cause
from game.rules.burglary.target import Target
from game.rules.campaign.scenario import Scenario
from game.rules.city.book import Address, CityBook, Contract, House

TIERS = (1, 2, 3)
DAILY_TIER = 2
SEEDED = "contract_"
GENERATED = re.compile(rf"{DAILY}\d{{4}}_\d\d_\d\d|{SEEDED}[123]")


@packs.content_lru(16)
def _house(brief: Brief) -> Site:
    from game.contracts.offer import offer

    if brief.security > 1:
        return _house(brief._replace(security=1)).at(brief.security, catalogue.rulebook())
    return offer(brief)


def seeded(seed: str, tier: int, security: int = 1) -> Site:
    """Its id, which keys best scores, is the same for every house of the tier."""
    return _house(Brief(seed, tier, f"{SEEDED}{tier}", security=security))


def daily_seed() -> str:
    """The same day everywhere, so that friends abroad can compare."""
    return f"{DAILY}{datetime.datetime.now(datetime.UTC):%Y_%m_%d}"


def daily(security: int = 1) -> Site:
    with packs.aside():
        return _house(Brief(daily_seed(), DAILY_TIER, daily_seed(), security=security))


def is_contract(site: Site) -> bool:
    return site.target.id.startswith((DAILY, SEEDED))


def levelled(site: Site) -> Site:
    """The same site, but if it is a contract that was saved, its `at` draws twists again."""
    return ContractSite.of(site) if GENERATED.fullmatch(site.target.id) else site


def export(site: Site, path: Path | None = None) -> Path:
    """With no path, to a folder of its own among the player's maps. Raises `FileFault`."""
    from game.content.project import project_files
    from game.tiled.writer import write_map

    path = path or _free_place(site.target.title)
    missing = [folder for folder in path.parents if not os.path.lexists(folder)]
    try:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError) as error:
            raise FileFault(path, f"its folder cannot be made: {cause(error)}.") from error
        has_project = any(path.parent.glob("*.tiled-project"))
        write_map(site.whole, path, {} if has_project else project_files())
    except FileFault:
        for folder in missing:
            with contextlib.suppress(OSError, ValueError):
                folder.rmdir()
        raise
    return path


def _free_place(title: str) -> Path:
    """Houses share titles, and a map whose id is taken would not be listed."""
    name = as_id("".join(c for c in title if c.isalnum() or c == " ")) or "contract"
    maps, taken = catalogue.own_maps(), catalogue.target_files()
    names = itertools.chain([name], (f"{name}_{number}" for number in itertools.count(2)))
    name = next(n for n in names if n not in taken and not os.path.lexists(maps / n))
    return maps / name / f"{name}.tmx"


def for_secret(contract: Contract, book: CityBook) -> Site:
    secret = book.secrets[contract.secret]
    evidence = Evidence(secret.evidence, secret.label, secret.text, secret.weight)
    owner = book.people[secret.owner].name
    return _house(Brief(contract.seed, contract.tier, contract.id, contract.title, owner, evidence))


def scenario(own: Collection[Target] = ()) -> Scenario:
    """The campaign's definitions, able to build a house for any secret."""
    plain = scenario_with(own)

    @lru_cache(maxsize=16)
    def build(contract: Contract) -> tuple[House, Target]:
        target = for_secret(contract, plain.book).target
        address = Address(plain.book.secrets[contract.secret].owner)
        return file_house(target, address, plain.book), target

    return replace(plain, build=build)
