"""Tells what happened at the table, with every die and card."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from game.core.events import Event
from game.rules.bank import events as e
from game.rules.bank.full import events as full_events
from game.saves.format import Line
from game.seats.bank import BankSeat
from game.text.bank import cards, describe, finale, full_game, inquiry, reports, talk
from game.text.bank.prose import numbers, prose
from game.text.words import fill, listed

Told = tuple[str, dict[str, object]]
"""What narrows an event's key in the prose, and the words that its own fields do not give."""


def narrate(seat: BankSeat, events: Sequence[Event]) -> list[Line]:
    return [line for event in events for line in _tell(seat, event)]


def _tell(seat: BankSeat, event: Event) -> Iterator[Line]:
    if isinstance(event, e.Said | e.Called):
        yield talk.told(seat, event)
        return
    said = numbers(seat.view) | msgspec.structs.asdict(event)
    if (player := getattr(event, "seat", None)) is not None:
        said["name"] = seat.name(player)
    if room := getattr(event, "room", None):
        said |= {"room": describe.room_name(seat, room), "square": room.upper()}
    narrowed, words = _full_rules(seat, event) or _finale(seat, event) or _heist(seat, event)
    if isinstance(event, full_events.VotesShown):
        yield from inquiry.jury_speaks(seat, event)
    yield _line(seat, f"{event.kind}.{narrowed}".rstrip("."), said | words)
    if isinstance(event, full_events.VoteCalled):
        yield from inquiry.spoken(seat, event.seat, event.accused, convicts=True)
    if isinstance(event, e.LootRolled) and event.caught:
        yield _line(seat, "loot_rolled.caught", said)
    if isinstance(event, e.RoomRevealed) and (holds := reports.printed_on(seat, event.room)):
        yield _line(seat, "room_revealed.holds", {"contents": holds})


def _line(seat: BankSeat, key: str, said: dict[str, object]) -> Line:
    choices = prose().lines[key]
    text = fill(choices[seat.moves_made % len(choices)], **said)
    return Line(text.strip(), prose().tone(key))


def _faces(dice: Iterable[int]) -> str:
    return " ".join(f"[{die}]" for die in dice)


def _chosen(event: e.Chose | full_events.Swerved, needs: int | None, **said: object) -> Told:
    if event.die is None:
        return "", said
    said |= {"die": _faces([event.die]), "needs": needs}
    return "passed" if event.passed else "failed", said


def _heist(seat: BankSeat, event: Event) -> Told:
    box = seat.box
    match event:
        case e.TurnBegan(action_points=0):
            return "lost", {}
        case e.LootRolled():
            outcome = "chips" if event.chips else "nothing"
            if event.bust:
                outcome = "bust_losing" if event.lost else "bust"
            return outcome, {"dice": _faces(event.dice)}
        case e.Kept(chips=0):
            return "nothing", {}
        case e.LockTried(die=None):
            return "cuffs_forced" if event.cuffs else "force", {}
        case e.LockTried(die=int(die)):
            good, bad = ("cuffs", "cuffs_failed") if event.cuffs else (event.verb, "failed")
            return good if event.opened else bad, {"die": _faces([die])}
        case e.Distracted(guards=guards):
            return "", {"guards": len(guards)}
        case e.GuardCardDrawn(card=id):
            return "", {"title": box.guard_cards[id].title, "text": box.guard_cards[id].text}
        case e.ComplicationDrawn(card=id):
            card = box.complications[id]
            return "", msgspec.structs.asdict(card) | {"effects": describe.effects(card.effects)}
        case e.Chose(card=id):
            choice = box.guard_cards[id].choices[event.choice - 1]
            effects = describe.effects(choice.outcome(event.passed))
            return _chosen(event, event.needs or choice.roll, label=choice.label, effects=effects)
        case e.RoomRevealed(tile=tile):
            return "", {"description": box.tiles[tile].description}
        case e.GuardRolled():
            wake_on = event.needs or seat.fixed.levers.wake_on
            return "woke" if event.woke else "", {"die": _faces([event.die]), "wake_on": wake_on}
        case e.TensionChanged(by=by) if by < 0:
            return "down", {}
        case e.AlarmSounded(dice=dice):
            bonus = event.countdown - sum(dice)
            plus = f" + {bonus}" if bonus else ""
            return "" if dice else "no_dice", {"dice": _faces(dice), "bonus": plus}
        case e.DyeBurst(lost=lost):
            losses = [f"{seat.name(player)} {loot}" for player, loot in enumerate(lost) if loot]
            return "", {"lost": sum(lost), "losses": listed(losses)}
        case e.LayLow(seats=seats):
            return "", {"names": describe.seat_names(seat, seats)}
        case e.RoundEnded(late=True):
            return "late", {}
        case e.GameEnded() if seat.view.full:
            return "full", {}
        case e.GameEnded():
            return "police" if event.police else "won" if event.won else "lost", {}
    return "", {}


