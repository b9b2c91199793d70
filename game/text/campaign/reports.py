"""The state of a campaign in sentences: what the free commands say."""

from __future__ import annotations

from collections import Counter

from game.core.command import Command
from game.core.quotes import total
from game.core.reasons import Reason
from game.rules.burglary.target import NIGHTS
from game.rules.campaign.scenario import START
from game.rules.city.book import DAYS
from game.rules.city.view import Acquaintance, TargetView
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.seats.campaign import CampaignSeat
from game.text.burglary import briefing
from game.text.burglary.describe import UNKNOWN_WATCH, who_is_in
from game.text.campaign import quotes, story
from game.text.campaign.prose import clock, name, names, place_of, prose, span
from game.text.words import capital, counted, listed, report

JOURNAL_SHOWN = 30
LISTED_IN_FULL = 6


def step(seat: CampaignSeat) -> str:
    if next_step := seat.view.step:
        return Reason(f"steps.{next_step.key}", about=name(seat, next_step.about))
    return Reason("steps.over" if seat.view.over else "steps.on_a_job")


def hint(seat: CampaignSeat) -> list[Line]:
    return [Line(f"Next: {step(seat)} {_to_type(seat)}".strip(), "note")]


def _to_type(seat: CampaignSeat) -> str:
    """Where the step is one answer of several, all that are open."""
    told, next_step = seat.view.story, seat.view.step
    if not next_step:
        return ""
    for choices in (*(matter.answers for matter in told.matters), told.wedges):
        open_ = [one.command for one in choices if not seat.moves[one.command].blocked]
        if next_step.command in open_ and len(open_) > 1:
            return prose().story["choose"].format(commands=listed([f"`{one}`" for one in open_]))
    return f"`{next_step.command}`"


def dials(seat: CampaignSeat) -> Line:
    standing = seat.view.city.standing
    bounty = f" Bounty: {standing.bounty}." * bool(standing.bounty)
    chair = seat.view.desk.chair
    amounts = {"Respect": chair.respect, "Nerve": chair.nerve}
    shown = [f"{n} {meter}" for meter, n in amounts.items() if meter in seat.view.story.meters]
    if "Grip" in seat.view.story.meters:
        shown.append(f"Diggers' grip {seat.view.grip}")
    figures = ", ".join([f"{standing.cash} coin", *shown])
    if count := len(seat.view.story.matters):
        bounty += f" {counted(count, 'matter')} waiting."
    city = seat.view.city
    if city.tonight != city.weekday:
        bounty += f" For a burglary, it is still {capital(DAYS[city.tonight])} night."
    return Line(f"{clock(seat)}. {figures}.{bounty}", "note")


def troubles(seat: CampaignSeat) -> list[str]:
    city = seat.view.city
    charges, hunted = len(city.standing.charges), city.hunted and not city.cell_days
    told = report("campaign.troubles", city=city, charges=charges, hunted=hunted)
    return [line.text for line in told]


def payday(seat: CampaignSeat) -> str:
    desk = seat.view.desk
    more = seat.view.story.weekly_cash
    other = f" Other arrangements come to {more:+}." * bool(more)
    return f"Each Monday your towns pay {desk.takings}, and wages cost {desk.wages}.{other}"


def status(seat: CampaignSeat) -> list[Line]:
    said = {"clock": clock(seat), "boss": seat.book.directory.boss, "payday": payday(seat)}
    figures = report("campaign.status", view=seat.view, more=total(seat.view.tightening), **said)
    figures.append(Line(f"{story.act(seat)}."))
    return figures + [Line(trouble, "danger") for trouble in troubles(seat)] + story.peril(seat)


def progress(target: TargetView) -> str:
    known = min(len(target.facts), target.required)
    return f"{'ready' if target.ready else 'casing'} {known}/{target.required}"


def target_notes(seat: CampaignSeat, id: str) -> list[str]:
    target = seat.view.city.targets[id]
    favours = {"key": "You have its door keys.", "guard": "A guard will be off duty."}
    night = "" if target.best_night is None else capital(DAYS[target.best_night])
    notes = [line.text for line in report("campaign.target", target=target, night=night)]
    notes += [f"Security {target.security}."] * (target.security > 1)
    return notes + [favours[favour] for favour in target.favours if favour in favours]


