"""The ending, which reads back what you did."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from game.content.data import lazy_toml
from game.core.schema import Schema
from game.saves.format import Line
from game.seats.campaign import CampaignSeat
from game.text.campaign.prose import FrontPage, name, prose
from game.text.words import capital, counted, listed

NAMED = 5


class Afterwards(Schema, frozen=True):
    won: str
    lost: str
    disgraced: str
    dead: str


class Fates(Schema, frozen=True):
    states: dict[str, tuple[str, ...]]
    people: dict[str, Afterwards]
    shot_by: dict[str, str]


written = lazy_toml(Fates, "campaign", "fates.toml")
UNWRITTEN = Afterwards("", "", "", "")
"""For a pack's person who has no fate of their own."""


def front_page(seat: CampaignSeat) -> FrontPage:
    """With who killed you, if anyone did."""
    view = seat.view
    inside = view.ending == "won" and view.record.taken_at_the_bank
    page = prose().endings["won_inside" if inside else view.ending]
    if not view.record.shot_by:
        return page
    boss, *crew = (name(seat, id) for id in view.record.shot_by)
    gun, *rest = crew or [boss]
    words = written().shot_by["in_person" if gun == boss else "crew" if rest else "alone"]
    told = words.format(boss=boss, gun=gun, rest=listed(rest))
    return FrontPage(page.headline, f"{told} {page.text}", page.picture)


def fates(seat: CampaignSeat) -> dict[str, str]:
    """What passed between you, and then what became of them. A state's wordings take turns."""
    view, told, used = seat.view, {}, Counter[str]()
    for id, state in view.fates.items():
        ways, own = written().states[state], written().people.get(id, UNWRITTEN)
        usual = own.won if view.ending == "won" else own.lost
        after = {"killed": own.dead, "dead": own.dead, "disgraced": own.disgraced, "prison": ""}
        first = ways[(used[state] + view.city.day) % len(ways)]
        used[state] += 1
        told[id] = f"{first} {after.get(state, usual)}".strip()
    return told


def deaths(seat: CampaignSeat) -> int:
    return len(set(seat.view.record.killed)) + seat.view.staff_killed


def _names(seat: CampaignSeat, ids: Iterable[str], in_all: int = 0, unit: str = "") -> str:
    """The first few, and a count of the rest."""
    names = [name(seat, id) for id in dict.fromkeys(ids)]
    rest = max(in_all, len(names)) - len(names[:NAMED])
    others = counted(rest, f"other {unit}".strip() if names else unit)
    return listed(names[:NAMED] + [others] * bool(rest))


def deeds(seat: CampaignSeat) -> list[str]:
    view, record, city = seat.view, seat.view.record, seat.view.city
    # A house that Whisper found is no longer a target once robbed, so it is only counted.
    houses = (id for id, target in city.targets.items() if target.robberies)
    robbed = _names(seat, houses, view.dealings.houses_robbed, "house")
    leaned = _names(seat, view.dealings.leaned_on)
    disgraced, freed = _names(seat, view.dealings.disgraced), _names(seat, view.dealings.freed)
    spared = _names(seat, (id for id in city.held if "leaned" not in city.people[id].marks))
    crew = [id for id in view.desk.members(seat.ledger.county.yours) if id != view.desk.chair.boss]
    fates = {id: view.desk.people[id].health for id in crew}
    buried = _names(seat, (id for id in crew if fates[id].condition == "dead"))
    inside = _names(seat, (id for id in crew if fates[id].condition == "jailed"))
    way = f" You chose the {view.lesson.way} way." * bool(view.lesson.way)
    fired = {"hit": record.hits, "rampage": record.rampages}
    jobs = listed([counted(n, kind) for kind, n in fired.items() if n])
    burgled = f"You robbed {robbed}. " * bool(robbed)
    burgled += f"In all, you stole {record.haul} coin." * bool(record.haul)
    staff = f"{view.staff_killed} of the staff of houses that you robbed" * bool(view.staff_killed)
    dead = "; and ".join(filter(None, [_names(seat, record.killed), staff]))
    told = [
        f"It took {counted(city.day, 'day')}.{way}" + f" Your orders ended in {jobs}." * bool(jobs),
        burgled or "You never robbed a house.",
        f"You leaned on {leaned}. " * bool(leaned)
        + f"You held {spared}, and never made a demand." * bool(spared),
        f"You disgraced {disgraced}. " * bool(disgraced) + f"You let {freed} off." * bool(freed),
        f"Dead by your doing: {dead}." if dead else "Nobody died by your doing.",
        f"You took {_names(seat, record.towns_taken)}." * bool(record.towns_taken),
        f"You buried {buried}. " * bool(buried) + f"Behind bars: {inside}." * bool(inside),
        f"{record.bank_loot} of the bank's loot reached the street." * bool(record.bank_tries),
    ]
    return [capital(line.strip()) for line in told if line]


def lines(seat: CampaignSeat) -> list[Line]:
    ending = front_page(seat)
    people = [Line(f"{name(seat, id)}. {text}") for id, text in fates(seat).items()]
    return [
        Line(ending.headline, "good"),
        Line(ending.text),
        *map(Line, deeds(seat)),
        Line("What became of them", "good"),
        *people,
    ]
