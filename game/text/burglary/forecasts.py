"""A forecast in words, for the window's verb menu and the terminal alike."""

from __future__ import annotations

from math import prod

from game.core.command import Command
from game.rules.burglary.forecast import Branch, Forecast, Meeting
from game.rules.burglary.view import View
from game.saves.format import Line, Tone
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.words import capital, counted, listed, percent, phrase, prose, report

ENDS_THE_JOB = "burglary.ends_the_job"
STILL = ("asleep", "down", "dead")


def turns(forecast: Forecast) -> str:
    least, most = min(b.turns for b in forecast.branches), max(b.turns for b in forecast.branches)
    if least != most:
        return f"{least}–{most} turns"
    return counted(least, "turn") if least else "no time"


def price(forecast: Forecast) -> list[str]:
    """The roll's odds, turns, noise, mana and the odds of going unseen, where each is a concern."""
    added = forecast.best.added
    parts = [
        percent(forecast.odds) if forecast.odds < 1 else "",
        turns(forecast),
        f"+{added} noise" if added else "silent",
        f"{forecast.mana} mana" if forecast.mana else "",
        exposure(forecast),
    ]
    return [part for part in parts if part]


def exposure(forecast: Forecast) -> str:
    """Nothing, if nobody known can see the move."""
    odds = forecast.unseen_odds
    if odds == 1:
        return ""
    return phrase("price.unseen", odds=_short_of_sure(odds)) if odds else phrase("price.seen")


def _short_of_sure(odds: float) -> str:
    return percent(min(max(odds, 0.01), 0.99))


def consequences(seat: BurglarySeat, forecast: Forecast) -> list[Line]:
    label, best = seat.label, forecast.best
    lines = [Line(capital(line.text), line.tone) for line in _branch(seat, best)]
    if best.noise and not best.wakes:
        for id, person in seat.view.people.items():
            if person.sign == "asleep" and person.room in forecast.carries:
                lines.append(Line(f"{capital(label(id))} sleeps on.", "good"))
    met = meetings(seat, best)
    lines += [Line(capital(line.text), line.tone) for line in met]
    for other in forecast.branches[1:]:
        differs = (other.noise, other.watch) != (best.noise, best.watch)
        news = _branch(seat, other) if differs else []
        news += [x for x in meetings(seat, other) if x not in met and x.tone != "good"]
        if news:
            lines.append(_otherwise(other, news))
    for id in forecast.ahead:
        person = seat.view.people[id]
        if not person.path and all(meeting.person != id for meeting in best.meetings):
            key = "meets.in_view" if person.in_view else "meets.last_known"
            text = phrase(key, person=label(id), in_room=seat.where(person.room))
            lines.append(Line(capital(text), "danger"))
    if hearers := drawn(seat.view, forecast):
        who = listed([label(id) for id in hearers])
        lines.append(Line(capital(phrase("drawn", people=who)), "warning"))
    elif forecast.heard_in:
        everywhere = len(forecast.heard_in) == len(seat.view.rooms)
        where = "in the house" if everywhere else "within a doorway"
        lines.append(Line(f"Anyone awake {where} will come to look.", "note"))
    warnings = [x for x in forecast.warnings if not (best.stops and x.key == ENDS_THE_JOB)]
    return lines + [Line(warning, "note") for warning in warnings]


def drawn(view: View, forecast: Forecast) -> list[str]:
    """Those known to be awake in earshot, as the move's last turn begins."""
    found = []
    for id, person in view.people.items():
        if path := person.path[: max(1, forecast.best.turns)]:
            room, awake = path[-1].room, path[-1].awake
        else:
            room, awake = person.room, person.in_view and person.sign not in STILL
        found += [id] * (awake and room in forecast.heard_in)
    return found


