"""The boss's chores with secrets in hand: spending them, and calling in favours."""

from __future__ import annotations

from game.bots.campaign import affairs, weighing
from game.bots.campaign.office import Office
from game.core.quotes import total
from game.rules.campaign.script import FAVOUR
from game.rules.campaign.story_view import Choice
from game.rules.city.book import LEAN

CLOUT, SPARE_CLOUT, BLOW, DEED = 700, 60, 1100, 150
"""In coin: a point of clout while it is short and once it is not, a blow, and any other favour."""
KEEPING = 150
"""What a hold is worth for odds and matters, beyond its clout and its owner's purse."""
ASK_EVERY = 21
"""Days between tries for one person's favour."""
LATER = 0.6
"""The share of a blow that is lost by spending the secret while it would not count."""


def worth(office: Office, owner: str, way: Choice) -> float:
    """Against keeping it."""
    view, story = office.view, office.view.story
    clout, blows = office.need("holds"), office.need("blows")
    at = weighing.rates(view, office.ledger.rules.hit.nerve)

    def valued(points: int) -> int:
        return CLOUT * min(points, clout.needed) + SPARE_CLOUT * max(0, points - clout.needed)

    person, favour = view.city.people[owner], story.favours.get(way.owes)
    gain = affairs.worth(office, way) + valued(clout.have + way.clout) - valued(clout.have)
    if favour and way.owes not in story.owing:
        gain += _favour(office, favour) / 2
    rival = view.desk.people[owner].member.outfit == office.ledger.county.rival
    saved = not way.blow and (way.text or rival) and owner not in view.record.struck
    gain += BLOW * (not blows.met) * (way.blow - LATER * bool(saved))
    return gain - KEEPING - person.purse * person.would_pay * at.cash


def _favour(office: Office, favour: Choice) -> float:
    return affairs.worth(office, favour) + DEED * bool(favour.promise)


def spend(office: Office) -> bool:
    """The best way of spending any secret, if it beats keeping it. The owner pays up first."""
    job = office.view.desk.job
    ways = [
        (worth(office, secret.owner, way), way, secret.owner)
        for secret in office.view.story.secrets.values()
        for way in secret.ways
        if way.command in office.moves
        and not (job and job.target in (way.effects.ousts, way.effects.joins))
    ]
    gain, way, owner = max(ways, key=lambda one: one[0], default=(0, None, ""))
    if way is None or gain <= 0:
        return False
    person = office.view.city.people[owner]
    if person.would_pay and office.attempt(LEAN, owner):
        office.attempt("demand", "money")
    return office.attempt(*way.command)


def divide(office: Office) -> bool:
    """The cheapest wedge, if blows are all that the bank lacks and waiting would cost more."""
    view, job, story = office.view, office.view.desk.job, office.view.story
    if office.need("blows").met or not office.need("holds").met or not story.wedges:
        return False
    sooner = office.wedge_days
    last = office.need("blows").have + 1 == office.need("blows").needed
    waits = (
        min(story.closed_for, job.fires_in) if job and job.started and last else story.closed_for
    )
    at = weighing.rates(view, office.ledger.rules.hit.nerve)
    a_week = (view.desk.wages - view.desk.takings) * at.cash - total(view.tightening) * at.grip
    open_ = [way for way in story.wedges if way.command in office.moves]
    best = max(open_, key=lambda way: affairs.worth(office, way), default=None)
    worth_it = best and affairs.worth(office, best) + a_week * (waits - sooner) / 7 > 0
    return bool(best and worth_it and office.attempt(*best.command))


def call_in(office: Office) -> bool:
    """An owed favour as soon as it is of use, and a held person's if it is worth the pressure."""
    story, city = office.view.story, office.view.city
    if any(office.attempt(FAVOUR, id) for id in story.owed):
        return True
    for id in filter(story.favours.__contains__, city.held):
        person, spell = city.people[id], city.day // ASK_EVERY
        wanted = _favour(office, story.favours[id]) >= max(DEED, person.purse / 2)
        if wanted and person.patient and office.asked.get(id) != spell and office.attempt(LEAN, id):
            office.asked[id] = spell
            return office.attempt("demand", FAVOUR) or office.attempt("back off")
    return False
