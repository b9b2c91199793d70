"""The daily's first try, as one line to pass round. It gives nothing of the house away."""

from __future__ import annotations

from game.content import catalogue
from game.play.daily import Standing
from game.saves.first_tries import FirstTry
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.words import fill, prose


def how_it_went(first: FirstTry) -> str:
    words = prose().daily
    medals = ", ".join(first.medals) or words["no_medals"]
    return fill(
        words.get(first.outcome or "unfinished", words["played"]), first=first, medals=medals
    )


def to_copy(standing: Standing) -> str:
    day, first, streak = standing
    kind = catalogue.rulebook().classes.get(first.thief)
    told = {"thief": kind.name if kind else first.thief, "went": how_it_went(first)}
    return fill(prose().daily["line"], day=day.isoformat(), first=first, streak=streak, **told)


def told(seat: BurglarySeat) -> list[Line]:
    """For the end of a job that is typed. Nothing, unless it is a daily."""
    if seat.host.day is None:
        return []
    seat.host.finish_par()
    standing = seat.host.daily()
    if standing is None:
        return []
    later = [] if seat.host.is_first_try() else [Line(prose().daily["later"], "note")]
    return [*later, Line(to_copy(standing), "note")]
