"""The boss's chores in the story: matters, preparations, the informer and staying alive."""

from __future__ import annotations

from game.bots.campaign import weighing
from game.bots.campaign.desk import can_spare
from game.bots.campaign.office import Office
from game.bots.campaign.town import may_scout, spoiling_house
from game.rules.campaign.informer import consistent
from game.rules.campaign.script import ACCUSE, BAIT, LIE_LOW
from game.rules.campaign.story_view import Choice
from game.rules.city.book import SCOUT

LAST_DAYS = 2
BAIT_FROM, SPARE_NERVE = 2, 60
"""A false story is worth telling with this few suspects left, and this much Nerve."""
BURGLARY_SHARE = 0.7
"""Of what a burglary would bring, allowing for the chance that it goes wrong."""


def worth(office: Office, choice: Choice) -> float:
    view, story, effects = office.view, office.view.story, choice.effects
    at = weighing.rates(view, office.ledger.rules.hit.nerve)
    changing = [id for id in effects.sets if id not in story.in_force]
    changing += [id for id in effects.clears if id in story.in_force]
    burdens = {id: story.burdens[id] for id in changing if id in story.burdens}
    gain = weighing.worth(effects, at, view.bank.able, burdens)
    return gain * (BURGLARY_SHARE if choice.played else 1) - choice.price * at.cash


def _safe(office: Office, choice: Choice) -> bool:
    quote = office.quote(*choice.command)
    return quote is not None and not quote.warning


def answer(office: Office) -> bool:
    """At once, but for a move of the rival's plan, which may yet be spoilt."""
    for matter in office.view.story.matters:
        open_ = [choice for choice in matter.answers if _safe(office, choice)]
        best = max(open_, key=lambda choice: worth(office, choice), default=matter.answers[-1])
        close = matter.due - office.view.city.day <= LAST_DAYS
        if close or not matter.of_the_plan or best is matter.answers[0]:
            return office.attempt(*best.command)
    return False


def spoil(office: Office) -> bool:
    """Work toward spoiling the rival's move, while there is time and Nerve to spare."""
    scheme, view = office.ledger.rules.schemes["befriend"], office.view
    for matter in view.story.matters:
        first, *rest = (worth(office, choice) for choice in matter.answers)
        in_time = matter.due - view.city.day > scheme.days
        wanted = in_time and first > max(rest) and can_spare(office, scheme.nerve)
        if (
            wanted
            and not spoiling_house(office)
            and any(
                office.attempt(*move)
                for move in matter.toward
                if move.verb != SCOUT or may_scout(office, move.object)
            )
        ):
            return True
    return False


def prepare(office: Office) -> bool:
    # A scene's warning is of what losing it would cost, which `BURGLARY_SHARE` allows for.
    open_ = [
        choice
        for choice in office.view.story.preparations
        if _safe(office, choice) or (choice.played and choice.command in office.moves)
    ]
    best = max(open_, key=lambda choice: worth(office, choice), default=None)
    return best is not None and worth(office, best) > 0 and office.attempt(*best.command)


def unmask(office: Office) -> bool:
    leaks = office.view.story.leaks
    if not leaks or leaks.informer:
        return False
    left = [id for id in consistent(leaks.suspects, leaks.clues) if office.quote(ACCUSE, id)]
    if len(left) == 1:
        return office.attempt(ACCUSE, left[0])
    rested = office.view.desk.chair.nerve >= SPARE_NERVE
    return len(left) == BAIT_FROM and rested and office.attempt(BAIT, left[0])


def lie_low(office: Office) -> bool:
    """On the eve, unless the ground that it gives would be the worse risk."""
    view, story = office.view, office.view.story
    if story.peril != 1:
        return False
    room = office.rules.grip.takeover_at - view.grip - story.lie_low.grip
    yours = office.ledger.county.yours
    risk = max(job.odds.percent for job in view.desk.theirs if job.victim == yours)
    return risk + room > story.lie_low.grip * 2 and office.attempt(LIE_LOW)
