"""Which events put a die or a card in the tray, and what is written on it."""

from __future__ import annotations

from game.core.events import Event
from game.gui import colours
from game.gui.bank.board import GUARD_LOOK
from game.gui.bank.tray import Throw, TrayCard
from game.rules.bank import events as e
from game.rules.bank.full import events as full
from game.rules.bank.levers import SIDES
from game.seats.bank import BankSeat
from game.text.bank import cards, describe, evening
from game.text.words import capital, counted, listed

GOOD, BAD, PLAIN = colours.GREEN, colours.RED, colours.CREAM


def for_the_tray(match: BankSeat, event: Event) -> Throw | TrayCard | None:
    box, levers = match.game.box, match.view.levers
    name = match.game.setup.seats[getattr(event, "seat", 0)].name
    match event:
        case e.LootRolled():
            return _loot(match, name, event)
        case e.LockTried(die=int(die), opened=opened):
            what = "the cuffs" if event.cuffs else "the lock"
            caption = f"{name} {event.verb}s {what}: needs {event.needs}+"
            return _one(caption, die, opened, "Open." if opened else "It holds.")
        case e.GuardRolled(die=die, woke=woke):
            plus = f" with +{event.tension} for the noise" if event.tension else ""
            caption = (
                f"The guard stirs: wakes on {event.needs or match.game.setup.levers.wake_on}+{plus}"
            )
            return _one(caption, die, not woke, "Awake!" if woke else "Still dozing.")
        case e.Chose(die=die, passed=passed):
            choice = box.guard_cards[event.card].choices[event.choice - 1]
            effects = describe.effects(
                (*choice.effects, *(choice.passed if passed else choice.failed))
            )
            if die is None:
                return TrayCard(
                    f"{name} chooses", choice.label, box.guard_cards[event.card].title, effects
                )
            return _one(
                f"{choice.label}: needs {event.needs or choice.roll}+",
                die,
                passed,
                effects,
            )
        case e.AlarmSounded(dice=dice, countdown=countdown):
            caption = "The alarm!" + (
                f" The police need this +{levers.countdown_bonus}" * bool(levers.countdown_bonus)
            )
            return Throw(
                caption, [(die, BAD) for die in dice], f"The countdown starts at {countdown}.", BAD
            )
        case e.ComplicationDrawn(card=id):
            card = box.complications[id]
            deck = f"Complication, level {card.level} · {name}"
            return TrayCard(deck, card.title, card.text, describe.effects(card.effects))
        case e.GuardCardDrawn(card=id):
            guard = box.guard_cards[id]
            return TrayCard(f"A guard stops {name}", guard.title, guard.text, "", GUARD_LOOK)
        case full.Afflicted(condition=ailment):
            condition = box.evening.conditions[ailment]
            _, effect, cure = cards.condition(condition, levers)
            return TrayCard(f"A condition · {name}", condition.title, f"Cure: {cure}", effect)
        case full.HatTurnedOut(rats=rats, skims=skims):
            who = listed([match.game.setup.seats[seat].name for seat in event.seats])
            text = f"From {who}, and one from the cover deck."
            gone = f"{event.missing} loot is missing." * bool(event.missing)
            return TrayCard("Out of the hat", capital(evening.in_the_hat(rats, skims)), text, gone)
        case full.Accused(guilty=guilty):
            accused = match.game.setup.seats[event.accused]
            title = f"{accused.name} is {'the traitor' if guilty else 'honest'}"
            text = (
                "Found out, and turned: they are crew from now on."
                if guilty
                else "And will remember it."
            )
            return TrayCard(f"{name} accuses", title, text, "", accused.character)
    return None


def still_waiting(match: BankSeat) -> Throw | TrayCard | None:
    """What a loaded game's pending choice is about."""
    view = match.view
    if view.facing:
        return for_the_tray(match, e.GuardCardDrawn(view.seat, view.facing.guard, view.facing.card))
    if view.looting:
        dice = view.looting.dice
        chips = sum(die >= view.levers.chip_on for die in dice)
        return for_the_tray(
            match, e.LootRolled(view.seat, dice, chips, False, 0, view.looting.hand)
        )
    return None


def _one(caption: str, die: int, good: bool, verdict: str) -> Throw:
    return Throw(caption, [(die, GOOD if good else BAD)], verdict, GOOD if good else BAD)


def _loot(match: BankSeat, name: str, roll: e.LootRolled) -> Throw:
    levers = match.view.levers
    dice = [
        (die, colours.AMBER if die >= levers.chip_on else BAD if die <= levers.bust_on else PLAIN)
        for die in roll.dice
    ]
    chip = f"{levers.chip_on}{'+' * (levers.chip_on < SIDES)} is a chip"
    bust = f", {'up to ' * (levers.bust_on > 1)}{levers.bust_on} is a bust" * bool(levers.bust_on)
    caption = f"{name} loots: {chip}{bust}"
    if roll.bust:
        lost = f" {counted(roll.lost, 'earlier chip')} lost." if roll.lost else ""
        kept = f" This roll still pays {counted(roll.hand, 'chip')}." if roll.hand else ""
        return Throw(caption, dice, f"Bust!{lost}{kept}", BAD)
    found = f"+{counted(roll.chips, 'chip')}." if roll.chips else "Nothing."
    return Throw(
        caption, dice, f"{found} In hand: {roll.hand}.", colours.AMBER if roll.chips else PLAIN
    )