def targets(seat: CampaignSeat) -> list[Line]:
    lines = [Line("Targets:")]
    for id, target in seat.view.city.targets.items():
        sources = names(seat, dict.fromkeys(target.sources))
        notes = [f"Ask {sources}." * bool(sources), *target_notes(seat, id)]
        told = f"{target.title} ({id}), tier {target.tier}, {progress(target)}. {' '.join(notes)}"
        lines.append(Line(" ".join(told.split())))
    return lines


def haste(seat: CampaignSeat) -> str:
    causes = listed([f"{term.amount} for {term.why}" for term in seat.view.haste])
    return f"The watch comes sooner, by turns: {causes}." if causes else ""


def watch_note(seat: CampaignSeat, plan: BurglarySeat) -> str:
    cadence = plan.view.cadence
    known = f"The watch comes after {cadence} turns."
    return f"{known if cadence else UNKNOWN_WATCH} {haste(seat)}".strip()


def explained(seat: CampaignSeat) -> dict[str, str]:
    """What each of the standing figures means, and what it is doing to you now."""
    tips = dict(prose().explained)
    tips["Bounty"] = "\n".join(filter(None, [tips["Bounty"], *troubles(seat), haste(seat)]))
    tips["Cash"] += f"\n{payday(seat)}"
    tips["Grip"] += f"\nNext Monday: {quotes.breakdown(seat.view.tightening) or 'nothing'}."
    return tips


def plan(seat: CampaignSeat, id: str) -> list[Line]:
    target = seat.view.city.targets[id]
    plans = [seat.plan(id, night) for night in NIGHTS]
    nights: dict[str, list[str]] = {}
    for day, plan in zip(DAYS, plans, strict=True):
        nights.setdefault(who_is_in(plan), []).append(capital(day))
    return [
        Line(f"{target.title}, tier {target.tier}: {progress(target)}.", "good"),
        *(Line(twists, "warning") for twists in [briefing.twists(plans[0].fixed.twists)] if twists),
        *(Line(f"Cased: {text}") for text in seat.view.facts[id].values()),
        *(Line(note) for note in (watch_note(seat, plans[0]), *target_notes(seat, id))),
        *(
            Line(f"{listed(days)}. {who}" if nights.keys() - {who} else who)
            for who, days in nights.items()
        ),
        _kit(seat),
        Line(f"`{START} {id}` {_when(seat, id)} Add a day to wait for that night.", "note"),
    ]


def _when(seat: CampaignSeat, id: str) -> str:
    offer = seat.moves.get(Command(START, id))
    if not offer or offer.blocked:
        return "cannot be done just now."
    hours = offer.forecast.hours
    return f"goes in tonight, after waiting {span(hours)}." if hours else "goes in now."


def feelings(person: Acquaintance) -> str:
    told = [
        "dead" if "dead" in person.marks else f"Trust {person.trust}",
        person.suspicion * (person.suspicion != "clear"),
        "cold" * ("cold" in person.marks),
        "held" * bool(person.secrets),
    ]
    return ", ".join(filter(None, told))


def people(seat: CampaignSeat) -> list[Line]:
    who, county, desk = seat.book.people, seat.ledger.county, seat.view.desk
    lines = [
        Line(f"{who[id].name}, {who[id].calling}, {place_of(seat, id)}: {feelings(person)}.")
        for id, person in seat.view.city.people.items()
    ]
    for outfit in (*county.outfits, ""):
        rest = names(seat, (id for id in desk.members(outfit) if not who[id].place))
        lines.append(Line(f"{capital(name(seat, outfit)) or 'Nobody’s'}: {rest or 'nobody'}."))
    return [*lines, Line("`card PERSON` tells more.", "note")]


def gadgets(seat: CampaignSeat) -> list[Line]:
    city, lines = seat.view.city, []
    for id, gadget in seat.fixed.gadgets.items():
        price = f"`buy {id}`, {seat.book.rules.gadgets[id]} coin"
        state = (
            "packed"
            if id in city.gadgets
            else f"`pack {id}`"
            if id in city.craft.gadgets
            else price
        )
        lines.append(Line(f"{capital(gadget.name)} ({state}). {gadget.says}"))
    return [*lines, _kit(seat)]


def _kit(seat: CampaignSeat) -> Line:
    city = seat.view.city
    owned = [id for id in city.craft.packed if id in city.gear]
    packed = [f"{name(seat, id)} (+1 {capital(city.gear[id])})" for id in owned]
    spells = f" Prepared: {names(seat, city.prepared)}." * bool(city.prepared)
    draughts = counted(city.craft.draughts, "sleeping draught")
    kit = f"Kit, {len(packed)} of {city.slots}: {listed(packed) or 'nothing'}"
    carried = f"Gadgets, {len(city.gadgets)} of {city.gadget_slots}: "
    carried += names(seat, city.gadgets) or "none"
    return Line(f"{kit}. {carried}. {draughts}.{spells}")


