"""Which events put a die or a card in the tray, and what is written on it."""

from __future__ import annotations

from game.core.events import Event
from game.gui import colours
from game.gui.bank.card_art import card_art, guard_look
from game.gui.bank.tray import Throw, TrayCard
from game.rules.bank import events as e
from game.rules.bank.full import events as full_events
from game.rules.bank.levers import SIDES
from game.seats.bank import BankSeat
from game.text.bank import cards, describe, finale, full_game, inquiry
from game.text.words import capital, counted, listed

GOOD, BAD, PLAIN = colours.GREEN, colours.RED, colours.CREAM


def for_the_tray(seat: BankSeat, event: Event) -> Throw | TrayCard | None:
    box, levers = seat.box, seat.view.levers
    name = seat.crew[getattr(event, "seat", 0)].name
    match event:
        case e.LootRolled():
            return _loot(seat, event)
        case e.LockTried(die=int(die), opened=opened):
            what = "the cuffs" if event.cuffs else "the lock"
            caption = f"{name} {event.verb}s {what}: needs {event.needs}+"
            return _one(caption, die, opened, "Open." if opened else "It holds.")
        case e.GuardRolled(die=die, woke=woke):
            plus = f" with +{event.tension} for the noise" if event.tension else ""
            caption = f"The guard stirs: wakes on {event.needs or seat.fixed.levers.wake_on}+{plus}"
            return _one(caption, die, not woke, "Awake!" if woke else "Still dozing.")
        case e.Chose(die=die, passed=passed):
            guard = box.guard_cards[event.card]
            choice = guard.choices[event.choice - 1]
            effects = describe.effects(choice.outcome(passed))
            if die is None:
                return TrayCard(f"{name} chooses", choice.label, guard.title, effects)
            caption = f"{choice.label}: needs {event.needs or choice.roll}+"
            return _one(caption, die, passed, effects)
        case e.AlarmSounded(dice=dice, countdown=countdown):
            bonus, faces = countdown - sum(dice), [(die, BAD) for die in dice]
            caption = f"The alarm! The police need this +{bonus}" if bonus else "The alarm!"
            return Throw(caption, faces, f"The countdown starts at {countdown}.", BAD)
        case e.DyeBurst(lost=lost):
            losses = [f"{seat.name(n)} loses {loot}" for n, loot in enumerate(lost) if loot]
            art = card_art("exploding_ink", "complication")
            return TrayCard("The alarm", "The dye packs burst", f"{listed(losses)}.", "", art)
        case e.ComplicationDrawn(card=id):
            card = box.complications[id]
            deck = f"Complication, level {card.level} · {name}"
            art = card_art(id, "complication")
            return TrayCard(deck, card.title, card.text, describe.effects(card.effects), art)
        case e.GuardCardDrawn(card=id):
            guard = box.guard_cards[id]
            art = f"portraits/{guard_look(id)}"
            return TrayCard(f"A guard stops {name}", guard.title, guard.text, "", art)
        case e.FavourCalled(person=person) if seat.view.finale:
            favour = seat.view.finale.cards.favours[person]
            deck, effects = f"A favour from {favour.name}", finale.effects(favour.effects)
            return TrayCard(deck, favour.title, favour.text, effects, f"portraits/{favour.look}")
        case e.KnackUsed(seat=player) if seat.view.finale:
            knack, art = seat.view.finale.cards.knack, f"portraits/{seat.crew[player].character}"
            effects = finale.effects(knack.effects)
            return TrayCard(f"{name}’s knack", knack.ability.title, knack.text, effects, art)
        case full_events.Afflicted(condition=ailment):
            condition = box.full.conditions[ailment]
            _, effect, cure = cards.condition(condition, levers)
            deck, art = f"A condition · {name}", card_art(ailment)
            return TrayCard(deck, condition.title, f"Cure: {cure}", effect, art)
        case full_events.HatTurnedOut(rats=rats, skims=skims, snoops=snoops):
            who = describe.seat_names(seat, event.seats)
            text = full_game.says("card.hat", names=who).text
            found = capital(full_game.in_the_hat(rats, skims, snoops))
            worst = "rat" if rats else "snoop" if snoops else "skim" if skims else "steady"
            gone = f"{event.missing} loot is missing." * bool(event.missing)
            return TrayCard("Out of the hat", found, text, gone, card_art(worst))
        case full_events.ActBegan(act="heist") if seat.view.full and seat.view.full.plans:
            bought = [box.full.plans[id] for id in seat.view.full.plans]
            text = "\n".join(f"{plan.title}: {cards.plan(plan)}" for plan in bought)
            return TrayCard("The plan", "What the crew bought", text, "")
        case full_events.Frisked(frisked=other, shady=shady):
            title, text = cards.paper(shady, levers)
            deck = f"{name} frisks {seat.name(other)}"
            return TrayCard(deck, title, text, "", card_art("shady" if shady else "clean"))
        case full_events.VotesShown(accused=other, carried=carried):
            text = full_game.says("card.vote", **inquiry.sides(seat, event)).text
            title, look = "Convicted" if carried else "Acquitted", seat.crew[other].character
            return TrayCard(f"The vote on {seat.name(other)}", title, text, "", f"portraits/{look}")
        case full_events.Unmasked(role=role):
            title = f"{name} is {full_game.says(f'the.{role}').text}"
            text = full_game.says("card.unmasked").text
            return TrayCard("Unmasked", title, text, "", card_art(role))
        case full_events.Accused(guilty=guilty) if not (guilty and levers.votes):
            accused = seat.crew[event.accused]
            title = f"{accused.name} is {'the traitor' if guilty else 'honest'}"
            text = full_game.says("card.turned" if guilty else "card.cleared").text
            return TrayCard(f"{name} accuses", title, text, "", f"portraits/{accused.character}")
    return None


