"""What can be done about a rival's job that has come to light."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer, first_reason
from game.core.quotes import NO_WARNING, Quote
from game.core.reasons import Reason
from game.rules.outfit import components as c
from game.rules.outfit import events as e
from game.rules.outfit import firing, odds, secrecy
from game.rules.outfit.book import PROTECT
from game.rules.outfit.desk import Desk


def threats(desk: Desk) -> dict[str, c.Job]:
    """The jobs against you that you know of, by outfit, the soonest first."""
    known = [pair for pair in secrecy.known_jobs(desk) if desk.victim(pair[1]) == desk.yours]
    return dict(sorted(known, key=lambda threat: threat[1].fires_in or 0))


def offers(desk: Desk) -> Iterator[Offer[Quote]]:
    known, price = threats(desk), desk.rules.hit.protect_nerve
    for person in desk.members(desk.yours):
        name, hits = desk.name(person), [id for id, job in known.items() if job.target == person]
        outfit = next((id for id in hits if not known[id].protected), "")
        blocked = first_reason(
            not hits and Reason("outfit.no_hit_known", name=name),
            not outfit and Reason("outfit.protected", name=name),
            desk.short_of(price),
        )
        least = outfit and odds.odds(desk, outfit, known[outfit]).percent <= desk.rules.orders.floor
        warning = Reason("outfit.odds_at_least") if least else NO_WARNING
        protect, quote = (
            partial(_protect, desk, outfit, person),
            Quote(nerve=-price, warning=warning),
        )
        yield Offer(Command(PROTECT, person), protect, blocked, quote, ("", person), bool(hits))


def _protect(desk: Desk, outfit: str, person: str) -> None:
    was = odds.odds(desk, outfit, desk.world.get(outfit, c.Job)).percent
    desk.world.change(outfit, c.Job, protected=True)
    desk.gain(desk.yours, nerve=-desk.rules.hit.protect_nerve)
    now = odds.odds(desk, outfit, desk.world.get(outfit, c.Job)).percent
    desk.tell(e.Protected(person, outfit, was, now))


def speaks_for(desk: Desk, person: str) -> str:
    """The rival outfit whose job they could call off, if any."""
    member = desk.member(person)
    return member.outfit * (member.outfit != desk.yours and member.rank in ("boss", "underboss"))


def call_off(desk: Desk, outfit: str) -> None:
    """Their Nerve stays spent, or they would order it again at once."""
    job = desk.world.get(outfit, c.Job)
    firing.lapse(desk, outfit, job, "stale")
    desk.tell(e.CalledOff(outfit, job.target))