def ware_note(seat: CampaignSeat, id: str, evidence: bool) -> str:
    skill = seat.book.rules.keepsakes.get(id)
    return "evidence" if evidence else f"keepsake, +1 {capital(skill)}" if skill else ""


def inventory(seat: CampaignSeat) -> list[Line]:
    city, thief = seat.view.city, seat.view.thief
    stash = []
    for ware in (goods.ware for goods in city.stash):
        notes = filter(None, (f"{ware.value} coin", ware_note(seat, ware.id, ware.evidence)))
        stash.append(f"{ware.label} ({', '.join(notes)})")
    spare = [name(seat, id) for id in city.gear if id not in city.craft.packed]
    ranks = ", ".join(f"{capital(skill)} {rank}" for skill, rank in city.ranks.items())
    return [
        Line(f"Stash: {', '.join(stash) or 'nothing'}."),
        _kit(seat),
        *([Line(f"Not packed: {listed(spare)}.")] if spare else []),
        Line(f"{ranks}. Health {thief.health}, mana {thief.mana}."),
    ]


def journal(seat: CampaignSeat) -> list[Line]:
    entries = seat.journal[-JOURNAL_SHOWN:]
    return [*(Line(f"Day {e.day}. {e.text}", e.tone) for e in entries), *hint(seat)]


def at_hand(seat: CampaignSeat) -> list[Line]:
    """The moves of the conversation or the cell that you are in."""
    city, offers = seat.view.city, seat.moves.values()
    if city.visit and city.visit.leaning:
        demands = (o for o in offers if o.command.verb in ("demand", "back off"))
        return [Line(quotes.weigh_fully(seat, offer, briefly=True), "note") for offer in demands]
    person = city.visit.person if city.visit else ""
    here = [o for o in seat.options if city.cell_days or o.about[:1] == (person,)]
    here = [offer for offer in here if not offer.blocked]
    shows = ["show EVIDENCE"] * any(offer.command.verb == "show" for offer in here)
    commands = [str(offer.command) for offer in here if offer.command.verb != "show"]
    moves = ", ".join(f"`{command}`" for command in commands + shows)
    return [Line(f"You can: {moves}.", "note")] if person or city.cell_days else []


def sit_down(seat: CampaignSeat) -> list[str]:
    words, guide = prose().sit_down, name(seat, seat.rules.tutorial.guide)
    ways = [f"`choose {way}`: {words[way]}" for way in seat.rules.tutorial.ways]
    return [f"{guide}: {words['speech']}", *ways, "Or `skip tutorial`."]


def look(seat: CampaignSeat) -> list[Line]:
    city, directory = seat.view.city, seat.book.directory
    if city.visit:
        who = city.visit.person
        told = f"{name(seat, who)}, {place_of(seat, who)}: {feelings(city.people[who])}."
        return [Line(told), *at_hand(seat)]
    if city.cell_days:
        return [*(Line(trouble, "danger") for trouble in troubles(seat)), *at_hand(seat)]
    if seat.view.lesson.stage == "sit_down":
        return [Line(text) for text in sit_down(seat)]
    around = names(seat, city.people)
    return [
        Line(f"You are at {directory.places[directory.home].name}. You can `talk to` {around}."),
        *targets(seat),
    ]


def options(seat: CampaignSeat, verb: str = "") -> list[Line]:
    offers = [o for o in seat.options if verb in ("", o.command.verb)]
    offers.sort(key=lambda offer: offer.blocked is not None)
    counts = Counter(offer.command.verb for offer in offers)
    long = [] if verb else [each for each, count in counts.items() if count > LISTED_IN_FULL]
    offers = [offer for offer in offers if offer.command.verb not in long]
    refusals = Counter(str(offer.blocked) for offer in offers if offer.blocked)
    common = {why: count for why, count in refusals.items() if verb and count > LISTED_IN_FULL}
    lines = [
        Line(quotes.weigh_fully(seat, o, briefly=True), "note" if o.blocked else "plain")
        for o in offers
        if str(o.blocked) not in common
    ]
    lines += [Line(f"{verb}, {count} ways: no. {why}", "note") for why, count in common.items()]
    if long:
        lines.append(Line(f"And more: {', '.join(f'`options {each}`' for each in long)}.", "note"))
    return lines or [Line("You have no such moves now.")]
