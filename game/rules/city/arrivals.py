"""Houses that are heard of only from some day or act, or with news of their own."""

from __future__ import annotations

from game.rules.city.book import House
from game.rules.city.city import City
from game.rules.city.events import HeardOf


def hear_of(city: City, house: House) -> None:
    city.mark(f"heard:{house.id}", holds=_is_announced(house))
    if not city.marked(f"robbed:{house.id}"):
        city.tell(HeardOf(house.id, "news" if house.address.news else ""))


def at_dawn(city: City, act: int) -> None:
    """This also tells of a house that was added to a campaign under way."""
    announced = [house for house in city.book.houses.values() if _is_announced(house)]
    for house in announced:
        address = house.address
        if address.comes_later and city.day >= address.from_day and act >= address.from_act:
            city.mark(f"due:{house.id}")
    for house in city.known_houses() if announced else ():
        if _is_announced(house) and not city.marked(f"heard:{house.id}"):
            hear_of(city, house)


def _is_announced(house: House) -> bool:
    return bool(house.address.news) or house.address.comes_later
