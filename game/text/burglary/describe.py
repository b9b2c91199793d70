"""The state of a job in sentences: what the free commands say."""

from __future__ import annotations

from collections.abc import Sequence

from game.content import catalogue
from game.core.command import Command
from game.core.errors import FileFault
from game.core.events import Event
from game.hosts.burglary_messages import JobEnding
from game.play import index, scene_maps
from game.play.orders import UNLIMITED
from game.rules.burglary.events import NoiseMade
from game.rules.burglary.outcome import Outcome
from game.rules.burglary.target import NIGHTS, hour_of_week
from game.rules.burglary.view import PersonView, ThingView, View, Workings
from game.saves.format import Line
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary import aims, outlook
from game.text.burglary.forecasts import weigh
from game.text.burglary.naming import as_listed, person_named
from game.text.words import capital, counted, listed, phrase, prose, report

UNKNOWN_WATCH = "You don't know when the watch comes."
SIGNS = {"calm": "awake", "alarmed": "awake", "down": "out cold"}


def clock(seat: BurglarySeat) -> str:
    hours, minutes = divmod(seat.fixed.hour * 60 + seat.view.turn, 60)
    # The small hours of Thursday night are on Friday.
    day = NIGHTS[hour_of_week(seat.fixed.night, hours % 24) // 24]
    return f"{prose().nights[day]} {hours % 24:02}:{minutes:02}"


def condition(thing: ThingView) -> str:
    """What is worth knowing about a thing at a glance, or nothing."""
    works, locked = thing.workings or Workings(), thing.state == "locked"
    state = f"tier {thing.tier} lock" if locked and thing.tier else thing.state
    parts = [
        phrase("lock.proof") if locked and works.proof else "" if works.smashed else state,
        phrase("lock.key") if locked and works.proof and not works.dial else "",
        phrase(f"dial.{works.dial}") if locked and works.dial else "",
        f"{thing.value} coin" if thing.value else "",
        "evidence" if thing.evidence else "",
        "a hiding place" if thing.cover else "",
        *_workings(works),
    ]
    return ", ".join(filter(None, parts))


def _workings(works: Workings) -> list[str]:
    return [
        phrase(f"{works.works}.{works.thrown}") if works.works != "nothing" else "",
        phrase(f"alarm.{works.alarm}") if works.alarm else "",
        phrase(f"shutter.{works.shutter}") if works.shutter else "",
        phrase("thing.wedged", turns=works.wedged) if works.wedged else "",
        *(phrase(f"thing.{x}") for x in ("smashed", "unread", "done") if getattr(works, x)),
        *works.burdens,
        phrase("thing.used") if works.hiding == "used" else "",
    ]


def state_of(person: PersonView, *, briefly: bool = False) -> str:
    parts = [SIGNS.get(person.sign, person.sign)]
    if person.sign == "asleep":
        parts += [] if briefly else [f"hears {person.hears} and wakes above {person.bears}"]
    elif person.sign in ("down", "dead"):
        parts += [phrase("person.stunned", turns=person.stunned)] * bool(person.stunned)
        parts += [phrase("person.put_away")] * person.put_away
    else:
        barks = person.role == "dog" and person.suspicion == "hostile"
        mind = "suspects nothing" if person.suspicion == "clear" else person.suspicion
        parts += [phrase("person.barking") if barks else mind]
        parts += filter(None, [prose().phrases.get(f"role.{person.role}")])
    if person.carries:
        parts += [phrase("person.carries", things=listed([f"the {x}" for x in person.carries]))]
    return ", ".join(parts)


def _noted(view: View, id: str, note: str) -> str:
    name = as_listed(view, id)
    return f"{name} ({note})" if note else name


def briefing(seat: BurglarySeat) -> list[Line]:
    job = seat.fixed
    where = f", {job.address}" if job.address else ""
    lines = [
        Line(f"{job.title}{where}. {clock(seat)}. You are the {job.thief.name}.", "good"),
        Line(job.briefing),
        *(Line(f"Cased: {fact}", "note") for fact in job.cased),
    ]
    if not job.cased:
        lines.append(Line("You are going in blind.", "warning"))
    plan = (*aims.level(seat), *aims.goals(seat), *aims.needs(seat), *aims.kit(seat))
    return [*(line for line in lines if line.text), *plan, *outlook.night(seat.view)]


def who_is_in(seat: BurglarySeat) -> str:
    people = seat.view.people.values()
    if not people:
        return "You don't know who will be in."
    awake = listed([person.label for person in people if person.sign != "asleep"])
    asleep = listed([person.label for person in people if person.sign == "asleep"])
    return f"Awake: {awake or 'nobody'}. Asleep: {asleep or 'nobody'}."


def look(seat: BurglarySeat) -> list[Line]:
    view = seat.view
    room, description = view.rooms[view.room], seat.update.glossary.texts[view.room]
    dark = " It is dark." if room.dark and view.room != seat.fixed.house.street else ""
    named = Line(f"{capital(room.label)}. {description}".strip() + dark)
    return [named, *contents(seat), *outlook.running(seat), *outlook.warnings(seat)]


def contents(seat: BurglarySeat, *, people: bool = True) -> list[Line]:
    view = seat.view
    here = {id: thing for id, thing in view.things.items() if view.room in thing.rooms}
    things = [_noted(view, id, condition(x)) for id, x in here.items() if x.kind != "door"]
    ways = [_way(view, id, door) for id, door in here.items() if door.kind == "door"]
    lines = [Line(f"Here: {', '.join(things)}.", "note")] if things else []
    lines.append(Line(f"Ways: {'; '.join(ways)}.", "note"))
    for person in view.people.values() if people else ():
        if person.in_view and person.room == view.room:
            lines.append(Line(f"{capital(person.label)} is here: {state_of(person)}.", "warning"))
    return lines


def _way(view: View, id: str, door: ThingView) -> str:
    beyond = next(room for room in door.rooms if room != view.room)
    return f"{_noted(view, id, condition(door))} to {as_listed(view, beyond)}"


def watch_line(view: View) -> str:
    if view.watch:
        return f"The watch is in, on sweep {view.sweep}."
    if view.watch_due is None:
        return UNKNOWN_WATCH
    return f"The watch comes in {counted(view.watch_due - view.turn, 'turn')}."


def dials(seat: BurglarySeat, events: Sequence[Event] = ()) -> Line:
    """The one line that follows every move."""
    view = seat.view
    # A door's noise is made on its far side, and would otherwise go unreported.
    beyond = {e.room: e.total for e in events if isinstance(e, NoiseMade) and e.room != view.room}
    elsewhere = "".join(f", {total} {seat.where(id)}" for id, total in beyond.items())
    noise = f"Noise here: {view.noise[view.room]}{elsewhere}."
    clocks = f"{'The alarm is up. ' * view.alarm}{watch_line(view)} {outlook.next_escalation(view)}"
    return Line(f"Turn {view.turn}. {noise} {clocks}".strip(), "note")


def status(seat: BurglarySeat) -> list[Line]:
    if ending := seat.update.ending:
        return result(seat, ending)
    view, thief = seat.view, seat.fixed.thief
    noisy = [f"{total} {seat.where(room)}" for room, total in view.noise.items() if total]
    rewinds = "unlimited" if seat.update.rewinds == UNLIMITED else seat.update.rewinds
    stance = [word for word in ("hidden", "armed") if getattr(view.thief, word)]
    you = ", ".join([thief.name, *stance, f"health {view.thief.health} of {thief.health}"])
    mana = f", mana {view.thief.mana} of {thief.mana}" if thief.mana else ""
    lines = [
        Line(f"{clock(seat)}, turn {view.turn}. Phase: {capital(view.phase)}."),
        Line(f"{'The alarm is up. ' * view.alarm}{watch_line(view)}"),
        Line(f"{you}{mana}. Rewinds: {rewinds}. Haul: {view.haul} coin."),
        Line(f"Noise: {', '.join(noisy) or 'none'}."),
    ]
    for person in view.people.values():
        where = ("" if person.in_view else "last known to be ") + seat.where(person.room)
        where = "somewhere" if person.lost else where
        if person.path and person.path[0].room:
            where = seat.where(person.path[0].room)
        lines.append(Line(f"{capital(person.label)}, {where}: {state_of(person)}."))
    lines += [*aims.level(seat, briefly=True), *aims.goals(seat), *aims.needs(seat)]
    lines += [*aims.kit(seat, briefly=True), *outlook.running(seat), *outlook.night(view)]
    return lines + outlook.warnings(seat)


def inventory(seat: BurglarySeat) -> list[Line]:
    view = seat.view
    held = [_noted(view, id, condition(view.things[id])) for id in view.carrying]
    if view.thief.draughts:
        held.append(counted(view.thief.draughts, "sleeping draught"))
    bag = Line(f"You carry: {', '.join(held)}." if held else "Your bag is empty.")
    return [bag, *aims.kit(seat)]


def on_show(seat: BurglarySeat) -> list[BurglaryMove]:
    """The options, with `skirt` after each `sneak` that it is safer than."""
    shown = []
    for option in seat.options:
        shown.append(option)
        verb, room = option.command
        detour = seat.moves.get(Command("skirt", room)) if verb == "sneak" else None
        if detour and detour.forecast and option.forecast:
            shown += [detour] * (detour.forecast.unseen_odds > option.forecast.unseen_odds)
    return shown


def options(seat: BurglarySeat, verb: str = "") -> list[Line]:
    """Walking goes wherever sneaking does, so it is listed only when it is the one way to move."""
    held = bool(seat.view.thief.held_by)
    shown = [o for o in on_show(seat) if (not o.blocked if held else o.command.verb != "walk")]
    if verb and shown:
        shown = [option for option in on_show(seat) if option.command.verb == verb]
        if not shown:
            return [Line(f"There is nothing to `{verb}` here. `options` lists every move.")]
    shown.sort(key=lambda option: option.blocked is not None)
    lines = [Line(weigh(seat, o, briefly=True), "note" if o.blocked else "plain") for o in shown]
    return lines or [Line("The job is over.")]


def aftermath(seat: BurglarySeat, outcome: Outcome) -> list[str]:
    """The lasting results of a job, such as a bounty or suspicion."""
    known, label = seat.view.people, seat.label
    by_level: dict[str, list[str]] = {}
    for id, level in outcome.suspicion.items():
        if id in known and id not in outcome.murders and known[id].role != "dog":
            by_level.setdefault(level, []).append(label(id))
    minds = [
        f"{capital(listed(people))} {'are' if len(people) > 1 else 'is'} {level}."
        for level, people in by_level.items()
    ]
    penalties = [line.text for line in report("burglary.aftermath", outcome=outcome)]
    wiped = ["What you cased is wiped."] if outcome.intel_wiped and seat.fixed.cased else []
    return penalties + minds + wiped


def result(seat: BurglarySeat, ending: JobEnding) -> list[Line]:
    outcome, count, worth = ending.outcome, len(ending.left_behind), sum(ending.left_behind)
    headline = f"{prose().headlines[outcome.kind]}, after {counted(outcome.turns, 'turn')}."
    evidence = listed([person_named(item.secret_of) or item.label for item in outcome.evidence])
    missed = aims.missed(seat, outcome)
    gained = bool(outcome.loot or outcome.haul or outcome.everything)
    lines = [
        Line(f"{headline} Outcome: {outcome.kind}.", "good" if gained else "warning"),
        Line(f"Haul: {outcome.haul} coin." + (f" Evidence on {evidence}." if evidence else "")),
        Line(f"Missed: {listed(missed)}." * bool(missed and gained), "warning"),
        Line(" ".join(aftermath(seat, outcome))),
        Line(f"Score: {outcome.score} ({outcome.grade})."),
        Line(
            f"Left behind: {counted(count, 'valuable')}, worth {worth} coin." * bool(count), "note"
        ),
    ]
    return [line for line in lines if line.text]


def _with_its_pack(id: str, title: str) -> str:
    whose = catalogue.whose_map(id)
    return f"{title} ({whose[0].lower()}{whose[1:]})" if whose else title


def targets(cased: bool) -> list[Line]:
    lines = [Line("Targets:")]
    for id, target in index.targets().items():
        if isinstance(target, FileFault):
            lines.append(Line(f"{id} will not open. `heist check {id}` says why.", "warning"))
            continue
        needed = target.facts_required
        progress = f"ready {needed}/{needed}" if cased else f"casing 0/{needed}"
        title = _with_its_pack(id, target.title)
        lines.append(Line(f"{title}, tier {target.tier}, {progress}: `/heist start {id}`"))
    titles = {id: _with_its_pack(id, title) for id, title in scene_maps.titles().items()}
    lines += [Line(f"{title}: `quit`, and run `heist scene {id}`") for id, title in titles.items()]
    return lines
