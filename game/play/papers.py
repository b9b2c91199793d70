"""Generated houses for a campaign: around a secret, or around the papers that a job needs."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from game.content.campaign.scenario import file_house
from game.content.site import Site
from game.play import contracts
from game.rules.burglary.target import Target
from game.rules.campaign.scenario import Scenario
from game.rules.city.book import Address, CityBook, Contract, House


def site(contract: Contract, book: CityBook) -> Site:
    if contract.secret in book.papers:
        book = replace(book, secrets=book.papers)
    return contracts.for_secret(contract, book)


def scenario(own: Collection[Target] = ()) -> Scenario:
    """The campaign's definitions, able to build either sort of house."""
    plain = contracts.scenario(own)

    @lru_cache(maxsize=16)
    def build(contract: Contract) -> tuple[House, Target]:
        assert plain.build
        if not (papers := plain.book.papers.get(contract.secret)):
            return plain.build(contract)
        target = site(contract, plain.book).target
        return file_house(target, Address(papers.owner), plain.book), target

    return replace(plain, build=build)
