"""The shape of assets/data/campaign/prose.toml, and names for ids."""

from __future__ import annotations

import re
from collections.abc import Iterable

from game.content.data import lazy_toml
from game.core.schema import Schema
from game.rules.city.book import DAYS, DRAUGHT
from game.seats.campaign import CampaignSeat
from game.text.words import Toned, capital, counted, listed


class FrontPage(Schema, frozen=True):
    headline: str
    text: str
    picture: str


class Prose(Toned, frozen=True):
    opening: str
    cell: str
    bare_pinboard: str
    explained: dict[str, str]
    journal: tuple[str, ...]
    lines: dict[str, str]
    labels: dict[str, str]
    endings: dict[str, FrontPage]
    stops: dict[str, str]
    effects: dict[str, str]
    story: dict[str, str]
    plan_steps: dict[str, str]
    needs: dict[str, str]
    haunts: dict[str, str]
    topics: dict[str, str]
    sit_down: dict[str, str]
    desk: dict[str, str]
    ranks: dict[str, str]
    difficulties: dict[str, str]


prose = lazy_toml(Prose, "campaign", "prose.toml")


def name(seat: CampaignSeat, id: str) -> str:
    """As it goes in the middle of a sentence."""
    book, county, city = seat.book, seat.ledger.county, seat.view.city
    for table in (book.people, county.towns, county.outfits, seat.ledger.rules.perks):
        if id in table:
            return table[id].name
    if id == seat.rules.finale.id:
        return seat.rules.finale.name
    if outing := seat.rules.outings.get(id):
        return outing.name
    if house := city.targets.get(id):
        return re.sub("^The ", "the ", house.title)
    if tool := book.rules.tools.get(id):
        return tool.label
    if gadget := seat.fixed.gadgets.get(id):
        return gadget.name
    if id in city.labels:
        return city.labels[id]
    if matter := next((one for one in seat.view.story.matters if one.id == id), None):
        return matter.title
    if secret := city.secrets.get(id):
        return secret.title
    if id in seat.fixed.skills or id in DAYS:
        return capital(id)
    owner, _, kind = id.rpartition("_")
    if owner in book.people and kind in book.rules.scouting.kinds:
        return book.scouted_title(owner, kind)
    return "sleeping draught" if id == DRAUGHT else id.replace("_", " ")


def names(seat: CampaignSeat, ids: Iterable[str]) -> str:
    return listed([name(seat, id) for id in ids])


def without_article(title: str) -> str:
    return title.removeprefix("The ")


def place_of(seat: CampaignSeat, person: str) -> str:
    if seat.view.city.cell_days is not None:
        return "at the bars of your cell"
    if (known := seat.view.desk.people.get(person)) and known.health.condition == "jailed":
        return "in prison"
    yours = known and known.member.outfit == seat.ledger.county.yours
    directory = seat.book.directory
    place = directory.places.get(seat.book.people[person].place or directory.home * bool(yours))
    outfit = known.member.outfit if known else ""
    return f"at {place.name}" if place else prose().haunts.get(outfit, "in a back street")


def span(hours: int) -> str:
    days, over = divmod(hours, 24)
    return " and ".join(counted(n, unit) for n, unit in ((days, "day"), (over, "hour")) if n)


def clock(seat: CampaignSeat) -> str:
    city = seat.view.city
    return f"{capital(DAYS[city.weekday])} {city.hour:02}:00, day {city.day}"
