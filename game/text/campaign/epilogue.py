"""The ending, which reads back what you did."""

from __future__ import annotations

from collections.abc import Iterable

from game.saves.format import Line
from game.seats.campaign import CampaignSeat
from game.text.campaign.prose import name, prose
from game.text.words import capital, counted, listed

NAMED = 5


def _names(seat: CampaignSeat, ids: Iterable[str]) -> str:
    names = [name(seat, id) for id in dict.fromkeys(ids)]
    rest = [counted(len(names) - NAMED, "other")] * (len(names) > NAMED)
    return listed(names[:NAMED] + rest)


def deeds(seat: CampaignSeat) -> list[str]:
    view, record, city = seat.view, seat.view.record, seat.view.city
    robbed = _names(seat, (id for id, target in city.targets.items() if target.robberies))
    leaned = _names(seat, (id for id, person in city.people.items() if "leaned" in person.marks))
    spared = _names(seat, (id for id in city.held if "leaned" not in city.people[id].marks))
    crew = [id for id in view.desk.members(seat.ledger.county.yours) if id != view.desk.chair.boss]
    fates = {id: view.desk.people[id].health for id in crew}
    buried = _names(seat, (id for id in crew if fates[id].condition == "dead"))
    inside = _names(seat, (id for id in crew if fates[id].condition == "jailed"))
    way = f" You chose the {view.lesson.way} way." * bool(view.lesson.way)
    jobs = f"{counted(record.hits, 'hit')} and {counted(record.rampages, 'rampage')}"
    told = [
        f"It took {counted(city.day, 'day')}.{way} Your orders ended in {jobs}.",
        f"You robbed {robbed}, for {record.haul} coin." if robbed else "You never robbed a house.",
        f"You leaned on {leaned}. " * bool(leaned)
        + f"You held {spared}, and never said a word." * bool(spared),
        f"Dead by your doing: {_names(seat, record.killed)}."
        if record.killed
        else "Nobody died by your doing.",
        f"You took {_names(seat, record.towns_taken)}." * bool(record.towns_taken),
        f"You buried {buried}. " * bool(buried) + f"Behind bars: {inside}." * bool(inside),
        f"{record.bank_loot} of the bank's loot reached the street." * bool(record.bank_tries),
    ]
    return [capital(line.strip()) for line in told if line]


def lines(seat: CampaignSeat) -> list[Line]:
    ending = prose().endings[seat.view.ending]
    return [Line(ending.headline, "good"), Line(ending.text), *map(Line, deeds(seat))]
