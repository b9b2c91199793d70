"""A forecast in words, for the window's verb menu and the terminal alike."""

from __future__ import annotations

from game.rules.burglary.forecast import Branch, Forecast
from game.saves.format import Line, Tone
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.words import capital, counted, listed, percent, report


def turns(forecast: Forecast) -> str:
    least, most = min(b.turns for b in forecast.branches), max(b.turns for b in forecast.branches)
    if least != most:
        return f"{least}–{most} turns"
    return counted(least, "turn") if least else "no time"


def price(forecast: Forecast) -> list[str]:
    """Odds, turns, noise and mana, leaving out whatever is no concern."""
    added = forecast.best.added
    parts = [
        percent(forecast.odds) if forecast.odds < 1 else "",
        turns(forecast),
        f"+{added} noise" if added else "silent",
        f"{forecast.mana} mana" if forecast.mana else "",
    ]
    return [part for part in parts if part]


def consequences(seat: BurglarySeat, forecast: Forecast) -> list[Line]:
    label, best = seat.label, forecast.best
    lines = _branch(seat, best, "")
    if best.noise and not best.wakes:
        for id, person in seat.view.people.items():
            if person.sign == "asleep" and person.room in forecast.carries:
                lines.append(Line(f"{capital(label(id))} sleeps on.", "good"))
    for other in forecast.branches[1:]:
        if (other.noise, other.watch) != (best.noise, best.watch):
            lead = "On a fumble" if other.result == "fumble" else "If you fail"
            lines += _branch(seat, other, f"{lead} ({percent(other.odds)}): ")
    for id, odds in forecast.unseen.items():
        chance = "will see you" if not odds else f"misses you {percent(odds)} of the time"
        lines.append(Line(f"{capital(label(id))} {chance}.", "warning" if odds < 1 else "good"))
    for id in forecast.ahead:
        person = seat.view.people[id]
        known = "is" if person.in_view else "was last known to be"
        where = f"{known} {seat.where(person.room)}"
        lines.append(Line(f"{capital(label(id))} {where}, and may see you.", "danger"))
    if forecast.heard_in:
        everywhere = len(forecast.heard_in) == len(seat.view.rooms)
        where = "in the house" if everywhere else "within a doorway"
        lines.append(Line(f"Anyone awake {where} will come to look.", "note"))
    return lines + [Line(warning, "note") for warning in forecast.warnings]


def _branch(seat: BurglarySeat, branch: Branch, lead: str) -> list[Line]:
    label, where, before = seat.label, seat.where, seat.view.noise
    lines = []
    if len(branch.noise) > 2:
        lines.append(Line(f"up to {max(branch.noise.values())} noise in the rooms you leave."))
    elif branch.noise:
        rises = [f"{where(at)} goes from {before[at]} to {n}" for at, n in branch.noise.items()]
        lines.append(Line(f"noise {listed(rises)}."))
    wakes = listed([label(id) for id in branch.wakes])
    unsure = listed([where(room) for room in branch.unsure], "or")
    lines += report("burglary.branch", branch=branch, wakes=wakes, unsure=unsure)
    if not lead:
        return [Line(capital(line.text), line.tone) for line in lines]
    if not lines:
        return []
    worst: Tone = "danger" if any(line.tone == "danger" for line in lines) else "warning"
    return [Line(lead + " ".join([lines[0].text, *(capital(x.text) for x in lines[1:])]), worst)]


def weigh(seat: BurglarySeat, option: BurglaryMove, *, briefly: bool = False) -> str:
    """One option on one line. Briefly, it keeps only what would hurt."""
    if option.forecast is None:
        return f"{option.command}: blocked. {option.blocked}"
    forecast = option.forecast
    told = consequences(seat, forecast)
    notes = [line.text for line in told if not briefly or line.tone in ("warning", "danger")]
    return " ".join([f"{option.command}: {', '.join(price(forecast))}.", *notes])
