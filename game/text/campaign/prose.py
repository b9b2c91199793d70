"""The shape of assets/data/campaign/prose.toml, and names for ids."""

from __future__ import annotations

from functools import cache

from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema
from game.rules.city.clock import DAYS
from game.rules.city.trade import DRAUGHT
from game.saves.format import Tone
from game.seats.campaign import CampaignSeat
from game.text.words import capital, counted


class FrontPage(Schema, frozen=True):
    headline: str
    text: str
    picture: str


class Prose(Schema, frozen=True):
    opening: str
    cell: str
    explained: dict[str, str]
    journal: tuple[str, ...]
    tones: dict[Tone, tuple[str, ...]]
    lines: dict[str, str]
    steps: dict[str, str]
    labels: dict[str, str]
    endings: dict[str, FrontPage]
    front_pages: dict[str, FrontPage]
    needs: dict[str, str]
    sit_down: dict[str, str]
    desk: dict[str, str]
    ranks: dict[str, str]


@cache
def prose() -> Prose:
    return read_toml(asset("data", "campaign", "prose.toml"), Prose)


def name(career: CampaignSeat, id: str) -> str:
    """As it goes in the middle of a sentence."""
    book = career.book
    if person := book.people.get(id):
        return person.name
    county, finale = career.ledger.county, career.game.scenario.rules.finale
    if named := county.towns.get(id) or county.outfits.get(id) or career.ledger.rules.perks.get(id):
        return named.name
    if id == finale.id:
        return finale.name
    if house := career.game.houses.get(id):
        return house.title.replace("The ", "the ", 1) if house.title[:4] == "The " else house.title
    if tool := book.rules.tools.get(id):
        return tool.label
    for goods in career.view.city.stash:
        if goods.ware.id == id:
            return goods.ware.label
    if proved := book.proves.get(id):
        return book.secrets[proved[0]].label
    if secret := book.secrets.get(id):
        return secret.title
    if id in career.game.scenario.rulebook.rolls.stat_for or id in DAYS:
        return capital(id)
    owner, _, kind = id.rpartition("_")
    if owner in book.people and kind in book.rules.scouting.kinds:
        return f"{book.people[owner].name}'s {kind.capitalize()}"
    for house in book.houses.values():
        # A namesake of evidence or of a keepsake, which has been sold.
        if id.startswith(f"{house.id}_") and (ware := house.stock.get(id[len(house.id) + 1 :])):
            return ware.label
    return "sleeping draught" if id == DRAUGHT else id.replace("_", " ")


def place_of(career: CampaignSeat, person: str) -> str:
    if career.view.city.cell_days is not None:
        return "at the bars of your cell"
    if (known := career.view.desk.people.get(person)) and known.health.condition == "jailed":
        return "in prison"
    place = career.book.directory.places.get(career.book.people[person].place)
    return f"at {place.name}" if place else "in a back street"


def span(hours: int) -> str:
    days, over = divmod(hours, 24)
    return " and ".join(counted(n, unit) for n, unit in ((days, "day"), (over, "hour")) if n)


def clock(career: CampaignSeat) -> str:
    city = career.view.city
    return f"{capital(DAYS[city.weekday])} {city.hour:02}:00, day {city.day}"