def brought(seat: BankSeat) -> list[TrayCard]:
    """What a finale opens with."""
    if not (told := finale.brought(seat)):
        return []
    text = "\n".join(f"• {line}" for line in told)
    return [TrayCard(seat.view.mission.title, finale.says("brought"), text, "")]


def still_waiting(seat: BankSeat) -> Throw | TrayCard | None:
    """What a loaded game's pending choice is about."""
    view = seat.view
    if view.facing:
        return for_the_tray(seat, e.GuardCardDrawn(view.seat, view.facing.guard, view.facing.card))
    if view.looting:
        dice = view.looting.dice
        chips = sum(die >= view.levers.chip_on for die in dice)
        return _loot(seat, e.LootRolled(view.seat, dice, chips, False, 0, view.looting.hand))
    return None


def _one(caption: str, die: int, good: bool, verdict: str) -> Throw:
    return Throw(caption, [(die, GOOD if good else BAD)], verdict, GOOD if good else BAD)


def _loot(seat: BankSeat, roll: e.LootRolled) -> Throw:
    levers, name = seat.view.levers, seat.name(roll.seat)
    dice = [
        (die, colours.AMBER if die >= levers.chip_on else BAD if die <= levers.bust_on else PLAIN)
        for die in roll.dice
    ]
    chip = f"{levers.chip_on}{'+' * (levers.chip_on < SIDES)} is a chip"
    bust = f", {'up to ' * (levers.bust_on > 1)}{levers.bust_on} is a bust" * bool(levers.bust_on)
    caption = f"{name} loots: {chip}{bust}"
    if roll.bust:
        lost = f" {counted(roll.lost, 'earlier chip')} lost." if roll.lost else ""
        caught = f" A friend catches {roll.caught}." if roll.caught else ""
        kept = f" Still in hand: {counted(roll.hand, 'chip')}." if roll.hand else ""
        return Throw(caption, dice, f"Bust!{lost}{caught}{kept}", BAD)
    found = f"+{counted(roll.chips, 'chip')}." if roll.chips else "Nothing."
    colour = colours.AMBER if roll.chips else PLAIN
    return Throw(caption, dice, f"{found} In hand: {roll.hand}.", colour)
