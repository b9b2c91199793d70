"""Tells what happened at the table, with every die and card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from game.core.events import Event
from game.rules.bank import events as e
from game.rules.bank.full import events as full
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import cards, describe, evening, reports
from game.text.bank.prose import numbers, prose
from game.text.words import counted

Told = tuple[str, dict[str, object]]
"""What narrows an event's key in the prose, and the words that its own fields do not give."""


def narrate(match: BankSeat, events: Sequence[Event]) -> list[Line]:
    return [line for event in events for line in _tell(match, event)]


def _tell(match: BankSeat, event: Event) -> Iterator[Line]:
    said = numbers(match.view) | msgspec.structs.asdict(event)
    if (seat := getattr(event, "seat", None)) is not None:
        said["name"] = describe.seat_names(match, [seat])
    if room := getattr(event, "room", None):
        said |= {"room": describe.room_name(match, room), "square": room.upper()}
    told = _crew(event) or _cards(match, event) or _acts(match, event) or _chase(match, event)
    narrowed, words = told or _bank(match, event)
    yield _line(match, f"{event.kind}.{narrowed}".rstrip("."), said | words)
    if isinstance(event, e.RoomRevealed) and (holds := reports.printed_on(match, event.room)):
        yield _line(match, "room_revealed.holds", {"contents": holds})


def _line(match: BankSeat, key: str, said: dict[str, object]) -> Line:
    choices = prose().lines[key]
    text = choices[match.moves_made % len(choices)].format(**said).strip()
    return next(
        (Line(text, tone) for tone, keys in prose().tones.items() if key in keys), Line(text)
    )


def _faces(dice: Iterable[int]) -> str:
    return " ".join(f"[{die}]" for die in dice)


def _crew(event: Event) -> Told | None:
    match event:
        case e.TurnBegan(action_points=points):
            return "" if points else "lost", {"points": counted(points, "action point")}
        case e.LootRolled():
            outcome = "chips" if event.chips else "nothing"
            if event.bust:
                outcome = "bust_losing" if event.lost else "bust"
            chips = {"hand": counted(event.hand, "chip"), "lost": counted(event.lost, "chip")}
            return outcome, {"dice": _faces(event.dice), **chips}
        case e.Kept(chips=kept):
            return "" if kept else "nothing", {"chips": counted(kept, "chip")}
        case e.LockTried(die=None):
            return "cuffs_forced" if event.cuffs else "force", {}
        case e.LockTried(die=int(die)):
            good, bad = ("cuffs", "cuffs_failed") if event.cuffs else (event.verb, "failed")
            return good if event.opened else bad, {"die": _faces([die])}
        case e.Distracted(guards=guards):
            return "", {"guards": counted(len(guards), "guard")}
    return None


def _cards(match: BankSeat, event: Event) -> Told | None:
    box = match.game.box
    match event:
        case e.GuardCardDrawn(card=id):
            return "", {"title": box.guard_cards[id].title, "text": box.guard_cards[id].text}
        case e.ComplicationDrawn(card=id):
            card = box.complications[id]
            return "", msgspec.structs.asdict(card) | {"effects": describe.effects(card.effects)}
        case e.Chose(card=id, die=die):
            choice = box.guard_cards[id].choices[event.choice - 1]
            effects = (*choice.effects, *(choice.passed if event.passed else choice.failed))
            said: dict[str, object] = {"label": choice.label, "effects": describe.effects(effects)}
            if die is None:
                return "", said
            said |= {"die": _faces([die]), "needs": event.needs or choice.roll}
            return "passed" if event.passed else "failed", said
    return None


def _acts(match: BankSeat, event: Event) -> Told | None:
    deck, levers = match.game.box.evening, match.game.setup.levers
    match event:
        case full.ActBegan(act=act, seats=seats):
            title, text = cards.act(act, levers)
            return act, {"title": title, "text": text, "names": describe.seat_names(match, seats)}
        case full.PlanBought(plan=id):
            plan = deck.plans[id]
            return "", msgspec.structs.asdict(plan) | {"effects": cards.plan(plan)}
        case full.Afflicted(condition=ailment) | full.Cured(condition=ailment):
            card = deck.conditions[ailment]
            _, effects, cure = cards.condition(card, levers)
            return "", {"condition": card.title.lower(), "effects": effects, "cure": cure}
        case full.Handed(to=other):
            return "", {"other": describe.seat_names(match, [other])}
        case full.Accused(accused=other):
            return "guilty" if event.guilty else "", {"other": describe.seat_names(match, [other])}
        case full.HatTurnedOut(rats=rats, skims=skims):
            narrowed = "missing" if event.missing else "dirty" if rats or skims else ""
            return narrowed, {"hat": evening.in_the_hat(rats, skims)}
    return None


def _chase(match: BankSeat, event: Event) -> Told | None:
    deck = match.game.box.evening.chase
    match event:
        case full.ChaseCardDrawn(card=id):
            return "", {"title": deck[id].title, "text": deck[id].text}
        case full.Swerved(card=id, die=die):
            choice = deck[id].choices[event.choice - 1]
            dumped = f"{prose().cards['dump'].format(n=choice.dump)} " if choice.dump else ""
            said: dict[str, object] = {"label": choice.label, "dumped": dumped}
            if die is None:
                return "", said
            said |= {"die": _faces([die]), "needs": choice.roll}
            return "passed" if event.passed else "failed", said
        case full.ChaseEnded(caught=True):
            return "caught", {}
    return None


def _bank(match: BankSeat, event: Event) -> Told:
    match event:
        case e.RoomRevealed(tile=tile):
            return "", {"description": match.game.box.tiles[tile].description}
        case e.GuardRolled():
            wake_on = event.needs or match.game.setup.levers.wake_on
            return "woke" if event.woke else "", {"die": _faces([event.die]), "wake_on": wake_on}
        case e.TensionChanged(by=by) if by < 0:
            return "down", {}
        case e.AlarmSounded(dice=dice):
            bonus = match.view.levers.countdown_bonus
            plus = f" + {bonus}" if bonus else ""
            return "" if dice else "no_dice", {"dice": _faces(dice), "bonus": plus}
        case e.RoundEnded(late=True):
            return "late", {}
        case full.HeistEnded(police=True):
            return "police", {}
        case e.GameEnded() if match.view.evening:
            return "full", {}
        case e.GameEnded():
            return "police" if event.police else "won" if event.won else "lost", {}
    return "", {}
