"""Where accusations go to a vote: who has the hidden role, from the hats, papers and conduct."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import prod
from typing import NamedTuple

from game.core.adding import add_up
from game.rules.bank.full.components import Conduct, Inquiry
from game.rules.bank.full.huddles import cover_cards
from game.rules.bank.full.view import FullView, Hat
from game.rules.bank.levers import Role
from game.rules.bank.view import View

PLAYS_ITS_CARD: dict[Role, float] = {"traitor": 0.75, "cop": 0.4}
"""How often a hidden role in a huddle is taken to rat or snoop."""
# Each of these is how much likelier a hidden role is to have done so than one of the crew.
IDLED = (1.0, 1.2, 3.0, 15.0, 50.0)
LINGERED = (1.0, 2.0, 5.0)
MISLED = (1.0, 2.5, 7.0, 15.0)
WALKED_OUT = 10.0
SPILLED, SPILLS_EXCUSED = 2.2, 2
"""For each chip over those excused."""
FRISKED_ENOUGH = 5.0
"""To have a case, if they are the cop."""
UNSECONDED = 2.0


class Clue(NamedTuple):
    kind: str
    """A key under [grounds] in prose.toml."""
    times: int
    traitor: float
    cop: float
    """With `traitor`, how much it multiplies the odds of that role."""

    @property
    def weight(self) -> float:
        return max(self.traitor, self.cop)


class _Figures(NamedTuple):
    """Of the levers, those that bear on a clue."""

    roles: tuple[Role, ...]
    cover: int
    papers: int
    shady_crew: int
    shady_role: int
    case: int


def _figures(view: View) -> _Figures:
    levers = view.levers
    papers = levers.papers, levers.shady_crew, levers.shady_role
    case = levers.case(len(view.robbers))
    return _Figures(levers.hidden_roles, len(cover_cards(levers)), *papers, case)


def grounds(view: View, seat: int) -> list[Clue]:
    """All that is face up for and against a seat, the most damning first."""
    if not (view.full and view.full.inquiry):
        return []
    full, figures = view.full, _figures(view)
    clues = _clues(full.huddles_shown, view.full.inquiry, _seen(full)[seat], figures, seat)
    return sorted(clues, key=lambda clue: -clue.weight)


def odds(view: View, full: FullView, trust: Mapping[int, float]) -> dict[int, float]:
    """That each seat has the hidden role. `trust` scales some, to 0 for those known to be crew."""
    assert full.inquiry
    weights = _weights(full.huddles_shown, full.inquiry, _seen(full), _figures(view))
    scaled = {
        seat: weight * trust.get(seat, 1.0)
        for seat, weight in enumerate(weights)
        if seat not in full.doubts.cleared
    }
    total = len(weights) + add_up(scaled.values())
    return {seat: weight / total for seat, weight in scaled.items() if weight}


Seen = tuple[int, int, int, bool, int]
"""Of a seat's `Conduct`, what is suspicious: it changes seldom, so the odds can be cached."""


def _seen(full: FullView) -> tuple[Seen, ...]:
    return tuple(map(_suspicious, full.conduct))


def _suspicious(conduct: Conduct) -> Seen:
    return conduct.idled, conduct.lingered, conduct.misled, conduct.walked_out, conduct.spilled


@lru_cache(maxsize=16)
def _weights(
    hats: tuple[Hat, ...], inquiry: Inquiry, seen: tuple[Seen, ...], figures: _Figures
) -> list[float]:
    """By seat, against a weight of one for each seat that there is no hidden role at all."""
    weights = []
    for seat, conduct in enumerate(seen):
        clues = list(_clues(hats, inquiry, conduct, figures, seat))
        weights.append(add_up(prod(getattr(c, role) for c in clues) for role in figures.roles))
    return weights


PROOF = 1000.0
"""Stands for a clue that no honest table could show."""


def _clues(
    hats: tuple[Hat, ...], inquiry: Inquiry, seen: Seen, figures: _Figures, seat: int
) -> Iterator[Clue]:
    yield from _from_the_hats([hat for hat in hats if seat in hat.seats], figures)
    if papers := inquiry.papers(seat):
        as_crew = _chance_of(papers, figures.shady_crew, figures.papers)
        as_role = _chance_of(papers, figures.shady_role, figures.papers)
        ratio = as_role / as_crew if as_crew else PROOF
        kind, times = ("shady", sum(papers)) if ratio >= 1 else ("clean", papers.count(False))
        yield Clue(kind, times, ratio, ratio)
    idled, lingered, misled, walked_out, spilled = seen
    habits = ("idled", idled, IDLED), ("lingered", lingered, LINGERED), ("misled", misled, MISLED)
    for kind, times, ratios in habits:
        if times:
            ratio = ratios[min(times, len(ratios) - 1)]
            yield Clue(kind, times, ratio, ratio**0.5)
    if walked_out:
        yield Clue("walked_out", 1, WALKED_OUT, WALKED_OUT)
    if spilled > SPILLS_EXCUSED:
        yield Clue("spilled", spilled, SPILLED ** min(20, spilled - SPILLS_EXCUSED), 1.0)
    frisks = sum(frisk.seat == seat for frisk in inquiry.frisks)
    if frisks >= max(2, figures.case) and "cop" in figures.roles:
        yield Clue("frisked", frisks, 1.0, FRISKED_ENOUGH)
    if any(vote.convict == (seat,) and vote.acquit for vote in inquiry.votes):
        yield Clue("unseconded", 1, UNSECONDED, UNSECONDED)


def _from_the_hats(hats: list[Hat], figures: _Figures) -> Iterator[Clue]:
    """Each is weighed against the cover card having been the only one of its kind."""
    stray = 1 / figures.cover
    blank = 1 - stray * len(figures.roles)

    def by_cover(rats: int, snoops: int) -> float:
        return 0.0 if min(rats, snoops) < 0 else (blank, stray, 0.0)[min(2, rats + snoops)]

    def ratio(hat: Hat, role: Role) -> float:
        without = (hat.rats - 1, hat.snoops) if role == "traitor" else (hat.rats, hat.snoops - 1)
        plays, honest = PLAYS_ITS_CARD[role], by_cover(hat.rats, hat.snoops)
        if not honest:
            return PROOF * by_cover(*without) / stray
        return 1 - plays + plays * by_cover(*without) / honest

    kinds: dict[str, list[Hat]] = {}
    for hat in hats:
        kind = "rats" if hat.rats else "snoops" if hat.snoops else "hats"
        kinds.setdefault("pairs" if hat.rats + hat.snoops > 1 else kind, []).append(hat)
    for kind, these in kinds.items():
        traitor, cop = (prod(ratio(hat, role) for hat in these) for role in ("traitor", "cop"))
        yield Clue(kind, len(these), traitor, cop * ("cop" in figures.roles))


def _chance_of(papers: list[bool], shady: int, held: int) -> float:
    """That they come up in this order, from so many papers with so many shady."""
    chance = 1.0
    for turned, is_shady in enumerate(papers):
        left = shady - sum(papers[:turned])
        chance *= max(0, left if is_shady else held - turned - left) / (held - turned)
    return chance