def meetings(seat: BurglarySeat, branch: Branch) -> list[Line]:
    """A sentence for each person who gets a look, without its capital."""
    lines = []
    for id in dict.fromkeys(meeting.person for meeting in branch.meetings):
        looks = [meeting for meeting in branch.meetings if meeting.person == id]
        odds = prod(meeting.odds for meeting in looks)
        first = next((meeting for meeting in looks if meeting.odds < 1), looks[0])
        tone: Tone = "good" if odds == 1 else "warning" if odds else "danger"
        lines.append(Line(_meeting(seat, first, odds, branch.turns), tone))
    if branch.stops:
        lines.append(Line(phrase("meets.stops", in_room=seat.where(branch.stops)), "warning"))
    return lines


def _meeting(seat: BurglarySeat, meeting: Meeting, odds: float, turns: int) -> str:
    sure = "smells" if seat.view.people[meeting.person].role == "dog" else "sees"
    look = "misses" if odds == 1 else "may_miss" if odds else sure
    if meeting.room != seat.view.room:
        key = "comes_there" if meeting.arrives else "there"
        key = "leaving" if odds < 1 and _is_leaving(seat.view, meeting) else key
    else:
        key = "comes" if meeting.arrives else "here"
    return phrase(
        f"meets.{key}",
        person=seat.label(meeting.person),
        look=phrase(f"meets.{look}", odds=_short_of_sure(odds)),
        when=_when(meeting.turn) if turns > 1 else "",
        in_room=seat.where(meeting.room),
        into_room=f"{seat.update.glossary.prepositions[meeting.room]}to {seat.label(meeting.room)}",
    )


def _is_leaving(view: View, meeting: Meeting) -> bool:
    """Their round has them in another room once that turn is over."""
    path = view.people[meeting.person].path[meeting.turn - 1 : meeting.turn + 1]
    return not meeting.arrives and [stop.room == meeting.room for stop in path] == [True, False]


def same_dice(seat: BurglarySeat, undone: Command) -> list[Line]:
    """A warning for a move just taken back, if a roll decided whether it worked or was seen."""
    forecast = seat.weigh(undone).forecast
    chancy = forecast and (0 < forecast.odds < 1 or 0 < forecast.unseen_odds < 1)
    return [Line(phrase("same_dice"), "warning")] if chancy else []


def _when(turn: int) -> str:
    if turn > len(prose().ordinals):
        return phrase("meets.late", turns=turn)
    return phrase("meets.when", nth=prose().ordinals[turn - 1])


def _branch(seat: BurglarySeat, branch: Branch) -> list[Line]:
    label, where, before = seat.label, seat.where, seat.view.noise
    lines = []
    if len(branch.noise) > 2:
        lines.append(Line(f"up to {max(branch.noise.values())} noise in the rooms you leave."))
    elif branch.noise:
        rises = [f"{where(at)} goes from {before[at]} to {n}" for at, n in branch.noise.items()]
        lines.append(Line(f"noise {listed(rises)}."))
    wakes = listed([label(id) for id in branch.wakes])
    unsure = listed([where(room) for room in branch.unsure], "or")
    return lines + report("burglary.branch", branch=branch, wakes=wakes, unsure=unsure)


def _otherwise(branch: Branch, lines: list[Line]) -> Line:
    lead = "On a fumble" if branch.result == "fumble" else "If you fail"
    lead += f" ({percent(branch.odds)}): "
    worst: Tone = "danger" if any(line.tone == "danger" for line in lines) else "warning"
    return Line(lead + " ".join([lines[0].text, *(capital(x.text) for x in lines[1:])]), worst)


def weigh(seat: BurglarySeat, option: BurglaryMove, *, briefly: bool = False) -> str:
    """One option on one line. Briefly, it keeps only what would hurt."""
    if option.forecast is None:
        return f"{option.command}: blocked. {option.blocked}"
    forecast = option.forecast
    told = consequences(seat, forecast)
    notes = [line.text for line in told if not briefly or line.tone in ("warning", "danger")]
    return " ".join([f"{option.command}: {', '.join(price(forecast))}.", *notes])