def _finale(seat: BankSeat, event: Event) -> Told | None:
    if not (known := seat.view.finale):
        return None
    match event:
        case e.FavourCalled(person=person):
            card = known.cards.favours[person]
            said = {"who": card.name, "title": card.title, "text": card.text}
            return "", {**said, "effects": finale.effects(card.effects)}
        case e.KnackUsed():
            knack = known.cards.knack
            return "", {"title": knack.ability.title, "effects": finale.effects(knack.effects)}
        case e.CountdownChanged(by=by) if by > 0:
            return "later", {}
    return None


def _full_rules(seat: BankSeat, event: Event) -> Told | None:
    deck, levers = seat.box.full, seat.fixed.levers
    match event:
        case full_events.ActBegan(act=act, seats=seats):
            title, text = cards.act(act, levers)
            return act, {"title": title, "text": text, "names": describe.seat_names(seat, seats)}
        case full_events.PlanBought(plan=id):
            plan = deck.plans[id]
            said = msgspec.structs.asdict(plan) | {"effects": cards.plan(plan)}
            return "own_coins" * levers.own_coins, said
        case full_events.CoinPut(plan=id):
            return "", {"title": deck.plans[id].title}
        case full_events.Afflicted(condition=ailment) | full_events.Cured(condition=ailment):
            card = deck.conditions[ailment]
            _, effects, cure = cards.condition(card, levers)
            return "", {"condition": card.title.lower(), "effects": effects, "cure": cure}
        case full_events.Handed(to=other):
            return "", {"other": seat.name(other)}
        case full_events.Accused(accused=other):
            keys = ["guilty"] * event.guilty + ["votes"] * levers.votes
            return ".".join(keys), {"other": seat.name(other)}
        case full_events.Frisked(frisked=other):
            return "shady" if event.shady else "", {"other": seat.name(other)}
        case full_events.VoteCalled(accused=other):
            return "", {"other": seat.name(other)}
        case full_events.VotesShown():
            return "carried" if event.carried else "", {**inquiry.sides(seat, event)}
        case full_events.Unmasked():
            return "" if event.by_vote else "blown", {"role": prose().full[f"the.{event.role}"]}
        case full_events.GoalChanged(by=by):
            return "up" if by > 0 else "", {}
        case full_events.Stung(evidence=seats):
            return "", {"names": describe.seat_names(seat, seats)}
        case full_events.HatTurnedOut(rats=rats, skims=skims, snoops=snoops):
            narrowed = "missing" if event.missing else "dirty" if rats or skims or snoops else ""
            return narrowed, {"hat": full_game.in_the_hat(rats, skims, snoops)}
        case full_events.ChaseCardDrawn(card=id):
            return "", {"title": deck.chase[id].title, "text": deck.chase[id].text}
        case full_events.Swerved(card=id):
            choice = deck.chase[id].choices[event.choice - 1]
            dumped = f"{prose().cards['dump'].format(n=choice.dump)} " if choice.dump else ""
            return _chosen(event, choice.roll, label=choice.label, dumped=dumped)
        case full_events.ChaseEnded(caught=True):
            return "caught", {}
        case full_events.HeistEnded(police=True):
            return "police", {}
    return None
